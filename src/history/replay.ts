import type { Cause } from "../model/causes.js";
import { CAUSES } from "../model/causes.js";
import { ensure, mapValues, unique } from "../model/collections.js";
import { eachId, toRanges } from "../model/ranges.js";
import { isGap, isReached, isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { Convergence, isProbe } from "./convergence.js";
import type { Attempt, FullRun, Series, Totals } from "./format.js";
import type { HostState } from "./host-state.js";
import { isGone, later, startState } from "./host-state.js";
import { verdictOf } from "./run-verdict.js";
import { isMiss, LETTERS, NOT_TARGETED, parseStatus, type StoredStatus } from "./stored-status.js";

/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };

const CHANGES = ["newly_dark", "still_dark", "recovered"] as const;
export type Change = (typeof CHANGES)[number];

/** What a timeline's letter leaves out: why a host was missed, or that it was ok with its work not done. */
const NOTES = [...(Object.keys(CAUSES) as Cause[]), "not-converged" as const];
type Note = (typeof NOTES)[number];

type Fleet = NonNullable<Totals["fleet"]>;

/** All attempts with one id, except catch-ups. For each host, the last attempt that targeted it counts. */
export interface ReplayedRun {
  first: Attempt;
  last: Attempt;
  attempts: Attempt[];
  /** By the host's position in the series: its timeline letter's code, or 0. */
  letters: Uint8Array;
  /** By the host's position in the series: its place in CHANGES plus one, or 0. */
  changes: Uint8Array;
  /** By the host's position in the series: its place in NOTES plus one, or 0. */
  notes: Uint8Array;
  /** The whole fleet, once this run had been recorded. */
  fleet?: Fleet;
  /** The run's earlier attempts are in the archive. */
  isArchived: boolean;
}

export interface Replay {
  states: HostState[];
  /** In the order of their first attempts. */
  runs: ReplayedRun[];
  /** The newest full run that says what it ran. */
  fullRun: FullRun | undefined;
}

/** Counts the attempt in the host's streak, and in its run. */
function advance(state: HostState, run: ReplayedRun, attempt: Attempt, outcome: StoredStatus): void {
  const { position } = state;
  const isSameRun = state.runId === attempt.id;
  state.isOnlyProbed =
    attempt.mode === "preflight" &&
    isReached(outcome) &&
    (state.streak > 0 ? (state.attempt ?? attempt).mode !== "preflight" : state.isOnlyProbed && isSameRun);
  if (!isSameRun) {
    state.priorStreak = state.streak;
    state.priorDarkSince = state.darkSince;
    state.isRepeat = run.isArchived || run.letters[position] !== 0;
  }
  const wasDark = state.priorStreak > 0;
  let change: Change | undefined;
  if (isGap(outcome)) {
    state.streak = state.isRepeat ? Math.max(1, state.priorStreak) : state.priorStreak + 1;
    state.darkSince = state.priorDarkSince ?? state.darkSince ?? attempt.time;
    change = wasDark ? "still_dark" : "newly_dark";
  } else if (wasDark && isReached(outcome)) change = "recovered";
  state.runId = attempt.id;
  run.letters[position] = LETTERS[outcome.status].charCodeAt(0);
  run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}

/** A probe can get in where a playbook cannot, as when the play has another user. */
function advancePlayStreak(state: HostState, attempt: Attempt, outcome: StoredStatus): void {
  if (isProbe(attempt) || (attempt.ran?.stopped && outcome.status === "answered")) return;
  if (!isGap(outcome)) state.playStreak = 0;
  else if (isCatchUp(attempt.ran) || state.playRunId === attempt.id) state.playStreak ||= 1;
  else state.playStreak += 1;
  state.playRunId = attempt.id;
}

/** What any attempt says of a host, a catch-up too. */
function noteOutcome(state: HostState, attempt: Attempt, outcome: StoredStatus): void {
  if (!isGap(outcome)) [state.streak, state.darkSince] = [0, null];
  if (isReached(outcome)) state.lastReached = later(state.lastReached, attempt.time);
  if (isTargeted(outcome)) state.firstTargeted ??= attempt.time;
  state.outcome = outcome;
  state.attempt = attempt;
}

/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }: Series): Map<number, number> {
  const last = new Map(hosts.filter(isGone).map(({ id }) => [id, -1]));
  for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
    for (const ranges of Object.values(attempt.hosts)) eachId(ranges, (id) => last.has(id) && last.set(id, index));
  }
  return last;
}

