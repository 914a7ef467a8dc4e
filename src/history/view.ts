import { found } from "../model/evidence.js";
import type { History, HostHistory, PastRun } from "../model/history-fields.js";
import type { Member } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report.js";
import { isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { deadlineFinder, hasDeadlines } from "../verdict/deadline.js";
import { applyWaivers } from "../verdict/waivers.js";
import { BATCH } from "./append.js";
import type { Attempt, Series } from "./format.js";
import type { HostState } from "./host-state.js";
import { isGone } from "./host-state.js";
import {
  allTotals,
  type Change,
  changeOf,
  countRuns,
  fleetOf,
  isFlapping,
  notesOf,
  replay,
  timelineOf,
} from "./replay.js";
import { hasLeft, isEphemeral } from "./shrink.js";
import type { StoredStatus } from "./stored-status.js";

const MOST_RUNS = 1000;

export interface View {
  history: History;
  members: Member[];
  byHost: Map<string, HostHistory>;
}

/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
export function isMember(state: HostState, { attempts }: Series, policy: Policy): boolean {
  const { entry, outcome, attempt, firstTargeted } = state;
  // A host that has since been given a local connection gets no work any more. It stays only for its deadline.
  if (!outcome || !(isTargeted(outcome) || (firstTargeted && hasDeadlines(policy)))) return false;
  if (attempt === attempts.at(-1) || entry.inventory === "present" || entry.inventory === "missing") return true;
  // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
  return entry.inventory === undefined && outcome.status !== "missing" && !isEphemeral(entry, policy);
}

/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
export function lastSeenIn(states: readonly HostState[]): Map<string, string> {
  return new Map(
    states.flatMap(({ entry, lastReached, darkSince }) => {
      const time = lastReached ?? darkSince;
      return time === null ? [] : [[entry.name, time] as const];
    }),
  );
}

/** The newest attempt that is no catch-up, or failing that the newest archived run. */
export function newestRun({ attempts, earlier }: Series): Pick<Attempt, "id" | "time"> | undefined {
  return attempts.findLast(({ ran }) => !isCatchUp(ran)) ?? earlier.at(-1);
}

function datesOf(state: HostState, timeline: string, deadlineOf: ReturnType<typeof deadlineFinder>): HostHistory {
  const { entry, firstTargeted, lastConverged } = state;
  const isListed = entry.inventory !== "missing" && !isGone(entry);
  const deadline =
    firstTargeted && isListed
      ? deadlineOf({ name: entry.name, groups: entry.groups, firstTargeted, lastConverged })
      : undefined;
  return {
    streak: state.streak,
    dark_since: state.darkSince,
    last_reached: state.lastReached,
    last_converged: lastConverged,
    converged_by: state.convergedBy,
    due: deadline?.due.toISOString(),
    overdue: deadline && deadline.state === "overdue",
    flapping: isFlapping(timeline),
  };
}

/** The fleet now, and since when the runs have left it with the same counts. */
function fleetState(
  series: Series,
  members: readonly HostState[],
  runs: readonly PastRun[],
  overdue: number,
): History["fleet"] {
  const now = fleetOf(members);
  const isSame = ({ fleet }: PastRun): boolean =>
    fleet?.hosts === now.hosts && fleet.reached === now.reached && fleet.converged === now.converged;
  const since = (runs[runs.findLastIndex((run) => !isSame(run)) + 1] ?? series.attempts.at(-1))?.time;
  return since === undefined ? undefined : { ...now, overdue, since };
}

/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
export function viewOf(series: Series, policy: Policy, now: Date): View {
  const { states, runs } = replay(series);
  const shownRuns = runs.slice(-BATCH);
  const deadlineOf = deadlineFinder(policy, now);
  const members = states.filter((state) => isMember(state, series, policy));
  const lastSeen = members.map(({ entry: { name, groups, subnet, via }, outcome }): Host => {
    const { status, cause } = outcome as StoredStatus;
    return { name, ...found(status, "none"), cause, groups, subnet, via };
  });
  const waived = applyWaivers(lastSeen, policy, now, lastSeenIn(states)).hosts;
  const rows = members.map((state, index) => {
    const timeline = timelineOf(state, shownRuns);
    return { state, timeline, dates: datesOf(state, timeline, deadlineOf), host: waived[index] as Host };
  });
  const newest = newestRun(series);
  const latest = runs.find((run) => run.last === newest);
  const changeSince = (state: HostState): Change | undefined => {
    const change = latest && changeOf(state, latest);
    // A catch-up has reached it since.
    return change && state.streak === 0 ? "recovered" : change;
  };
  const hostsThat = (change: Change): string[] =>
    states.filter((state) => changeSince(state) === change).map(({ entry }) => entry.name);
  const totals = allTotals(series, runs);
  return {
    byHost: new Map(rows.map(({ host, dates }) => [host.name, dates])),
    members: rows.map(({ state, dates, host }) => ({
      id: state.entry.id,
      host: { ...host, converged: state.isConverged, ...dates },
      lastRunUrl: state.attempt?.url,
      isOnlyProbed: state.isOnlyProbed,
      playStreak: state.playStreak,
    })),
    history: {
      scope: series.scope,
      recorded: false,
      total_runs: countRuns(series, runs),
      fleet: fleetState(series, members, totals, rows.filter(({ dates }) => dates.overdue).length),
      latest: newest && {
        id: newest.id,
        time: newest.time,
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
      },
      left: series.hosts.filter(hasLeft).flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
      runs: totals.slice(-MOST_RUNS),
      hosts: rows.map(({ state, host: { name, groups, status, cause, waiver }, dates, timeline }) => {
        const { "not-converged": not_converged, ...causes } = notesOf(state, shownRuns);
        return {
          name,
          groups,
          status,
          cause,
          waived: waiver !== undefined,
          ...dates,
          converged: state.isConverged,
          no_longer_targeted: state.plays === "dropped" || undefined,
          causes: Object.keys(causes).length > 0 ? causes : undefined,
          not_converged,
          timeline,
        };
      }),
    },
  };
}
