const NUMBER = String.raw`(?!\d+\.\d+\.\d+\.\d)\d(?:[\d:.,/T_-]{0,40}\d)?(?:Z|\+\d\d:?\d\d|m?s)?`;
const CALENDAR = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|AM|PM";
const LEVEL = "DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|debug|info|notice|warn(?:ing)?|error|stdout|stderr";

/**
 * What changes from line to line of one writer: times, counters and levels, with their padding.
 * A number that is part of a name (`web-1`, `p=15311`, `ansible-pull[2210]`, an address) tells writers apart.
 */
const VARYING = String.raw` {0,12}(?<![\w.=#-]|\w\[)(?:${NUMBER}|${CALENDAR}|${LEVEL})(?!\w)`;
const ANY_VARYING = new RegExp(VARYING);
const NEXT_VARYING = new RegExp(VARYING, "y");

/** The shape of what a CI system, a logger or a wrapper puts before each line. It knows no vendor. */
export class Prefix {
  /** The same for all lines of one writer. */
  readonly key: string;
  /** The same for all processes on one machine. */
  readonly origin: string;
  readonly #literals: string[];

  constructor(sample: string) {
    this.#literals = sample.split(ANY_VARYING);
    this.key = this.#literals.join("\0");
    this.origin = this.key.replace(/\bp=\d+|\[\d+\]/g, "").trim();
  }

  /** Where the prefix ends in a line, or -1 if the line has another. */
  endIn(line: string): number {
    if (this.key === "") return 0;
    let at = 0;
    for (let index = 0; index < this.#literals.length; index++) {
      if (index > 0) {
        NEXT_VARYING.lastIndex = at;
        if (!NEXT_VARYING.test(line)) return -1;
        at = NEXT_VARYING.lastIndex;
      }
      const literal = this.#literals[index] as string;
      if (!line.startsWith(literal, at)) return -1;
      at += literal.length;
    }
    return at;
  }
}
