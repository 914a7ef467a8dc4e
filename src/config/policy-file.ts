import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Cause } from "../model/causes.js";
import { CAUSES } from "../model/causes.js";
import { DEFAULT_POLICY, type GroupPolicy, type Policy, type Waiver, withoutKey } from "../model/policy.js";
import { LEVELS } from "../model/updates.js";
import { unique } from "../util/collections.js";
import type { Paths } from "./paths.js";
import { SETTINGS, type Settings } from "./settings.js";
import { readTextOrPipe } from "./text-file.js";
import { boolean, choice, date, deadline, duration, percentage, text, type ValueType } from "./values.js";
import type { Entry, YamlReader } from "./yaml-reader.js";

const DEFAULT_FILES = ["rollcall.yml", "rollcall.yaml"];

type Keys = Record<string, { type: ValueType<unknown>; about: string; repeats?: true }>;

/** The keys that are neither inputs nor flags. */
export const POLICY_KEYS: Keys = {
  may_fail: {
    type: text(""),
    repeats: true,
    about: "Tags or task names. An error of these tasks that the playbook hides does not leave the work undone.",
  },
  max_list_age: {
    type: deadline,
    about: "Under `check_updates`: older package lists prove nothing, and the host is `unknown`. Default: 14d.",
  },
};

export const TOP_KEYS: Keys = {
  ...Object.fromEntries([...SETTINGS].filter(([, setting]) => setting.inPolicy)),
  ...POLICY_KEYS,
};

export const GROUP_KEYS: Keys = {
  min_coverage: { type: percentage, about: "Replaces the overall threshold for this group's hosts." },
  owner: { type: text(""), about: "Who answers for the group." },
  must_run: { type: text(""), repeats: true, about: "Replaces the overall `must_run` for this group's hosts." },
  check_updates: {
    type: choice(...LEVELS, "off"),
    about: "Replaces the overall `check_updates` for this group's hosts. Of several groups, the strictest holds.",
  },
  max_list_age: { type: deadline, about: "Replaces the overall `max_list_age` for this group's hosts." },
  max_unconverged: { type: deadline, about: "With history: replaces the overall deadline for this group's hosts." },
  aliases: { type: boolean, about: "Its hosts may lead to the same machine and account as another host." },
  ephemeral: { type: boolean, about: "With history: its hosts may leave the inventory without remark." },
};

export const WAIVER_KEYS: Keys = {
  reason: { type: text(""), about: "Why these hosts may be absent, or lack these `packages`." },
  owner: { type: text(""), about: "Who answers for the waiver." },
  until: { type: date, about: "The last day on which the waiver holds, in UTC." },
  packages: {
    type: text(""),
    repeats: true,
    about: "Names or globs. The waiver then accepts that its hosts lack these updates, and nothing else.",
  },
  causes: {
    type: choice(...(Object.keys(CAUSES) as Cause[])),
    repeats: true,
    about: "The causes that the waiver covers. With none, it covers all.",
  },
  max_unconverged: {
    type: deadline,
    about: "With history: a longer deadline for these hosts, while the waiver holds.",
  },
  max_unseen: { type: duration, about: "With history: stops waiving a host that has not been reached for this long." },
};

function valuesOf(reader: YamlReader, entries: Map<string, Entry>, keys: Keys): object {
  return Object.fromEntries(
    Object.entries(keys).flatMap(([key, { type, repeats }]) => {
      const entry = entries.get(key);
      if (!entry) return [];
      return [[key, repeats ? reader.items(entry).map((item) => reader.value(item, type)) : reader.value(entry, type)]];
    }),
  );
}

/** One term a line. A task's name may hold commas, so they separate nothing. */
function termsOf(given: string[] | undefined): string[] | undefined {
  return given && unique(given.flatMap((lines) => lines.split(/\s*[\r\n]\s*/)));
}

function readGroup(reader: YamlReader, entry: Entry): GroupPolicy {
  const values: Partial<GroupPolicy> = valuesOf(reader, reader.entries(entry, Object.keys(GROUP_KEYS)), GROUP_KEYS);
  return { name: entry.key, place: entry.place, ...values, must_run: termsOf(values.must_run) };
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
  const packages = values.packages?.flatMap((names) => names.split(/[\s,]+/)).filter(Boolean);
  const other = ["causes", "max_unseen", "max_unconverged"].find((key) => entries.has(key));
  if (entries.has("packages") && !packages?.length)
    throw reader.mistake(entry.place, "This waiver's `packages` names none.", "Name the packages that may be missing.");
  if (packages && other)
    throw reader.mistake(
      entry.place,
      `A waiver with \`packages\` accepts only those updates, so it cannot have \`${other}\`.`,
      "Make it two waivers.",
    );
  return { ...values, hosts, packages, reason: values.reason, place: entry.place };
}

async function readPolicyFile(
  path: string,
  paths: Paths,
  signal: AbortSignal,
): Promise<{ settings: Settings } & Pick<Policy, "groups" | "waivers">> {
  const file = paths.shown(path);
  const { YamlReader } = await import("./yaml-reader.js");
  const reader = new YamlReader(file, await readTextOrPipe(path, `The policy file ${file}`, signal));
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

/** The policy file of a job that names none. */
export function findPolicyFile(paths: Paths): string | undefined {
  return DEFAULT_FILES.map((name) => paths.input(name)).find((name) => existsSync(name));
}

/** The policy in force: inputs and flags first, then the file, then the defaults. */
export async function loadPolicy(
  given: Settings,
  paths: Paths,
  signal = new AbortController().signal,
): Promise<Policy> {
  const path = given.policy ? paths.input(given.policy) : findPolicyFile(paths);
  const { settings: fromFile, ...lists } = path ? await readPolicyFile(path, paths, signal) : { settings: {} };
  const fromInputs = Object.fromEntries(Object.entries(given).filter(([name]) => name in TOP_KEYS));
  const { expected_hosts, ...settings }: Settings & Pick<Policy, "may_fail"> = { ...fromFile, ...fromInputs };
  const expected = expected_hosts
    ? await (await import("./expected-hosts.js")).readExpectedHosts(paths.input(expected_hosts), paths, signal)
    : undefined;
  const policy = {
    ...DEFAULT_POLICY,
    ...settings,
    ...lists,
    file: path && paths.shown(path),
    expected,
    must_run: termsOf(settings.must_run),
    may_fail: termsOf(settings.may_fail),
  };
  // A step that says `off` means it for the groups too, as a gate before the patch run does.
  return given.check_updates === "off" ? withoutKey(policy, "check_updates") : policy;
}
