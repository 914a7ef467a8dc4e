import { isInFuture } from "../../model/clock.js";
import { isReal } from "../../model/kind.js";
import type { Host } from "../../model/report/report.js";
import { isGap, isHealthy, isReached, isTargeted } from "../../model/status.js";
import type { Level, UpdateStatus } from "../../model/updates.js";
import { isCatchUp, isFullRun } from "../../model/what-ran.js";
import { ensure } from "../../util/collections.js";
import { eachId, idsIn, sizeOf } from "../../util/ranges.js";
import type { Attempt, Debt, EarlierCheck, Series, Totals } from "../format/schema.js";
import { parseStatus } from "../format/stored-status.js";
import { debtAfterCatchUp, debtAfterRun, repeats } from "./debt.js";
import type { HostState, Result } from "./host-state.js";
import { countInStreak, isGone, isOlder, noteDates, noteOutcome, notePlay, startState } from "./host-state.js";
import type { Run } from "./runs.js";
import { draw, withAttempt } from "./runs.js";

function byId<T>(byKey: Record<string, string> = {}, toValue: (key: string) => T): Map<number, T> {
  const values = new Map<number, T>();
  for (const [key, ranges] of Object.entries(byKey)) {
    const value = toValue(key);
    eachId(ranges, (id) => values.set(id, value));
  }
  return values;
}

/** With `only`, visits just those hosts. */
export function eachResult(
  attempt: Attempt,
  visit: (id: number, result: Result) => void,
  only?: ReadonlySet<number>,
): void {
  const [idle, probed, heldBack] = [idsIn(attempt.unconverged), idsIn(attempt.probed), idsIn(attempt.held_back)];
  const { ran } = attempt;
  const by = {
    run: attempt.id,
    url: attempt.url,
    playbooks: ran?.scan ? undefined : ran?.playbooks,
    commit: ran?.commit,
  };
  const checks = byId(attempt.checks, (text) => {
    const [level, status] = text.split("/") as [Level, UpdateStatus];
    return { level, status, by: { ...by, checked: level } };
  });
  const asOf = new Map<number, EarlierCheck>();
  for (const earlier of attempt.converged_as_of ?? []) eachId(earlier.hosts, (id) => asOf.set(id, earlier));
  const byCommit = byId(attempt.commits, (commit) => ({ ...by, commit }));
  const dates = Object.entries(attempt.observed ?? {});
  // Mostly one date is that of all the hosts.
  const isOneDate =
    dates.length === 1 && sizeOf(dates.map(([, ranges]) => ranges)) === sizeOf(Object.values(attempt.hosts));
  const times = isOneDate ? undefined : byId(attempt.observed, (time) => time);
  const special = new Set([idle, probed, heldBack, byCommit.keys(), times?.keys() ?? []].flatMap((ids) => [...ids]));
  for (const [text, ranges] of Object.entries(attempt.hosts)) {
    const outcome = parseStatus(text);
    const resultOf = (id?: number): Result => {
      const has = (ids: ReadonlySet<number>): boolean => id !== undefined && ids.has(id);
      const isPlayed = isReal(attempt.kind) && !attempt.other_job && !has(probed);
      const check = checks.get(id ?? -1);
      const isWell = check ? isHealthy(outcome) && check.status === "current" : outcome.status === "ok";
      const converged = isPlayed && isWell && !has(idle);
      const convergedBy = converged ? (check?.by ?? byCommit.get(id ?? -1) ?? by) : undefined;
      const time = (times ? times.get(id ?? -1) : dates[0]?.[0]) ?? attempt.time;
      const wasCutOff = has(heldBack);
      return {
        attempt,
        outcome,
        time,
        isPlayed,
        wasCutOff,
        isHeldBack: wasCutOff && isGap(outcome),
        converged,
        convergedBy,
        wasAsked: check !== undefined,
        check,
        convergedAsOf: asOf.get(id ?? -1),
      };
    };
    // A store holds millions of results, and nearly all of an attempt's are alike.
    const usual = resultOf();
    eachId(ranges, (id) => {
      if (!only || only.has(id))
        visit(id, (special.size > 0 && special.has(id)) || (checks.size > 0 && checks.has(id)) ? resultOf(id) : usual);
    });
  }
}

/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }: Series): Map<number, number> {
  const last = new Map(hosts.filter(isGone).map(({ id }) => [id, -1]));
  for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
    for (const ranges of Object.values(attempt.hosts)) eachId(ranges, (id) => last.has(id) && last.set(id, index));
  }
  return last;
}

/** Counts hosts, each as it was last seen. `converged` is unset where none of them has had a real run. */
export function countFleet(
  hosts: readonly { outcome?: Pick<Host, "status">; played?: Pick<Host, "converged"> }[],
): Totals["fleet"] {
  const counts = { hosts: 0, reached: 0, converged: 0 };
  let isPlayed = false;
  for (const { outcome, played } of hosts) {
    if (!outcome || !isTargeted(outcome)) continue;
    const converged = played?.converged;
    counts.hosts += 1;
    counts.reached += Number(isReached(outcome));
    counts.converged += Number(converged === true);
    isPlayed ||= converged !== undefined;
  }
  return { ...counts, converged: isPlayed ? counts.converged : undefined };
}

