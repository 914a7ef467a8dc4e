import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";
import { InputError } from "../model/problem.js";
import type { Place } from "../model/report.js";
import { didYouMean } from "../model/words.js";
import { parseValue, type ValueType } from "./values.js";

const MOST_ALIASES = 100;
const MOST_NODES = 200_000;

export interface Entry {
  key: string;
  node: unknown;
  place: Place;
}

/** Reads a YAML file entry by entry, so that every mistake can name its line. */
export class YamlReader {
  readonly #file: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #targets = new Map<unknown, unknown>();
  #visited = 0;

  constructor(file: string, text: string) {
    this.#file = file;
    // Text copied from a web page has no-break spaces where YAML needs plain ones.
    // Failsafe keeps every scalar as text: `no`, `010` and `1e3` are host names as well as values.
    // The library's own check for repeated keys takes quadratic time; entries() does it instead.
    this.#document = parseDocument(text.replaceAll("\u00a0", " "), {
      schema: "failsafe",
      lineCounter: this.#lines,
      prettyErrors: false,
      uniqueKeys: false,
    });
    const [error] = this.#document.errors;
    if (error) {
      const fix = "Fix the YAML. Indent with spaces, and quote a value that starts with @, * or %.";
      throw this.mistake(this.#placeAt(error.pos[0]), `This is not valid YAML: ${error.message}.`, fix);
    }
    visit(this.#document, {
      Alias: (_, alias) => {
        const place = this.#placeOf(alias);
        if (this.#targets.size === MOST_ALIASES)
          throw this.mistake(place, `There are more than ${MOST_ALIASES} YAML aliases.`, "Write the values out.");
        const target = alias.resolve(this.#document);
        if (!target)
          throw this.mistake(
            place,
            `\`*${alias.source}\` reads as a YAML alias, and has no anchor.`,
            "If it is a glob, quote it.",
          );
        this.#targets.set(alias, target);
      },
    });
  }

  get root(): Entry {
    return { key: "the file", node: this.#document.contents, place: { file: this.#file, line: 1 } };
  }

  mistake(place: Place, message: string, fix: string): InputError {
    return new InputError(`${place.file}:${place.line}: ${message}`, fix, { place });
  }

  /** The entries of a map. With `known`, any other key is a mistake. */
  entries(parent: Entry, known?: readonly string[], depth = 0): Map<string, Entry> {
    const map = this.#resolve(parent);
    const entries = new Map<string, Entry>();
    if (isBlank(map)) return entries;
    if (!isMap(map) || depth > MOST_ALIASES)
      throw this.mistake(parent.place, `\`${parent.key}\` must hold keys with values.`, "Write each as `key: value`.");
    const inherited: Entry[] = [];
    for (const pair of map.items) {
      const entry = { key: String(pair.key).trim(), node: pair.value, place: this.#placeOf(pair.key) };
      const { key, place } = entry;
      if (key === "<<") {
        for (const source of this.items(entry)) inherited.push(...this.entries(source, known, depth + 1).values());
      } else if (known && !known.includes(key)) {
        throw this.mistake(
          place,
          `There is no key \`${key}\` here.${didYouMean(key, known)}`,
          `Use one of: ${known.join(", ")}.`,
        );
      } else if (entries.has(key)) {
        throw this.mistake(place, `\`${key}\` is given twice.`, "Give it once.");
      } else entries.set(key, entry);
    }
    for (const entry of inherited) if (!entries.has(entry.key)) entries.set(entry.key, entry);
    return entries;
  }

  /** The items of a list. A lone value is a list of one. */
  items(parent: Entry): Entry[] {
    const list = this.#resolve(parent);
    if (isBlank(list)) return [];
    return isSeq(list) ? list.items.map((node) => ({ key: parent.key, node, place: this.#placeOf(node) })) : [parent];
  }

  value<T>(entry: Entry, type: ValueType<T>): T;
  value<T>(entry: Entry | undefined, type: ValueType<T>): T | undefined;
  value<T>(entry: Entry | undefined, type: ValueType<T>): T | undefined {
    if (!entry) return undefined;
    const node = this.#resolve(entry);
    if (node && !isScalar(node))
      throw this.mistake(
        entry.place,
        `\`${entry.key}\` must be ${type.expects}, not a list or a map.`,
        "Give one value.",
      );
    return parseValue(type, entry.key, isScalar(node) ? String(node.value ?? "") : "", entry.place);
  }

  #resolve({ node, place }: Entry): unknown {
    this.#visited += 1;
    if (this.#visited > MOST_NODES)
      throw this.mistake(place, "The YAML aliases expand to too many values.", "Write the values out.");
    return isAlias(node) ? this.#targets.get(node) : node;
  }

  #placeOf(node: unknown): Place {
    return this.#placeAt((node as Node | null)?.range?.[0] ?? 0);
  }

  #placeAt(offset: number): Place {
    return { file: this.#file, line: Math.max(1, this.#lines.linePos(offset).line) };
  }
}

function isBlank(node: unknown): boolean {
  return !node || (isScalar(node) && /^(~|null|)$/.test(String(node.value ?? "")));
}
