import { ensure } from "../model/collections.js";
import { eachId } from "../model/ranges.js";
import { isReached, isTargeted } from "../model/status.js";
import { type Attempt, type HostEntry, isGone, type Series, type Totals } from "./format.js";
import { verdictOf } from "./run-verdict.js";
import { isMiss, LETTERS, NOT_TARGETED, parseStatus, type StoredStatus } from "./stored-status.js";

/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };

const CHANGES = ["newly_dark", "still_dark", "recovered"] as const;
export type Change = (typeof CHANGES)[number];

/** All attempts with one id. For each host, the last attempt that targeted it counts. */
export interface ReplayedRun {
  first: Attempt;
  last: Attempt;
  attempts: Attempt[];
  /** By the host's position in the series: its timeline letter's code, or 0. */
  letters: Uint8Array;
  /** By the host's position in the series: its place in CHANGES plus one, or 0. */
  changes: Uint8Array;
  /** The run's earlier attempts are in the archive. */
  isArchived: boolean;
}

/** Where a host stands after the attempts replayed so far. */
export interface HostState {
  entry: HostEntry;
  position: number;
  outcome: StoredStatus | undefined;
  streak: number;
  darkSince: string | null;
  lastReached: string | null;
  lastConverged: string | null;
  /** The attempt and the run that last targeted the host. */
  attempt: Attempt | undefined;
  run: ReplayedRun | undefined;
  /** What a further attempt of that run starts from, so that it replaces this attempt's result. */
  priorStreak: number;
  priorDarkSince: string | null;
  /** That run had already been counted for the host, before other runs came between. */
  isRepeat: boolean;
  /** A preflight has ended a streak from another mode, whose next attempt may miss the host again. */
  isOnlyProbed: boolean;
}

export interface Replay {
  states: HostState[];
  /** In the order of their first attempts. */
  runs: ReplayedRun[];
}

function startState(entry: HostEntry, position: number): HostState {
  const { before } = entry;
  return {
    entry,
    position,
    outcome: before && parseStatus(before.outcome),
    streak: before?.streak ?? 0,
    darkSince: before?.dark_since ?? null,
    lastReached: before?.last_reached ?? null,
    lastConverged: before?.last_converged ?? null,
    attempt: undefined,
    run: undefined,
    priorStreak: 0,
    priorDarkSince: null,
    isRepeat: false,
    isOnlyProbed: false,
  };
}

function later(known: string | null, time: string): string {
  return known !== null && known > time ? known : time;
}

function advance(state: HostState, run: ReplayedRun, attempt: Attempt, outcome: StoredStatus, isIdle: boolean): void {
  const { position } = state;
  state.isOnlyProbed =
    attempt.mode === "preflight" &&
    isReached(outcome) &&
    (state.streak > 0 ? (state.attempt ?? attempt).mode !== "preflight" : state.isOnlyProbed && state.run === run);
  if (state.run !== run) {
    state.priorStreak = state.streak;
    state.priorDarkSince = state.darkSince;
    state.isRepeat = run.isArchived || run.letters[position] !== 0;
  }
  const wasDark = state.priorStreak > 0;
  let change: Change | undefined;
  if (isReached(outcome) || !isTargeted(outcome)) {
    state.streak = 0;
    state.darkSince = null;
    if (isReached(outcome)) {
      state.lastReached = later(state.lastReached, attempt.time);
      if (wasDark) change = "recovered";
    }
    if (outcome.status === "ok" && !attempt.check_mode && !isIdle)
      state.lastConverged = later(state.lastConverged, attempt.time);
  } else {
    state.streak = state.isRepeat ? Math.max(1, state.priorStreak) : state.priorStreak + 1;
    state.darkSince = state.priorDarkSince ?? state.darkSince ?? attempt.time;
    change = wasDark ? "still_dark" : "newly_dark";
  }
  state.outcome = outcome;
  state.attempt = attempt;
  state.run = run;
  run.letters[position] = LETTERS[outcome.status].charCodeAt(0);
  run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}

/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
export function replay({ hosts, earlier, attempts }: Series): Replay {
  const states = hosts.map(startState);
  const byId = new Map(states.map((state) => [state.entry.id, state]));
  const archived = new Set(earlier.map(({ id }) => id));
  const runs = new Map<string, ReplayedRun>();
  for (const attempt of attempts) {
    const run = ensure(runs, attempt.id, () => ({
      first: attempt,
      last: attempt,
      attempts: [],
      letters: new Uint8Array(hosts.length),
      changes: new Uint8Array(hosts.length),
      isArchived: archived.has(attempt.id),
    }));
    run.last = attempt;
    run.attempts.push(attempt);
    const idle = new Set<number>();
    eachId(attempt.unconverged ?? "", (id) => idle.add(id));
    for (const [text, ranges] of Object.entries(attempt.hosts)) {
      const outcome = parseStatus(text);
      eachId(ranges, (id) => advance(byId.get(id) as HostState, run, attempt, outcome, idle.has(id)));
    }
  }
  return { states, runs: [...runs.values()] };
}

export function changeOf({ position }: HostState, run: ReplayedRun): Change | undefined {
  return CHANGES[(run.changes[position] ?? 0) - 1];
}

export function timelineOf({ position }: HostState, runs: readonly ReplayedRun[]): string {
  return String.fromCharCode(...runs.map(({ letters }) => letters[position] || NOT_TARGETED.charCodeAt(0)));
}

export function isFlapping(timeline: string): boolean {
  const misses = [...timeline.replaceAll(NOT_TARGETED, "").slice(-FLAPPING.within)].map(isMiss);
  return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}

function histogram(bytes: Uint8Array): (value: number) => number {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  return (value) => counts[value] ?? 0;
}

function totalsOf({ first, last, attempts, letters, changes }: ReplayedRun, gone: ReadonlySet<number>): Totals {
  const [withLetter, withChange] = [histogram(letters), histogram(changes)];
  const sum = (some: string[]): number => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
  const targeted = Object.values(LETTERS).filter((letter) => letter !== NOT_TARGETED);
  const hostsThat = (change: Change): number => withChange(CHANGES.indexOf(change) + 1);
  return {
    id: first.id,
    time: first.time,
    verdict: verdictOf(attempts, gone),
    url: last.url,
    inventory: last.inventory,
    targeted: sum(targeted),
    reached: sum(targeted.filter((letter) => !isMiss(letter))),
    newly_dark: hostsThat("newly_dark"),
    still_dark: hostsThat("still_dark"),
    recovered: hostsThat("recovered"),
  };
}

/** The totals of every run that the series still knows, oldest first. */
export function allTotals({ earlier, hosts }: Series, runs: readonly ReplayedRun[]): Totals[] {
  const replayed = new Set(runs.map(({ first }) => first.id));
  const gone = new Set(hosts.filter(isGone).map(({ id }) => id));
  return [...earlier.filter(({ id }) => !replayed.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}

export function countRuns({ archived_runs }: Series, runs: readonly ReplayedRun[]): number {
  return archived_runs + runs.filter((run) => !run.isArchived).length;
}
