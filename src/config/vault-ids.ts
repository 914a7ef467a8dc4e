import { isMap, isScalar } from "yaml";
import { InputError } from "../model/problem.js";
import { parseYaml } from "./yaml-document.js";

const FIX = "Write one `id: 'password'` a line. Inside the single quotes, write a ' twice.";

/** Ansible ends the id at `@` in an argument, and at `;` in a vault's header. */
const VAULT_ID = /^[^@;\p{Cc}]+$/u;

/** A tag or an anchor would silently take the first word of a password that starts with ! or &. */
function textOf(node: unknown): string | undefined {
  return isScalar(node) && !node.tag && !node.anchor ? String(node.value ?? "") : undefined;
}

/** The passwords by vault id. Any part of a bad map may be a password, so a message gives only the line. */
export function readVaultIds(text: string): Map<string, string> {
  const mistake = (line: number, what: string): InputError =>
    new InputError(`Line ${line} of \`vault_ids\` ${what}.`, FIX);
  const { contents, flaw, lineOf } = parseYaml(text);
  if (flaw) throw mistake(flaw.line, flaw.what);
  if (!isMap(contents) || contents.items.length === 0) {
    throw new InputError(
      "`vault_ids` is not a YAML map from vault id to password.",
      `${FIX} A password with no id goes in \`vault_password\`.`,
    );
  }
  const passwords = new Map<string, string>();
  for (const { key, value } of contents.items) {
    const line = lineOf(key);
    const [id = "", password] = [textOf(key), value ? textOf(value) : ""];
    if (!VAULT_ID.test(id)) throw mistake(line, "has an id that is empty, or holds @ or ;");
    if (passwords.has(id)) throw mistake(line, "repeats an earlier id");
    if (password === undefined) throw mistake(line, "has a password that YAML does not read as plain text");
    if (password.trim() === "") {
      throw new InputError(
        mistake(line, "has an empty password").message,
        "Check that the secret exists, and that this job may read it. Quote a password that starts with #.",
      );
    }
    passwords.set(id, password);
  }
  return passwords;
}
