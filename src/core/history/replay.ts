import { ensure } from "../collections.js";
import { isReached, isTargeted } from "../status.js";
import { type Attempt, type HostEntry, isGone, type Series, type Totals } from "./format.js";
import { isMiss, LETTERS, NO_WORD, type Outcome, parseOutcome } from "./outcome.js";
import { eachId } from "./ranges.js";
import { verdictOf } from "./run-verdict.js";

/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };

const CHANGES = ["newly_dark", "still_dark", "recovered"] as const;
export type Change = (typeof CHANGES)[number];

/** All attempts with one id. For each host, the last attempt that targeted it counts. */
export interface Run {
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
export interface Track {
  entry: HostEntry;
  position: number;
  outcome: Outcome | undefined;
  streak: number;
  darkSince: string | null;
  lastReached: string | null;
  lastConverged: string | null;
  /** The attempt and the run that last targeted the host. */
  attempt: Attempt | undefined;
  run: Run | undefined;
  /** What a further attempt of that run starts from, so that it replaces this one's word. */
  priorStreak: number;
  priorDarkSince: string | null;
  /** That run had already been counted for the host, before other runs came between. */
  isRepeat: boolean;
  /** A preflight has ended a streak from another mode, whose next attempt may miss the host again. */
  isOnlyProbed: boolean;
}

export interface Replay {
  tracks: Track[];
  /** In the order of their first attempts. */
  runs: Run[];
}

function startTrack(entry: HostEntry, position: number): Track {
  const { before } = entry;
  return {
    entry,
    position,
    outcome: before && parseOutcome(before.outcome),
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

function advance(track: Track, run: Run, attempt: Attempt, outcome: Outcome): void {
  const { position } = track;
  track.isOnlyProbed =
    attempt.mode === "preflight" &&
    isReached(outcome) &&
    (track.streak > 0 ? (track.attempt ?? attempt).mode !== "preflight" : track.isOnlyProbed && track.run === run);
  if (track.run !== run) {
    track.priorStreak = track.streak;
    track.priorDarkSince = track.darkSince;
    track.isRepeat = run.isArchived || run.letters[position] !== 0;
  }
  const wasDark = track.priorStreak > 0;
  let change: Change | undefined;
  if (isReached(outcome) || !isTargeted(outcome)) {
    track.streak = 0;
    track.darkSince = null;
    if (isReached(outcome)) {
      track.lastReached = later(track.lastReached, attempt.time);
      if (wasDark) change = "recovered";
    }
    if (outcome.status === "ok" && !attempt.check_mode) track.lastConverged = later(track.lastConverged, attempt.time);
  } else {
    track.streak = track.isRepeat ? Math.max(1, track.priorStreak) : track.priorStreak + 1;
    track.darkSince = track.priorDarkSince ?? track.darkSince ?? attempt.time;
    change = wasDark ? "still_dark" : "newly_dark";
  }
  track.outcome = outcome;
  track.attempt = attempt;
  track.run = run;
  run.letters[position] = LETTERS[outcome.status].charCodeAt(0);
  run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}

/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
export function replay({ hosts, earlier, attempts }: Series): Replay {
  const tracks = hosts.map(startTrack);
  const byId = new Map(tracks.map((track) => [track.entry.id, track]));
  const archived = new Set(earlier.map(({ id }) => id));
  const runs = new Map<string, Run>();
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
    for (const [text, ranges] of Object.entries(attempt.hosts)) {
      const outcome = parseOutcome(text);
      eachId(ranges, (id) => advance(byId.get(id) as Track, run, attempt, outcome));
    }
  }
  return { tracks, runs: [...runs.values()] };
}

export function changeOf({ position }: Track, run: Run): Change | undefined {
  return CHANGES[(run.changes[position] ?? 0) - 1];
}

export function timelineOf({ position }: Track, runs: readonly Run[]): string {
  return String.fromCharCode(...runs.map(({ letters }) => letters[position] || NO_WORD.charCodeAt(0)));
}

export function isFlapping(timeline: string): boolean {
  const misses = [...timeline.replaceAll(NO_WORD, "").slice(-FLAPPING.within)].map(isMiss);
  return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}

function histogram(bytes: Uint8Array): (value: number) => number {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  return (value) => counts[value] ?? 0;
}

function totalsOf({ first, last, attempts, letters, changes }: Run, gone: ReadonlySet<number>): Totals {
  const [withLetter, withChange] = [histogram(letters), histogram(changes)];
  const sum = (some: string[]): number => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
  const targeted = Object.values(LETTERS).filter((letter) => letter !== NO_WORD);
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
export function allTotals({ earlier, hosts }: Series, runs: readonly Run[]): Totals[] {
  const replayed = new Set(runs.map(({ first }) => first.id));
  const gone = new Set(hosts.filter(isGone).map(({ id }) => id));
  return [...earlier.filter(({ id }) => !replayed.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}

export function countRuns({ archived_runs }: Series, runs: readonly Run[]): number {
  return archived_runs + runs.filter((run) => !run.isArchived).length;
}
