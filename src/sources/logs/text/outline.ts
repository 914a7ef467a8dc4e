const MOST_KEYS = 200;
const LONGEST_KEY_LINE = 60;

/** Every module's result has `changed`. Ansible takes it out of what `debug` prints. */
export function onlyTalks(outline: string): boolean {
  return !/\bchanged"?[:=]/.test(outline) || outline.includes("All assertions passed");
}

/** What a skipped result says at -v, in a check that nothing else in the log may show to be one. */
export const NAMES_CHECK_MODE =
  /would have run if not in check mode|does not support check mode|Check mode is not supported/;

/** Whether a skipped result says that a condition, and not check mode, skipped it. A loop's items speak for it. */
export function namesCondition(outline: string): boolean {
  return /\b(?:skip(?:ped)?_reason|false_condition)"?:|All items skipped/.test(outline);
}

/** The outermost keys of a result that is printed over several lines, as JSON or as YAML. */
export class Outline {
  readonly #isJson: boolean;
  readonly #onEnd: (outline: string | undefined) => void;
  readonly #lines: string[];
  #indent = 0;

  /** `onEnd` gets no outline if the result was not seen to its end. */
  constructor(firstLine: string, onEnd: (outline: string | undefined) => void) {
    this.#isJson = firstLine.trimEnd().endsWith("{");
    this.#onEnd = onEnd;
    this.#lines = [firstLine.slice(-LONGEST_KEY_LINE)];
  }

  /** `start` is where the line's prefix ends, or -1 if it has none or another. Returns whether the result goes on. */
  add(line: string, start: number): boolean {
    const text = line.slice(Math.max(start, 0));
    const indent = text.search(/\S/);
    if (indent === 0) {
      const isWhole = this.#isJson ? text.startsWith("}") : start >= 0;
      this.#onEnd(isWhole && this.#lines.length > 1 ? this.#lines.join("\n") : undefined);
      return false;
    }
    if (indent > 0) this.#indent ||= indent;
    if (indent === this.#indent && this.#lines.length < MOST_KEYS) this.#lines.push(text.slice(0, LONGEST_KEY_LINE));
    return true;
  }

  abandon(): void {
    this.#onEnd(undefined);
  }
}
