import type { TaskResult } from "../../model/task-results.js";
import type { TaskInfo } from "../../model/work.js";
import { describeTask } from "./logged-task.js";
import { detached } from "./text/lines.js";

const MOST_OPEN = 50;

/** Where the ends are written down. */
export interface Ledger {
  amend(position: number, result: TaskResult): void;
  add(task: TaskInfo, result: TaskResult): void;
}

/** What one host's tasks have left open, and a later task of the same run may still close. */
export class LooseEnds {
  readonly #ledger: Ledger;
  /** The failed tasks, by their module and arguments. */
  readonly #failures = new Map<string, number[]>();
  /** The task that started each background job. It is unset until that task is recorded. */
  readonly #jobs = new Map<string, number | undefined>();
  readonly #handlers = new Set<string>();
  readonly #notifiers = new Set<number>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get hasFailures(): boolean {
    return this.#failures.size > 0;
  }

  noteFailure(position: number, call: string): void {
    const same = this.#failures.get(call) ?? [];
    if (this.#failures.size + same.length >= MOST_OPEN) this.#ledger.amend(position, "error_hidden");
    else this.#failures.set(call, [...same, position]);
  }

  noteSuccess(call: string): void {
    for (const position of this.#failures.get(call) ?? []) this.#ledger.amend(position, "made_good");
    this.#failures.delete(call);
  }

  noteJob(id: string, hasEndedWell: boolean): void {
    if (hasEndedWell) this.#jobs.delete(id);
    else if (!this.#jobs.has(id) && this.#jobs.size < MOST_OPEN) this.#jobs.set(detached(id), undefined);
  }

  /** Gives the newest jobs their task. With none, they need no waiting for. */
  placeJobs(position: number | undefined): void {
    for (const [id, known] of this.#jobs) {
      if (known !== undefined) continue;
      if (position === undefined) this.#jobs.delete(id);
      else this.#jobs.set(id, position);
    }
  }

  forgetJobs(): void {
    this.#jobs.clear();
  }

  noteNotified(handler: string): void {
    if (this.#handlers.size < MOST_OPEN) this.#handlers.add(handler);
  }

  noteNotifier(position: number): void {
    if (this.#handlers.size > 0) this.#notifiers.add(position);
  }

  /** A notification may name a topic or a template, so any handler that runs stands for all. */
  forgetHandlers(): void {
    this.#handlers.clear();
    this.#notifiers.clear();
  }

  /** The run has ended. */
  settle(): void {
    for (const position of [...this.#failures.values()].flat()) this.#ledger.amend(position, "error_hidden");
    for (const position of this.#jobs.values()) if (position !== undefined) this.#ledger.amend(position, "unawaited");
    for (const position of this.#notifiers) this.#ledger.amend(position, "unhandled");
    for (const title of this.#handlers) this.#ledger.add(describeTask({ title, isHandler: true }, "work"), "not_run");
  }
}