/** Some hosts, each as it was last seen. `converged` is unset where none of them has had a real playbook run. */
export function fleetOf(states: readonly HostState[]): Fleet {
  const fleet = { hosts: 0, reached: 0, converged: 0 };
  let isPlayed = false;
  for (const { outcome, isConverged } of states) {
    if (!outcome || !isTargeted(outcome)) continue;
    fleet.hosts += 1;
    fleet.reached += Number(isReached(outcome));
    fleet.converged += Number(isConverged === true);
    isPlayed ||= isConverged !== undefined;
  }
  return { ...fleet, converged: isPlayed ? fleet.converged : undefined };
}

function replayAll(series: Series): Replay {
  const { hosts, earlier, attempts } = series;
  const states = hosts.map(startState);
  const byId = new Map(states.map((state) => [state.entry.id, state]));
  const archived = new Set(earlier.map(({ id }) => id));
  const order = new Map(
    unique([...earlier, ...attempts.filter(({ ran }) => !isCatchUp(ran))].map(({ id }) => id)).map((id, at) => [
      id,
      at,
    ]),
  );
  const runs = new Map<string, ReplayedRun>();
  const convergence = new Convergence(states, series.full_run);
  const leavesAfter = lastAttempts(series);
  const runOf = (attempt: Attempt): ReplayedRun => {
    const bytes = (): Uint8Array => new Uint8Array(hosts.length);
    const isArchived = archived.has(attempt.id);
    const run = ensure(runs, attempt.id, () => ({
      first: attempt,
      last: attempt,
      attempts: [],
      letters: bytes(),
      changes: bytes(),
      notes: bytes(),
      isArchived,
    }));
    run.last = attempt;
    run.attempts.push(attempt);
    return run;
  };
  for (const [index, attempt] of attempts.entries()) {
    const run = isCatchUp(attempt.ran) ? undefined : runOf(attempt);
    const isOld = (order.get(attempt.id) ?? 0) < (order.get(convergence.fullRun?.id ?? "") ?? 0);
    const follow = convergence.follow(attempt, isOld);
    // What a catch-up missed is not news, if a newer full run has been recorded while it ran.
    const isOutdated = !run && attempt.ran?.catch_up !== convergence.fullRun?.id;
    for (const [text, ranges] of Object.entries(attempt.hosts)) {
      const outcome = parseStatus(text);
      if (isOutdated && isGap(outcome)) continue;
      const note = outcome.cause ? NOTES.indexOf(outcome.cause) + 1 : 0;
      eachId(ranges, (id) => {
        const state = byId.get(id) as HostState;
        const isIdle = follow(state, outcome);
        if (run) advance(state, run, attempt, outcome);
        if (run) run.notes[state.position] = isIdle ? NOTES.length : note;
        advancePlayStreak(state, attempt, outcome);
        noteOutcome(state, attempt, outcome);
      });
    }
    eachId(attempt.dropped ?? "", (id) =>
      Object.assign(byId.get(id) as HostState, { plays: "dropped", isConverged: false }),
    );
    // A later re-run must not redraw the fleet as it was at an earlier time.
    if (run && (!run.fleet || attempts[index - 1]?.id === attempt.id))
      run.fleet = fleetOf(states.filter(({ entry }) => (leavesAfter.get(entry.id) ?? index) >= index));
  }
  return { states, runs: [...runs.values()], fullRun: convergence.fullRun };
}

const replays = new WeakMap<Series, Replay>();

/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
export function replay(series: Series): Replay {
  const replayed = replays.get(series) ?? replayAll(series);
  replays.set(series, replayed);
  return replayed;
}

/** For each note, the positions among these runs at which the host had it, as ranges. */
export function notesOf({ position }: HostState, runs: readonly ReplayedRun[]): Partial<Record<Note, string>> {
  const byNote = new Map<Note, number[]>();
  for (const [at, { notes }] of runs.entries()) {
    const note = notes[position] && NOTES[notes[position] - 1];
    if (note) ensure(byNote, note, () => []).push(at);
  }
  return Object.fromEntries(mapValues(byNote, toRanges));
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

function totalsOf({ first, last, attempts, letters, changes, fleet }: ReplayedRun, gone: ReadonlySet<number>): Totals {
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
    fleet,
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
