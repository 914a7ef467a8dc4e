const DAY = 86_400_000;

/** In milliseconds. `to` is the first moment after it. */
export interface Span {
  from: number;
  to: number;
}

/** Takes a period in its usual spelling: 2026, 2026-Q3, 2026-09 or 2026-07-01..2026-09-30. */
export function spanOf(period: string): Span {
  const [first = "", last] = period.split("..");
  if (last) return { from: Date.parse(first), to: Date.parse(last) + DAY };
  const [year = "", part] = period.split("-");
  const [month, months] = !part
    ? [0, 12]
    : part.startsWith("Q")
      ? [3 * (Number(part[1]) - 1), 3]
      : [Number(part) - 1, 1];
  return { from: Date.UTC(Number(year), month), to: Date.UTC(Number(year), month + months) };
}
