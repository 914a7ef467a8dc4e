import type { Settings } from "../../config/settings.js";
import { shellWords } from "../../config/shell-words.js";
import { InputError } from "../../model/problem.js";
import { REDACTED } from "../../secrets/secrets.js";

/** ansible-playbook's options. The first spelling is the name that Rollcall knows each by. */
const WITH_VALUE = [
  "--inventory -i --inventory-file",
  "--limit -l",
  "--extra-vars -e",
  "--tags -t",
  "--skip-tags",
  "--forks -f",
  "--user -u",
  "--connection -c",
  "--timeout -T",
  "--module-path -M",
  "--private-key --key-file",
  "--vault-id",
  "--vault-password-file --vault-pass-file",
  "--become-password-file --become-pass-file",
  "--connection-password-file --conn-pass-file",
  "--become-method",
  "--become-user",
  "--start-at-task",
  "--ssh-common-args",
  "--ssh-extra-args",
  "--scp-extra-args",
  "--sftp-extra-args",
];
const SWITCHES = [
  "--check -C",
  "--diff -D",
  "--become -b",
  "--verbose -v",
  "--ask-pass -k",
  "--ask-become-pass -K",
  "--ask-vault-password -J --ask-vault-pass",
  "--step",
  "--flush-cache",
  "--force-handlers",
  "--syntax-check",
  "--list-hosts",
  "--list-tasks",
  "--list-tags",
  "--help -h",
  "--version",
];

interface Known {
  name: string;
  takesValue: boolean;
}

const SPELLINGS = new Map(
  [...WITH_VALUE, ...SWITCHES].flatMap((entry) => {
    const spellings = entry.split(" ");
    const known: Known = { name: spellings[0] ?? entry, takesValue: WITH_VALUE.includes(entry) };
    return spellings.map((spelling) => [spelling, known] as const);
  }),
);

export interface Option {
  name: string;
  value?: string;
}

/** Python's argparse takes any prefix that fits only one option. */
function lookUp(spelling: string): Known | undefined {
  const exact = SPELLINGS.get(spelling);
  if (exact || !spelling.startsWith("--")) return exact;
  const [only, ...others] = new Set(
    [...SPELLINGS].filter(([known]) => known.startsWith(spelling)).map(([, known]) => known),
  );
  return others.length === 0 ? only : undefined;
}

/** Reads raw arguments as ansible-playbook would, so that a limit or playbook among them is seen. */
export function parseArguments(
  words: readonly string[],
  isFile: (word: string) => boolean,
): { options: Option[]; playbooks: string[] } {
  const rest = [...words];
  const options: Option[] = [];
  const playbooks: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") {
      playbooks.push(...rest.splice(0));
      break;
    }
    const [, spelling, attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-.)=?(.+)?$/s.exec(word) ?? [];
    const known = spelling ? lookUp(spelling) : undefined;
    if (!spelling) playbooks.push(word);
    else if (!known) {
      // Perhaps an option of a later Ansible. What follows is its value, unless it is a playbook.
      const [next] = rest;
      const takesNext = attached === undefined && next !== undefined && !next.startsWith("-") && !isFile(next);
      options.push({ name: spelling, value: takesNext ? rest.shift() : attached });
    } else if (known.takesValue) {
      const value = attached ?? rest.shift();
      if (value === undefined)
        throw new InputError(`Ansible's option ${word} needs a value.`, "Add the value, or remove the option.");
      options.push({ name: known.name, value });
    } else if (attached !== undefined && !spelling.startsWith("--")) {
      options.push({ name: known.name });
      rest.unshift(`-${attached}`);
    } else options.push({ name: known.name, value: attached });
  }
  return { options, playbooks };
}

export function toWords(options: readonly Option[]): string[] {
  return options.flatMap(({ name, value }) => {
    if (value === undefined) return [name];
    // Joined, a value cannot be taken for an option, nor the value of an unknown option for a playbook.
    return value.startsWith("-") || !lookUp(name)?.takesValue ? [`${name}=${value}`] : [name, value];
  });
}

export function withoutVariables(options: readonly Option[]): Option[] {
  return options.map((option) =>
    option.name === "--extra-vars" && !option.value?.startsWith("@") ? { ...option, value: REDACTED } : option,
  );
}

export function without(options: readonly Option[], names: readonly string[]): Option[] {
  return options.filter(({ name }) => !names.includes(name));
}

export function valuesOf(options: readonly Option[], name: string): string[] {
  return options.filter((option) => option.name === name).map(({ value }) => value ?? "");
}

export function has(options: readonly Option[], ...names: string[]): boolean {
  return options.some(({ name }) => names.includes(name));
}

/** What `options` holds. */
export function rawArguments(
  { options = "" }: Settings,
  isFile: (word: string) => boolean = () => false,
): ReturnType<typeof parseArguments> {
  return parseArguments(shellWords("options", options), isFile);
}

/** An audit needs Ansible only to read an inventory. */
export function readsInventory(settings: Settings): boolean {
  const { inventory, pattern, limit = "all" } = settings;
  return (
    Boolean(inventory ?? pattern) || limit !== "all" || has(rawArguments(settings).options, "--inventory", "--limit")
  );
}

export function asksForCheck(settings: Settings): boolean {
  try {
    return settings.check_mode === true || has(rawArguments(settings).options, "--check");
  } catch {
    // The job is refused for its `options`, and says so elsewhere.
    return false;
  }
}

export function commandLine(playbooks: readonly string[], options: readonly Option[]): [string, ...string[]] {
  return ["ansible-playbook", ...playbooks, ...toWords(options)];
}
