import { isInFuture } from "../../model/clock.js";
import type { HostHistory } from "../../model/report/history-fields.js";
import type { Updates } from "../../model/report/update-fields.js";
import { isGap, isHealthy, isReached, isTargeted } from "../../model/status.js";
import type { Attempt, Debt, EarlierCheck, HostEntry } from "../format/schema.js";
import type { StoredStatus, Turn } from "../format/stored-status.js";
import { parseStatus, storedText } from "../format/stored-status.js";

/** What one attempt found of one host. */
export interface Result {
  attempt: Attempt;
  outcome: StoredStatus;
  /** When it was observed. */
  time: string;
  /** It comes from a real run of the scope's job. */
  isPlayed: boolean;
  /** The run ended early, before the host's turn or during it. */
  wasCutOff: boolean;
  /** It was cut off before anything connected to it, and so was not missed. */
  isHeldBack: boolean;
  converged: boolean;
  /** Set where the host converged. */
  convergedBy?: HostHistory["converged_by"];
  /** It was asked for its updates, with the outcome in `check`. */
  wasAsked: boolean;
  check?: Pick<Updates, "level" | "status">;
  /** It lacks only what this earlier check did not find, and so had converged then. */
  convergedAsOf?: EarlierCheck;
}

/** Where a host stands after the attempts so far. */
export interface HostState {
  entry: HostEntry;
  /** Its name is one that another host has given up. */
  isGivenUp?: boolean;
  /** Its place among the hosts of the series. */
  position: number;
  outcome: StoredStatus | undefined;
  /** The date of its newest result. */
  observed: string | undefined;
  /** Its newest result from a real run of the scope's job. */
  played: { outcome: StoredStatus; time: string; converged: boolean; wasAsked?: boolean } | undefined;
  streak: number;
  darkSince: string | null;
  firstTargeted: string | null;
  lastReached: string | null;
  lastConverged: string | null;
  convergedBy: HostHistory["converged_by"];
  /** Whether the plays of full runs have it, or had it once and have `dropped` it. */
  plays: "in" | "dropped" | undefined;
  owed: Debt | undefined;
  /** Of the real runs that have targeted it, the one that began last. */
  newestRun: string | undefined;
  /** The attempt that last had the host. */
  attempt?: Attempt;
  /** The last run that was counted, and what a further attempt of it starts from, so as to replace this one's result. */
  prior: { runId?: string; streak: number; darkSince: string | null; isRepeat: boolean };
  /** Its streak without the probes, and the last run that was counted in that. */
  playStreak: number;
  playRunId?: string;
}

export function startState(entry: HostEntry, position: number, now: Date): HostState {
  const { before } = entry;
  const past = (time: string | null | undefined): string | null => (time && !isInFuture(time, now) ? time : null);
  const played = before?.played && past(before.played.time) ? before.played : undefined;
  return {
    entry,
    position,
    outcome: before && parseStatus(before.outcome),
    observed: past(before?.observed) ?? undefined,
    played: played && { ...played, outcome: parseStatus(played.outcome), wasAsked: played.asked },
    streak: before?.streak ?? 0,
    darkSince: past(before?.dark_since),
    firstTargeted: past(before?.first_targeted),
    lastReached: past(before?.last_reached),
    lastConverged: past(before?.last_converged),
    convergedBy: past(before?.last_converged) ? before?.converged_by : undefined,
    plays: before?.plays,
    owed: before?.owed && past(before.owed.time) ? before.owed : undefined,
    newestRun: before?.newest_run,
    attempt: undefined,
    prior: { runId: undefined, streak: 0, darkSince: null, isRepeat: false },
    playStreak: before?.play_streak ?? 0,
    playRunId: undefined,
  };
}

