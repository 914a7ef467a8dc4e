import type { Paths } from "../../../config/paths.js";
import type { TaskResult } from "../../../model/task-results.js";
import type { TaskInfo } from "../../../model/work.js";
import { isWork } from "../../../model/work.js";
import { ensure, indexBy, unique } from "../../../util/collections.js";
import { causeIn, essence } from "../../../verdict/classify.js";
import { WorkRecorder } from "../../work-recorder.js";
import type { Attempt, Event, Io, NeverCame, ResultEvent, Task } from "./events.js";
import { isLockStep } from "./inference.js";
import { type Look, Looks, lookOf, speaksFor } from "./looks.js";
import { LooseEnds, type Recorded } from "./loose-ends.js";
import { Redirections } from "./redirections.js";
import { TaskError } from "./task-error.js";
import { taskInfoOf } from "./task-info.js";

/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection(event: ResultEvent, task: Task): TaskResult {
  const { effect, ignored } = event;
  const wasCutOff = causeIn(event) === "dropped";
  if (ignored && wasCutOff && effect && effect !== "restart") return "ran";
  if (!task.sets_ignore_unreachable) return "missed";
  return wasCutOff ? "dropped" : "missed_allowed";
}

function resultsOf(event: ResultEvent, task: Task, attempts: readonly Attempt[], isCheck: boolean): TaskResult[] {
  const { outcome, changed, says_changed, reads } = event;
  const changes: TaskResult[] = changed ? ["changed"] : says_changed && !isCheck ? ["maybe_changed"] : [];
  if (outcome === "unreachable" || event.item_unreachable) return [withoutConnection(event, task), ...changes];
  const isUnchecked =
    attempts.some(({ skipped, already_done, check_mode }) => skipped && check_mode && !already_done) ||
    (isCheck && reads?.names.includes("ansible_check_mode") === true);
  if (outcome === "skipped" && !attempts.some(({ already_done }) => already_done))
    return [isUnchecked ? "unchecked" : "skipped"];
  return [outcome === "failed" ? "failed" : "ran", ...changes, ...(isUnchecked ? (["unchecked"] as const) : [])];
}

/** An `assert` is no work, but a term may require it. */
function canBeRequired(info: TaskInfo): boolean {
  return isWork(info) || (info.kind === "guard" && info.read_only === true);
}

/** A task that is no work still matters where it reports a change, or where its failure cuts work off. */
function bearsOnWork({ outcome, changed, ignored }: ResultEvent, task: Task, info: TaskInfo): boolean {
  if (canBeRequired(info) || (changed && task.sets_changed)) return true;
  return outcome === "failed" && (info.kind === "include" || (!ignored && task.rescued_in.length > 0));
}

/** The task that a host is at. */
interface Current {
  /** The last call with each set of arguments. */
  attempts: Map<string, Attempt>;
  /** Where a variable sent its connection. */
  movedTo?: string;
  isAstray?: boolean;
  /** All its I/O went through a local connection. Undefined where it had none. */
  isLocal?: boolean;
}

/** The error of a task with `run_once`, on the host that ran it. */
interface SharedError {
  host: string;
  task: Task;
  info: TaskInfo;
  error: TaskError;
  message?: string;
  /** The other hosts of the batch, each with the tasks that notified this one. */
  notifiers: Map<string, Recorded[]>;
}

/** Follows the events of a run, and records what each task did on each host. */
export class LiveWork {
  readonly #recorder = new WorkRecorder();
  readonly #paths: Paths;
  readonly #tasks = new Map<string, Task>();
  readonly #infos = new Map<Task, { real: TaskInfo; checked?: TaskInfo }>();
  readonly #lists = new Map<string, string[]>();
  readonly #handlers = new Map<string, Task>();
  readonly #looks = new Looks();
  readonly #looseEnds = new Map<string, LooseEnds>();
  readonly #redirections = new Redirections();
  readonly #current = new Map<string, Current>();
  /** The hosts that a task has opened a remote connection to. */
  readonly #remote = new Set<string>();
  readonly #moved: { host: string; position: number; to: string }[] = [];
  /** The hosts that a task with `run_once` stands for. The free strategy ignores that keyword. */
  #batch: string[] = [];
  readonly #sharedErrors: SharedError[] = [];
  /** Recorded at the end, when it is known what the includes among them hold. */
  readonly #neverCame: { host: string; tasks: Task[]; resultOf(task: Task): TaskResult }[] = [];

