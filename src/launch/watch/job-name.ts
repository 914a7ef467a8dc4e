import { scryptSync } from "node:crypto";
import type { Secrets } from "../../secrets/secrets.js";

/** What may vary among Ansible's arguments in runs of one job, as it may in mode `run`. */
const VARYING =
  /\s(?:(?:(?:--limit|--extra-vars|--forks)(?:=|\s+)|-[lef]\s*)(?:"[^"]*"|'[^']*'|[^\s;&|])+|(?:-v+|--verbose|--diff|--check)(?![\w-]))/g;
const ANSIBLE_ARGUMENTS = /(?<=\bansible-(?:playbook|pull))\s.*/g;
/** A program, a target or a file. Anything else may be a secret. */
const PLAIN_WORD = /^(?:[a-z][a-z._-]{0,29}|[\w./-]{0,60}\.(?:sh|py|ya?ml)|\.\/[\w./-]{1,60})$/;

/**
 * Names the job of a command. A script may have a secret written into it, so only its first words are kept, with
 * three bytes of a hash for the rest: too few to give a secret back.
 */
export function commandName(command: string, secrets: Secrets): string {
  const text = secrets
    .redactWritten(command)
    .replace(/^\s*#.*/gm, "")
    .replaceAll("\\\n", " ")
    .replace(ANSIBLE_ARGUMENTS, (own) => own.replace(VARYING, ""));
  const words = text.split(/\s+/).filter(Boolean);
  const unplain = words.findIndex((word, index) => index >= 2 || !PLAIN_WORD.test(word));
  if (unplain < 0) return words.join(" ");
  const hash = scryptSync(words.join(" "), "rollcall", 3, { cost: 1024 }).toString("hex");
  return [...words.slice(0, unplain), `... (${hash})`].join(" ");
}