/** What the attempts of a series add up to. The store holds only what each one saw: streaks and dates are worked out here. */
export class Fold {
  series: Series;
  readonly now: Date;
  readonly states: HostState[] = [];
  /** The attempts that are dated in the future, and so are left out. */
  readonly ahead: Attempt[] = [];
  /** The newest attempt that counts. */
  last: Attempt | undefined;
  readonly #byId: HostState[] = [];
  readonly #runs = new Map<string, Run>();
  readonly #archived: Set<string>;
  /** The place of each run, by when it began. */
  readonly #order: Map<string, number>;
  readonly #leavesAfter: Map<number, number>;
  readonly #stoppedShards = new Map<string, Set<number>>();

  constructor(series: Series, now: Date) {
    this.series = series;
    this.now = now;
    this.#archived = new Set(series.earlier.map(({ id }) => id));
    this.#order = new Map([...this.#archived].map((id, at) => [id, at]));
    this.#leavesAfter = lastAttempts(series);
    this.#take(series, 0);
  }

  /** In the order of their first attempts. */
  get runs(): Run[] {
    return [...this.#runs.values()];
  }

  /** Goes on to the same series with more attempts. */
  extend(series: Series): void {
    this.#take(series, this.series.attempts.length);
  }

  #take(series: Series, from: number): void {
    this.series = series;
    for (const entry of series.hosts) {
      const state = this.#byId[entry.id] ?? startState(entry, this.states.length, this.now);
      state.entry = entry;
      this.states[state.position] = state;
      this.#byId[entry.id] = state;
    }
    for (const [index, attempt] of series.attempts.entries()) {
      if (index < from) continue;
      if (isInFuture(attempt.time, this.now)) this.ahead.push(attempt);
      else this.#add(attempt, index);
    }
  }

  #add(attempt: Attempt, index: number): void {
    const { id: runId, ran } = attempt;
    const before = this.#runs.get(runId);
    const run = isCatchUp(ran)
      ? undefined
      : withAttempt(before, attempt, this.states.length, this.#archived.has(runId));
    if (run) this.#runs.set(runId, run);
    if (run && !this.#order.has(runId)) this.#order.set(runId, this.#order.size);
    const isFull = isFullRun(ran, attempt.kind);
    const place = this.#order.get(runId) ?? 0;
    const isLastBegun = place === this.#order.size - 1;
    eachResult(attempt, (id, result) => {
      const state = this.#byId[id] as HostState;
      const { outcome } = result;
      const isOwedThis = !run && repeats(attempt, state.owed);
      // A newer run may have been recorded while a catch-up ran. What the catch-up missed then says nothing.
      if (!run && !isOwedThis && isGap(outcome)) return;
      noteDates(state, result);
      if (result.isPlayed && !isOlder(result, state.played?.time)) {
        notePlay(state, result);
        if (isFull) state.plays = "in";
        if (isOwedThis) state.owed = debtAfterCatchUp(state.owed as Debt, result);
        else if (run) {
          const isNewestRun = isLastBegun || place >= (this.#order.get(state.newestRun ?? "") ?? 0);
          // The re-run of an older run makes no debt, and ends one only by giving what is owed.
          if (isNewestRun || (outcome.status === "ok" && repeats(attempt, state.owed)))
            state.owed = debtAfterRun(state.owed, result);
          if (isNewestRun) state.newestRun = runId;
        }
      }
      const isNewest = !isOlder(result, state.observed);
      const isRepeat = run?.isArchived || Boolean(run?.letters[state.position]);
      const turn = run && isNewest ? countInStreak(state, result, isRepeat) : undefined;
      if (run) draw(run, state, result, turn);
      if (isNewest) noteOutcome(state, result);
      state.attempt = attempt;
    });
    if (attempt.shard && attempt.kind === "play" && !attempt.other_job) this.#noteShard(attempt, attempt.shard);
    eachId(attempt.dropped ?? "", (id) => {
      const state = this.#byId[id] as HostState;
      state.plays = "dropped";
      state.played &&= { ...state.played, converged: false };
    });
    // A later re-run must not redraw the fleet as it was at an earlier time.
    if (run && (!before || this.last?.id === runId)) {
      const isPresent = ({ entry }: HostState): boolean => (this.#leavesAfter.get(entry.id) ?? index) >= index;
      run.fleet = countFleet(this.#leavesAfter.size > 0 ? this.states.filter(isPresent) : this.states);
    }
    this.last = attempt;
  }

  /** The shards of a run are one rollout, which is stopped for as long as the last attempt of any of them was. */
  #noteShard({ id, ran }: Attempt, shard: number): void {
    const stopped = ensure(this.#stoppedShards, id, () => new Set<number>());
    if (ran?.stopped) stopped.add(shard);
    else stopped.delete(shard);
    for (const state of this.states) {
      if (state.owed?.run === id && state.owed.obstacle !== "unfinished")
        state.owed = { ...state.owed, obstacle: stopped.size > 0 ? "stopped" : undefined };
    }
  }
}
