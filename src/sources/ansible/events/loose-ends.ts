import type { TaskResult } from "../../../model/task-results.js";
import { ensure } from "../../../util/collections.js";
import type { Attempt, Task } from "./events.js";
import type { TaskError } from "./task-error.js";

/** A task in the host's record. */
export interface Recorded {
  position: number;
  task: Task;
}

interface Notification {
  notifiers: Recorded[];
  isAnswered: boolean;
}

/** What one host's tasks have left open, and a later task may still settle. */
export class LooseEnds {
  /** For each error: its task, and the arguments with which that failed and has not succeeded since. */
  readonly #errors = new Map<TaskError, { position: number; open: Set<string> }>();
  /** The positions of the tasks that started them, by the jobs' ids. */
  readonly #jobs = new Map<string, number>();
  readonly #notifications = new Map<string, Notification>();
  /** The notifiers of a handler that is an include, by its place. Its tasks work for them. */
  readonly #ofIncludes = new Map<string, Recorded[]>();
  readonly #handled: { handler: Recorded; notifiers: Recorded[] }[] = [];
  /** The tasks that a `rescue` cut off, and that have not run since. */
  cutOff: Task[] = [];
  readonly madeGood: Task[] = [];
  readonly #marks: [number, TaskResult][] = [];

  /** A task that failed before its action ran has no arguments, and nothing makes it good. */
  failed(position: number, error: TaskError): void {
    const failed = error.attempts.map((one) => one.arguments);
    this.#errors.set(error, { position, open: new Set(failed.length > 0 ? failed : [""]) });
  }

  /** Whether the error leaves its task undone. */
  isOpen(error: TaskError): boolean {
    return this.#resultOf(error) === "error_hidden";
  }

  succeeded(task: Task, attempts: readonly Attempt[]): void {
    for (const { open } of this.#errors.values()) for (const one of attempts) open.delete(one.arguments);
    for (const { ended_job } of attempts) if (ended_job) this.#jobs.delete(ended_job);
    const isSame = ({ signature }: Task): boolean => signature === task.signature;
    if (!this.cutOff.some(isSame)) return;
    this.madeGood.push(...this.cutOff.filter(isSame));
    this.cutOff = this.cutOff.filter((one) => !isSame(one));
  }

  started(job: string, position: number): void {
    this.#jobs.set(job, position);
  }

  notified(name: string, notifier: Recorded): void {
    if (this.#notifications.get(name)?.isAnswered) this.#notifications.delete(name);
    ensure(this.#notifications, name, () => ({ notifiers: [], isAnswered: false })).notifiers.push(notifier);
  }

  /** The handler has had its turn. Returns the tasks that notified it. */
  answered(handler: Task): Recorded[] {
    const notifications = handler.answers_to.flatMap((name) => this.#notifications.get(name) ?? []);
    for (const notification of notifications) notification.isAnswered = true;
    const notifiers = [
      ...notifications.flatMap((notification) => notification.notifiers),
      ...handler.included_by.flatMap((path) => this.#ofIncludes.get(path) ?? []),
    ];
    this.#ofIncludes.set(handler.path, notifiers);
    return notifiers;
  }

  /** The notifiers' work is whole only if the handler's is. */
  handled(handler: Recorded, notifiers: Recorded[]): void {
    this.#handled.push({ handler, notifiers });
  }

  /** Ends the play. Returns the notifications that no handler answered. */
  unanswered(): [name: string, notifiers: Recorded[]][] {
    const open = [...this.#notifications].filter(([, { isAnswered }]) => !isAnswered);
    this.#notifications.clear();
    return open.map(([name, { notifiers }]) => [name, notifiers]);
  }

  /** Notes that a task is left undone. */
  mark(position: number, result: TaskResult): void {
    this.#marks.push([position, result]);
  }

  /** What has become of it all by the end of the run. */
  settle(isReadOnly: (task: Task) => boolean): [position: number, result: TaskResult][] {
    const marks = [...this.#marks];
    for (const [error, { position }] of this.#errors) marks.push([position, this.#resultOf(error)]);
    for (const position of this.#jobs.values()) marks.push([position, "unawaited"]);
    // From the last, since a handler may notify another.
    for (const { handler, notifiers } of this.#handled.toReversed()) {
      const results = marks.flatMap(([position, result]) => (position === handler.position ? result : []));
      const counts = (result: TaskResult): boolean =>
        result === "not_run" ||
        result === "unhandled" ||
        (result !== "made_good" && result !== "error_expected" && !isReadOnly(handler.task));
      if (results.some(counts)) for (const { position } of notifiers) marks.push([position, "unhandled"]);
    }
    return marks;
  }

  #resultOf(error: TaskError): TaskResult {
    if (this.#errors.get(error)?.open.size === 0) return "made_good";
    return error.isExpected ? "error_expected" : "error_hidden";
  }
}
