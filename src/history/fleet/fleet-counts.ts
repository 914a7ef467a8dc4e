import type { Policy } from "../../model/policy.js";
import { isReached, isTargeted } from "../../model/status.js";
import { ensure } from "../../util/collections.js";
import { allowanceFinder, hasDeadlines } from "../../verdict/deadline.js";
import type { HostEntry, Totals } from "../format/schema.js";
import type { HostState } from "./host-state.js";

/** Counts hosts at a time, each as it was last seen. `converged` is unset where none of them has had a real run. */
export type FleetCounter = (states: readonly HostState[], time: string) => Totals["fleet"];

/** A host that is overdue has not converged, whatever its last run said. The deadlines are those of `now`. */
export function fleetCounter(policy: Policy, now: Date): FleetCounter {
  const isJudged = hasDeadlines(policy);
  const allowanceOf = allowanceFinder(policy, now);
  const allowances = new Map<HostEntry, number>();
  return (states, time) => {
    // Times compare as text, which saves parsing one for each host and run.
    const limits = new Map<number, string>();
    const limitOf = (seconds: number): string => new Date(Math.max(0, Date.parse(time) - 1000 * seconds)).toISOString();
    const isOverdue = ({ entry, firstTargeted, lastConverged }: HostState): boolean => {
      const seconds = allowances.get(entry) ?? ensure(allowances, entry, () => allowanceOf(entry));
      if (seconds === 0 || !firstTargeted || entry.inventory === "missing") return false;
      return (
        (lastConverged ?? firstTargeted) <= (limits.get(seconds) ?? ensure(limits, seconds, () => limitOf(seconds)))
      );
    };
    const counts = { hosts: 0, reached: 0, converged: 0, overdue: 0 };
    let isPlayed = false;
    for (const state of states) {
      const { outcome, played } = state;
      if (!outcome || !isTargeted(outcome)) continue;
      const overdue = isJudged && isOverdue(state);
      counts.hosts += 1;
      counts.reached += Number(isReached(outcome));
      counts.converged += Number(played?.converged === true && !overdue);
      counts.overdue += Number(overdue);
      isPlayed ||= played !== undefined || overdue;
    }
    return {
      ...counts,
      converged: isPlayed ? counts.converged : undefined,
      overdue: isJudged ? counts.overdue : undefined,
    };
  };
}
