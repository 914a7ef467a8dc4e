import { MASK } from "../masked-names.js";
import { unescaped } from "../text/messages.js";

/** The parts of a document to keep. `*` stands for every other key, and for the elements of an array. */
export interface Selection {
  keys?: Record<string, Selection>;
  /** Takes the value as soon as it is whole, in place of its parent. */
  take?(value: unknown): void;
}

interface Frame {
  selection: Selection;
  value: Record<string, unknown> | unknown[];
  key?: string;
}

const LONGEST_STRING = 32 * 1024;
const LONGEST_ARRAY = 20;
const STRUCTURE = /[^\s,:]/g;
const STRING_PART = /[^"\\]*(?:\\.[^"\\]*){0,1000}/y;
/** With the letters of `***` and `$REDACTED$`, which stand for a number that is also a secret. */
const LITERAL = /[-+.\deEtrufalsnNIiy*$RDACT]+/y;

/**
 * Picks a few values out of JSON that comes in pieces. The json callback writes a whole run as one document, and
 * one result may be megabytes, so neither the document nor any one string in it is held in memory.
 */
export class JsonScanner {
  readonly #root: Selection;
  #frames: Frame[] = [];
  /** How deep it is inside a value that is not wanted. */
  #skipped = 0;
  /** The string that is being read, as far as it is wanted. */
  #string?: string;
  #isEscaped = false;
  /** A number or word that a piece ended in. */
  #carried = "";

  constructor(root: Selection) {
    this.#root = root;
  }

  /** What has been kept of a document that is not yet closed. */
  get unfinished(): object | undefined {
    return this.#frames[0]?.value;
  }

  /** Returns false, and forgets the document, where the text is no JSON. `hasMore` says that its line goes on. */
  push(piece: string, hasMore: boolean): boolean {
    const text = this.#carried + piece;
    this.#carried = "";
    let at = 0;
    while (at >= 0 && at < text.length) {
      at = this.#string === undefined ? this.#readToken(text, at, hasMore) : this.#readString(text, at);
    }
    if (at >= 0 && (hasMore || this.#string === undefined)) return true;
    [this.#frames, this.#skipped, this.#string, this.#isEscaped] = [[], 0, undefined, false];
    return false;
  }

  #readToken(text: string, from: number, hasMore: boolean): number {
    STRUCTURE.lastIndex = from;
    if (!STRUCTURE.test(text)) return text.length;
    const at = STRUCTURE.lastIndex - 1;
    const char = text[at];
    if (this.#frames.length === 0 && char !== "{") return -1;
    if (char === '"') this.#string = "";
    else if (char === "{" || char === "[") this.#open(char === "{" ? {} : []);
    else if (char === "}" || char === "]") this.#close();
    else {
      LITERAL.lastIndex = at;
      const word = LITERAL.exec(text)?.[0];
      if (!word) return -1;
      if (hasMore && at + word.length === text.length) this.#carried = word.slice(0, 100);
      else if (this.#skipped === 0) this.#put(MASK.test(word) ? word : word === "true" || Number(word) || 0);
      return at + word.length;
    }
    return at + 1;
  }

  #readString(text: string, from: number): number {
    STRING_PART.lastIndex = this.#isEscaped ? from + 1 : from;
    STRING_PART.test(text);
    const stop = STRING_PART.lastIndex;
    const isClosed = text[stop] === '"';
    this.#isEscaped = text[stop] === "\\";
    const end = this.#isEscaped ? stop + 1 : stop;
    let string = this.#string as string;
    if (this.#skipped === 0 && string.length < LONGEST_STRING)
      string += text.slice(from, Math.min(end, from + LONGEST_STRING - string.length));
    this.#string = isClosed ? undefined : string;
    if (!isClosed) return end;
    const frame = this.#frames.at(-1) as Frame;
    if (this.#skipped > 0) return end + 1;
    if (frame.key === undefined && !Array.isArray(frame.value)) frame.key = unescaped(string);
    else this.#put(this.#wanted() ? unescaped(string) : "");
    return end + 1;
  }

  /** The selection for the value that comes next. */
  #wanted(): Selection | undefined {
    const frame = this.#frames.at(-1);
    if (!frame) return this.#root;
    const { keys } = frame.selection;
    return keys && (frame.key !== undefined && Object.hasOwn(keys, frame.key) ? keys[frame.key] : keys["*"]);
  }

  #open(value: Frame["value"]): void {
    const selection = this.#skipped === 0 ? this.#wanted() : undefined;
    if (selection) this.#frames.push({ selection, value, key: undefined });
    else this.#skipped++;
  }

  #close(): void {
    if (this.#skipped === 0) this.#put(this.#frames.pop()?.value);
    else if (--this.#skipped === 0) this.#put(undefined);
  }

  #put(value: unknown): void {
    const selection = this.#wanted();
    const frame = this.#frames.at(-1);
    if (selection?.take) selection.take(value);
    else if (selection && frame) {
      if (!Array.isArray(frame.value)) frame.value[frame.key ?? ""] = value;
      else if (frame.value.length < LONGEST_ARRAY) frame.value.push(value);
    }
    if (frame) frame.key = undefined;
  }
}
