import { ensure } from "../util/collections.js";

export type Span = [start: number, end: number];

/** Each character moves the hash by 4 bits, so its 24 bits depend on the last 6 characters alone. */
const WINDOW = 6;
const HASHES = 1 << 24;
/** Spreads the few bits in which letters differ over the table. */
const SPREAD = Int32Array.from({ length: 256 }, (_, code) => Math.imul(code + 1, 0x9e3779b1) >>> 8);

function roll(hash: number, code: number): number {
  return ((hash << 4) ^ (SPREAD[code & 255] as number)) & (HASHES - 1);
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + WINDOW; index += 1) hash = roll(hash, text.charCodeAt(index));
  return hash;
}

/** Of a string's start, length and end. It rules most near misses out without cutting them from the text. */
function endHash(startHash: number, text: string, start: number, length: number): number {
  return (Math.imul(startHash + length, 0x9e3779b1) ^ hashAt(text, start + length - WINDOW)) & (HASHES - 1);
}

function has(bits: Uint8Array, hash: number): boolean {
  return ((bits[hash >> 3] as number) & (1 << (hash & 7))) !== 0;
}

function set(bits: Uint8Array, hash: number): void {
  bits[hash >> 3] = (bits[hash >> 3] as number) | (1 << (hash & 7));
}

/** The strings that start alike. Thousands may, as tokens and addresses do, but they have few lengths. */
interface Bucket {
  strings: Set<string>;
  /** Longest first. */
  lengths: number[];
}

/**
 * Finds any of many strings in one pass. A regular expression would not do: with 3,000 alternatives it reads 2 MB a
 * second, and V8 refuses one that holds a long string.
 */
export class StringFinder {
  readonly #short = new Set<string>();
  readonly #buckets = new Map<number, Bucket>();
  /** One bit for each hash. Most finders stay empty, and V8 collects garbage sooner for each table that is made. */
  #starts = new Uint8Array();
  #ends = new Uint8Array();
  readonly #shortStarts = new Set<string>();
  #longest = 0;

  constructor(strings: Iterable<string> = []) {
    for (const one of strings) this.add(one);
  }

  /** The string may not be empty. */
  add(one: string): void {
    this.#longest = Math.max(this.#longest, one.length);
    for (let length = 1; length < WINDOW; length += 1) this.#shortStarts.add(one.slice(0, length));
    if (one.length < WINDOW) {
      this.#short.add(one);
      return;
    }
    if (this.#buckets.size === 0) [this.#starts, this.#ends] = [new Uint8Array(HASHES / 8), new Uint8Array(HASHES / 8)];
    const hash = hashAt(one, 0);
    const { strings, lengths } = ensure(this.#buckets, hash, () => ({ strings: new Set<string>(), lengths: [] }));
    strings.add(one);
    if (!lengths.includes(one.length))
      lengths.splice(lengths.findLastIndex((other) => other > one.length) + 1, 0, one.length);
    set(this.#starts, hash);
    set(this.#ends, endHash(hash, one, 0, one.length));
  }

  /** The longest match at every place where there is one, in order. Matches may overlap. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    const [starts, last] = [this.#starts, this.#buckets.size > 0 ? text.length : 0];
    for (let end = 1, hash = 0; end <= last; end += 1) {
      hash = roll(hash, text.charCodeAt(end - 1));
      if (!has(starts, hash) || end < WINDOW) continue;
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
    for (let start = earliest; start < text.length; start += 1) if (this.#isStart(text.slice(start))) return start;
    return text.length;
  }

  #isStart(text: string): boolean {
    if (text.length < WINDOW) return this.#shortStarts.has(text);
    for (const one of this.#buckets.get(hashAt(text, 0))?.strings ?? []) if (one.startsWith(text)) return true;
    return false;
  }

  #lengthAt(text: string, start: number, hash: number): number {
    const { strings, lengths } = this.#buckets.get(hash) as Bucket;
    for (const length of lengths) {
      const isLikely = start + length <= text.length && has(this.#ends, endHash(hash, text, start, length));
      if (isLikely && strings.has(text.slice(start, start + length))) return length;
    }
    return 0;
  }
}
