import type { Span } from "../../model/period.js";
import type { Waiver } from "../../model/policy.js";
import type { MissedDeadline, Move, PeriodHost, StatusChange } from "../../model/report/period-fields.js";
import { isDown, isGap, isTargeted } from "../../model/status.js";
import { endOf } from "../../verdict/waivers.js";
import type { Rename } from "../format/schema.js";
import type { StoredStatus } from "../format/stored-status.js";
import { MissCauses, type Play } from "./miss-causes.js";
import { noteChange, type PastResult } from "./results.js";

export type PastWaiver = Pick<Waiver, "reason" | "owner" | "until" | "max_unconverged" | "packages">;

/** What held for a host from some time on. Hosts with the same rules share one object. */
export interface Rules {
  /** In seconds, waivers aside. */
  deadline?: number;
  waivers: PastWaiver[];
}

/** What the hosts of a scope share while its past is replayed. */
export interface Replay {
  period: Span;
  /** What today's policy says of a host. */
  today(host: HostPast): Rules;
  runOf(id: string): Move["run"];
  /** The real runs of the scope's job so far. */
  plays: Play[];
}

const iso = (time: number): string => new Date(time).toISOString();

/** Follows one host through time. Give it everything in the order of the evidence's dates. */
export class HostPast {
  readonly name: string;
  groups: string[] = [];
  /** Oldest first. */
  readonly renames: Rename[] = [];
  /** Its name is one that another host has given up. */
  isGivenUp = false;
  /** Set only where the host's whole past is to be told. */
  changes?: StatusChange[];
  /** In seconds: the shortest deadline that it had in the period. */
  shortestDeadline = Number.POSITIVE_INFINITY;
  readonly #replay: Replay;
  readonly #period: Span;
  readonly #today: () => Rules;
  #rules?: Rules;
  /** When the rules were recorded. */
  #recorded: string | null = null;
  #hasTimelyRules = false;
  #at = 0;
  #firstTargeted?: number;
  #left?: number;
  #lastConverged?: number;
  /** When it was last learnt that it had converged at an earlier check. */
  #learntAt?: number;
  /** In the period: it was asked for its updates, and it converged with nobody asking. */
  #wasAsked = false;
  #wasUnasked = false;
  #wasInPeriod = false;
  #usedToday = false;
  #longestDeadline = 0;
  #longestRecorded: string | null = null;
  #outcome?: StoredStatus;
  #longest: Span = { from: 0, to: 0 };
  readonly #causes: MissCauses;
  #wasAtStart = false;
  readonly #moves: Move[] = [];
  #miss?: MissedDeadline;
  readonly #missed: MissedDeadline[] = [];
  readonly #waivers: (Span & { waiver: PastWaiver; recorded: string | null })[] = [];
  /** The first and last position of each stretch of runs that converged it. */
  readonly #runs: number[] = [];

  constructor(name: string, replay: Replay) {
    [this.name, this.#replay, this.#period] = [name, replay, replay.period];
    this.#causes = new MissCauses(replay.plays, replay.period);
    let known: Rules | undefined;
    this.#today = () => {
      known ??= replay.today(this);
      return known;
    };
  }

  get wasTargeted(): boolean {
    return this.#firstTargeted !== undefined;
  }

  get isInScope(): boolean {
    return this.#firstTargeted !== undefined && this.#left === undefined;
  }

