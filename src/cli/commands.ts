import { INIT_SETTINGS } from "../config/init-settings.js";
import { SETTINGS } from "../config/settings.js";
import { MODE_JOBS, MODES, type Mode } from "../model/modes.js";

export type Command = Mode | "init";

export const COMMANDS: readonly Command[] = ["init", ...MODES];

export const COMMAND_JOBS: Record<Command, string> = {
  ...MODE_JOBS,
  init: "Collect the host keys into known_hosts, and write a first rollcall.yml",
};

export function takes(command: Command, name: string): boolean {
  if (command === "init") return INIT_SETTINGS.some((setting) => setting === name);
  return SETTINGS.get(name)?.modes.includes(command) ?? false;
}
