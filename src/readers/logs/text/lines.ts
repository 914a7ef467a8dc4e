/** Ansible says what a line is in its first few hundred characters, and why a host failed in the first thousands. */
export const LONGEST_LINE = 64 * 1024;

const ESCAPES = new RegExp(
  [
    // Jenkins hides its console notes in concealed text.
    String.raw`\x1b\[8m[^\x1b\n]*\x1b\[0m`,
    String.raw`\x1b\[[\d;?]*[A-Za-z]|\x1b\(B`,
    String.raw`\x1b[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)`,
    // Colour whose escape character was spelt out by a logger, a pager or a console, or lost in a clipboard.
    String.raw`(?:#033|\^\[|ESC|[␛←]|\\(?<!\\\\)(?:033|x1[bB]|u001[bB]|e))\[[\d;]*m`,
    String.raw`\ufffd?\[(?:[01];\d\d|0)m|#015$|\ufeff`,
  ].join("|"),
  "gm",
);

export interface LineReader {
  /** A line without colour or line end, cut to `LONGEST_LINE`. */
  line(text: string, hasMore: boolean): void;
  /** The next piece of a line that was cut. */
  more(text: string, hasMore: boolean): void;
}

/** V8 keeps a whole chunk alive for as long as any slice of it is, so text that is stored is copied first. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Splits text that comes in arbitrary pieces, in constant memory however long a line is. */
export class Lines {
  readonly #reader: LineReader;
  #partial = "";
  #isOverflowing = false;

  constructor(reader: LineReader) {
    this.#reader = reader;
  }

  push(piece: string): void {
    // Zero bytes are left by logrotate's copytruncate, and by UTF-16 appended to UTF-8.
    let text = piece.includes("\0") ? piece.replace(/\0+/g, "") : piece;
    if (text.includes("\r")) text = text.replace(/\r+\n?/g, "\n");
    if (this.#isOverflowing) {
      const end = text.indexOf("\n");
      this.#isOverflowing = end < 0;
      this.#reader.more(end < 0 ? text : text.slice(0, end), end < 0);
      text = end < 0 ? "" : text.slice(end + 1);
    }
    const whole = text.lastIndexOf("\n") + 1;
    if (whole > 0) {
      this.#split(this.#partial + text.slice(0, whole));
      this.#partial = "";
    }
    this.#partial += text.slice(whole);
    if (this.#partial.length > LONGEST_LINE) {
      this.#emit(this.#partial.replace(ESCAPES, ""), true);
      [this.#partial, this.#isOverflowing] = ["", true];
    }
  }

  /** Returns the last line if it had no line end, as when a log is cut. */
  end(): string {
    const unterminated = this.#partial.replace(ESCAPES, "");
    if (this.#partial || this.#isOverflowing) this.push("\n");
    return unterminated;
  }

  #split(coloured: string): void {
    const text = coloured.replace(ESCAPES, "");
    for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
      this.#emit(text.slice(start, end), false);
    }
  }

  #emit(line: string, hasMore: boolean): void {
    if (line.length <= LONGEST_LINE) this.#reader.line(line, hasMore);
    else {
      this.#reader.line(line.slice(0, LONGEST_LINE), true);
      this.#reader.more(line.slice(LONGEST_LINE), hasMore);
    }
  }
}
