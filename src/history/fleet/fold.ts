import { isInFuture } from "../../model/clock.js";
import { DEFAULT_POLICY, type Policy } from "../../model/policy.js";
import { isGap } from "../../model/status.js";
import { isCatchUp, isFullRun } from "../../model/what-ran.js";
import { ensure, indexBy } from "../../util/collections.js";
import { eachId } from "../../util/ranges.js";
import type { Attempt, Debt, Rename, Series } from "../format/schema.js";
import { debtAfterCatchUp, debtAfterRun, repeats } from "./debt.js";
import { type FleetCounter, fleetCounter } from "./fleet-counts.js";
import type { HostState } from "./host-state.js";
import { countInStreak, isGone, isOlder, noteDates, noteOutcome, notePlay, staler, startState } from "./host-state.js";
import { eachResult } from "./results.js";
import type { Run } from "./runs.js";
import { draw, withAttempt } from "./runs.js";

/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }: Series): Map<number, number> {
  const last = new Map(hosts.filter(isGone).map(({ id }) => [id, -1]));
  for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
    for (const ranges of Object.values(attempt.hosts)) eachId(ranges, (id) => last.has(id) && last.set(id, index));
  }
  return last;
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
  readonly count: FleetCounter;
  readonly #byId: HostState[] = [];
  readonly #runs = new Map<string, Run>();
  readonly #archived: Set<string>;
  /** The place of each run, by when it began. */
  readonly #order: Map<string, number>;
  readonly #leavesAfter: Map<number, number>;
  readonly #stoppedShards = new Map<string, Set<number>>();

  /** The policy gives the deadlines for the totals of the runs. */
  constructor(series: Series, now: Date, policy: Policy = DEFAULT_POLICY) {
    this.series = series;
    this.now = now;
    this.count = fleetCounter(policy, now);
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
    const renames = indexBy(series.renames ?? [], ({ run, time }) => [`${time} ${run}`]);
    for (const [index, attempt] of series.attempts.entries()) {
      if (index < from) continue;
      const own = renames.get(`${attempt.time} ${attempt.id}`);
      if (own) this.#rename(own);
      if (isInFuture(attempt.time, this.now)) this.ahead.push(attempt);
      else this.#add(attempt, index);
    }
  }

  /** Each state goes on under the new name, and so keeps its place in the timelines. A name that is given up starts afresh. */
  #rename(renames: readonly Rename[]): void {
    const byName = new Map(this.states.map((state) => [state.entry.name, state]));
    const pairs = renames.flatMap(({ from, to, aliases = [] }) => {
      const [state, replaced] = [byName.get(from), byName.get(to)];
      if (!state || !replaced) return [];
      const { firstTargeted, lastConverged, convergedBy } = aliases
        .flatMap((name) => byName.get(name) ?? [])
        .reduce(staler, state);
      return {
        state,
        replaced,
        from: state.entry,
        to: replaced.entry,
        dates: { firstTargeted, lastConverged, convergedBy },
      };
    });
    const [moved, taken] = [new Set(pairs.map(({ state }) => state)), new Set(pairs.map(({ to }) => to))];
    const spare = pairs.map(({ replaced }) => replaced).filter((state) => !moved.has(state));
    for (const { state, from, to, dates } of pairs) {
      Object.assign(state, dates, { entry: to });
      // It has not converged until it does so itself.
      state.played &&= { ...state.played, converged: false, wasAsked: false };
      this.#byId[to.id] = state;
      if (taken.has(from)) continue;
      const { position } = spare.pop() as HostState;
      const fresh = { ...startState({ ...from, before: undefined }, position, this.now), entry: from, isGivenUp: true };
      this.#byId[from.id] = this.states[position] = fresh;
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
      // Until the rename was found, the guard against a shrinking inventory may have held the old name as missing.
      if (state.isGivenUp && outcome.status === "missing" && !state.firstTargeted) return;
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
    for (const { name, hosts } of attempt.failed_tasks ?? [])
      eachId(hosts, (id) => run?.tasks.set((this.#byId[id] as HostState).position, name));
    if (attempt.shard && attempt.kind === "play" && !attempt.other_job) this.#noteShard(attempt, attempt.shard);
    eachId(attempt.dropped ?? "", (id) => {
      const state = this.#byId[id] as HostState;
      state.plays = "dropped";
      state.played &&= { ...state.played, converged: false };
    });
    // A later re-run must not redraw the fleet as it was at an earlier time.
    if (run && (!before || this.last?.id === runId)) {
      const isPresent = ({ entry }: HostState): boolean => (this.#leavesAfter.get(entry.id) ?? index) >= index;
      run.fleet = this.count(this.#leavesAfter.size > 0 ? this.states.filter(isPresent) : this.states, attempt.time);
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
