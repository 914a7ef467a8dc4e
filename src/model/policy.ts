import type { Cause } from "./causes.js";
import type { Host, Place, Report } from "./report/report.js";
import type { Level } from "./updates.js";

export interface Waiver {
  /** Hosts, groups or globs. */
  hosts: string[];
  reason: string;
  owner?: string;
  /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
  until?: string;
  /** In seconds. The waiver stops covering a host that has not been reached for this long. */
  max_unseen?: number;
  /** The causes that it covers. With none, it covers all. */
  causes?: Cause[];
  /** Names or globs. Such a waiver accepts the lack of these updates, and nothing else. */
  packages?: string[];
  max_unconverged?: number;
  place?: Place;
}

export interface GroupPolicy {
  name: string;
  min_coverage?: number;
  owner?: string;
  /** Its hosts may leave the inventory without remark. */
  ephemeral?: boolean;
  /** Its hosts may lead to the same machine as another host. */
  aliases?: boolean;
  /** Replaces the overall `must_run` for its hosts. */
  must_run?: string[];
  check_updates?: Policy["check_updates"];
  max_list_age?: number;
  max_unconverged?: number;
  place?: Place;
}

export function isInGroup(host: Pick<Host, "groups">, group: GroupPolicy): boolean {
  return group.name === "all" || host.groups.includes(group.name);
}

export function isEphemeral(host: Pick<Host, "groups">, policy: Policy): boolean {
  return policy.groups.some((group) => group.ephemeral && isInGroup(host, group));
}

export interface ExpectedHosts {
  names: string[];
  /** By name, a digest of each host's address. Only an export of `ansible-inventory` has them. */
  addresses?: Map<string, string>;
  /** The first lines with several names, in a file that has no header. */
  wideRows?: string[][];
  place: Place;
}

export interface Policy {
  /** The file that it was read from, if any. */
  file?: string;
  min_coverage: number;
  min_hosts?: number;
  expected?: ExpectedHosts;
  on_untouched: "fail" | "probe" | "allow";
  /** Unset, it fails only for a play with `must_run` work. */
  on_unmatched_play?: "warn" | "fail";
  enforce: boolean;
  /** Tags and task names. */
  must_run?: string[];
  /** Tags and task names. A hidden error of these tasks is neither done nor undone. */
  may_fail?: string[];
  check_updates?: Level | "off";
  /** In seconds, here and in groups. Infinite for `never`. */
  max_list_age?: number;
  on_change?: Report["on_change"];
  groups: GroupPolicy[];
  waivers: Waiver[];
  max_shrink?: number;
  escalate_after?: number;
  /** In seconds. */
  max_age?: number;
  /** In seconds, here and in groups and waivers. Infinite for `never`. */
  max_unconverged?: number;
}

export const DEFAULT_MAX_SHRINK = 10;

export const DEFAULT_POLICY: Policy = {
  min_coverage: 100,
  on_untouched: "fail",
  enforce: true,
  groups: [],
  waivers: [],
};

/** Takes a key out of the policy, its groups and its waivers. */
export function withoutKey(policy: Policy, key: "max_unconverged" | "check_updates"): Policy {
  const without = <T extends object>(rule: T): T => ({ ...rule, [key]: undefined });
  return { ...without(policy), groups: policy.groups.map(without), waivers: policy.waivers.map(without) };
}

/** Finds a host's time limit, waivers aside. A group's own replaces the overall one, and of several the longest holds. */
export function limitFinder(
  policy: Policy,
  key: "max_unconverged" | "max_list_age",
): (host: Pick<Host, "groups">) => number | undefined {
  const groups = policy.groups.filter((group) => group[key] !== undefined);
  return (host) => {
    const own = groups.filter((group) => isInGroup(host, group));
    return own.length > 0 ? Math.max(...own.map((group) => group[key] ?? 0)) : policy[key];
  };
}