/** The state as it is stored, once the attempts that led to it are archived. */
export function storedState(state: HostState): HostEntry["before"] {
  const { played } = state;
  return (
    state.outcome && {
      ...state.entry.before,
      outcome: storedText(state.outcome),
      observed: state.observed,
      played: played && {
        outcome: storedText(played.outcome),
        time: played.time,
        converged: played.converged,
        asked: played.wasAsked || undefined,
      },
      streak: state.streak,
      dark_since: state.darkSince,
      last_reached: state.lastReached,
      last_converged: state.lastConverged,
      first_targeted: state.firstTargeted ?? undefined,
      converged_by: state.convergedBy,
      plays: state.plays,
      owed: state.owed,
      newest_run: state.newestRun,
      play_streak: state.playStreak || undefined,
    }
  );
}

/** The one whose deadline counts from the earlier time. */
export function staler(a: HostState, b: HostState): HostState {
  return (b.lastConverged ?? b.firstTargeted ?? "~") < (a.lastConverged ?? a.firstTargeted ?? "~") ? b : a;
}

/** Whether a result is older than a known one. One that is dated after this was recorded shows only that clocks differ. */
export function isOlder({ time, attempt }: Result, known: string | undefined): boolean {
  return known !== undefined && time < known && known <= attempt.time;
}

/** What any result says, however old. */
export function noteDates(state: HostState, { outcome, time, convergedBy, convergedAsOf: earlier }: Result): void {
  if (isTargeted(outcome) && time < (state.firstTargeted ?? "~")) state.firstTargeted = time;
  if (isReached(outcome) && time > (state.lastReached ?? "")) state.lastReached = time;
  if (earlier && earlier.time > (state.lastConverged ?? "")) {
    state.lastConverged = earlier.time;
    state.convergedBy = { run: earlier.run, checked: earlier.level };
  }
  if (!convergedBy || time < (state.lastConverged ?? "")) return;
  state.lastConverged = time;
  state.convergedBy = convergedBy;
}

/** Takes the newest result of a real run. */
export function notePlay(state: HostState, result: Result): void {
  const { attempt, outcome, isHeldBack } = result;
  // A pull that found no new commit says nothing of the work.
  if (outcome.status !== "answered" || attempt.ran) state.played = result;
  if (isHeldBack || (attempt.ran?.stopped && outcome.status === "answered")) return;
  // A probe can get in where a playbook cannot, as when the play has another user.
  if (!isGap(outcome)) state.playStreak = 0;
  else if (attempt.kind === "catch-up" || state.playRunId === attempt.id) state.playStreak ||= 1;
  else state.playStreak += 1;
  state.playRunId = attempt.id;
}

/** Counts a result in the host's streak. `isRepeat` says that its run was counted before other runs came between. */
export function countInStreak(
  state: HostState,
  { attempt, outcome, time, isHeldBack }: Result,
  isRepeat: boolean,
): Turn | undefined {
  if (isHeldBack) return undefined;
  const { prior } = state;
  if (prior.runId !== attempt.id) {
    prior.runId = attempt.id;
    prior.streak = state.streak;
    prior.darkSince = state.darkSince;
    prior.isRepeat = isRepeat;
  }
  if (!isGap(outcome)) return prior.streak > 0 && isReached(outcome) ? "recovered" : undefined;
  state.streak = prior.isRepeat ? Math.max(1, prior.streak) : prior.streak + 1;
  state.darkSince = prior.darkSince ?? state.darkSince ?? time;
  return prior.streak > 0 ? "still_dark" : "newly_dark";
}

/** Takes the newest result of any kind. */
export function noteOutcome(state: HostState, { outcome, time, isPlayed, isHeldBack }: Result): void {
  state.observed = time;
  if (isHeldBack && state.streak > 0) return;
  if (!isGap(outcome)) {
    state.streak = 0;
    state.darkSince = null;
  }
  const last = state.played?.outcome;
  // That a host answers does not undo a failed run.
  const stands = !isPlayed && isHealthy(outcome) && (last?.status === "failed" || last?.status === "incomplete");
  state.outcome = stands ? last : outcome;
}

/** It was in the inventory, and no run is expected to reach it any more. */
export function isGone({ inventory }: HostEntry): boolean {
  return inventory === "left" || inventory === "retired";
}
