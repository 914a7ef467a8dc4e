import { stripVTControlCharacters } from "node:util";
import type { Paths } from "../config/paths.js";
import type { Evidence } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import { REDACTED } from "../secrets/secrets.js";

const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;

export function plain(output: string): string {
  return stripVTControlCharacters(output).replace(/\r\n?/g, "\n");
}

/** The error that Ansible ended on, from the end of its standard error. */
export function lastError(stderr: string, paths: Paths): Evidence["fatalError"] {
  const text = plain(stderr);
  const start = [...text.matchAll(ERROR_START)].at(-1);
  if (!start) return undefined;
  const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
  const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
  return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}

/** The refusal for an error of Ansible's, if the error is that a vault could not be opened. */
export function vaultRefusal(error = ""): InputError | undefined {
  const isMissing =
    /no vault secrets (?:were )?found(?! that could)|vault password (?:or secret )?must be specified/i.test(error);
  if (!isMissing && !/Decryption failed|undecryptable variable/i.test(error)) return undefined;
  return new InputError(
    `Ansible could not open a vault: ${isMissing ? "no vault password is given" : "the vault password is missing or wrong"}.`,
    "Set `vault_password`, or give each vault's password in `vault_ids`.",
    { detail: withoutExcerpts(error) },
  );
}

/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
export function withoutExcerpts(text: string): string {
  return text
    .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
    .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
    .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${REDACTED}`)
    .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
    .replace(/\n\s*\n/g, "\n")
    .trim();
}
