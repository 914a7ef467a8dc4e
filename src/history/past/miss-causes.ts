import type { Span } from "../../model/period.js";
import { isGap } from "../../model/status.js";
import { UPDATE_CAUSES } from "../../model/updates.js";
import type { PastResult } from "./results.js";

const MOST_CAUSES = 10;

/** A real run of the scope's job. A full one had no limit. */
export interface Play {
  id: string;
  time: number;
  isFull: boolean;
}

function causeOf({ status, cause, task, updates }: PastResult): string {
  const detail = task ?? cause;
  if (!detail && updates && updates !== "current") return UPDATE_CAUSES[updates];
  if (status === "ok") return "work not done";
  return detail ? `${status}: ${detail}` : status;
}

/** Why one host has not converged since it last did. */
export class MissCauses {
  readonly #causes = new Set<string>();
  readonly #plays: readonly Play[];
  readonly #period: Span;
  /** How many of the job's runs there had been at its last result in one. */
  #playsSeen = 0;

  /** `plays` grows as the past is replayed. */
  constructor(plays: readonly Play[], period: Span) {
    [this.#plays, this.#period] = [plays, period];
  }

  clear(): void {
    if (this.#causes.size > 0) this.#causes.clear();
  }

  /** The runs before it joined did not leave it out. */
  noteJoined(): void {
    this.#playsSeen = this.#plays.length;
  }

  /** Call it when the host is in a run of the job. That ends any time in which it was left out. */
  notePlayed({ run, time, hasConverged }: PastResult, isOverdue: boolean): void {
    const { length } = this.#plays;
    const days = length - this.#playsSeen > 1 && (isOverdue || !hasConverged) && this.#leftOut(time, run);
    if (days) this.#add(`left out of the runs from ${days.join(" to ")}`);
    this.#playsSeen = length;
  }

  noteUnconverged(result: PastResult): void {
    const { time, status, isPlayed, updates } = result;
    const isCause = isGap(result) || (isPlayed && (status !== "answered" || updates !== undefined));
    if (isCause && time < this.#period.to) this.#add(causeOf(result));
  }

  listAt(end: number): string[] {
    const [since] = this.#leftOut(end) ?? [];
    const causes = [...this.#causes, ...(since ? [`left out of the runs since ${since}`] : [])];
    return causes.length > 0 ? causes : ["no run of the job"];
  }

  #add(cause: string): void {
    if (this.#causes.size < MOST_CAUSES) this.#causes.add(cause);
  }

  /**
   * The days of the first and the last run of the job since its last result. Runs with a limit explain a miss only where
   * nothing else does.
   */
  #leftOut(end: number, ownRun?: string): [string, string] | undefined {
    const before = Math.min(end, this.#period.to);
    const runs = this.#plays.slice(this.#playsSeen).filter(({ id, time }) => id !== ownRun && time < before);
    const [first, last] = [runs[0], runs.at(-1)].map((run) => run && new Date(run.time).toISOString().slice(0, 10));
    return first && last && (this.#causes.size === 0 || runs.some(({ isFull }) => isFull)) ? [first, last] : undefined;
  }
}