  /** For a host whose earlier results are lost. */
  startFrom(time: number, firstTargeted: number, lastConverged: number | undefined, outcome: StoredStatus): void {
    [this.#at, this.#firstTargeted, this.#lastConverged, this.#outcome] = [time, firstTargeted, lastConverged, outcome];
    this.#wasAtStart = true;
  }

  /** An old log comes with today's policy, which must not replace the one that was recorded at the time. */
  setRules(time: number, rules: Rules, recorded: string, isLate: boolean): void {
    if (isLate && this.#hasTimelyRules) return;
    this.#hasTimelyRules = !isLate;
    if (rules === this.#rules) return;
    this.advance(time);
    [this.#rules, this.#recorded] = [rules, recorded];
  }

  /** `position` gives the run's place among those that converged a host in the period. */
  add(result: PastResult, position: () => number): void {
    const { time, status, isPlayed, hasConverged, updates, convergedAsOf = 0 } = result;
    // An old log is held against today's inventory, which may have hosts that did not exist then.
    if (result.isLate && isGap(result) && !isDown(result) && !this.isInScope) return;
    if (this.isGivenUp && status === "missing" && !this.wasTargeted) return;
    this.advance(time);
    if (this.changes) noteChange(this.changes, result, this.renames);
    if (time < this.#period.to || !this.#outcome) this.#outcome = result;
    if (!isTargeted(result)) return;
    if (!this.isInScope) this.#join(time, result.run);
    if (isPlayed) this.#causes.notePlayed(result, this.#miss !== undefined);
    const isInPeriod = this.#isInPeriod(time);
    this.#wasInPeriod ||= isInPeriod;
    this.#wasAsked ||= isInPeriod && updates !== undefined;
    this.#wasUnasked ||= isInPeriod && hasConverged && updates === undefined;
    // It counts from now on. Until now, nothing showed that the updates of that check had been installed.
    if (convergedAsOf > (this.#lastConverged ?? 0)) {
      [this.#lastConverged, this.#learntAt] = [convergedAsOf, time];
      if (!this.#miss) this.#causes.clear();
      if (isInPeriod) this.#noteRun(position());
    }
    if (hasConverged) {
      this.#endMiss(time, "converged");
      this.#lastConverged = time;
      this.#causes.clear();
      if (isInPeriod) this.#noteRun(position());
    } else this.#causes.noteUnconverged(result);
  }

  leave(time: number, run: string): void {
    if (!this.isInScope) return;
    this.advance(time);
    this.#endMiss(time, "left");
    this.#left = time;
    this.#noteMove("left", time, run);
    this.changes?.push({ time: iso(time), status: "left", cause: null, run });
  }

  /** Its time without converging runs on from before it left. */
  comeBack(time: number, run: string): void {
    this.advance(time);
    if (this.#left !== undefined) this.#join(time, run);
  }

  /** Since when it has gone without converging. */
  get since(): number {
    return this.#lastConverged ?? this.#firstTargeted ?? Number.POSITIVE_INFINITY;
  }

  /** For a rename that does not show which of several hosts this one is. */
  setBack(time: number, since: number): void {
    this.advance(time);
    if (since < this.since) this.#lastConverged = since;
  }

  /** Lets time pass, under the rules that hold. */
  advance(time: number): void {
    while (this.isInScope && this.#at < time) {
      const { waivers } = this.#rules ?? this.#today();
      const current = waivers.length > 0 ? waivers.filter((waiver) => endOf(waiver) > this.#at) : waivers;
      const end = current.length > 0 ? Math.min(time, ...current.map(endOf)) : time;
      this.#pass(this.#at, end, current);
      this.#at = end;
    }
    this.#at = Math.max(this.#at, time);
  }

  /** Undefined if the host was never in the scope during the period. */
  describe(scope: string): PeriodHost | undefined {
    if (!this.#wasInPeriod || !this.#outcome) return undefined;
    const { from, to } = this.#longest.to > 0 ? this.#longest : { from: this.#at, to: this.#at };
    const missed = this.#missed.map((miss) =>
      miss === this.#miss ? { ...miss, causes: this.#causes.listAt(this.#period.to) } : miss,
    );
    const stretches = this.#runs.flatMap((first, at) =>
      at % 2 > 0 ? [] : first === this.#runs[at + 1] ? `${first}` : `${first}-${this.#runs[at + 1]}`,
    );
    const renamed = this.renames
      .filter(({ time }) => this.#isInPeriod(Date.parse(time)))
      .map(({ from, time, run }): Move => ({ kind: "renamed", time, former_name: from, run: this.#replay.runOf(run) }));
    const moves = [...this.#moves, ...renamed];
    return {
      name: this.name,
      former_names:
        this.renames.length > 0 ? this.renames.map(({ from, time }) => ({ name: from, until: time })) : undefined,
      scope,
      groups: this.groups,
      status: this.#outcome.status,
      cause: this.#outcome.cause,
      first_targeted: iso(this.#firstTargeted ?? 0),
      at_start: this.#wasAtStart,
      moves: moves.length > 0 ? moves.sort((a, b) => a.time.localeCompare(b.time)) : undefined,
      left: this.#left === undefined ? undefined : iso(this.#left),
      longest: { seconds: (to - from) / 1000, from: iso(from), to: iso(to) },
      deadline_seconds:
        Number.isFinite(this.#longestDeadline) && this.#longestDeadline > 0 ? this.#longestDeadline : null,
      deadline_recorded: this.#longestRecorded,
      todays_policy: this.#usedToday,
      missed,
      waivers: this.#waivers.map(({ waiver: { reason, owner, until, packages }, recorded, ...span }) => ({
        reason,
        owner,
        until,
        packages,
        from: iso(span.from),
        to: iso(span.to),
        recorded,
      })),
      checked: !this.#wasAsked ? "never" : this.#wasUnasked ? "partly" : "always",
      converged_in: stretches.join(","),
    };
  }

  #isInPeriod(time: number): boolean {
    return time >= this.#period.from && time < this.#period.to;
  }

  #join(time: number, run: string): void {
    this.#firstTargeted ??= time;
    this.#left = undefined;
    this.#causes.noteJoined();
    this.#noteMove("joined", time, run);
  }

  #noteMove(kind: "joined" | "left", time: number, run: string): void {
    if (time < this.#period.from) this.#wasAtStart = kind === "joined";
    else if (time < this.#period.to) this.#moves.push({ kind, time: iso(time), run: this.#replay.runOf(run) });
  }

  /** A time in which nothing about the host changes. */
  #pass(start: number, end: number, waivers: readonly PastWaiver[]): void {
    const own = this.#rules?.deadline;
    let seconds = own ?? this.#today().deadline ?? 0;
    const todays = own === undefined ? this.#today().waivers.filter((waiver) => endOf(waiver) > start) : [];
    for (const { max_unconverged = 0 } of todays.length > 0 ? [...waivers, ...todays] : waivers)
      seconds = Math.max(seconds, max_unconverged);
    const { since } = this;
    const due = seconds > 0 ? since + 1000 * seconds : Number.POSITIVE_INFINITY;
    if (due > start) this.#endMiss(start, start === this.#learntAt ? "converged" : "deadline");
    if (due < end) this.#miss ??= this.#newMiss(Math.max(due, start), seconds, own !== undefined);
    const [from, to] = [Math.max(start, this.#period.from), Math.min(end, this.#period.to)];
    if (from >= to) return;
    this.#wasInPeriod = true;
    if (seconds > 0) this.shortestDeadline = Math.min(this.shortestDeadline, seconds);
    this.#usedToday ||= own === undefined;
    if ((seconds || Number.POSITIVE_INFINITY) > this.#longestDeadline) {
      this.#longestDeadline = seconds || Number.POSITIVE_INFINITY;
      this.#longestRecorded = own === undefined ? null : this.#recorded;
    }
    if (this.#miss && due < to && this.#missed.at(-1) !== this.#miss) this.#missed.push(this.#miss);
    if (to - since > this.#longest.to - this.#longest.from) this.#longest = { from: since, to };
    for (const waiver of waivers) {
      const open = this.#waivers.findLast((known) => known.waiver === waiver && known.to === from);
      if (open) open.to = to;
      else this.#waivers.push({ waiver, from, to, recorded: this.#recorded });
    }
  }

  #newMiss(from: number, seconds: number, isRecorded: boolean): MissedDeadline {
    const last = this.#lastConverged;
    return {
      from: iso(from),
      to: null,
      deadline_seconds: seconds,
      recorded: isRecorded ? this.#recorded : null,
      last_converged: last === undefined ? null : iso(last),
      causes: [],
    };
  }

  #endMiss(time: number, why: MissedDeadline["ended_by"]): void {
    if (this.#miss) Object.assign(this.#miss, { to: iso(time), ended_by: why, causes: this.#causes.listAt(time) });
    this.#miss = undefined;
  }

  #noteRun(position: number): void {
    const last = this.#runs.at(-1) ?? -2;
    if (position === last + 1) this.#runs[this.#runs.length - 1] = position;
    else if (position !== last) this.#runs.push(position, position);
  }
}
