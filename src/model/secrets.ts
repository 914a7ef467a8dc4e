import { unique } from "./collections.js";
import { escapeRegExp } from "./words.js";

export const REDACTED = "***";

/** A lone line of a longer secret that is shorter than this ("{", "==") would match innocent text. */
const SHORTEST_LINE = 4;

/** The forms in which Ansible, Python and JSON might print a secret. */
function formsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const parts = [secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith("-----"))];
  return parts.flatMap((part) => {
    const json = JSON.stringify(part).slice(1, -1);
    const ascii = json.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const python = part.replace(/[\\']/g, "\\$&");
    const encoded = part.length < 8 ? [] : [Buffer.from(part).toString("base64").replace(/=+$/, "")];
    return [part, json, ascii, python, part.replaceAll("'", "''"), part.replaceAll("'", `'"'"'`), ...encoded];
  });
}

/** The secrets of one job, and their removal from text. */
export class Secrets {
  #forms: string[] = [];
  #pattern: RegExp | undefined;
  readonly #onAdd: (secret: string) => void;

  constructor(onAdd: (secret: string) => void = () => {}) {
    this.#onAdd = onAdd;
  }

  add(secret: string): void {
    if (secret.trim() === "") return;
    this.#onAdd(secret.trim());
    this.#forms = unique([...this.#forms, ...formsOf(secret)]).sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(this.#forms.map(escapeRegExp).join("|"), "g");
  }

  redact(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, REDACTED) : text;
  }

  /** Makes a `redact` that leaves these names whole, though a secret may be one of them, or part of one. */
  redactAround(names: Iterable<string>): (text: string) => string {
    const pattern = this.#pattern;
    const atRisk = pattern ? unique(names).filter((name) => this.redact(name) !== name) : [];
    if (!pattern || atRisk.length === 0) return (text) => this.redact(text);
    const longestFirst = atRisk.sort((a, b) => b.length - a.length).map(escapeRegExp);
    const anyName = new RegExp(`(?<![\\w-])(?:${longestFirst.join("|")})(?![\\w-])`, "g");
    return (text) => {
      const kept = [...text.matchAll(anyName)];
      const isInName = (start: number, end: number): boolean =>
        kept.some(({ index, 0: name }) => index <= start && end <= index + name.length);
      return text.replace(pattern, (secret, at: number) => (isInName(at, at + secret.length) ? secret : REDACTED));
    };
  }

  /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
  stream(): { push(piece: string): string; end(): string } {
    let held = "";
    return {
      push: (piece) => {
        const text = this.redact(held + piece);
        const cut = this.#startOfPartialSecret(text);
        held = text.slice(cut);
        return text.slice(0, cut);
      },
      end: () => held,
    };
  }

  #startOfPartialSecret(text: string): number {
    const lastLine = text.lastIndexOf("\n") + 1;
    for (let start = Math.max(lastLine, text.length - (this.#forms[0]?.length ?? 0)); start < text.length; start += 1) {
      const ending = text.slice(start);
      if (this.#forms.some((form) => form.startsWith(ending))) return start;
    }
    return text.length;
  }
}
