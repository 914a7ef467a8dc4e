import type { Attempt } from "../events.js";

/** The arguments of a run's tasks, as digests. They show whether a later run made an error of this one good. */
export class Calls {
  readonly #succeeded = new Set<string>();
  readonly #hidden = new Map<string, string[]>();

  noteSuccess(attempts: readonly Attempt[]): void {
    for (const attempt of attempts) this.#succeeded.add(attempt.arguments);
  }

  noteHiddenError(host: string, position: number, attempts: readonly Attempt[]): void {
    this.#hidden.set(
      `${position} ${host}`,
      attempts.flatMap((attempt) => attempt.arguments || []),
    );
  }

  /** True also for a task that had no hidden error. */
  isMadeGoodBy(later: Calls, host: string, position: number): boolean {
    return (this.#hidden.get(`${position} ${host}`) ?? []).every((call) => later.#succeeded.has(call));
  }
}
