import { ensure, mapValues, unique } from "../model/collections.js";
import { toRanges } from "../model/ranges.js";
import type { Host } from "../model/report.js";
import type { TaskInfo, TaskResult } from "../model/work.js";
import { isWork, TASK_RESULTS, tasksWith } from "../model/work.js";

const MOST_FILES = 20;
const MOST_ERRORS = 3;

const BITS = Object.fromEntries(TASK_RESULTS.map((result, index) => [result, 1 << index])) as Record<
  TaskResult,
  number
>;

/** What a source saw of one task on one host. */
export interface TaskReport {
  results: readonly TaskResult[];
  error?: string;
  files?: readonly string[];
}

export type HostWork = Pick<Host, "work" | "results" | "errors">;

/** One running of a task. A task inside an include that loops has one for each item. */
interface Entry {
  task: TaskInfo;
  position: number;
  /** Each host's results, as bits. */
  hosts: Map<string, number>;
}

interface Repeats {
  entries: Entry[];
  /** How often a host has had the task, for those that have had it more than once. */
  times: Map<string, number>;
}

function keyOf({ name, role, kind, place, tags, condition, check_mode }: TaskInfo): string {
  return JSON.stringify([name, role, kind, place?.file, place?.line, tags, condition, check_mode ?? false]);
}

function countsOf(positions: Map<TaskResult, number[]>, tasks: readonly Entry[]): NonNullable<Host["work"]> {
  const count = (...results: TaskResult[]): number =>
    unique(results.flatMap((result) => positions.get(result) ?? [])).filter((at) => isWork((tasks[at] as Entry).task))
      .length;
  const partlyChecked = count("ran") + count("failed") + count("unchecked") - count("ran", "failed", "unchecked");
  return {
    ran: count("ran"),
    changed: count("changed"),
    skipped: count("skipped", "unchecked") - partlyChecked,
    missed: count("missed", "missed_allowed"),
    failed: count("failed"),
  };
}

/** Collects what each task did on each host, from live events, logs or reports. */
export class WorkRecorder {
  readonly #entries: Entry[] = [];
  readonly #byKey = new Map<string, Repeats>();
  /** Spares a task that is given many times the making of its key. */
  readonly #byTask = new WeakMap<TaskInfo, Repeats>();
  readonly #errors = new Map<string, NonNullable<Host["errors"]>>();

  get tasks(): TaskInfo[] {
    return this.#entries.map(({ task }) => task);
  }

  /** Lists a task that may never get a result. */
  declare(task: TaskInfo): void {
    this.#entryOf(task, 0);
  }

  /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. */
  add(host: string, task: TaskInfo, { results, error, files }: TaskReport): void {
    const { entries, times } = this.#repeatsOf(task);
    const earlier = entries[0]?.hosts.has(host) ? (times.get(host) ?? 1) : 0;
    if (earlier > 0) times.set(host, earlier + 1);
    const entry = this.#entryOf(task, earlier);
    if (entry.hosts.size === 0) entry.task = { ...task };
    let bits = 0;
    for (const result of results) bits |= BITS[result];
    entry.hosts.set(host, bits);
    if (files) this.#addFiles(entry, files);
    if (error) this.#addError(host, entry, error);
  }

  /**
   * Adds the work of another run. The same task there is the same task here, and a host keeps its results from both.
   * Returns the position here of each of that run's tasks.
   */
  addRun(tasks: readonly TaskInfo[], hosts: Iterable<readonly [string, HostWork]>): number[] {
    const seen = new Map<Repeats, number>();
    const entries = tasks.map((task) => {
      const repeats = this.#repeatsOf(task);
      const nth = seen.get(repeats) ?? 0;
      seen.set(repeats, nth + 1);
      const entry = this.#entryOf(task, nth);
      if (task.files) this.#addFiles(entry, task.files);
      return entry;
    });
    for (const [name, host] of hosts) {
      for (const result of TASK_RESULTS) {
        for (const position of tasksWith(host, result)) {
          const byHost = (entries[position] as Entry).hosts;
          byHost.set(name, (byHost.get(name) ?? 0) | BITS[result]);
        }
      }
      for (const { task, detail } of host.errors ?? []) this.#addError(name, entries[task] as Entry, detail);
    }
    return entries.map(({ position }) => position);
  }

  /** The work of every host that has a result. */
  byHost(): Map<string, HostWork> {
    const all = new Map<string, Map<TaskResult, number[]>>();
    for (const { position, hosts } of this.#entries) {
      for (const [name, bits] of hosts) {
        const own = ensure(all, name, () => new Map());
        // What ran in one run was not skipped, whatever another run did with it.
        const kept = bits === BITS.skipped ? bits : bits & ~BITS.skipped;
        for (const result of TASK_RESULTS) if (kept & BITS[result]) ensure(own, result, () => []).push(position);
      }
    }
    return new Map(
      [...all].map(([name, positions]) => {
        const results = Object.fromEntries(mapValues(positions, toRanges));
        return [name, { work: countsOf(positions, this.#entries), results, errors: this.#errors.get(name) }];
      }),
    );
  }

  #repeatsOf(task: TaskInfo): Repeats {
    let repeats = this.#byTask.get(task);
    if (!repeats) {
      repeats = ensure(this.#byKey, keyOf(task), () => ({ entries: [], times: new Map() }));
      this.#byTask.set(task, repeats);
    }
    return repeats;
  }

  #entryOf(task: TaskInfo, nth: number): Entry {
    const { entries } = this.#repeatsOf(task);
    while (entries.length <= nth) {
      const entry = { task: { ...task }, position: this.#entries.length, hosts: new Map() };
      entries.push(entry);
      this.#entries.push(entry);
    }
    return entries[nth] as Entry;
  }

  #addFiles({ task }: Entry, files: readonly string[]): void {
    if (files.length > 0 && (task.files?.length ?? 0) < MOST_FILES)
      task.files = unique([...(task.files ?? []), ...files]).slice(0, MOST_FILES);
  }

  #addError(host: string, { position }: Entry, detail: string): void {
    const errors = ensure(this.#errors, host, () => []);
    if (errors.length < MOST_ERRORS && !errors.some(({ task }) => task === position))
      errors.push({ task: position, detail });
  }
}

const NO_WORK: HostWork = { work: { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 } };

/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
export function withWork(hosts: readonly Host[], recorder: WorkRecorder, isCheck: boolean): Host[] {
  const work = recorder.byHost();
  return hosts.map((host) => ({ ...host, ...(work.get(host.name) ?? NO_WORK), check_mode: isCheck || undefined }));
}
