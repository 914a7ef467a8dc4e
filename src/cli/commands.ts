import { SETTINGS, type Settings } from "../config/settings.js";
import { MODE_JOBS, MODES, type Mode } from "../model/modes.js";

export type Command = Mode | "init" | "recorder";

export const COMMANDS: readonly Command[] = ["init", ...MODES, "recorder"];

export const COMMAND_JOBS: Record<Command, string> = {
  ...MODE_JOBS,
  init: "Collect the host keys into known_hosts, and write a first rollcall.yml",
  recorder: "Write a callback plugin into FOLDER, for runs that Rollcall can neither start nor watch",
};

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
  if (command === "recorder") return false;
  if (command === "init") return INIT_SETTINGS.some((setting) => setting === name);
  return SETTINGS.get(name)?.modes.includes(command) ?? false;
}
