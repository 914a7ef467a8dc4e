import { unique } from "./collections.js";
import { formsOf, linesOf } from "./secret-forms.js";
import { type Span, StringFinder } from "./string-finder.js";

export const REDACTED = "***";

/** Replaces the secrets, except those that lie wholly inside something to keep. Both lists are in order. */
function without(text: string, secrets: readonly Span[], kept: readonly Span[] = []): string {
  let [result, done, next, keptUntil] = ["", 0, 0, 0];
  for (const [start, end] of secrets) {
    for (let span = kept[next]; span && span[0] <= start; span = kept[++next]) keptUntil = Math.max(keptUntil, span[1]);
    if (end <= keptUntil) continue;
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

/** How Ansible's default output shows a name: in a result, a play's title or a delegation, and in the recap. */
function inAnsibleOutput(name: string): string[] {
  return [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}

/** The secrets of one job, and their removal from text. */
export class Secrets {
  readonly #forms = new Set<string>();
  #finder?: StringFinder;
  #namesInOutput?: StringFinder;
  readonly #onAdd: (line: string) => void;

  /** `onAdd` is given each line of each secret. */
  constructor(onAdd: (line: string) => void = () => {}) {
    this.#onAdd = onAdd;
  }

  add(secret: string): void {
    if (secret.trim() === "") return;
    for (const line of linesOf(secret)) this.#onAdd(line);
    for (const form of formsOf(secret)) this.#forms.add(form);
    this.#finder = undefined;
  }

  redact(text: string): string {
    return without(text, this.#spansIn(text));
  }

  /** Makes a `redact` that leaves these names whole, though a secret may be one of them, or part of one. */
  redactAround(names: Iterable<string>): (text: string) => string {
    const atRisk = this.#atRisk(names);
    if (atRisk.length === 0) return (text) => this.redact(text);
    const finder = new StringFinder(atRisk);
    return (text) => {
      const isWholeWord = ([start, end]: Span): boolean => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end));
      return without(text, this.#spansIn(text), finder.spansIn(text).filter(isWholeWord));
    };
  }

  /** Makes `stream` leave these names of hosts and groups whole, in the places where Ansible prints a name. */
  keepInOutput(names: Iterable<string>): void {
    const atRisk = this.#atRisk(names);
    this.#namesInOutput = atRisk.length > 0 ? new StringFinder(atRisk.flatMap(inAnsibleOutput)) : undefined;
  }

  /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
  stream(): { push(piece: string): string; end(): string } {
    let held = "";
    const release = (text: string, upTo: number): string => {
      const [secrets, names] = [this.#spansIn(text), this.#namesInOutput?.spansIn(text) ?? []];
      let cut = upTo;
      for (const [start, end] of [...secrets, ...names].sort(([a], [b]) => b - a))
        if (start < cut && cut < end) cut = start;
      held = text.slice(cut);
      return without(
        text.slice(0, cut),
        secrets.filter(([start]) => start < cut),
        names,
      );
    };
    return {
      push: (piece) => {
        const text = held + piece;
        const finders = [this.#currentFinder(), this.#namesInOutput];
        return release(text, Math.min(...finders.map((finder) => finder?.startOfPartial(text) ?? text.length)));
      },
      end: () => release(held, held.length),
    };
  }

  #atRisk(names: Iterable<string>): string[] {
    return this.#forms.size > 0 ? unique(names).filter((name) => this.#spansIn(name).length > 0) : [];
  }

  #spansIn(text: string): Span[] {
    return this.#currentFinder()?.spansIn(text) ?? [];
  }

  #currentFinder(): StringFinder | undefined {
    if (this.#forms.size > 0) this.#finder ??= new StringFinder(this.#forms);
    return this.#finder;
  }
}
