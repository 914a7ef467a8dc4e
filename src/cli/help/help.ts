import { TOPICS, variableOf } from "../../config/settings.js";
import { COMMANDS, type Command, noSuchCommand, type Printed } from "../commands.js";
import { wrapped } from "../wrap.js";
import { GUIDES } from "./guides.js";
import { type Option, optionsOf } from "./options.js";

const WIDTH = 100;
const COLUMN = 34;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0
    ? [[`${title}:`, ...lines.map((line) => `  ${line.replaceAll("\n", "\n  ")}`)].join("\n")]
    : [];
}

function optionLines({ short, flag, value }: Option, text: string): string {
  const term = `${short ? `-${short},` : "   "} ${flag} ${value}`.trimEnd();
  const fits = term.length + 2 <= COLUMN;
  return (fits ? "" : `${term}\n`) + wrapped(text, WIDTH - 2, (fits ? term : "").padEnd(COLUMN));
}

function commonOptions(command: Command): string[] {
  const options = optionsOf(command);
  const common = (GUIDES[command].common ?? []).flatMap((name) => options.filter((option) => option.name === name));
  const lines = common.map((option) => optionLines(option, option.brief));
  const rest = `\`rollcall ${command} --help\` has all ${options.length} options.`;
  return lines.length > 0 ? [...section("Common options", lines), rest] : [];
}

function allOptions(command: Command): string[] {
  const inFull = ({ name, about, content }: Option): string =>
    content ? `${about} Or set ${variableOf(name)}.` : about;
  return Object.entries(TOPICS).flatMap(([title, topic]) =>
    section(
      title,
      optionsOf(command)
        .filter(({ name }) => name in topic)
        .map((option) => optionLines(option, inFull(option))),
    ),
  );
}

function commandHelp(command: Command, isWhole: boolean): string[] {
  const { usage, job, examples, exitCodes } = GUIDES[command];
  return [
    `Usage: rollcall ${command} ${usage}`,
    `${job}.`,
    ...section(examples.length > 1 ? "Examples" : "Example", examples),
    ...(isWhole ? allOptions(command) : commonOptions(command)),
    ...(exitCodes ? [`Exit codes: ${exitCodes}.`] : []),
  ];
}

function overview(): string[] {
  const shown: Command[] = ["init", "run", "watch", "explain"];
  return [
    "Usage: rollcall COMMAND [OPTIONS]",
    "Runs Ansible, and proves which hosts it really reached.",
    ...section(
      "Commands",
      COMMANDS.map((command) => command.padEnd(12) + GUIDES[command].job),
    ),
    ...section(
      "Examples",
      shown.flatMap((command) => GUIDES[command].examples.slice(0, 1)),
    ),
    "`rollcall COMMAND -h` shows a command's common options, and `--help` shows them all.\n`rollcall --version` prints the version.",
    `Exit codes: ${GUIDES.run.exitCodes}.`,
  ];
}

/** `word` is what the user gave as the command, if anything. */
export function help(word: string | undefined, isWhole: boolean): Printed {
  const command = COMMANDS.find((known) => known === word);
  if (word !== undefined && !command) return { code: 2, text: `${noSuchCommand(word).join("\n")}\n` };
  return { code: 0, text: `${(command ? commandHelp(command, isWhole) : overview()).join("\n\n")}\n` };
}
