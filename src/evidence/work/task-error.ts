import { isReadOnlyAction } from "../../model/work.js";
import type { Attempt, ResultEvent, Task } from "../events.js";

/** A task's error on one host. Some are expected: an exit code that answers a question, or a service that is not there. */
export class TaskError {
  readonly attempts: readonly Attempt[];
  readonly isReadOnly: boolean;
  /** Other items of its loop succeeded. */
  readonly isPartial: boolean;
  /** `ignore_errors` or `failed_when: false` hid it. */
  readonly #isIgnored: boolean;
  /** The exit codes that conditions compare it with. Unset until a condition reads its result. */
  #namedCodes?: Set<number>;

  private constructor(all: readonly Attempt[], event: ResultEvent, task: Task) {
    const failed = all.filter((attempt) => attempt.failed);
    // An item of a loop may fail before its action runs.
    const unattempted =
      event.loop_broke || (event.failed_items ?? 0) > failed.length ? [{ ...event, arguments: "" }] : [];
    this.attempts = failed.length > 0 ? [...failed, ...unattempted] : all;
    this.isPartial = failed.length > 0 && all.some((attempt) => !attempt.failed && !attempt.skipped);
    this.isReadOnly = task.never_changes || isReadOnlyAction(task.action);
    this.#isIgnored = event.outcome === "ok" || event.ignored === true;
    if (event.own_test) this.noteCondition(event.own_test.codes);
  }

  /** Undefined if the task had no error. A `failed_when` other than `false` is the author's test, and stands. */
  static of(event: ResultEvent, task: Task, attempts: readonly Attempt[]): TaskError | undefined {
    const isHidden = event.outcome === "ok" && task.never_fails && attempts.some(({ failed }) => failed);
    return isHidden || event.outcome === "failed" ? new TaskError(attempts, event, task) : undefined;
  }

  noteCondition(codes: readonly number[]): void {
    this.#namedCodes = new Set([...(this.#namedCodes ?? []), ...codes]);
  }

  hasCodeAmong(codes: readonly number[]): boolean {
    return this.#holdsForAll(({ rc }) => rc !== undefined && codes.includes(rc));
  }

  /** As with `test -e FILE`, or a `grep` that finds no line. `rollcall explain not-done` has the rule. */
  get isAnswer(): boolean {
    const named = this.#namedCodes;
    if (!named || !this.#isIgnored) return false;
    return this.#holdsForAll(({ rc, streams }) => {
      if (!rc || !streams || streams.stderr || (rc !== 1 && !named.has(rc))) return false;
      return this.isReadOnly || (!streams.redirects_stderr && (named.has(rc) || !streams.stdout));
    });
  }

  get isExpected(): boolean {
    return this.isAnswer || this.#holdsForAll(({ no_service }) => no_service === true);
  }

  #holdsForAll(test: (attempt: Attempt) => boolean): boolean {
    return this.attempts.length > 0 && this.attempts.every(test);
  }
}
