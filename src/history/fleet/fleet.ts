import type { Policy } from "../../model/policy.js";
import { isEphemeral, withoutKey } from "../../model/policy.js";
import type { HostHistory } from "../../model/report/history-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import { isTargeted } from "../../model/status.js";
import type { Due } from "../../verdict/deadline.js";
import { dueFinder, hasDeadlines } from "../../verdict/deadline.js";
import { applyWaivers } from "../../verdict/waivers.js";
import { append } from "../format/append.js";
import type { Attempt } from "../format/schema.js";
import { BATCH, emptySeries } from "../format/series.js";
import type { StoredStatus } from "../format/stored-status.js";
import { updatesFinder } from "../updates/known.js";
import { Fold } from "./fold.js";
import type { HostState } from "./host-state.js";
import { isGone } from "./host-state.js";
import { formerNamesIn } from "./renames.js";
import { isFlapping, timelineOf } from "./runs.js";

/** A host of the scope, as the last run that targeted it found it. */
export interface Member {
  /** Its id in the store. */
  id: number;
  host: Host & HostHistory;
  state: HostState;
  timeline: string;
  due?: Due;
  /** A waiver covers it, whether or not it needs one now. */
  isWaived: boolean;
}

/** The one state of a scope: its hosts now, with the waivers and the deadlines of the policy. */
export interface Fleet {
  fold: Fold;
  members: Member[];
}

/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt, firstTargeted }: HostState, fold: Fold, policy: Policy): boolean {
  // A host that has since been given a local connection gets no work any more. It stays only for its deadline.
  if (!outcome || !(isTargeted(outcome) || (firstTargeted && hasDeadlines(policy)))) return false;
  if ((attempt && attempt === fold.last) || entry.inventory === "present" || entry.inventory === "missing") return true;
  // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
  return entry.inventory === undefined && outcome.status !== "missing" && !isEphemeral(entry, policy);
}

/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
export function lastSeenIn({ states }: Fold): Map<string, string> {
  return new Map(
    states.flatMap(({ entry, lastReached, darkSince }) => {
      const time = lastReached ?? darkSince;
      return time === null ? [] : [[entry.name, time] as const];
    }),
  );
}

/** A later run, or a later attempt of the same one, has not set the state again. */
function isStale({ entry: { state }, played }: HostState, newest: Attempt | undefined): boolean {
  if (!state || !newest) return false;
  return state.time < ((state.run === newest.id ? played?.time : newest.time) ?? "");
}

export function fleetOf(fold: Fold, policy: Policy): Fleet {
  const states = fold.states.filter((state) => isMember(state, fold, policy));
  const lastSeen = states.map(({ entry: { name, groups, subnet, via }, outcome, observed }): Host => {
    const { status, cause } = outcome as StoredStatus;
    return { name, status, evidence: "none", cause, observed, groups, subnet, via };
  });
  const waived = applyWaivers(lastSeen, policy, fold.now, lastSeenIn(fold));
  const uncovered = new Set(waived.uncovered);
  const dueOf = dueFinder(policy, fold.now);
  const updatesOf = updatesFinder(fold.series, policy, fold.now);
  const formerNames = formerNamesIn(fold.series);
  const runs = fold.runs.slice(-BATCH);
  const newest = fold.series.attempts.findLast((attempt) => attempt.kind === "play" && !attempt.other_job);
  const members = states.map((state, index): Member => {
    const { entry, firstTargeted, lastConverged } = state;
    const seen = waived.hosts[index] as Host;
    const timeline = timelineOf(state, runs);
    const isListed = entry.inventory !== "missing" && !isGone(entry);
    const updates = updatesOf(state);
    const due = firstTargeted && isListed ? dueOf({ ...entry, updates, firstTargeted, lastConverged }) : undefined;
    const overdue = due && due.state === "overdue";
    // Not a spread, which is many times as costly. The object is this function's own.
    const host = Object.assign(seen, {
      former_names: formerNames.get(entry.name),
      converged: overdue ? false : state.played?.converged,
      streak: state.streak,
      dark_since: state.darkSince,
      last_reached: state.lastReached,
      last_converged: lastConverged,
      converged_by: state.convergedBy,
      due: due?.time.toISOString(),
      overdue,
      flapping: isFlapping(timeline),
      updates,
      state: entry.state?.values,
      state_observed: entry.state?.time,
      state_stale: isStale(state, newest) || undefined,
    });
    return { id: entry.id, host, state, timeline, due, isWaived: !uncovered.has(seen) };
  });
  return { fold, members };
}

/** With no history, the hosts of this job are all that is known. */
export function fleetOfOneJob({ hosts, mode, kind = "probe", verdict, started }: Report, policy: Policy): Fleet {
  const series = append(emptySeries(""), { id: "", time: started, verdict, mode, kind }, hosts);
  const { fold, members } = fleetOf(new Fold(series, new Date(started)), withoutKey(policy, "max_unconverged"));
  // The job has judged its own hosts with more facts than a history keeps.
  const judged = new Map(hosts.map(({ name, waiver, updates }) => [name, { waiver, updates }]));
  for (const { host } of members) Object.assign(host, judged.get(host.name));
  return { fold, members };
}
