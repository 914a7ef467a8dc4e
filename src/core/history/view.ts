import { found } from "../evidence.js";
import type { Policy } from "../policy.js";
import type { Host } from "../report.js";
import { isTargeted } from "../status.js";
import { applyWaivers } from "../waivers.js";
import { BATCH } from "./append.js";
import type { Attempt, Series } from "./format.js";
import type { Outcome } from "./outcome.js";
import { allTotals, type Change, changeOf, countRuns, isFlapping, replay, type Track, timelineOf } from "./replay.js";
import type { History, Standing } from "./report-fields.js";
import { hasLeft, isEphemeral } from "./shrink.js";

const MOST_RUNS = 1000;

/** A host of the scope, as the last run that targeted it found it. */
export interface Member {
  /** Its id in the store. */
  id: number;
  host: Host & Standing;
  lastRunUrl?: string;
  isOnlyProbed: boolean;
}

export interface View {
  history: History;
  members: Member[];
  standings: Map<string, Standing>;
}

/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt }: Track, newest: Attempt | undefined, policy: Policy): boolean {
  if (!outcome || !isTargeted(outcome)) return false;
  if (attempt === newest || entry.inventory === "present" || entry.inventory === "missing") return true;
  // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
  return entry.inventory === undefined && outcome.status !== "missing" && !isEphemeral(entry, policy);
}

/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
export function lastSeenIn(tracks: readonly Track[]): Map<string, string> {
  return new Map(
    tracks.flatMap(({ entry, lastReached, darkSince }) => {
      const time = lastReached ?? darkSince;
      return time === null ? [] : [[entry.name, time] as const];
    }),
  );
}

/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
export function viewOf(series: Series, policy: Policy, now: Date): View {
  const { tracks, runs } = replay(series);
  const newest = series.attempts.at(-1);
  const shownRuns = runs.slice(-BATCH);
  const standings = new Map<string, Standing>();
  const rows = tracks
    .filter((track) => isMember(track, newest, policy))
    .map((track) => {
      const { name, groups, subnet, via } = track.entry;
      const { status, cause } = track.outcome as Outcome;
      const timeline = timelineOf(track, shownRuns);
      const standing = {
        streak: track.streak,
        dark_since: track.darkSince,
        last_reached: track.lastReached,
        last_converged: track.lastConverged,
        flapping: isFlapping(timeline),
      };
      standings.set(name, standing);
      return { track, timeline, standing, host: { name, ...found(status, "none"), cause, groups, subnet, via } };
    });
  const lastSeen = lastSeenIn(tracks);
  const waived = applyWaivers(
    rows.map(({ host }) => host),
    { ...policy, lastSeen: (name) => lastSeen.get(name) },
    now,
  ).hosts;
  const latest = runs.find((run) => run.last === newest);
  const hostsThat = (change: Change): string[] =>
    tracks.filter((track) => latest && changeOf(track, latest) === change).map(({ entry }) => entry.name);
  return {
    standings,
    members: rows.map(({ track, standing }, index) => ({
      id: track.entry.id,
      host: { ...(waived[index] as Host), ...standing },
      lastRunUrl: track.attempt?.url,
      isOnlyProbed: track.isOnlyProbed,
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
      hosts: rows.map(({ host: { name, groups, status, cause }, standing, timeline }, index) => ({
        name,
        groups,
        status,
        cause,
        waived: waived[index]?.waiver !== undefined,
        ...standing,
        timeline,
      })),
    },
  };
}
