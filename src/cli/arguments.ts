import { join } from "shlex";
import type { Request } from "../config/request.js";
import { flagOf, SETTINGS, variableOf } from "../config/settings.js";
import { readText } from "../config/text-file.js";
import { boolean } from "../config/values.js";
import { MODES, type Mode } from "../model/modes.js";
import { InputError } from "../model/problem.js";
import { didYouMean } from "../model/words.js";

export type Invoked = { show: "help"; mode?: Mode } | { show: "version" } | { request: Request };

const NAMES = new Map([
  ...[...SETTINGS].flatMap(([name, { short }]) => [
    [flagOf(name), name] as const,
    ...(short ? [[`-${short}`, name] as const] : []),
  ]),
  ["--check", "check_mode"],
]);

function unknownFlag(flag: string, mode: string): InputError {
  const name = flag.replace(/^--/, "").replaceAll("-", "_");
  if (SETTINGS.get(name)?.content) {
    return new InputError(
      `${flag} would put its value where every process can read it.`,
      `Use ${flagOf(name)}, or the variable ${variableOf(name)}.`,
    );
  }
  const hint = NAMES.has(flag) ? "" : didYouMean(flag, NAMES.keys());
  return new InputError(
    `\`rollcall ${mode}\` has no option ${flag}.${hint}`,
    `See \`rollcall ${mode} --help\`. Ansible's own options go after \`--\`.`,
  );
}

/**
 * Reads on past a mistake, since a later --report says where to write of it. No option parser at hand does
 * that, and takes `--enforce false` as well as `--diff`.
 */
export function parseCommandLine(argv: readonly string[], env: NodeJS.ProcessEnv): Invoked {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const [command = "", ...rest] = argv.slice(0, split);
  const mode = MODES.find((known) => known === (command === "help" ? rest[0] : command));
  if (["", "help"].includes(command) || [command, ...rest].some((word) => word === "--help" || word === "-h"))
    return { show: "help", mode };
  if (command === "--version" || command === "-V") return { show: "version" };

  const request: Request = { mode: command, values: new Map() };
  const add = (name: string, value: string): void =>
    void request.values.set(name, [...(request.values.get(name) ?? []), value]);
  const operands: string[] = [];
  const readFlag = (flag: string, attached: string | undefined): [name: string, value: string] => {
    const negated = NAMES.get(flag.replace(/^--no-/, "--"));
    if (!NAMES.has(flag) && negated && SETTINGS.get(negated)?.type === boolean) return [negated, "false"];
    const name = NAMES.get(flag);
    const setting = SETTINGS.get(name ?? "");
    if (!name || !setting || (mode && !setting.modes.includes(mode))) {
      // Its value may be a secret, and must not be echoed as an operand.
      if (attached === undefined && !rest[0]?.startsWith("--")) rest.shift();
      throw unknownFlag(flag, command);
    }
    if (setting.type === boolean)
      return [name, attached ?? (boolean.parse(rest[0] ?? "") === undefined ? "true" : (rest.shift() ?? ""))];
    const value = attached ?? (name !== "options" && NAMES.has(rest[0] ?? "") ? undefined : rest.shift());
    if (value === undefined) throw new InputError(`${flag} needs a value.`, `See \`rollcall ${command} --help\`.`);
    return [name, setting.content ? readText(value, `The file given to ${flag}`) : value];
  };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = /^(--[^=\s]+)(?:=(.*))?$/s.exec(word) ?? /^(-[a-zA-Z])=?(.+)?$/s.exec(word) ?? [];
    try {
      if (flag) add(...readFlag(flag, attached));
      else operands.push(word);
    } catch (error) {
      request.mistake ??= error as InputError;
    }
  }

  const [operandName, operandSetting] = [...SETTINGS].find(([, setting]) => setting.operandOf === mode) ?? [];
  if (operands.length > 0 && !request.mistake && mode) {
    if (!operandName)
      request.mistake = new InputError(`\`rollcall ${mode}\` takes no operand.`, `See \`rollcall ${mode} --help\`.`);
    else if (operandSetting?.single) for (const operand of operands) add(operandName, operand);
    else add(operandName, join(operands));
  }
  const raw = argv.slice(split + 1);
  if (raw.length > 0) request.values.set("options", [[...(request.values.get("options") ?? []), join(raw)].join("\n")]);
  for (const [name, setting] of SETTINGS) {
    const value = env[variableOf(name)];
    if (setting.content && value && mode && setting.modes.includes(mode) && !request.values.has(name)) add(name, value);
  }
  return { request };
}
