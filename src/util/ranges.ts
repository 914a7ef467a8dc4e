/** A set of host ids, such as "0-11,52,60-76". A fleet fails in blocks, so this stays short. */
export const RANGES = /^\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*$/;

export function toRanges(ids: Iterable<number>): string {
  const spans: [first: number, last: number][] = [];
  for (const id of Uint32Array.from(ids).sort()) {
    const open = spans.at(-1);
    if (open && id <= open[1] + 1) open[1] = id;
    else spans.push([id, id]);
  }
  return spans.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

const [COMMA, DASH, ZERO] = [44, 45, 48];

/** Reads character by character, since a store can hold a million spans and splitting allocates for each. */
function eachSpan(ranges: string, visit: (first: number, last: number) => void): void {
  if (ranges === "") return;
  let first: number | undefined;
  let number = 0;
  for (let at = 0; at <= ranges.length; at += 1) {
    const char = at < ranges.length ? ranges.charCodeAt(at) : COMMA;
    if (char === COMMA) visit(first ?? number, number);
    if (char === COMMA || char === DASH) {
      first = char === DASH ? number : undefined;
      number = 0;
    } else number = 10 * number + char - ZERO;
  }
}

export function spansOf(ranges: string): [first: number, last: number][] {
  const spans: [number, number][] = [];
  eachSpan(ranges, (first, last) => spans.push([first, last]));
  return spans;
}

export function eachId(ranges: string, visit: (id: number) => void): void {
  eachSpan(ranges, (first, last) => {
    if (last < first) throw new Error(`the range ${first}-${last} runs backwards`);
    for (let id = first; id <= last; id += 1) visit(id);
  });
}

export function idsIn(ranges = ""): Set<number> {
  const ids = new Set<number>();
  eachId(ranges, (id) => ids.add(id));
  return ids;
}

/** How many ids these ranges have, which must not overlap. */
export function sizeOf(all: readonly string[]): number {
  let size = 0;
  for (const ranges of all)
    eachSpan(ranges, (first, last) => {
      size += last - first + 1;
    });
  return size;
}
