import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { unique } from "../model/collections.js";
import { DEFAULT_POLICY, type GroupPolicy, type Policy, type Waiver } from "../model/policy.js";
import { InputError } from "../model/problem.js";
import type { Paths } from "./paths.js";
import { SETTINGS, type Settings } from "./settings.js";
import { entriesOf, MEBIBYTE, readText } from "./text-file.js";
import { boolean, date, duration, percentage, text, type ValueType } from "./values.js";
import { type Entry, YamlReader } from "./yaml-reader.js";

const DEFAULT_FILES = ["rollcall.yml", "rollcall.yaml"];

type Keys = Record<string, { type: ValueType<unknown>; about: string }>;

export const TOP_KEYS: Keys = Object.fromEntries([...SETTINGS].filter(([, setting]) => setting.inPolicy));

export const GROUP_KEYS: Keys = {
  min_coverage: { type: percentage, about: "Replaces the overall threshold for this group's hosts." },
  owner: { type: text(""), about: "Who answers for the group." },
  ephemeral: { type: boolean, about: "With history: its hosts may leave the inventory without remark." },
};

export const WAIVER_KEYS: Keys = {
  reason: { type: text(""), about: "Why these hosts may be absent." },
  owner: { type: text(""), about: "Who answers for the waiver." },
  until: { type: date, about: "The last day on which the waiver holds, in UTC." },
  max_unseen: { type: duration, about: "With history: stops waiving a host that has not been reached for this long." },
};

function valuesOf(reader: YamlReader, entries: Map<string, Entry>, keys: Keys): object {
  const given = Object.entries(keys).filter(([key]) => entries.has(key));
  return Object.fromEntries(given.map(([key, { type }]) => [key, reader.value(entries.get(key), type)]));
}

function readGroup(reader: YamlReader, entry: Entry): GroupPolicy {
  return {
    name: entry.key,
    place: entry.place,
    ...valuesOf(reader, reader.entries(entry, Object.keys(GROUP_KEYS)), GROUP_KEYS),
  };
}

function readWaiver(reader: YamlReader, entry: Entry): Waiver {
  const entries = reader.entries(entry, ["hosts", ...Object.keys(WAIVER_KEYS)]);
  const listed = entries.get("hosts");
  const hosts = (listed ? reader.items(listed) : [])
    .flatMap((item) => reader.value(item, text("")).split(/\s*,\s*/))
    .filter(Boolean);
  const values: Partial<Waiver> = valuesOf(reader, entries, WAIVER_KEYS);
  if (hosts.length === 0 || values.reason === undefined) {
    throw reader.mistake(
      entry.place,
      `This waiver has no \`${hosts.length === 0 ? "hosts" : "reason"}\`.`,
      "Every waiver needs `hosts` and a `reason`.",
    );
  }
  return { ...values, hosts, reason: values.reason, place: entry.place };
}

function readPolicyFile(path: string, paths: Paths): { settings: Settings } & Pick<Policy, "groups" | "waivers"> {
  const file = paths.shown(path);
  const reader = new YamlReader(file, readText(path, `The policy file ${file}`));
  const entries = reader.entries(reader.root, [...Object.keys(TOP_KEYS), "groups", "waivers"]);
  const settings: Settings = valuesOf(reader, entries, TOP_KEYS);
  if (settings.expected_hosts) {
    const beside = resolve(dirname(path), settings.expected_hosts);
    if (existsSync(beside)) settings.expected_hosts = beside;
  }
  const [groups, waivers] = [entries.get("groups"), entries.get("waivers")];
  return {
    settings,
    groups: groups ? [...reader.entries(groups).values()].map((entry) => readGroup(reader, entry)) : [],
    waivers: waivers ? reader.items(waivers).map((entry) => readWaiver(reader, entry)) : [],
  };
}

function readExpectedHosts(path: string, paths: Paths): Policy["expected"] {
  const file = paths.shown(path);
  const label = `The \`expected_hosts\` file ${file}`;
  // A spreadsheet quotes its cells and pads its rows with separators.
  const names = entriesOf(readText(path, label, 16 * MEBIBYTE))
    .flatMap(({ entry }) => entry.split(/[,;\t]/))
    .map((name) => name.trim().replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);
  if (names.length === 0)
    throw new InputError(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
  return { names: unique(names), place: { file } };
}

/** The policy in force: inputs and flags first, then the file, then the defaults. */
export function loadPolicy(given: Settings, paths: Paths): Policy {
  const path = given.policy
    ? paths.input(given.policy)
    : DEFAULT_FILES.map((name) => paths.input(name)).find((name) => existsSync(name));
  const { settings: fromFile, ...lists } = path ? readPolicyFile(path, paths) : { settings: {} };
  const fromInputs = Object.fromEntries(Object.entries(given).filter(([name]) => name in TOP_KEYS));
  const { expected_hosts, ...settings }: Settings = { ...fromFile, ...fromInputs };
  const expected = expected_hosts ? readExpectedHosts(paths.input(expected_hosts), paths) : undefined;
  return { ...DEFAULT_POLICY, ...settings, ...lists, expected };
}
