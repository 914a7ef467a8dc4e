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

export function spansOf(ranges: string): [first: number, last: number][] {
  return (ranges === "" ? [] : ranges.split(",")).map((span) => {
    const dash = span.indexOf("-");
    return dash < 0 ? [Number(span), Number(span)] : [Number(span.slice(0, dash)), Number(span.slice(dash + 1))];
  });
}

export function eachId(ranges: string, visit: (id: number) => void): void {
  for (const [first, last] of spansOf(ranges)) for (let id = first; id <= last; id += 1) visit(id);
}
