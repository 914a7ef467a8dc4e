import { existsSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { entriesOf, normalised } from "../../config/text-file.js";
import { InputError } from "../../model/problem.js";
import type { Session } from "../../system/session.js";

type Reading = { sources: string[] } | { inline: string };

const PATH_LIKE = /^[^=:[\]{}]*(?:\/[^=:[\]{}]*|\.(?:ya?ml|ini|json|toml|py|sh|cfg|txt))$/;
const HOST_LIST = /^[^\s=,{]*(?:\s*,\s*[^\s=,]*)+$/;

/** Tells paths, a host list and an inline inventory apart. */
export function readInventory(given: string, exists: (path: string) => boolean): Reading {
  const text = normalised(given);
  if (exists(text.trim())) return { sources: [text.trim()] };
  const lines = entriesOf(text).map(({ entry }) => entry);
  const isSource = (line: string): boolean => exists(line) || HOST_LIST.test(line);
  const [first] = lines;
  if (first === undefined)
    throw new InputError("`inventory` holds only comments.", "Give a path, a host list or an inventory.");
  if (lines.every(isSource)) return { sources: lines };
  if (lines.length === 1 && /^[^\s[{]+$/.test(first)) {
    throw new InputError(
      `The inventory \`${first}\` is neither a file that exists nor a host list.`,
      `If it is a path, correct it (it is found from \`directory\`). If it is one host, add a comma: \`${first},\`.`,
    );
  }
  const hasStructure = lines.some((line) => /^[[{]|=|:(\s|$)/.test(line));
  const absent = lines.find((line) => !isSource(line) && (PATH_LIKE.test(line) || lines.some(exists)));
  if (!hasStructure && absent !== undefined) {
    throw new InputError(`The inventory ${absent} does not exist.`, "Correct the path: it is found from `directory`.");
  }
  return { inline: text };
}

/** The values for -i. */
export function inventorySources(given: string, { paths, scratch }: Pick<Session, "paths" | "scratch">): string[] {
  const reading = readInventory(given, (path) => !path.includes("\n") && existsSync(paths.forAnsible(path)));
  if ("sources" in reading) return reading.sources;
  // With no extension, Ansible tries it as YAML and then as INI.
  const file = scratch.write(join(scratch.fresh("inventory"), "inline"), `${reading.inline}\n`);
  // It takes its variables from the working directory, as if it had been saved there.
  for (const name of ["group_vars", "host_vars"]) {
    if (existsSync(paths.forAnsible(name))) symlinkSync(paths.forAnsible(name), join(dirname(file), name));
  }
  return [file];
}
