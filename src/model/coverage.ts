import { indexBy } from "../util/collections.js";
import { isPatched } from "./patched.js";
import type { Host, Report } from "./report/report.js";
import { isReached, isTargeted, STATUSES, type Status } from "./status.js";
import { hasChanged } from "./work.js";

export interface ReachCounts {
  targeted: number;
  reached: number;
}

/** What is counted of a host, in a run or in the history. */
export type Counted = Pick<
  Host,
  "name" | "status" | "groups" | "converged" | "waiver" | "work" | "updates" | "overdue"
>;

export function countReach(hosts: readonly Pick<Host, "status">[]): ReachCounts {
  return { targeted: hosts.filter(isTargeted).length, reached: hosts.filter(isReached).length };
}

export function coverageOf({ targeted, reached }: ReachCounts): number | null {
  return targeted === 0 ? null : (100 * reached) / targeted;
}

/** Rounded down to one decimal, so that a gap never reads as 100. */
export function shownCoverage({ targeted, reached }: ReachCounts): string {
  return targeted === 0 ? "" : String(Math.floor((1000 * reached) / targeted) / 10);
}

/** Unset where no host was asked, since 0 would be a claim. */
export function countPatched(hosts: readonly Pick<Host, "updates" | "overdue">[]): number | undefined {
  return hosts.some(({ updates }) => updates) ? hosts.filter(isPatched).length : undefined;
}

export function countsOf(hosts: readonly Counted[]): Report["counts"] {
  const byStatus = Object.fromEntries(STATUSES.map((status) => [status, 0])) as Record<Status, number>;
  for (const { status } of hosts) byStatus[status] += 1;
  return {
    ...countReach(hosts),
    ...byStatus,
    waived: hosts.filter((host) => host.waiver).length,
    changed: hosts.filter(hasChanged).length,
    converged: hosts.filter((host) => host.converged).length,
    patched: countPatched(hosts),
  };
}

export function leastCoveredFirst(a: ReachCounts & { name: string }, b: ReachCounts & { name: string }): number {
  return (coverageOf(a) ?? 0) - (coverageOf(b) ?? 0) || (a.name < b.name ? -1 : 1);
}

export function coverageByGroup(hosts: readonly Counted[]): Report["groups"] {
  return [...indexBy(hosts.filter(isTargeted), (host) => host.groups)]
    .map(([name, members]) => {
      const counts = countReach(members);
      return { name, ...counts, coverage: coverageOf(counts) };
    })
    .sort(leastCoveredFirst);
}
