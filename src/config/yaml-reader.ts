import { isAlias, isMap, isScalar, isSeq } from "yaml";
import { InputError } from "../model/problem.js";
import type { Place } from "../model/report/report.js";
import { didYouMean } from "../util/words.js";
import { parseValue, type ValueType } from "./values.js";
import { parseYaml, type YamlDocument } from "./yaml-document.js";

const MOST_MERGES = 100;
const MOST_NODES = 200_000;
const SYNTAX_FIX = "Fix the YAML. Indent with spaces, and quote a value that starts with @, * or %.";
const LIMIT_FIX = "Check that it is the right file. Groups and globs make a long list of hosts short.";

export interface Entry {
  key: string;
  node: unknown;
  place: Place;
}

/** Reads YAML entry by entry, so that every mistake can name its line. */
export class YamlReader {
  readonly #file: string;
  readonly #isSecret: boolean;
  readonly #document: YamlDocument;
  #visited = 0;

  /** A secret text is a setting and no file: `file` is the setting's name, and no message quotes the text. */
  constructor(file: string, text: string, { isSecret = false } = {}) {
    this.#file = file;
    this.#isSecret = isSecret;
    // No value here is a password, so a no-break space is a plain one inside values too.
    this.#document = parseYaml(text.replaceAll("\u00a0", " "));
    const { flaw } = this.#document;
    if (!flaw) return;
    const message = `This ${flaw.what}${flaw.detail && !isSecret ? `: ${flaw.detail}` : ""}.`;
    throw this.mistake({ file, line: flaw.line }, message, flaw.isPastLimit ? LIMIT_FIX : SYNTAX_FIX);
  }

  get root(): Entry {
    return { key: "the file", node: this.#document.contents, place: { file: this.#file, line: 1 } };
  }

  mistake(place: Place, message: string, fix: string): InputError {
    if (this.#isSecret) return new InputError(`Line ${place.line} of \`${place.file}\`: ${message}`, fix);
    return new InputError(`${place.file}:${place.line}: ${message}`, fix, { place });
  }

  /** The entries of a map. With `known`, any other key is a mistake. */
  entries(parent: Entry, known?: readonly string[], depth = 0): Map<string, Entry> {
    const map = this.resolve(parent);
    const entries = new Map<string, Entry>();
    if (isBlank(map)) return entries;
    if (!isMap(map) || depth > MOST_MERGES)
      throw this.mistake(parent.place, `\`${parent.key}\` must hold keys with values.`, "Write each as `key: value`.");
    const merged: Map<string, Entry>[] = [];
    for (const pair of map.items) {
      const place = this.#placeOf(pair.key);
      const name = this.resolve({ node: pair.key, place });
      if (!isScalar(name))
        throw this.mistake(place, "A key must be a name, not a list or a map.", "Quote text that starts with { or [.");
      const key = String(name.value ?? "").trim();
      const entry = { key, node: pair.value, place };
      if (key === "<<") {
        for (const source of this.items(entry)) merged.push(this.entries(source, known, depth + 1));
      } else if (known && !known.includes(key)) {
        throw this.mistake(
          place,
          `There is no key \`${key}\` here.${didYouMean(key, known)}`,
          `Use one of: ${known.join(", ")}.`,
        );
      } else if (entries.has(key)) {
        throw this.mistake(place, `${this.#isSecret ? "A key" : `\`${key}\``} is given twice.`, "Give it once.");
      } else entries.set(key, entry);
    }
    for (const source of merged) for (const [key, entry] of source) if (!entries.has(key)) entries.set(key, entry);
    return entries;
  }

  /** The items of a list. A lone value is a list of one. */
  items(parent: Entry): Entry[] {
    const list = this.resolve(parent);
    if (isBlank(list)) return [];
    return isSeq(list) ? list.items.map((node) => ({ key: parent.key, node, place: this.#placeOf(node) })) : [parent];
  }

  value<T>(entry: Entry, type: ValueType<T>): T;
  value<T>(entry: Entry | undefined, type: ValueType<T>): T | undefined;
  value<T>(entry: Entry | undefined, type: ValueType<T>): T | undefined {
    if (!entry) return undefined;
    const node = this.resolve(entry);
    if (node && !isScalar(node))
      throw this.mistake(
        entry.place,
        `\`${entry.key}\` must be ${type.expects}, not a list or a map.`,
        "Give one value.",
      );
    return parseValue(type, entry.key, isScalar(node) ? String(node.value ?? "") : "", entry.place);
  }

  /** The entry's node, or the one that its alias stands for. */
  resolve({ node, place }: Pick<Entry, "node" | "place">): unknown {
    const target = this.#document.resolve(node);
    if (isAlias(node) && !target) {
      const alias = this.#isSecret ? "A value" : `\`*${node.source}\``;
      throw this.mistake(place, `${alias} reads as a YAML alias, and has no anchor.`, "If it is a glob, quote it.");
    }
    // A long text may be a list of hosts, so it counts as many values.
    this.#visited += 1 + (isScalar(target) ? Math.floor(String(target.value).length / 16) : 0);
    if (this.#visited > MOST_NODES)
      throw this.mistake(place, "The YAML aliases expand to too many values.", "Write the values out.");
    return target;
  }

  #placeOf(node: unknown): Place {
    return { file: this.#file, line: this.#document.lineOf(node) };
  }
}

function isBlank(node: unknown): boolean {
  return !node || (isScalar(node) && /^(~|null|)$/.test(String(node.value ?? "")));
}
