import { LONGEST_LINE } from "./lines.js";
import type { ResultLine } from "./parse-line.js";

/** The text of a result that is printed over several lines. */
export class Body {
  readonly parsed: ResultLine;
  readonly line: number;
  /** From the line above it. */
  readonly exception?: string;
  text: string;
  /** Its JSON has been opened and not yet closed. */
  isOpen: boolean;
  #isWanted: boolean;

  constructor(parsed: ResultLine, line: number, exception?: string) {
    const rest = parsed.rest.trimEnd();
    this.parsed = parsed;
    this.line = line;
    this.exception = exception;
    this.text = rest;
    this.isOpen = rest.includes("> {") && !rest.endsWith("}") && rest.length < LONGEST_LINE / 2;
    this.#isWanted = !rest.endsWith("}");
  }

  add(line: string): void {
    // The debug callback prints a result's message after its JSON. Anything else there is about other hosts.
    if (line === "MSG:") this.#isWanted = true;
    if (this.#isWanted && this.text.length < LONGEST_LINE) this.text += `\n${line}`;
    // A prefix that varies in a way of its own is still on the line.
    if (this.isOpen && (line.startsWith("}") || /\S \}$/.test(line))) [this.isOpen, this.#isWanted] = [false, false];
  }
}
