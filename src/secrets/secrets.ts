import { unique } from "../util/collections.js";
import { formsOf, linesOf, withBytes } from "./secret-forms.js";
import { type Span, StringFinder } from "./string-finder.js";

export const REDACTED = "***";

/** A shorter value of a variable or a vault would match ordinary words. */
export const SHORTEST_SECRET = 6;
/** The words that make a variable a secret, at the end of its name. */
export const SECRET_WORD = /pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key/i;
/** Some names only look like a secret's, and their values are common words: `update_password: always`. */
export const SECRET_NAME = new RegExp(
  `^(?!(?:.*_)?(?:bypass|proxy_pass|update_password)$).*(?:${SECRET_WORD.source})$`,
  "i",
);

const TEMPLATE = /\{\{.*?\}\}|\{%.*?%\}/s;

/** The spans that do not lie wholly inside something to keep. Both lists are in order. */
function outside(spans: Span[], kept: readonly Span[]): Span[] {
  let [next, keptUntil] = [0, 0];
  return spans.filter(([start, end]) => {
    for (let span = kept[next]; span && span[0] <= start; span = kept[++next]) keptUntil = Math.max(keptUntil, span[1]);
    return end > keptUntil;
  });
}

function starred(text: string, spans: Span[]): string {
  let [result, done] = ["", 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

/** How Ansible's default output shows a host or a group: in a result, a title, a delegation, an include and the recap. */
function asHost(name: string): string[] {
  const inList = [" for ", ", "].flatMap((before) => [", ", "\n", "\u001b", " => "].map((end) => before + name + end));
  const inResult = [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`];
  return [...inResult, ...inList, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}

/** How it shows a file, a play, a role or a task. Of a name with templates, the start and the end are as written. */
function asWritten(name: string): string[] {
  if (name.startsWith("/")) return [name, `PLAYBOOK: ${name.slice(name.lastIndexOf("/") + 1)}`];
  const [start, ...rest] = name.split(TEMPLATE);
  return rest.length > 0 ? [`[${start}`, ` : ${start}`, `${rest.at(-1)}]`] : [`[${name}]`, ` : ${name}]`, `${name} : `];
}

/** Names to keep in Ansible's output. Only those that hold a secret are looked for, and most hold none. */
class KeptNames {
  readonly finder = new StringFinder();
  readonly all = new Set<string>();
  #unaffected: string[] = [];

  constructor(readonly formsOf: (name: string) => string[]) {}

  add(names: Iterable<string>): void {
    for (const name of names) if (!this.all.has(name) && this.all.add(name)) this.#unaffected.push(name);
  }

  check(secrets: StringFinder): void {
    this.#unaffected = this.#unaffected.filter((name) => {
      const isAffected = secrets.spansIn(name).length > 0;
      if (isAffected) for (const form of this.formsOf(name).flatMap(withBytes)) this.finder.add(form);
      return !isAffected;
    });
  }
}

/**
 * The secrets of one job, and their removal from text. Some are given in its settings. Others are found: Ansible
 * decrypts them, or reads them from a variable with a secret's name. Those are often ordinary words, so they never
 * rewrite a name that is written in the repository or the workflow.
 */
export class Secrets {
  readonly #given = new StringFinder();
  readonly #all = new StringFinder();
  readonly #hosts = new KeptNames(asHost);
  readonly #written = new KeptNames(asWritten);
  #areNamesChecked = true;
  readonly #onAdd: (line: string) => void;

  /** `onAdd` is given each line of each secret of the settings. */
  constructor(onAdd: (line: string) => void = () => {}) {
    this.#onAdd = onAdd;
  }

  add(secret: string): void {
    if (secret.trim() === "") return;
    const lines = linesOf(secret);
    for (const line of lines) this.#onAdd(line);
    for (const form of unique([secret.trim(), ...lines]).flatMap(formsOf)) {
      this.#given.add(form);
      this.#all.add(form);
    }
    this.#areNamesChecked = false;
  }

  addFound(values: readonly string[]): void {
    for (const value of values) if (value !== "") for (const form of formsOf(value)) this.#all.add(form);
    this.#areNamesChecked = false;
  }

  /** Makes `stream` leave these names of hosts and groups whole, in the places where Ansible prints a name. */
  keepHosts(names: Iterable<string>): void {
    this.#hosts.add(names);
    this.#areNamesChecked = false;
  }

  /** Notes the names of files, plays, roles and tasks, as they are written in the repository. */
  keepWritten(names: readonly string[]): void {
    this.#written.add(names);
    this.#areNamesChecked = false;
  }

  redact(text: string): string {
    return starred(text, this.#all.spansIn(text));
  }

  /** For what the user wrote in the repository or the workflow, such as a tag, a path or a run's id. */
  redactWritten(text: string): string {
    return starred(text, this.#given.spansIn(text));
  }

  /** For a name as Ansible rendered it. What was filled in is masked even where it equals another name. */
  redactRendered(rendered: string, written: string): string {
    const parts = written.split(TEMPLATE);
    const [start = "", end = ""] = [parts[0], parts.length > 1 ? parts.at(-1) : ""];
    const kept: Span[] = [
      [0, rendered.startsWith(start) ? start.length : 0],
      [rendered.length - (rendered.endsWith(end) ? end.length : 0), rendered.length],
    ];
    return starred(rendered, this.#toHide(rendered, this.#all.spansIn(rendered), [], kept));
  }

  /** Makes `redact` and `redactWritten` for Rollcall's own text, which keeps `identities` whole, and quotes `written` names. */
  around(identities: Iterable<string>, written: Iterable<string> = []): Pick<Secrets, "redact" | "redactWritten"> {
    const wordsOf = (names: Iterable<string>): ((text: string) => Span[]) => {
      const finder = new StringFinder([...names].filter((name) => this.#all.spansIn(name).length > 0));
      return (text) =>
        finder.spansIn(text).filter(([start, end]) => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end)));
    };
    const [identitiesIn, writtenIn] = [
      wordsOf([...identities, ...this.#hosts.all]),
      wordsOf([...written, ...this.#written.all]),
    ];
    return {
      redact: (text) => starred(text, this.#toHide(text, this.#all.spansIn(text), identitiesIn(text), writtenIn(text))),
      redactWritten: (text) => starred(text, outside(this.#given.spansIn(text), identitiesIn(text))),
    };
  }

  /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
  stream(): { push(piece: string): string; end(): string } {
    const [hosts, written] = [this.#hosts.finder, this.#written.finder];
    let held = "";
    const release = (text: string, upTo: number): string => {
      const secrets = this.#all.spansIn(text);
      let cut = upTo;
      // A name matters only around a secret, or where the text is cut.
      const [ofHosts = [], ofWritten = []] =
        secrets.length > 0 || cut < text.length ? [hosts.spansIn(text), written.spansIn(text)] : [];
      for (const [start, end] of [...secrets, ...ofHosts, ...ofWritten].sort(([a], [b]) => b - a))
        if (start < cut && cut < end) cut = start;
      held = text.slice(cut);
      const hidden = this.#toHide(text, secrets, ofHosts, ofWritten).filter(([start]) => start < cut);
      return starred(text.slice(0, cut), hidden);
    };
    return {
      push: (piece) => {
        if (!this.#areNamesChecked) for (const names of [this.#hosts, this.#written]) names.check(this.#all);
        this.#areNamesChecked = true;
        const text = held + piece;
        return release(text, Math.min(...[this.#all, hosts, written].map((finder) => finder.startOfPartial(text))));
      },
      end: () => release(held, held.length),
    };
  }

  /** An identity keeps any secret that lies wholly inside it. A written name keeps only those that were found. */
  #toHide(text: string, secrets: Span[], identities: Span[], written: Span[]): Span[] {
    const given = written.length > 0 ? this.#given.spansIn(text) : [];
    return [outside(secrets, written), given].flatMap((spans) => outside(spans, identities));
  }
}
