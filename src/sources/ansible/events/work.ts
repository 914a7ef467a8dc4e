import type { Paths } from "../../../config/paths.js";
import { ensure } from "../../../model/collections.js";
import type { TaskInfo, TaskResult } from "../../../model/work.js";
import { isWork, isWorkAction } from "../../../model/work.js";
import { classify, essence } from "../../../verdict/classify.js";
import { WorkRecorder } from "../../work-recorder.js";
import type { Event, ResultEvent, Task } from "./events.js";
import { isInclude } from "./inference.js";

const PLAY_ENDERS = ["end_host", "end_batch", "end_play"];

function kindOf(task: Task): TaskInfo["kind"] {
  if (PLAY_ENDERS.includes(task.meta ?? "")) return "end";
  if (isInclude(task)) return "include";
  if (!isWorkAction(task.action)) return "guard";
  return task.handler ? "handler" : "task";
}

/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection({ message = "", ends_session, ignored }: ResultEvent, task: Task): TaskResult {
  const wasCutOff = classify(message) === "dropped";
  if (ignored && wasCutOff && ends_session) return "ran";
  if (!task.sets_ignore_unreachable) return "missed";
  return wasCutOff ? "dropped" : "missed_allowed";
}

function resultsOf(event: ResultEvent, task: Task): TaskResult[] {
  const { outcome, changed, unchecked } = event;
  const changes: TaskResult[] = changed ? ["changed"] : event.maybe_changed ? ["maybe_changed"] : [];
  if (outcome === "unreachable" || event.item_unreachable) return [withoutConnection(event, task), ...changes];
  if (outcome === "skipped" && !event.already_done) return [unchecked ? "unchecked" : "skipped"];
  return [outcome === "failed" ? "failed" : "ran", ...changes, ...(unchecked ? (["unchecked"] as const) : [])];
}

/** Whether a task that is no work keeps the host from tasks that may be. */
function leavesWorkOut({ outcome, ignored }: ResultEvent, task: Task): boolean {
  return outcome === "skipped" ? isInclude(task) : outcome === "failed" && !ignored && task.rescuable;
}

/** Follows the events of a run, and records what each task did on each host. */
export class LiveWork {
  readonly #recorder = new WorkRecorder();
  readonly #paths: Paths;
  readonly #tasks = new Map<string, { task: Task; real?: TaskInfo; checked?: TaskInfo }>();
  readonly #listed: Task[] = [];
  #batch: string[] = [];
  /** The `meta` tasks of this batch that can end a play, each with the hosts that skipped it. */
  readonly #enders = new Map<string, Set<string>>();
  readonly #stopped = new Set<string>();

  constructor(paths: Paths) {
    this.#paths = paths;
  }

  add(event: Event): void {
    if (event.event === "task") this.#tasks.set(event.id, { task: event });
    else if (event.event === "listed_task") this.#listed.push(event);
    else if (event.event === "result") this.#addResult(event);
    else if (event.event === "batch") this.#batch = event.hosts;
    else if (event.event === "batch_end") this.#endBatch(event.removed ?? this.#batch);
    else if (event.event === "meta" && this.#infoOf(event.task)?.kind === "end")
      ensure(this.#enders, event.task, () => new Set());
  }

  /** Call it once the run has ended. The tasks that no host came to go last. */
  finish(): WorkRecorder {
    const ran = new Set([...this.#tasks.values()].map(({ task }) => task.path));
    for (const task of this.#listed.filter(({ path }) => !ran.has(path))) {
      const info = this.#describe(task);
      if (isWork(info)) this.#recorder.declare(info);
    }
    return this.#recorder;
  }

  #addResult(event: ResultEvent): void {
    const { host, outcome, message, files } = event;
    if (outcome === "failed" || outcome === "unreachable") {
      if (!event.ignored) this.#stopped.add(host);
    } else this.#stopped.delete(host);
    const info = this.#infoOf(event.task, event.check_mode);
    const task = this.#tasks.get(event.task)?.task;
    if (!info || !task) return;
    if (info.kind === "end") this.#enders.get(event.task)?.add(host);
    else if (isWork(info) || leavesWorkOut(event, task))
      this.#recorder.add(host, info, { results: resultsOf(event, task), error: message && essence(message), files });
  }

  /** A `meta` task that runs has no result. It ran for the hosts that did not skip it. */
  #endBatch(removed: readonly string[]): void {
    const ended = new Set(this.#stopped);
    for (const [id, skippers] of this.#enders) {
      const isForOneHost = this.#tasks.get(id)?.task.meta === "end_host";
      const hosts = isForOneHost ? removed.filter((host) => !skippers.has(host)) : skippers.size > 0 ? [] : this.#batch;
      for (const host of hosts.filter((name) => !ended.has(name))) {
        ended.add(host);
        this.#recorder.add(host, this.#infoOf(id) as TaskInfo, { results: ["ran"] });
      }
    }
    this.#enders.clear();
  }

  #infoOf(id: string, isChecked = false): TaskInfo | undefined {
    const known = this.#tasks.get(id);
    if (!known) return undefined;
    known.real ??= this.#describe(known.task);
    if (!isChecked) return known.real;
    known.checked ??= { ...known.real, check_mode: true };
    return known.checked;
  }

  #describe(task: Task): TaskInfo {
    const kind = kindOf(task);
    const role = task.role ?? undefined;
    const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
    const printed = task.name.slice(role ? `${role} : `.length : 0);
    const includes = task.included_by.flatMap((path) => this.#paths.place(path) ?? []);
    return {
      name,
      rendered_name: kind === "end" || printed === name ? undefined : printed,
      role,
      kind,
      place: this.#paths.place(task.path),
      tags: task.tags,
      condition: task.conditions.join(" and ") || undefined,
      included_by: includes.length > 0 ? includes : undefined,
      run_once: task.run_once || undefined,
    };
  }
}
