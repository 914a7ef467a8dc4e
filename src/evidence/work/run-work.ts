import type { Paths } from "../../config/paths.js";
import type { TaskResult } from "../../model/task-results.js";
import { isWork, type TaskInfo } from "../../model/work.js";
import { ensure, indexBy, type NonEmpty } from "../../util/collections.js";
import { essence } from "../../verdict/classify.js";
import type { Attempt, Event, Io, NeverCame, ResultEvent, Task } from "../events.js";
import { isLockStep } from "../reach/inference.js";
import { Redirections } from "../reach/redirections.js";
import { Calls } from "./calls.js";
import { appliesTo, type Found, foundBy, isAfterError, RegisteredResults } from "./registered-results.js";
import { TaskError } from "./task-error.js";
import { taskInfoOf } from "./task-info.js";
import { bearsOnWork, canBeRequired, resultsOf } from "./task-results.js";
import { type Notifiers, UnfinishedWork } from "./unfinished-work.js";
import { WorkRecorder } from "./work-recorder.js";

/** The task that a host is at. */
interface Current {
  /** The last call with each set of arguments. */
  attempts: Map<string, Attempt>;
  /** Where a variable sent its connection. */
  movedTo?: string;
  /** A variable sent it to another host's machine. */
  isMisrouted?: boolean;
  /** All its I/O went through a local connection. Undefined where it had none. */
  isLocal?: boolean;
}

/** One task's turn on one host. */
interface Turn {
  host: string;
  event: ResultEvent;
  task: Task;
  info: TaskInfo;
  attempts: readonly Attempt[];
  results: NonEmpty<TaskResult>;
  error?: TaskError;
  message?: string;
}

/** The error of a task with `run_once`, on the host that ran it. */
interface SharedError {
  host: string;
  info: TaskInfo;
  error: TaskError;
  message?: string;
  /** The other hosts of the batch, each with the tasks that notified this one. */
  others: Map<string, Notifiers | undefined>;
}

const NO_ATTEMPTS: Attempt[] = [];

/** What a task is on a host that skipped it, or never came to it, because of what an earlier task found. */
function notNeeded(found: Found | undefined, task: Task): TaskResult[] | undefined {
  if (!appliesTo(found, task)) return undefined;
  return isAfterError(found) ? ["not_needed", "after_error"] : ["not_needed"];
}

/** Whether the host goes on, if the task had an error. */
function isHidden({ event, task }: Turn): boolean {
  return event.outcome === "ok" || event.ignored === true || task.rescued_in.length > 0;
}

/** Follows the events of a run, whether live, from a record or from a log, and records what each task did on each host. */
export class RunWork {
  readonly recorder: WorkRecorder;
  readonly calls = new Calls();
  readonly #paths?: Paths;
  readonly #tasks = new Map<string, Task>();
  readonly #infos = new WeakMap<Task, { real: TaskInfo; checked?: TaskInfo }>();
  readonly #lists = new Map<string, string[]>();
  readonly #handlers = new Map<string, Task>();
  readonly #registered = new RegisteredResults();
  readonly #unfinished = new Map<string, UnfinishedWork>();
  readonly #redirections = new Redirections();
  readonly #current = new Map<string, Current>();
  /** The hosts that a task has opened a remote connection to. */
  readonly #remote = new Set<string>();
  readonly #moved: { host: string; position: number; to: string }[] = [];
  /** The hosts that a task with `run_once` stands for. plugins/strategy/free.py ignores that keyword. */
  #batch: string[] = [];
  readonly #sharedErrors: SharedError[] = [];
  /** Recorded at the end, when it is known what the includes among them hold. */
  readonly #neverCame: { host: string; tasks: Task[]; resultsOf(task: Task): TaskResult[] }[] = [];

  /** A log has no `paths`, and no end to its tasks. */
  constructor(paths?: Paths) {
    this.#paths = paths;
    this.recorder = new WorkRecorder({ isBounded: !paths });
  }

