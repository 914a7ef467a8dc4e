import { detached } from "./lines.js";

const START = "[WARNING]: Unable to parse";
const WHOLE = /^\[WARNING\]: Unable to parse (.+) as an inventory source/;
/** Before 2.19, utils/display.py wraps a warning: at a space, after a hyphen, or inside a word that is longer than a line. */
const LEAST_WIDTH = 79;
const MOST_LINES = 8;

/** Puts together Ansible's warning that an inventory source did not parse. */
export class InventoryWarning {
  #text = "";
  #lines = 0;
  #endsInWord = false;

  /** The source, once the warning is whole. */
  get source(): string | undefined {
    const source = WHOLE.exec(this.#text)?.[1];
    return source && detached(source);
  }

  /** Returns whether more lines are needed. */
  add(line: string): boolean {
    const piece = line.trim().slice(0, 1000);
    const isWholeWord = this.#text === START || /^(?:as|an|inventory|source)(?: |$)/.test(piece);
    this.#text += this.#text === "" || (this.#endsInWord && !isWholeWord) ? piece : ` ${piece}`;
    this.#endsInWord = piece.endsWith("-") || piece.length >= LEAST_WIDTH;
    return this.source === undefined && ++this.#lines < MOST_LINES;
  }
}

/** For a warning that has come in one piece. */
export function unparsedSourceIn(text: string): string | undefined {
  const at = text.indexOf(START);
  if (at < 0) return undefined;
  const warning = new InventoryWarning();
  for (const line of text.slice(at).split(/[\r\n]+/, MOST_LINES)) if (!warning.add(line)) break;
  return warning.source;
}
