import { flagOf, SETTINGS, type Setting, TOPICS, variableOf } from "../config/settings.js";
import { COMMAND_JOBS, COMMANDS, type Command, takes } from "./commands.js";

const WIDTH = 100;
const INDENT = 32;
const EXIT_CODES = "Exit codes: 0 the gate passed, 1 it failed, 2 Rollcall could not run.";
const INIT_EXIT_CODES =
  "Exit codes: 0 done, 1 no host gave a key or your known_hosts is out of date, 2 it could not run.";

function entry(term: string, about: string): string {
  const lines = about.replaceAll("`", "").match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, "g")) ?? [];
  const margin = `\n${" ".repeat(INDENT)}`;
  return `  ${term}${term.length < INDENT - 3 ? " ".repeat(INDENT - 2 - term.length) : margin}${lines.join(margin)}`;
}

function flagEntry(name: string, { short, type, about, content }: Setting): string {
  const term = `${short ? `-${short},` : "   "} ${flagOf(name)} ${type.placeholder}`.trimEnd();
  return entry(term, content ? `${about} Or set ${variableOf(name)}.` : about);
}

function commandHelp(command: Command): string[] {
  const operand = [...SETTINGS.values()].find((setting) => setting.operandOf === command);
  const raw = takes(command, "options") ? "[-- ANSIBLE_ARGS]" : "";
  const topics = Object.entries(TOPICS).flatMap(([title, topic]) => {
    const settings = Object.entries<Setting>(topic).filter(
      ([name, setting]) => takes(command, name) && setting !== operand,
    );
    return settings.length > 0
      ? [[`${title}:`, ...settings.map(([name, setting]) => flagEntry(name, setting))].join("\n")]
      : [];
  });
  const own = { watch: "[OPTIONS] -- COMMAND...", recorder: "FOLDER" }[command as string];
  const usage = ["Usage: rollcall", command, ...(own ? [own] : [operand?.type.placeholder, "[OPTIONS]", raw])]
    .filter(Boolean)
    .join(" ");
  return [usage, `${COMMAND_JOBS[command]}.`, ...topics];
}

function overview(): string[] {
  return [
    "Usage: rollcall COMMAND [OPTIONS]",
    "Runs Ansible, and proves which hosts it really reached.",
    ["Commands:", ...COMMANDS.map((command) => `  ${command.padEnd(12)}${COMMAND_JOBS[command]}`)].join("\n"),
    [
      "Examples:",
      "  rollcall init -i inventory",
      "  rollcall run site.yml -i inventory -- --become",
      "  rollcall watch -- make patch",
      "  rollcall preflight web -i inventory --min-coverage 95",
    ].join("\n"),
    "`rollcall COMMAND --help` lists a command's options; `rollcall --version` prints the version.",
  ];
}

export function help(command?: Command): string {
  if (command === "recorder") return `${commandHelp(command).join("\n\n")}\n`;
  const exitCodes = command === "init" ? INIT_EXIT_CODES : EXIT_CODES;
  return `${[...(command ? commandHelp(command) : overview()), exitCodes].join("\n\n")}\n`;
}