  add(event: Event): void {
    switch (event.event) {
      case "task":
      case "listed_task":
        if (event.event === "task" || !this.#tasks.has(event.id)) this.#tasks.set(event.id, event);
        for (const name of event.answers_to) this.#handlers.set(name, event);
        break;
      case "task_list":
        this.#lists.set(event.id, event.tasks);
        break;
      case "attempt":
        this.#currentOf(event.host).attempts.set(event.arguments, event);
        break;
      case "opened":
        if (event.transport === "local") break;
        this.#remote.add(event.peer);
        this.#currentOf(event.host).isLocal = false;
        break;
      case "io":
        this.#addIo(event);
        break;
      case "result": {
        const [task, current] = [this.#tasks.get(event.task), this.#current.get(event.host)];
        this.#current.delete(event.host);
        if (task) this.addResult(event, task, current && [...current.attempts.values()], current);
        break;
      }
      case "never_came":
        this.#addNeverCame(event);
        break;
      case "notified":
        this.#unfinishedOf(event.host).notified(event.handler);
        break;
      case "unseen":
        this.#unfinished.get(event.host)?.forget(event.what);
        break;
      case "batch":
        this.#batch = isLockStep(event.strategy) ? event.hosts : [];
        break;
      case "batch_end":
        this.#endBatch();
        break;
    }
  }

  /** Whether a later success could still make an error of the host's good. */
  hasErrors(host: string): boolean {
    return this.#unfinished.get(host)?.hasErrors ?? false;
  }

  /** A result with its task and its attempts, for a source that has them at hand. Returns what the report will say. */
  addResult(event: ResultEvent, task: Task, attempts = NO_ATTEMPTS, connection: Partial<Current> = {}): TaskResult[] {
    const turn = this.#turnOf(event, task, attempts);
    const { host, info, results, error, message } = turn;
    const ifNotNeeded = this.#followVariables(turn, connection);
    const notifiers = task.handler ? this.#unfinishedOf(host).answered(task) : undefined;
    const counts = bearsOnWork(event, task, info);
    if (task.run_once || event.run_once) this.#share(turn, counts && isHidden(turn) ? error : undefined);
    if (info.kind === "include" && event.outcome === "skipped" && !task.handler) {
      this.#addSkippedInclude(turn, ifNotNeeded);
      return [];
    }
    const isBlocked = event.blocked === true && Boolean(notifiers?.size);
    if (!isBlocked && !counts) return [];

    const position = this.recorder.add(host, info, {
      results: ifNotNeeded ? [...results, ...ifNotNeeded] : results,
      error: message,
      files: event.changed && attempts.length > 0 ? attempts.flatMap(({ file }) => file ?? []) : undefined,
    });
    if (error) this.#unfinishedOf(host).failed({ task: info, position, results }, error);
    // A `rescue` that only restarts something has rolled nothing back.
    const isInBlock = task.rescue_of ? !info.restarts : task.rescued_in.length > 0;
    if (event.changed && isInBlock) this.#unfinishedOf(host).changes.push({ task: info, position, results });
    if (attempts.length > 0) this.#followAttempts(turn, position);
    if (notifiers?.size) this.#unfinishedOf(host).handled(position, info.read_only === true, notifiers);
    if (isBlocked) this.#unfinishedOf(host).mark(position, "not_run");
    this.#followConnection(turn, position, connection);
    return results;
  }

  /** Call it once the run has ended. The tasks that no host came to go last. */
  finish(): WorkRecorder {
    for (const { host, position, to } of this.#moved.splice(0))
      if (this.#redirections.isShared(to)) this.#unfinishedOf(host).mark(position, "elsewhere");
    this.#settleSharedErrors();
    for (const [host, unfinished] of this.#unfinished) {
      for (const [position, results] of unfinished.settle())
        for (const result of results) this.recorder.amend(host, position, result);
      this.#neverCame.push({ host, tasks: unfinished.cutOff, resultsOf: () => ["cut_off"] });
      this.#neverCame.push({ host, tasks: unfinished.madeGood, resultsOf: () => ["made_good"] });
    }
    this.#unfinished.clear();
    this.#recordNeverCame();
    const known = new Set(this.recorder.tasks.map(({ place, tags }) => JSON.stringify([place, tags])));
    for (const info of [...this.#tasks.values()].map((task) => this.#infoOf(task)))
      if (info.place && canBeRequired(info) && !known.has(JSON.stringify([info.place, info.tags])))
        this.recorder.declare(info);
    return this.recorder;
  }

  #addIo(event: Io): void {
    const current = this.#currentOf(event.host);
    this.#redirections.add(event);
    if (event.misrouted) current.isMisrouted = true;
    if (event.moved && event.peer === event.host) current.movedTo = event.moved.to;
    current.isLocal ??= event.transport === "local" && !event.device;
  }

  #turnOf(event: ResultEvent, task: Task, attempts: readonly Attempt[]): Turn {
    const isCheck = attempts.length > 0 ? attempts.every(({ check_mode }) => check_mode) : event.check_mode === true;
    const results = resultsOf(event, task, attempts, isCheck);
    const error = TaskError.of(event, task, attempts);
    const words = event.message ?? error?.attempts[0]?.message;
    const info = this.#infoOf(task, isCheck);
    return { host: event.host, event, task, info, attempts, results, error, message: words && essence(words) };
  }

  /** Notes what the task read and set. Returns its further results, if it was skipped because it had nothing to do. */
  #followVariables(turn: Turn, { isLocal }: Partial<Current>): TaskResult[] | undefined {
    const { host, event, task, info, error } = turn;
    const [result] = turn.results;
    this.#registered.decidedBy(host, event.when_reads);
    const reason = event.outcome === "skipped" ? this.#registered.decidedBy(host, event.reads) : undefined;
    const ifNotNeeded = result === "skipped" ? notNeeded(reason, task) : undefined;
    const isElsewhere = task.delegated || (isLocal === true && this.#remote.has(host));
    const didRun = (result === "ran" || result === "failed") && isWork(info);
    // A task that was not needed passes its reason on: `when: download is changed`.
    const found = didRun ? foundBy(isElsewhere, error) : reason;
    for (const [name, reads] of event.sets ? Object.entries(event.sets) : []) {
      if (event.outcome === "ok") this.#registered.set(host, name, this.#registered.readBy(host, reads), task);
      else if (found) this.#registered.set(host, name, found, task);
    }
    for (const name of task.registers) this.#registered.set(host, name, found, task);
    return ifNotNeeded;
  }

  /** What the calls of an action settle, and what they leave open: jobs in the background, and handlers. */
  #followAttempts(turn: Turn, position: number): void {
    const { host, event, task, info, attempts, error } = turn;
    const unfinished = this.#unfinishedOf(host);
    const isOk = event.outcome === "ok";
    if (isOk && !error && !info.check_mode) unfinished.succeeded(task, attempts);
    if (this.#paths && isOk && !error) this.calls.noteSuccess(attempts);
    if (this.#paths && error && isHidden(turn)) this.calls.noteHiddenError(host, position, error.attempts);
    // Nothing can wait for a reboot on the host itself.
    const endsHost = !task.does_more && (task.effect === "reboot" || task.effect === "halt");
    for (const { started_job, notifies = [] } of attempts) {
      if (started_job && !endsHost) unfinished.started(started_job, position);
      if (isOk && event.changed) for (const name of notifies) unfinished.notified(name, position);
    }
  }

  /** Notes a task that ran somewhere else than on its host, or a handler that had no connection. */
  #followConnection({ host, event, task, info, results }: Turn, position: number, connection: Partial<Current>): void {
    // A handler that runs on the controller is not the host's work, so it cannot be missing from it.
    if (connection.isLocal && !task.delegated) this.recorder.amend(host, position, "ran_locally");
    if (event.outcome === "unreachable") {
      if (task.handler && results[0] !== "ran" && !info.restarts) this.#unfinishedOf(host).mark(position, results[0]);
    } else if (connection.isMisrouted) this.#unfinishedOf(host).mark(position, "elsewhere");
    else if (connection.movedTo) this.#moved.push({ host, position, to: connection.movedTo });
  }

  #addSkippedInclude({ host, task, info, results }: Turn, ifNotNeeded: TaskResult[] | undefined): void {
    const resultsOf = (one: Task): TaskResult[] => ifNotNeeded ?? [one === task ? results[0] : "left_out"];
    // Only an include with a place can have tasks that are known.
    if (task.path) this.#neverCame.push({ host, tasks: [task], resultsOf });
    else this.recorder.add(host, info, { results: resultsOf(task) });
  }

  /** A task with `run_once` runs for the whole batch. As a handler, it answers each host's notifications. */
  #share({ host, task, info, message }: Turn, error: TaskError | undefined): void {
    const names = this.#batch.filter((other) => other !== host);
    const others = new Map(
      names.map((other) => [other, task.handler ? this.#unfinishedOf(other).answered(task) : undefined]),
    );
    if (error) this.#sharedErrors.push({ host, info, error, message, others });
  }

  #settleSharedErrors(): void {
    for (const { host, info, error, message, others } of this.#sharedErrors.splice(0)) {
      if (!this.#unfinishedOf(host).isOpen(error)) continue;
      for (const [other, notifiers] of others) this.#leaveUndone(other, info, "error_hidden", notifiers, message);
    }
  }

  #endBatch(): void {
    for (const [host, unfinished] of this.#unfinished) {
      for (const [name, notifiers] of unfinished.unanswered()) {
        const task = this.#handlers.get(name);
        const info = task && this.#infoOf(task);
        if (info && (isWork(info) || info.kind === "include")) this.#leaveUndone(host, info, "not_run", notifiers);
      }
    }
  }

  /** For a task that has no result of its own on the host. */
  #leaveUndone(host: string, info: TaskInfo, result: TaskResult, notifiers?: Notifiers, error?: string): void {
    const position = this.recorder.add(host, info, { results: [result], error });
    this.#unfinishedOf(host).mark(position, result);
    if (notifiers) this.#unfinishedOf(host).handled(position, info.read_only === true, notifiers);
  }

  #addNeverCame({ host, list, why, end, reads }: NeverCame): void {
    const tasks = (this.#lists.get(list) ?? []).flatMap((id) => this.#tasks.get(id) ?? []);
    const ender = this.#tasks.get(end ?? "");
    if (ender) this.recorder.add(host, this.#infoOf(ender), { results: ["ran"] });
    if (why === "rescue") {
      this.#unfinishedOf(host).cutOff.push(...tasks);
      return;
    }
    const reason = this.#registered.decidedBy(host, reads);
    const resultsOf = (task: Task): TaskResult[] =>
      why === "other_host" ? ["passed_over"] : (notNeeded(reason, task) ?? ["left_out"]);
    this.#neverCame.push({ host, tasks, resultsOf });
  }

  /** An include whose tasks are known is judged by those. */
  #recordNeverCame(): void {
    const contents = indexBy(this.#tasks.values(), ({ included_by }) => included_by);
    const opened = new Map<Task, TaskInfo>();
    const infoOf = (task: Task): TaskInfo =>
      contents.has(task.path)
        ? ensure(opened, task, () => ({ ...this.#infoOf(task), read_only: true }))
        : this.#infoOf(task);
    const counts = (task: Task): boolean => canBeRequired(this.#infoOf(task)) || this.#infoOf(task).kind === "include";
    for (const { host, tasks, resultsOf } of this.#neverCame.splice(0)) {
      for (const task of tasks.filter(counts)) {
        this.recorder.add(host, infoOf(task), { results: resultsOf(task) });
        for (const inner of contents.get(task.path) ?? [])
          if (counts(inner) && !inner.handler && !inner.rescue_of)
            this.recorder.addIfNone(host, infoOf(inner), resultsOf(inner));
      }
    }
  }

  #currentOf(host: string): Current {
    return ensure(this.#current, host, () => ({ attempts: new Map() }));
  }

  #unfinishedOf(host: string): UnfinishedWork {
    return ensure(this.#unfinished, host, () => new UnfinishedWork());
  }

  #infoOf(task: Task, isChecked = false): TaskInfo {
    let known = this.#infos.get(task);
    if (!known) {
      known = { real: taskInfoOf(task, this.#paths) };
      this.#infos.set(task, known);
    }
    if (!isChecked) return known.real;
    known.checked ??= { ...known.real, check_mode: true };
    return known.checked;
  }
}
