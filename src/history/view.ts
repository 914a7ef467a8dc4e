import { found } from "../model/evidence.js";
import type { History, HostHistory } from "../model/history-fields.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report.js";
import { isTargeted } from "../model/status.js";
import { applyWaivers } from "../verdict/waivers.js";
import { BATCH } from "./append.js";
import type { Attempt, Series } from "./format.js";
import {
  allTotals,
  type Change,
  changeOf,
  countRuns,
  type HostState,
  isFlapping,
  replay,
  timelineOf,
} from "./replay.js";
import { hasLeft, isEphemeral } from "./shrink.js";
import type { StoredStatus } from "./stored-status.js";

const MOST_RUNS = 1000;

/** A host of the scope, as the last run that targeted it found it. */
export interface Member {
  /** Its id in the store. */
  id: number;
  host: Host & HostHistory;
  lastRunUrl?: string;
  isOnlyProbed: boolean;
}

export interface View {
  history: History;
  members: Member[];
  byHost: Map<string, HostHistory>;
}

/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt }: HostState, newest: Attempt | undefined, policy: Policy): boolean {
  if (!outcome || !isTargeted(outcome)) return false;
  if (attempt === newest || entry.inventory === "present" || entry.inventory === "missing") return true;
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

/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
export function viewOf(series: Series, policy: Policy, now: Date): View {
  const { states, runs } = replay(series);
  const newest = series.attempts.at(-1);
  const shownRuns = runs.slice(-BATCH);
  const byHost = new Map<string, HostHistory>();
  const rows = states
    .filter((state) => isMember(state, newest, policy))
    .map((state) => {
      const { name, groups, subnet, via } = state.entry;
      const { status, cause } = state.outcome as StoredStatus;
      const timeline = timelineOf(state, shownRuns);
      const dates = {
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: state.lastConverged,
        flapping: isFlapping(timeline),
      };
      byHost.set(name, dates);
      return { state, timeline, dates, host: { name, ...found(status, "none"), cause, groups, subnet, via } };
    });
  const waived = applyWaivers(
    rows.map(({ host }) => host),
    policy,
    now,
    lastSeenIn(states),
  ).hosts;
  const latest = runs.find((run) => run.last === newest);
  const hostsThat = (change: Change): string[] =>
    states.filter((state) => latest && changeOf(state, latest) === change).map(({ entry }) => entry.name);
  return {
    byHost,
    members: rows.map(({ state, dates }, index) => ({
      id: state.entry.id,
      host: { ...(waived[index] as Host), ...dates },
      lastRunUrl: state.attempt?.url,
      isOnlyProbed: state.isOnlyProbed,
    })),
    history: {
      scope: series.scope,
      recorded: false,
      total_runs: countRuns(series, runs),
      latest: newest && {
        id: newest.id,
        time: newest.time,
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
      },
      left: series.hosts.filter(hasLeft).flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
      runs: allTotals(series, runs).slice(-MOST_RUNS),
      hosts: rows.map(({ host: { name, groups, status, cause }, dates, timeline }, index) => ({
        name,
        groups,
        status,
        cause,
        waived: waived[index]?.waiver !== undefined,
        ...dates,
        timeline,
      })),
    },
  };
}
