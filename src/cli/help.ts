import { flagOf, SETTINGS, type Setting, TOPICS, variableOf } from "../config/settings.js";
import { MODE_JOBS, MODES, type Mode } from "../model/modes.js";

const WIDTH = 100;
const INDENT = 32;
const EXIT_CODES = "Exit codes: 0 the gate passed, 1 it failed, 2 Rollcall could not run.";

function entry(term: string, about: string): string {
  const lines = about.replaceAll("`", "").match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, "g")) ?? [];
  const margin = `\n${" ".repeat(INDENT)}`;
  return `  ${term}${term.length < INDENT - 3 ? " ".repeat(INDENT - 2 - term.length) : margin}${lines.join(margin)}`;
}

function flagEntry(name: string, { short, type, about, content }: Setting): string {
  const term = `${short ? `-${short},` : "   "} ${flagOf(name)} ${type.placeholder}`.trimEnd();
  return entry(term, content ? `${about} Or set ${variableOf(name)}.` : about);
}

function modeHelp(mode: Mode): string[] {
  const operand = [...SETTINGS.values()].find((setting) => setting.operandOf === mode);
  const raw = SETTINGS.get("options")?.modes.includes(mode) ? "[-- ANSIBLE_ARGS]" : "";
  const topics = Object.entries(TOPICS).flatMap(([title, topic]) => {
    const settings = Object.entries<Setting>(topic).filter(
      ([, setting]) => setting.modes.includes(mode) && setting !== operand,
    );
    return settings.length > 0
      ? [[`${title}:`, ...settings.map(([name, setting]) => flagEntry(name, setting))].join("\n")]
      : [];
  });
  const usage = ["Usage: rollcall", mode, operand?.type.placeholder, "[OPTIONS]", raw].filter(Boolean).join(" ");
  return [usage, `${MODE_JOBS[mode]}.`, ...topics];
}

function overview(): string[] {
  return [
    "Usage: rollcall COMMAND [OPTIONS]",
    "Runs Ansible, and proves which hosts it really reached.",
    ["Commands:", ...MODES.map((mode) => `  ${mode.padEnd(12)}${MODE_JOBS[mode]}`)].join("\n"),
    [
      "Examples:",
      "  rollcall run site.yml -i inventory -- --become",
      "  rollcall preflight web -i inventory --min-coverage 95",
    ].join("\n"),
    "`rollcall COMMAND --help` lists a command's options; `rollcall --version` prints the version.",
  ];
}

export function help(mode?: Mode): string {
  return `${[...(mode ? modeHelp(mode) : overview()), EXIT_CODES].join("\n\n")}\n`;
}
