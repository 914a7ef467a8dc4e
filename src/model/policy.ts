import type { Host, Place } from "./report.js";

export interface Waiver {
  /** Hosts, groups or globs. */
  hosts: string[];
  reason: string;
  owner?: string;
  /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
  until?: string;
  /** In seconds. The waiver stops covering a host that has not been reached for this long. */
  max_unseen?: number;
  place?: Place;
}

export interface GroupPolicy {
  name: string;
  min_coverage?: number;
  owner?: string;
  /** Its hosts may leave the inventory without remark. */
  ephemeral?: boolean;
  place?: Place;
}

export function isInGroup(host: Pick<Host, "groups">, group: GroupPolicy): boolean {
  return group.name === "all" || host.groups.includes(group.name);
}

export interface Policy {
  min_coverage: number;
  min_hosts?: number;
  expected?: { names: string[]; place: Place };
  on_untouched: "fail" | "probe" | "allow";
  on_unmatched_play: "warn" | "fail";
  enforce: boolean;
  groups: GroupPolicy[];
  waivers: Waiver[];
  max_shrink?: number;
  escalate_after?: number;
  /** In seconds. */
  max_age?: number;
}

export const DEFAULT_MAX_SHRINK = 10;

export const DEFAULT_POLICY: Policy = {
  min_coverage: 100,
  on_untouched: "fail",
  on_unmatched_play: "warn",
  enforce: true,
  groups: [],
  waivers: [],
};
