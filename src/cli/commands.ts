import { SETTINGS, type Settings } from "../config/settings.js";
import { MODES } from "../model/modes.js";
import { didYouMean, shortened } from "../util/words.js";

/** These take no setting and start no job. */
export const TOOLS = ["explain", "recorder", "completion"] as const;
export type Tool = (typeof TOOLS)[number];

export const COMMANDS = ["init", ...MODES, ...TOOLS] as const;
export type Command = (typeof COMMANDS)[number];

/** How a command that only prints has ended. */
export interface Printed {
  code: 0 | 2;
  text: string;
}

/** `rollcall init` is no mode: it judges nothing, and the action does not have it. It takes what says how to connect. */
const INIT_SETTINGS: readonly (keyof Settings)[] = [
  "directory",
  "inventory",
  "limit",
  "extra_vars",
  "options",
  "configuration",
  "requirements",
  "user",
  "key",
  "key_passphrase",
  "ssh_config",
  "ssh_password",
  "vault_password",
  "vault_ids",
  "probe_timeout",
];

export function takes(command: Command, name: string): boolean {
  if (command === "init") return INIT_SETTINGS.some((setting) => setting === name);
  return SETTINGS.get(name)?.modes.some((mode) => mode === command) ?? false;
}

/** What is wrong with a word that stands where the command should. */
export function noSuchCommand(word: string): [message: string, fix: string] {
  const listThem = "`rollcall --help` lists the commands.";
  if (word === "--") return ["There is no command before `--`. To watch what follows it, put `watch` there.", listThem];
  // An option is not repeated, since its value may be a secret.
  if (word.startsWith("-")) return ["The command must come first, before any option.", listThem];
  const hint = /\.ya?ml$/.test(word)
    ? " To run a playbook, put `run` before it."
    : didYouMean(word, [...COMMANDS, "help"]);
  return [`There is no command \`${shortened(word, 80)}\`.${hint}`, listThem];
}
