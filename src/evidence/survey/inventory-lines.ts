import { existsSync } from "node:fs";
import { MEBIBYTE, readAnsibleFile } from "../../config/text-file.js";
import type { Place } from "../../model/report/report.js";
import type { Session } from "../../system/session.js";
import { ensure } from "../../util/collections.js";

/** The first word of an INI line, or the key of a YAML one. */
const FIRST_NAME = /^\s*(?:"([^"]+)"|'([^']+)'|([^\s#;]+?):?(?=\s|$))/;
const RANGE = /^(.*?)\[(\d+|[a-z]):(\d+|[a-z])(?::(\d+))?\](.*)$/i;
const MOST_NAMES_IN_RANGE = 100_000;

/** Expands `web[01:20]` and `db-[a:f]`. */
function* namesIn(pattern: string): Generator<string> {
  const [, head, from, to = "", step = "1", tail] = RANGE.exec(pattern) ?? [];
  if (from === undefined) {
    yield pattern;
    return;
  }
  const isNumeric = /\d/.test(from);
  const [first, last] = [from, to].map((end) => (isNumeric ? Number(end) : end.charCodeAt(0))) as [number, number];
  for (let index = first; index <= last; index += Number(step) || 1) {
    yield* namesIn(
      `${head}${isNumeric ? String(index).padStart(from.length, "0") : String.fromCharCode(index)}${tail}`,
    );
  }
}

function firstLines(path: string): Map<string, number> {
  const lines = new Map<string, number>();
  try {
    readAnsibleFile(path, 16 * MEBIBYTE)
      .split("\n")
      .forEach((line, index) => {
        const [, double, single = double, word = single] = FIRST_NAME.exec(line) ?? [];
        for (const name of word ? namesIn(word) : []) {
          if (lines.size > MOST_NAMES_IN_RANGE + 2 * index) break;
          for (const key of [name, name.replace(/:\d+$/, "")]) if (!lines.has(key)) lines.set(key, index + 1);
        }
      });
  } catch {
    // The line is a courtesy. The file alone will do.
  }
  return lines;
}

/** Finds where an inventory file lists a host. Ansible knows only the file. */
export class InventoryLines {
  readonly #session: Pick<Session, "paths" | "scratch">;
  readonly #files = new Map<string, Map<string, number> | undefined>();

  constructor(session: Pick<Session, "paths" | "scratch">) {
    this.#session = session;
  }

  placeOf(host: string, source: string): Place | undefined {
    const { paths, scratch } = this.#session;
    // Host lists and inline inventories have no file to point at.
    const lines = ensure(this.#files, source, () =>
      existsSync(source) && !source.startsWith(scratch.path) ? firstLines(source) : undefined,
    );
    return lines && { file: paths.shown(source), line: lines.get(host) };
  }
}
