import type { Place } from "./report.js";

export interface Waiver {
  /** Hosts, groups or globs. */
  hosts: string[];
  reason: string;
  owner?: string;
  /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
  until?: string;
  place?: Place;
}

export interface GroupPolicy {
  name: string;
  min_coverage?: number;
  owner?: string;
  place?: Place;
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
}

export const DEFAULT_POLICY: Policy = {
  min_coverage: 100,
  on_untouched: "fail",
  on_unmatched_play: "warn",
  enforce: true,
  groups: [],
  waivers: [],
};
