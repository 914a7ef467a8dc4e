// The order of versions, by rpm's rules. It also fits the releases of kernels on any host.

const pieces = (version: string): string[] => version.match(/\d+|[A-Za-z]+|[~^]/g) ?? [];

/** `~` comes before the end of a version. `^`, letters and numbers come after it, in that order. */
function rank(piece: string | undefined): number {
  if (piece === undefined) return 1;
  if (piece === "~") return 0;
  if (piece === "^") return 2;
  return /\d/.test(piece) ? 4 : 3;
}

/** Above zero if `a` is the newer one. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [pieces(a), pieces(b)];
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const [x, y] = [left[at], right[at]];
    if (x === undefined || y === undefined || rank(x) !== rank(y)) return rank(x) - rank(y);
    const [p, q] = /\d/.test(x) ? [BigInt(x), BigInt(y)] : [x, y];
    if (p !== q) return p > q ? 1 : -1;
  }
  return 0;
}

/** Compares two of `[epoch:]version-release`. */
export function compareReleases(a: string, b: string): number {
  const split = (text: string): string[] => {
    const [, epoch = "0", version = "", release = ""] = /^(?:(\d+):)?([^-]*)-?(.*)$/.exec(text) ?? [];
    return [epoch, version, release];
  };
  const right = split(b);
  return split(a).reduce((order, part, at) => order || compareVersions(part, right[at] ?? ""), 0);
}
