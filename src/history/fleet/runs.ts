import type { Cause } from "../../model/causes.js";
import { CAUSES } from "../../model/causes.js";
import type { KnownHost } from "../../model/report/history-fields.js";
import { isHealthy } from "../../model/status.js";
import { ensure, mapValues } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import type { Attempt, Series, Totals } from "../format/schema.js";
import type { Turn } from "../format/stored-status.js";
import { isMiss, LETTERS, NOT_TARGETED, TURNS } from "../format/stored-status.js";
import type { HostState, Result } from "./host-state.js";
import { isGone } from "./host-state.js";
import { verdictOf } from "./run-verdict.js";

/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };

/** What a timeline's letter leaves out: why a host was missed, or that it was ok with its work not done. */
const NOTES = [...(Object.keys(CAUSES) as Cause[]), "not-converged" as const];
type Note = (typeof NOTES)[number];

/** All attempts with one id, except catch-ups. For each host, the last attempt that targeted it counts. */
export interface Run {
  first: Attempt;
  last: Attempt;
  attempts: Attempt[];
  /** By the host's position in the series: the code of its timeline letter, and its places in TURNS and NOTES plus one. */
  letters: Uint8Array;
  turns: Uint8Array;
  notes: Uint8Array;
  /** The task that failed, by the host's position. */
  tasks: Map<number, string>;
  /** The whole fleet, once this run had been recorded. */
  fleet: Totals["fleet"];
  /** The run's earlier attempts are in the archive. */
  isArchived: boolean;
}

/** The run with a further attempt, and with room for `size` hosts. */
export function withAttempt(run: Run | undefined, attempt: Attempt, size: number, isArchived: boolean): Run {
  const grown = (old: Uint8Array = new Uint8Array()): Uint8Array => {
    const bytes = new Uint8Array(size);
    bytes.set(old);
    return bytes;
  };
  return {
    first: run?.first ?? attempt,
    last: attempt,
    attempts: [...(run?.attempts ?? []), attempt],
    letters: grown(run?.letters),
    turns: grown(run?.turns),
    notes: grown(run?.notes),
    tasks: run?.tasks ?? new Map(),
    fleet: run?.fleet ?? { hosts: 0, reached: 0 },
    isArchived,
  };
}

function fellShort({ notes, letters }: Run, position: number): boolean {
  return notes[position] === NOTES.length || "fi".includes(String.fromCharCode(letters[position] ?? 0));
}

/** Notes what the run found of a host. */
export function draw(
  run: Run,
  { position }: HostState,
  { outcome, isPlayed, convergedBy, wasAsked }: Result,
  turn?: Turn,
): void {
  // A later probe in the same run must not paint over work that failed or was not done.
  if (!isPlayed && isHealthy(outcome) && fellShort(run, position)) return;
  const note =
    isPlayed && (wasAsked ? isHealthy(outcome) : outcome.status === "ok") && !convergedBy
      ? "not-converged"
      : outcome.cause;
  run.letters[position] = LETTERS[outcome.status].charCodeAt(0);
  run.turns[position] = turn ? TURNS.indexOf(turn) + 1 : 0;
  run.notes[position] = note ? NOTES.indexOf(note) + 1 : 0;
  if (run.tasks.size > 0) run.tasks.delete(position);
}

/** The positions among these runs, as ranges, at which the host was missed for each cause, failed, or did not converge. */
export function notesOf(
  { position }: HostState,
  runs: readonly Run[],
): Pick<KnownHost, "causes" | "failed_tasks" | "not_converged"> {
  const [byNote, byTask] = [new Map<Note, number[]>(), new Map<string, number[]>()];
  runs.forEach(({ notes, tasks }, at) => {
    const task = tasks.size > 0 && tasks.get(position);
    if (task) ensure(byTask, task, () => []).push(at);
    const note = notes[position] && NOTES[notes[position] - 1];
    if (note) ensure(byNote, note, () => []).push(at);
  });
  const idle = byNote.get("not-converged");
  byNote.delete("not-converged");
  return {
    causes: byNote.size > 0 ? Object.fromEntries(mapValues(byNote, toRanges)) : undefined,
    failed_tasks: byTask.size > 0 ? [...byTask].map(([name, at]) => ({ name, runs: toRanges(at) })) : undefined,
    not_converged: idle && toRanges(idle),
  };
}

export function turnOf({ position }: HostState, run: Run): Turn | undefined {
  return TURNS[(run.turns[position] ?? 0) - 1];
}

export function timelineOf({ position }: HostState, runs: readonly Run[]): string {
  return String.fromCharCode(...runs.map(({ letters }) => letters[position] || NOT_TARGETED.charCodeAt(0)));
}

export function isFlapping(timeline: string): boolean {
  const misses = [...timeline.replaceAll(NOT_TARGETED, "").slice(-FLAPPING.within)].map(isMiss);
  return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}

function histogram(bytes: Uint8Array): (value: number) => number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at += 1) (counts[bytes[at] as number] as number) += 1;
  return (value) => counts[value] ?? 0;
}

function totalsOf({ first, last, attempts, letters, turns, fleet }: Run, gone: ReadonlySet<number>): Totals {
  const [withLetter, withTurn] = [histogram(letters), histogram(turns)];
  const sum = (some: string[]): number => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
  const targeted = Object.values(LETTERS).filter((letter) => letter !== NOT_TARGETED);
  const hostsThat = (turn: Turn): number => withTurn(TURNS.indexOf(turn) + 1);
  return {
    id: first.id,
    time: first.time,
    verdict: verdictOf(attempts, gone),
    url: last.url,
    commit: last.ran?.commit ?? last.commit,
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
export function allTotals({ earlier, hosts }: Series, runs: readonly Run[]): Totals[] {
  const recent = new Set(runs.map(({ first }) => first.id));
  const gone = new Set(hosts.filter(isGone).map(({ id }) => id));
  return [...earlier.filter(({ id }) => !recent.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}

export function countRuns({ archived_runs }: Series, runs: readonly Run[]): number {
  return archived_runs + runs.filter((run) => !run.isArchived).length;
}
