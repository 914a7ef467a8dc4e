import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { InputError } from "../model/problem.js";
import { normalised } from "./text-file.js";

const FIX = "Write one `id: 'password'` a line. Inside the single quotes, write a ' twice.";

/** Ansible ends the id at `@` in an argument, and at `;` in a vault's header. */
const VAULT_ID = /^[^@;\p{Cc}]+$/u;

/** A tag or an anchor would silently take the first word of a password that starts with ! or &. */
function textOf(node: unknown): string | undefined {
  return isScalar(node) && !node.tag && !node.anchor ? String(node.value ?? "") : undefined;
}

/** The passwords by vault id. Any part of a bad map may be a password, so a message gives only the line. */
export function readVaultIds(text: string): Map<string, string> {
  const lineCounter = new LineCounter();
  const mistake = (offset: number, what: string): InputError =>
    new InputError(`Line ${lineCounter.linePos(offset).line} of \`vault_ids\` ${what}.`, FIX);
  // Failsafe keeps every value as text: `0123` and `true` are passwords like any other.
  const { contents, errors } = parseDocument(normalised(text), { schema: "failsafe", uniqueKeys: false, lineCounter });
  if (errors[0]) throw mistake(errors[0].pos[0], "is not valid YAML");
  if (!isMap(contents) || contents.items.length === 0) {
    throw new InputError(
      "`vault_ids` is not a YAML map from vault id to password.",
      `${FIX} A password with no id goes in \`vault_password\`.`,
    );
  }
  const passwords = new Map<string, string>();
  for (const { key, value } of contents.items) {
    const offset = (isNode(key) && key.range?.[0]) || 0;
    const [id = "", password] = [textOf(key), value ? textOf(value) : ""];
    if (!VAULT_ID.test(id)) throw mistake(offset, "has an id that is empty, or holds @ or ;");
    if (passwords.has(id)) throw mistake(offset, "repeats an earlier id");
    if (password === undefined) throw mistake(offset, "has a password that YAML does not read as plain text");
    if (password.trim() === "") {
      throw new InputError(
        mistake(offset, "has an empty password").message,
        "Check that the secret exists, and that this job may read it. Quote a password that starts with #.",
      );
    }
    passwords.set(id, password);
  }
  return passwords;
}
