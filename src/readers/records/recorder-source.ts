import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SECRET_NAME, SHORTEST_SECRET } from "../../secrets/secrets.js";
import { PLUGIN_SOURCE } from "../../system/plugin-source.js";
import { unique } from "../../util/collections.js";
import { phrases } from "../../verdict/classify.js";

const FILE = "rollcall_record.py";
const IMPORT = /^(?:from (\S+) )?import (?:\([^)]*\)|.*)\n/gm;

/** The plugin's modules that `name` needs, each after its own, and then that one. */
function modulesFor(name: string, found = new Map<string, string>()): Map<string, string> {
  const source = readFileSync(join(PLUGIN_SOURCE, "rollcall_recorder", `${name}.py`), "utf8");
  for (const [, from = ""] of source.matchAll(IMPORT)) {
    const [, up, path] = /^\.(\.?)(.+)/.exec(from) ?? [];
    const needed = path && join(dirname(name), up ? ".." : "", ...path.split("."));
    if (needed && !found.has(needed)) modulesFor(needed, found);
  }
  return found.set(name, source);
}

/** One file, since Ansible takes every file below a plugin folder for a plugin. No two modules define the same name. */
function recorderSource(version: string): string {
  const modules = [...modulesFor("record/standalone")];
  const imports = modules
    .flatMap(([, source]) => source.match(IMPORT) ?? [])
    .filter((line) => !/^from (\.|__)/.test(line));
  const tables = { secrets: { name: SECRET_NAME.source, shortest: SHORTEST_SECRET }, phrases: phrases() };
  const sections = modules.map(([name, source]) => {
    const [, about = "", body = ""] = /^"""(.*?)"""(.*)/s.exec(source) ?? [];
    return `${`==== ${name}: ${about.trim()}`.replace(/^/gm, "# ")}\n\n${body.replace(IMPORT, "").trim()}\n`;
  });
  const head = `"""The recorder of Rollcall ${version}. Do not edit it: \`rollcall recorder\` writes it anew."""

from __future__ import annotations

${unique(imports).sort().join("")}`;
  return [head, ...sections].join("\n\n").replace(/(?<=^TABLES: .* = )\{\}$/m, () => JSON.stringify(tables, null, 4));
}

/** Returns the path of the file. */
export function writeRecorder(folder: string, version: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), recorderSource(version));
  return join(folder, FILE);
}
