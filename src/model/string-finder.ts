import { indexBy } from "./collections.js";

export type Span = [start: number, end: number];

/** Each character moves the hash by 5 bits, so its 20 bits depend on the last 4 characters alone. */
const WINDOW = 4;
const HASHES = 1 << 20;

function roll(hash: number, code: number): number {
  return ((hash << 5) ^ code) & (HASHES - 1);
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + WINDOW; index += 1) hash = roll(hash, text.charCodeAt(index));
  return hash;
}

/**
 * Finds any of many strings in one pass. A regular expression would not do: with 3,000 alternatives it reads 2 MB a
 * second, and V8 refuses one that holds a long string.
 */
export class StringFinder {
  readonly #short: string[];
  readonly #byHash: Map<number, string[]>;
  readonly #isUsed = new Uint8Array(HASHES);
  readonly #shortStarts: Set<string>;
  readonly #longest: number;

  /** No string may be empty. */
  constructor(strings: Iterable<string>) {
    const all = [...strings].sort((a, b) => b.length - a.length);
    this.#longest = all[0]?.length ?? 0;
    this.#short = all.filter(({ length }) => length < WINDOW);
    this.#byHash = indexBy(all, (one) => (one.length < WINDOW ? [] : [hashAt(one, 0)]));
    for (const hash of this.#byHash.keys()) this.#isUsed[hash] = 1;
    this.#shortStarts = new Set(all.flatMap((one) => [1, 2, 3].map((length) => one.slice(0, length))));
  }

  /** The longest match at every place where there is one, in order. Matches may overlap. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    const isUsed = this.#isUsed;
    for (let end = 1, hash = 0; end <= text.length; end += 1) {
      hash = roll(hash, text.charCodeAt(end - 1));
      if (isUsed[hash] === 0 || end < WINDOW) continue;
      const length = this.#lengthAt(text, end - WINDOW, hash);
      if (length > 0) spans.push([end - WINDOW, end - WINDOW + length]);
    }
    for (const one of this.#short) {
      for (let at = text.indexOf(one); at >= 0; at = text.indexOf(one, at + 1)) spans.push([at, at + one.length]);
    }
    return spans.sort(([a], [b]) => a - b);
  }

  /** Where the last line of the text starts to be the beginning of a string. The text's length, if it does not. */
  startOfPartial(text: string): number {
    const earliest = Math.max(text.lastIndexOf("\n") + 1, text.length - this.#longest);
    for (let start = earliest; start < text.length; start += 1) {
      const isStart =
        text.length - start < WINDOW
          ? this.#shortStarts.has(text.slice(start))
          : this.#byHash.get(hashAt(text, start))?.some((one) => one.startsWith(text.slice(start)));
      if (isStart) return start;
    }
    return text.length;
  }

  #lengthAt(text: string, start: number, hash: number): number {
    return this.#byHash.get(hash)?.find((one) => text.startsWith(one, start))?.length ?? 0;
  }
}
