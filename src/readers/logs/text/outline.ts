import { FIELD_NAMES, type Fields } from "../result-fields.js";
import { LONGEST_LINE } from "./lines.js";

const LONGEST_VALUE = 1000;
const FIELD = new RegExp(`"?(${FIELD_NAMES.join("|")})"?:`, "y");
const SPACE = 32;
const WORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, null: null, 0: 0 }));

function scalarOf(printed: string): unknown {
  const trimmed = printed.trim();
  const text = trimmed.endsWith(",") ? trimmed.slice(0, -1) : trimmed;
  const [quote] = text;
  if (quote === '"' || quote === "'") return text.slice(1, text.endsWith(quote) ? -1 : undefined);
  return WORDS.has(text) ? WORDS.get(text) : text;
}

/** The fields of a result that is printed on one line, as JSON. */
export function fieldsOnLine(rest: string): Fields | undefined {
  const at = rest.indexOf('=> {"');
  try {
    return at < 0 ? undefined : JSON.parse(rest.slice(at + "=> ".length));
  } catch {
    return undefined;
  }
}

/** The fields of a result whose whole text is at hand. */
export function fieldsIn(text: string): Fields | undefined {
  const [first = "", ...lines] = text.split("\n");
  if (first.endsWith("}")) return fieldsOnLine(first);
  const outline = new Outline(first, true);
  lines.every((line) => outline.add(line, 0));
  return outline.fields;
}

/** Picks the outermost fields out of a result that is printed over several lines, as JSON or as YAML. */
export class Outline {
  readonly fields: Fields = {};
  /** It was seen to its end, so a field that it lacks was not printed. */
  isWhole = false;
  readonly #isJson: boolean;
  readonly #keepsArguments: boolean;
  #isInArguments = false;
  #indent = 0;

  constructor(firstLine: string, keepsArguments: boolean) {
    this.#isJson = firstLine.trimEnd().endsWith("{");
    this.#keepsArguments = keepsArguments;
    // The yaml callback has this field on the first line.
    const changed = this.#isJson ? undefined : / changed=(\w+) ?$/.exec(firstLine.slice(-20))?.[1];
    if (changed) this.fields.changed = changed === "true";
  }

  /** `start` is where the line's prefix ends, or -1 if it has none or another. Returns whether the result goes on. */
  add(line: string, start: number): boolean {
    const from = Math.max(start, 0);
    let at = from;
    while (at < line.length && line.charCodeAt(at) === SPACE) at++;
    if (at >= line.length) return true;
    if (at === from) {
      this.isWhole = this.#indent > 0 && (this.#isJson ? line[at] === "}" : start >= 0);
      return false;
    }
    this.#indent ||= at - from;
    if (at - from === this.#indent) this.#addField(line, at);
    else if (this.#isInArguments) this.#addArgument(line.slice(at));
    return true;
  }

  #addField(line: string, at: number): void {
    FIELD.lastIndex = at;
    const name = FIELD.exec(line)?.[1];
    this.#isInArguments = name === "invocation" && this.#keepsArguments;
    if (name === "invocation") this.fields.invocation = "";
    else if (name) this.fields[name] = scalarOf(line.slice(FIELD.lastIndex, FIELD.lastIndex + LONGEST_VALUE));
  }

  /** Arguments that are too long to keep are not compared at all. */
  #addArgument(text: string): void {
    const all = `${this.fields.invocation}${text}\n`;
    this.#isInArguments = all.length < LONGEST_LINE;
    this.fields.invocation = this.#isInArguments ? all : "";
  }
}
