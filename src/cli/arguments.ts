import { parseArgs } from "node:util";
import { join } from "shlex";
import type { Request } from "../config/request.js";
import { flagOf, SETTINGS, shapesCommand, variableOf } from "../config/settings.js";
import { boolean } from "../config/values.js";
import { MODES } from "../model/modes.js";
import { InputError } from "../model/problem.js";
import { didYouMean } from "../util/words.js";
import { COMMANDS, type Command, noSuchCommand, TOOLS, type Tool, takes } from "./commands.js";

/** `fromFiles` are the settings whose values in the request are still the paths of their files. */
export type Invoked =
  | { tool: "help"; command?: string; isWhole: boolean }
  | { tool: "version" | Tool; operands: string[] }
  | { request: Request; fromFiles: string[] };

/** The setting that each flag stands for. */
const NAMES = new Map([
  ...[...SETTINGS].flatMap(([name, { short }]) => [
    [flagOf(name), name] as const,
    ...(short ? [[`-${short}`, name] as const] : []),
  ]),
  ["--check", "check_mode"],
]);

const OPTIONS = Object.fromEntries(
  [...SETTINGS].map(([name, { type, short }]) => [
    flagOf(name).slice(2),
    { type: type === boolean ? "boolean" : "string", ...(short && { short }) } as const,
  ]),
);

function isSwitch(flag: string): boolean {
  return SETTINGS.get(NAMES.get(flag) ?? "")?.type === boolean;
}

/** parseArgs takes a switch's value only as `--diff=false`, so `--diff false`, `-D=false` and `--no-diff` become that. */
function withSwitchValues(words: readonly string[]): string[] {
  const isValue = (word = ""): boolean => boolean.parse(word) !== undefined;
  return words.flatMap((word, index) => {
    if (words[index - 1] === "--options") return word;
    if (isValue(word) && isSwitch(words[index - 1] ?? "") && words[index - 2] !== "--options") return [];
    const spell = (flag: string, value: string): string => `${flagOf(NAMES.get(flag) ?? "")}=${value}`;
    const [, short = "", attached = ""] = /^(-\w)=?(.+)/.exec(word) ?? [];
    const negated = word.replace(/^--no-/, "--");
    if (isSwitch(word)) return isValue(words[index + 1]) ? spell(word, words[index + 1] ?? "") : word;
    if (isSwitch(short) && isValue(attached)) return spell(short, attached);
    return isSwitch(negated) ? spell(negated, "false") : word;
  });
}

function unknownFlag(flag: string, command: string, known?: Command): InputError {
  const name = flag.replace(/^--/, "").replaceAll("-", "_");
  if (SETTINGS.get(name)?.content) {
    return new InputError(
      `${flag} would put its value where every process can read it.`,
      `Use ${flagOf(name)}, or the variable ${variableOf(name)}.`,
    );
  }
  const own = [...NAMES].flatMap(([other, setting]) => (!known || takes(known, setting) ? other : []));
  const hint = NAMES.has(flag) ? "" : didYouMean(flag, own);
  return new InputError(
    `\`rollcall ${command}\` has no option ${flag}.${hint}`,
    `See \`rollcall ${command} --help\`. Ansible's own options go after \`--\`.`,
  );
}

function add({ values }: Request, name: string, value: string): void {
  values.set(name, [...(values.get(name) ?? []), value]);
}

interface Flag {
  rawName: string;
  value?: string;
  inlineValue?: boolean;
}

function readFlag({ rawName, value, inlineValue }: Flag, request: Request, known: Command | undefined): void {
  const name = NAMES.get(rawName) ?? "";
  const setting = SETTINGS.get(name);
  // `watch` refuses these later, with the reason.
  if (!setting || (known && !takes(known, name) && !(known === "watch" && shapesCommand(name))))
    throw unknownFlag(rawName, request.mode, known);
  // Ansible reads `-l=web` as `-l web`.
  const given = inlineValue && rawName.length === 2 ? value?.replace(/^=/, "") : value;
  const tookNextFlag = !inlineValue && name !== "options" && NAMES.has(given?.split("=")[0] ?? "");
  if (setting.type === boolean) add(request, name, given ?? "true");
  else if (given === undefined || tookNextFlag)
    throw new InputError(`${rawName} needs a value.`, `See \`rollcall ${request.mode} --help\`.`);
  else add(request, name, given);
}

/** Adds the flags to the request, and returns the operands. */
function readFlags(args: string[], request: Request, known: Command | undefined): string[] {
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    try {
      if (token.kind === "option") readFlag(token, request, known);
    } catch (error) {
      request.mistake ??= error as InputError;
      // A later --report says where to write of the mistake. The words before it may be a secret, and are dropped.
      const next = args.findIndex((word, index) => index > token.index && word.startsWith("--"));
      if (next !== -1) readFlags(args.slice(next), request, known);
      return [];
    }
  }
  return positionals;
}

function readOperands(operands: string[], request: Request, command: Command): void {
  const [name, setting] = [...SETTINGS].find(([, { operandOf }]) => operandOf === command) ?? [];
  if (!name)
    request.mistake = new InputError(
      `\`rollcall ${command}\` takes no operand.`,
      `See \`rollcall ${command} --help\`.`,
    );
  else for (const value of setting?.single ? operands : [join(operands)]) add(request, name, value);
}

/** A job that fails for the mistake. So a report that was asked for is written, and no older one passes for it. */
function refusalOf(word: string, { values }: Request): Request {
  const isForAnyMode = (name: string): boolean => SETTINGS.get(name)?.modes.length === MODES.length;
  const kept = [...values].filter(([name]) => isForAnyMode(name));
  return { mode: "run", values: new Map(kept), mistake: new InputError(...noSuchCommand(word)) };
}

function fileSettings({ values }: Request): string[] {
  return [...values.keys()].filter((name) => SETTINGS.get(name)?.content);
}

function helpIn(first: string, rest: readonly string[]): Invoked | undefined {
  const isAsked = (word: string): boolean => ["help", "--help", "-h"].includes(word);
  const words = [first, ...rest];
  if (!isAsked(first) && !rest.includes("--help") && !rest.includes("-h")) return undefined;
  return { tool: "help", command: words.find((word) => !isAsked(word)), isWhole: !words.includes("-h") };
}

export function parseCommandLine(argv: readonly string[], env: NodeJS.ProcessEnv): Invoked {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const [command = "help"] = argv;
  const rest = argv.slice(1, split);
  const help = helpIn(command, rest);
  if (help) return help;
  const tool = command === "--version" || command === "-V" ? "version" : TOOLS.find((name) => name === command);
  if (tool) return { tool, operands: argv.slice(1) };

  const known = COMMANDS.find((name) => name === command);
  const request: Request = { mode: command, values: new Map() };
  const operands = readFlags(withSwitchValues(rest), request, known);
  if (!known) {
    const refusal = refusalOf(command, request);
    return { request: refusal, fromFiles: fileSettings(refusal) };
  }
  if (operands.length > 0) readOperands(operands, request, known);
  const raw = argv.slice(split + 1);
  if (raw.length > 0 && known === "watch") add(request, "command", join(raw));
  else if (raw.length > 0)
    request.values.set("options", [[...(request.values.get("options") ?? []), join(raw)].join("\n")]);
  const fromFiles = fileSettings(request);
  for (const [name, setting] of SETTINGS) {
    const value = env[variableOf(name)];
    if (setting.content && value && takes(known, name) && !request.values.has(name)) add(request, name, value);
  }
  return { request, fromFiles };
}