  constructor(paths: Paths) {
    this.#paths = paths;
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
      case "result":
        this.#addResult(event);
        break;
      case "never_came":
        this.#addNeverCame(event);
        break;
      case "batch":
        this.#batch = isLockStep(event.strategy) ? event.hosts : [];
        break;
      case "batch_end":
        this.#endBatch();
        break;
    }
  }

  /** Call it once the run has ended. The tasks that no host came to go last. */
  finish(): WorkRecorder {
    for (const { host, position, to } of this.#moved)
      if (this.#redirections.isShared(to)) this.#endsOf(host).mark(position, "elsewhere");
    this.#settleSharedErrors();
    for (const [host, ends] of this.#looseEnds) {
      const isReadOnly = (task: Task): boolean => this.#infoOf(task).read_only === true;
      for (const [position, result] of ends.settle(isReadOnly)) this.#recorder.amend(host, position, result);
      this.#neverCame.push({ host, tasks: ends.cutOff, resultOf: () => "cut_off" });
      this.#neverCame.push({ host, tasks: ends.madeGood, resultOf: () => "made_good" });
    }
    this.#recordNeverCame();
    const known = new Set(this.#recorder.tasks.map(({ place, tags }) => JSON.stringify([place, tags])));
    for (const info of [...this.#tasks.values()].map((task) => this.#infoOf(task)))
      if (canBeRequired(info) && !known.has(JSON.stringify([info.place, info.tags]))) this.#recorder.declare(info);
    return this.#recorder;
  }

  #addIo(event: Io): void {
    const current = this.#currentOf(event.host);
    this.#redirections.add(event);
    if (event.astray) current.isAstray = true;
    if (event.moved && event.peer === event.host) current.movedTo = event.moved.to;
    current.isLocal ??= event.transport === "local" && !event.device;
  }

  #addResult(event: ResultEvent): void {
    const { host, outcome } = event;
    const task = this.#tasks.get(event.task);
    const { attempts: byArguments, movedTo, isAstray, isLocal } = this.#currentOf(host);
    this.#current.delete(host);
    if (!task) return;
    const attempts = [...byArguments.values()];
    const isCheck = attempts.length > 0 ? attempts.every(({ check_mode }) => check_mode) : event.check_mode === true;
    const info = this.#infoOf(task, isCheck);
    const results = resultsOf(event, task, attempts, isCheck);
    const [result] = results as [TaskResult];
    const error = TaskError.of(event, task, attempts);
    this.#looks.decidedBy(host, event.when_reads);
    const isNotNeeded = result === "skipped" && speaksFor(this.#looks.decidedBy(host, event.reads), task);
    const isDelegated = task.delegated || (isLocal === true && this.#remote.has(host));
    const didLook = (result === "ran" || result === "failed") && isWork(info);
    this.#followVariables(event, task, didLook ? lookOf(isDelegated, error) : undefined);
    const notifiers = task.handler ? this.#endsOf(host).answered(task) : [];
    const words = event.message ?? error?.attempts[0]?.message;
    const message = words && essence(words);
    const counts = bearsOnWork(event, task, info);
    const isHidden = outcome === "ok" || event.ignored || task.rescued_in.length > 0;
    if (task.run_once || event.run_once) this.#share(host, task, info, counts && isHidden ? error : undefined, message);
    const isBlocked = event.blocked === true && notifiers.length > 0;
    if (info.kind === "include" && outcome === "skipped" && !task.handler) {
      const resultOf = (one: Task): TaskResult => (isNotNeeded ? "not_needed" : one === task ? result : "left_out");
      this.#neverCame.push({ host, tasks: [task], resultOf });
      return;
    }
    if (!isBlocked && !counts) return;

    const position = this.#recorder.add(host, info, {
      results: isNotNeeded ? [...results, "not_needed"] : results,
      error: message,
      files: event.changed ? attempts.flatMap(({ file }) => file ?? []) : undefined,
    });
    const ends = this.#endsOf(host);
    if (error) ends.failed(position, error);
    else if (outcome === "ok" && !isCheck) ends.succeeded(task, attempts);
    // Nothing can wait for a reboot on the host itself.
    const endsHost = info.restarts && (task.effect === "reboot" || task.effect === "halt");
    for (const { started_job } of attempts) if (started_job && !endsHost) ends.started(started_job, position);
    const notified = outcome === "ok" && event.changed ? unique(attempts.flatMap(({ notifies = [] }) => notifies)) : [];
    for (const name of notified) ends.notified(name, { position, task });
    if (notifiers.length > 0) ends.handled({ position, task }, notifiers);
    if (isBlocked) ends.mark(position, "not_run");
    // This is no loose end: a local handler must not leave its notifiers undone.
    if (isLocal && !task.delegated) this.#recorder.amend(host, position, "ran_locally");
    if (outcome === "unreachable") {
      if (task.handler && result !== "ran" && !info.restarts) ends.mark(position, result);
    } else if (isAstray) ends.mark(position, "elsewhere");
    else if (movedTo) this.#moved.push({ host, position, to: movedTo });
  }

  #followVariables({ host, outcome, reads, sets = {} }: ResultEvent, task: Task, ofRun: Look | undefined): void {
    // A task that was not needed passes the look on: `when: download is changed`.
    const ofSkip = outcome === "skipped" ? this.#looks.decidedBy(host, reads) : undefined;
    for (const [name, own] of Object.entries(sets)) {
      if (outcome === "ok") this.#looks.set(host, name, this.#looks.readBy(host, own), task);
      else if (ofSkip) this.#looks.set(host, name, ofSkip, task);
    }
    for (const name of task.registers) this.#looks.set(host, name, ofRun ?? ofSkip, task);
  }

  /** A task with `run_once` runs for the whole batch. As a handler, it answers each host's notifications. */
  #share(host: string, task: Task, info: TaskInfo, error: TaskError | undefined, message: string | undefined): void {
    const others = this.#batch.filter((other) => other !== host);
    const notifiers = new Map(others.map((other) => [other, task.handler ? this.#endsOf(other).answered(task) : []]));
    if (error) this.#sharedErrors.push({ host, task, info, error, message, notifiers });
  }

  #settleSharedErrors(): void {
    for (const { host, task, info, error, message, notifiers } of this.#sharedErrors) {
      if (!this.#endsOf(host).isOpen(error)) continue;
      for (const [other, own] of notifiers) {
        const position = this.#recorder.add(other, info, { results: ["error_hidden"], error: message });
        this.#endsOf(other).mark(position, "error_hidden");
        this.#endsOf(other).handled({ position, task }, own);
      }
    }
  }

  #endBatch(): void {
    for (const [host, ends] of this.#looseEnds) {
      for (const [name, notifiers] of ends.unanswered()) {
        const task = this.#handlers.get(name);
        const info = task && this.#infoOf(task);
        if (!task || !info || !(isWork(info) || info.kind === "include")) continue;
        const position = this.#recorder.add(host, info, { results: ["not_run"] });
        ends.mark(position, "not_run");
        ends.handled({ position, task }, notifiers);
      }
    }
  }

  #addNeverCame({ host, list, why, end, reads }: NeverCame): void {
    const tasks = (this.#lists.get(list) ?? []).flatMap((id) => this.#tasks.get(id) ?? []);
    const ender = this.#tasks.get(end ?? "");
    if (ender) this.#recorder.add(host, this.#infoOf(ender), { results: ["ran"] });
    if (why === "rescue") {
      this.#endsOf(host).cutOff.push(...tasks);
      return;
    }
    const look = this.#looks.decidedBy(host, reads);
    const resultOf = (task: Task): TaskResult =>
      why === "other_host" ? "passed_over" : speaksFor(look, task) ? "not_needed" : "left_out";
    this.#neverCame.push({ host, tasks, resultOf });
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
    for (const { host, tasks, resultOf } of this.#neverCame) {
      for (const task of tasks.filter(counts)) {
        this.#recorder.add(host, infoOf(task), { results: [resultOf(task)] });
        for (const inner of (contents.get(task.path) ?? []).filter(
          (one) => counts(one) && !one.handler && !one.rescue_of,
        ))
          this.#recorder.addIfNone(host, infoOf(inner), resultOf(inner));
      }
    }
  }

  #currentOf(host: string): Current {
    return ensure(this.#current, host, () => ({ attempts: new Map() }));
  }

  #endsOf(host: string): LooseEnds {
    return ensure(this.#looseEnds, host, () => new LooseEnds());
  }

  #infoOf(task: Task, isChecked = false): TaskInfo {
    const known = ensure(this.#infos, task, () => ({ real: taskInfoOf(task, this.#paths) }));
    if (!isChecked) return known.real;
    known.checked ??= { ...known.real, check_mode: true };
    return known.checked;
  }
}
