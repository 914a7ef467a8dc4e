import { readFileSync, statSync } from "node:fs";
import { isAlias, isScalar, parseDocument, visit } from "yaml";
import { messageOf } from "../../../model/words.js";
import { debug } from "../../../system/debug.js";
import type { Session } from "../../../system/session.js";
import { pairsOf } from "./extra-vars.js";

const SECRET_WORD = /pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key/i;
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD.source})$`, "i");
/** These only look like secrets, and their values are common words: `update_password: always`. */
const ORDINARY_NAME = /(?:^|_)(?:bypass|proxy_pass|update_password)$/i;
const SHORTEST_SECRET = 6;

/** The values of variables named like `db_password` or `api_token`, at any depth of a YAML or JSON text. */
export function secretValuesIn(text: string): string[] {
  // Parsing a large file is slow, and most hold no secret.
  if (!SECRET_WORD.test(text)) return [];
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false });
  const values: string[] = [];
  visit(document, {
    Pair(_, { key, value }) {
      const name = String(key);
      if (!SECRET_NAME.test(name) || ORDINARY_NAME.test(name)) return;
      const node = isAlias(value) ? value.resolve(document) : value;
      if (!isScalar(node) || node.tag === "!vault") return;
      const secret = String(node.value);
      const isTemplate = secret.includes("{{") && node.tag !== "!unsafe";
      if (secret.length >= SHORTEST_SECRET && !isTemplate) values.push(secret);
    },
  });
  return values;
}

function fileText(path: string): string {
  try {
    // A pipe can be read only once, and it is Ansible's to read.
    if (statSync(path).isFile()) return readFileSync(path, "utf8");
    debug(`${path} is not searched for secrets: it is not a regular file`);
  } catch (error) {
    // Ansible will say what is wrong or, under sudo, may be able to read it.
    debug(`${path} is not searched for secrets: ${messageOf(error)}`);
  }
  return "";
}

/** Registers the secrets in one value of Ansible's `-e`: `@file`, `name=value`, YAML or JSON. */
export function addSecretVariables(value: string, { paths, secrets }: Pick<Session, "paths" | "secrets">): void {
  const inline = /^\w+=/.test(value) ? JSON.stringify(Object.fromEntries(pairsOf(value))) : value;
  const text = value.startsWith("@") ? fileText(paths.forAnsible(value.slice(1))) : inline;
  for (const secret of secretValuesIn(text)) secrets.add(secret);
}
