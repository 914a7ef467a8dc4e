import { ensure, indexBy, unique } from "./collections.js";
import { globToRegExp, isGlob, plainPartsOf } from "./glob.js";

/** Finds which of many names and globs match a name, without trying each of them. */
export class TermIndex {
  readonly #terms: Set<string>;
  /** Each glob is filed under the piece of its plain text that the fewest other globs have. */
  readonly #globs: Map<string, { term: string; pattern: RegExp }[]>;
  readonly #lengths: number[];
  readonly #found = new Map<string, string[]>();

  constructor(terms: Iterable<string>) {
    this.#terms = new Set(terms);
    const globs = [...this.#terms].filter(isGlob);
    const having = indexBy(globs, plainPartsOf);
    const uses = (part: string): number => having.get(part)?.length ?? 0;
    this.#globs = indexBy(
      globs.map((term) => ({ term, pattern: globToRegExp(term) })),
      ({ term }) => [plainPartsOf(term).sort((a, b) => uses(a) - uses(b) || b.length - a.length)[0] ?? ""],
    );
    this.#lengths = unique([...this.#globs.keys()].map((part) => part.length));
  }

  matching(name: string): string[] {
    return ensure(this.#found, name, () => {
      const terms = new Set(this.#terms.has(name) ? [name] : []);
      for (const part of this.#filedPartsOf(name)) {
        for (const { term, pattern } of this.#globs.get(part) ?? []) if (pattern.test(name)) terms.add(term);
      }
      return [...terms];
    });
  }

  #filedPartsOf(name: string): Set<string> {
    const parts = new Set<string>();
    for (const length of this.#lengths) {
      for (let start = 0; start + length <= name.length; start += 1) {
        const part = name.slice(start, start + length);
        if (this.#globs.has(part)) parts.add(part);
      }
    }
    return parts;
  }
}
