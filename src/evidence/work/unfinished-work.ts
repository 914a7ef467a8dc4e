import type { Step } from "../../model/steps.js";
import type { TaskResult } from "../../model/task-results.js";
import { ensure } from "../../util/collections.js";
import { rollbackAfter } from "../../verdict/work-rules.js";
import type { Attempt, Task } from "../events.js";
import type { TaskError } from "./task-error.js";

/** A log has no end. Past this many, a host's oldest error can no longer be made good, and new jobs are not followed. */
const MOST_OPEN = 200;

/** The tasks that notified a handler, by their positions in the report. */
export type Notifiers = Set<number>;

interface OpenError {
  step: Step;
  /** The arguments with which its task failed, and has not succeeded since. */
  open: Set<string>;
  /** How many of the host's `changes` came before it. */
  earlierChanges: number;
}

interface Notification {
  notifiers: Notifiers;
  isAnswered: boolean;
}

/** What one host's tasks have left open, and a later task may still settle. */
export class UnfinishedWork {
  /** The tasks that a `rescue` cut off, and that have not run since. */
  cutOff: Task[] = [];
  readonly madeGood: Task[] = [];
  /** The tasks that changed the host in a block with a `rescue`, or in that `rescue`. */
  readonly changes: Step[] = [];
  readonly #errors = new Map<TaskError, OpenError>();
  /** The positions of the tasks that started them, by the jobs' ids. */
  readonly #jobs = new Map<string, number>();
  readonly #notifications = new Map<string, Notification>();
  /** The notifiers of a handler that is an include, by its place. Its tasks work for them. */
  readonly #ofIncludes = new Map<string, Notifiers>();
  /** By the handler's position. */
  readonly #handled = new Map<number, { isReadOnly: boolean; notifiers: Notifiers }>();
  readonly #results = new Map<number, Set<TaskResult>>();

  get hasErrors(): boolean {
    return this.#errors.size > 0;
  }

  /** A task that failed before its action ran has no arguments, and nothing makes it good. */
  failed(step: Step, error: TaskError): void {
    const failed = error.attempts.map((one) => one.arguments);
    const open = new Set(failed.length > 0 ? failed : [""]);
    this.#errors.set(error, { step, open, earlierChanges: this.changes.length });
    const [oldest] = this.#errors.keys();
    if (oldest && this.#errors.size > MOST_OPEN) this.#close(oldest);
  }

  /** Whether the error leaves its task undone. */
  isOpen(error: TaskError): boolean {
    return this.#resultOf(error) === "error_hidden";
  }

  succeeded(task: Task, attempts: readonly Attempt[]): void {
    for (const { arguments: own, ended_job } of attempts) {
      if (own) for (const { open } of this.#errors.values()) open.delete(own);
      if (ended_job) this.#jobs.delete(ended_job);
    }
    const isSame = ({ signature }: Task): boolean => signature === task.signature;
    if (!this.cutOff.some(isSame)) return;
    this.madeGood.push(...this.cutOff.filter(isSame));
    this.cutOff = this.cutOff.filter((one) => !isSame(one));
  }

  started(job: string, position: number): void {
    if (!this.#jobs.has(job) && this.#jobs.size < MOST_OPEN) this.#jobs.set(job, position);
  }

  notified(name: string, notifier?: number): void {
    if (this.#notifications.get(name)?.isAnswered) this.#notifications.delete(name);
    const { notifiers } = ensure(this.#notifications, name, () => ({
      notifiers: new Set<number>(),
      isAnswered: false,
    }));
    if (notifier !== undefined) notifiers.add(notifier);
  }

  /** The handler has had its turn. Returns the tasks that notified it. */
  answered(handler: Task): Notifiers {
    const notifications = handler.answers_to.flatMap((name) => this.#notifications.get(name) ?? []);
    for (const notification of notifications) notification.isAnswered = true;
    const notifiers = new Set([
      ...notifications.flatMap((notification) => [...notification.notifiers]),
      ...handler.included_by.flatMap((path) => [...(this.#ofIncludes.get(path) ?? [])]),
    ]);
    this.#ofIncludes.set(handler.path, notifiers);
    return notifiers;
  }

  /** The notifiers' work is whole only if the handler's is. */
  handled(position: number, isReadOnly: boolean, notifiers: Notifiers): void {
    const known = ensure(this.#handled, position, () => ({ isReadOnly, notifiers: new Set<number>() }));
    for (const notifier of notifiers) known.notifiers.add(notifier);
  }

  /** For what a log may have left out. */
  forget(what: "jobs" | "handlers"): void {
    (what === "jobs" ? this.#jobs : this.#notifications).clear();
  }

  /** Ends the play. Returns the notifications that no handler answered. */
  unanswered(): [name: string, notifiers: Notifiers][] {
    const open = [...this.#notifications].filter(([, { isAnswered }]) => !isAnswered);
    this.#notifications.clear();
    return open.map(([name, { notifiers }]) => [name, notifiers]);
  }

  /** Notes what became of a task in the end. */
  mark(position: number, result: TaskResult): void {
    ensure(this.#results, position, () => new Set<TaskResult>()).add(result);
  }

  /** What has become of it all by the end of the run, by the tasks' positions. */
  settle(): ReadonlyMap<number, ReadonlySet<TaskResult>> {
    for (const error of this.#errors.keys()) this.#close(error);
    for (const position of this.#jobs.values()) this.mark(position, "unawaited");
    // From the last, since a handler may notify another.
    for (const [position, { isReadOnly, notifiers }] of [...this.#handled].reverse()) {
      const counts = (result: TaskResult): boolean =>
        result === "not_run" ||
        result === "unhandled" ||
        (result !== "made_good" && result !== "error_expected" && !isReadOnly);
      if ([...(this.#results.get(position) ?? [])].some(counts))
        for (const notifier of notifiers) this.mark(notifier, "unhandled");
    }
    return this.#results;
  }

  #close(error: TaskError): void {
    this.mark(this.#errors.get(error)?.step.position as number, this.#resultOf(error));
    this.#errors.delete(error);
  }

  #wasRolledBack({ step, earlierChanges }: OpenError): boolean {
    return rollbackAfter(step, this.changes.slice(0, earlierChanges), this.changes.slice(earlierChanges)) !== undefined;
  }

  #resultOf(error: TaskError): TaskResult {
    const known = this.#errors.get(error);
    // A check that passes after a rollback proves nothing.
    if (known?.open.size === 0 && !(error.isReadOnly && this.#wasRolledBack(known))) return "made_good";
    if (!error.isExpected) return "error_hidden";
    return error.isPartial ? "made_good" : "error_expected";
  }
}
