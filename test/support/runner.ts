// The parts of GitHub's runner that an action can observe: inputs, command files and workflow commands.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

export const TOKEN = "ghs_notarealtoken0123456789";

export interface Command {
  name: string;
  properties: Record<string, string>;
  data: string;
}

const declared = parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8")).inputs;

/** The runner sends every declared input, empty where it has neither a value nor a default. */
export function inputVariables(inputs: Record<string, unknown>): Record<string, string> {
  const defaults = Object.entries<{ default?: string }>(declared).map(([name, input]) => [
    name,
    (input.default ?? "").replace(/\$\{\{ github\.token }}/, TOKEN),
  ]);
  return Object.fromEntries(
    [...defaults, ...Object.entries(inputs)].map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
  );
}

export function readCommandFile(path: string): Record<string, string> {
  const entries = readFileSync(path, "utf8").matchAll(/^(\w+)<<(\S+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

const unescaped = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));

/** The commands that the runner would obey: `::` at the start of a line, `##[` anywhere, none while stopped. */
export function commandsIn(log: string): Command[] {
  const commands: Command[] = [];
  let stoppedUntil: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const [, name, properties = "", data = ""] =
      /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)/.exec(line) ?? [];
    if (!name || stoppedUntil) {
      if (name === stoppedUntil) stoppedUntil = undefined;
    } else if (name === "stop-commands") stoppedUntil = data;
    else {
      const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, unescaped(value ?? "")]);
      commands.push({ name, properties: Object.fromEntries(pairs), data: unescaped(data) });
    }
  }
  return commands;
}
