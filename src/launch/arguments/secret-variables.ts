import { statSync } from "node:fs";
import { isNode, isScalar, type Scalar, visit } from "yaml";
import { readAnsibleFile } from "../../config/text-file.js";
import { parseYaml } from "../../config/yaml-document.js";
import { SECRET_NAME, SECRET_WORD, SHORTEST_SECRET } from "../../secrets/secrets.js";
import { debug } from "../../system/debug.js";
import type { Session } from "../../system/session.js";
import { messageOf } from "../../util/words.js";
import { pairsOf } from "./extra-vars.js";

/** The values of variables named like `db_password` or `api_token`, at any depth of a YAML or JSON text. */
export function secretValuesIn(text: string): string[] {
  // Parsing a large file is slow, and most hold no secret.
  if (!SECRET_WORD.test(text)) return [];
  const { contents, flaw, resolve } = parseYaml(text);
  if (flaw?.isPastLimit) debug(`A text of extra variables is not searched for secrets: it ${flaw.what}`);
  const nodes = new Set<Scalar>();
  visit(isNode(contents) ? contents : null, {
    Pair(_, { key, value }) {
      const [name, node] = [isScalar(key) ? String(key.value) : "", resolve(value)];
      if (SECRET_NAME.test(name) && isScalar(node)) nodes.add(node);
    },
  });
  return [...nodes].flatMap(({ value, tag }) => {
    const secret = String(value);
    const isTemplate = secret.includes("{{") && tag !== "!unsafe";
    return secret.length >= SHORTEST_SECRET && tag !== "!vault" && !isTemplate ? secret : [];
  });
}

function fileText(path: string): string {
  try {
    // A pipe can be read only once, and it is Ansible's to read.
    if (statSync(path).isFile()) return readAnsibleFile(path);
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
