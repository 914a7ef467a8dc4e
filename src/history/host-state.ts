import type { HostHistory } from "../model/history-fields.js";
import type { Attempt, HostEntry } from "./format.js";
import type { StoredStatus } from "./stored-status.js";
import { parseStatus, storedText } from "./stored-status.js";

/** Where a host stands after the attempts replayed so far. */
export interface HostState {
  entry: HostEntry;
  /** Its place among the hosts of the series. */
  position: number;
  outcome: StoredStatus | undefined;
  streak: number;
  darkSince: string | null;
  firstTargeted: string | null;
  lastReached: string | null;
  lastConverged: string | null;
  convergedBy: HostHistory["converged_by"];
  /** In its last real playbook run. Unset if it has had none. */
  isConverged: boolean | undefined;
  /** Whether the plays of full runs have it, or had it once and have `dropped` it. */
  plays: "in" | "dropped" | undefined;
  /** A catch-up is to play it. */
  isOwed: boolean;
  /** The attempt that last targeted the host, and the id of the last run that did. */
  attempt: Attempt | undefined;
  runId: string | undefined;
  /** What a further attempt of that run starts from, so that it replaces this attempt's result. */
  priorStreak: number;
  priorDarkSince: string | null;
  /** That run had already been counted for the host, before other runs came between. */
  isRepeat: boolean;
  /** A preflight has ended a streak from another mode, whose next attempt may miss the host again. */
  isOnlyProbed: boolean;
  /** Its streak without the probes, and the last run that was counted in that. */
  playStreak: number;
  playRunId: string | undefined;
}

export function startState(entry: HostEntry, position: number): HostState {
  const { before } = entry;
  const outcome = before && parseStatus(before.outcome);
  // Release 1.0 kept less. The host was first targeted no later than its earliest date.
  const [earliest = null] = [before?.dark_since, before?.last_reached, before?.last_converged]
    .flatMap((time) => time ?? [])
    .sort();
  const wasConverged = before?.last_converged ? outcome?.status === "ok" || outcome?.status === "answered" : undefined;
  return {
    entry,
    position,
    outcome,
    streak: before?.streak ?? 0,
    darkSince: before?.dark_since ?? null,
    firstTargeted: before?.first_targeted ?? earliest,
    lastReached: before?.last_reached ?? null,
    lastConverged: before?.last_converged ?? null,
    convergedBy: before?.converged_by,
    isConverged: before?.converged ?? wasConverged,
    plays: before?.plays,
    isOwed: before?.owed ?? false,
    attempt: undefined,
    runId: undefined,
    priorStreak: 0,
    priorDarkSince: null,
    isRepeat: false,
    isOnlyProbed: false,
    playStreak: before?.play_streak ?? 0,
    playRunId: undefined,
  };
}

/** The state as it is stored, once the attempts that led to it are archived. */
export function storedState(state: HostState): HostEntry["before"] {
  return (
    state.outcome && {
      ...state.entry.before,
      outcome: storedText(state.outcome),
      streak: state.streak,
      dark_since: state.darkSince,
      last_reached: state.lastReached,
      last_converged: state.lastConverged,
      first_targeted: state.firstTargeted ?? undefined,
      converged_by: state.convergedBy,
      converged: state.isConverged,
      plays: state.plays,
      owed: state.isOwed || undefined,
      play_streak: state.playStreak || undefined,
    }
  );
}

export function later(known: string | null, time: string): string {
  return known !== null && known > time ? known : time;
}

/** It was in the inventory, and no run is expected to reach it any more. */
export function isGone({ inventory }: HostEntry): boolean {
  return inventory === "left" || inventory === "retired";
}
