import type { Host } from "../../model/report/report.js";
import type { TaskResult } from "../../model/task-results.js";
import { TASK_RESULTS } from "../../model/task-results.js";
import type { TaskInfo } from "../../model/work.js";
import { isWork, tasksWith } from "../../model/work.js";
import { ensure, mapValues, unique } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";

const MOST_FILES = 20;
const MOST_ERRORS = 3;
/** The limits of a bounded recorder, in tasks times hosts. */
const MOST_FOR_REPEATS = 300_000;
const MOST_FOR_NEW_TASKS = 3_000_000;
/** A task takes up room in the report even where there are few hosts. */
const LEAST_HOSTS = 200;
const FURTHER_TASKS: TaskInfo = { name: "(further tasks)", kind: "task" };

const BITS = Object.fromEntries(TASK_RESULTS.map((result, index) => [result, 1 << index])) as Record<
  TaskResult,
  number
>;

/** The host came to the task in some run, so it does not matter that another run left it out. */
const CAME_TO_IT = BITS.ran | BITS.failed | BITS.missed | BITS.missed_allowed | BITS.dropped | BITS.unchecked;

const resultsByBits = new Map<number, TaskResult[]>();

function resultsOf(bits: number): TaskResult[] {
  return ensure(resultsByBits, bits, () => TASK_RESULTS.filter((result) => bits & BITS[result]));
}

export type WorkCounts = NonNullable<Host["work"]>;
export const NO_COUNTS: Readonly<WorkCounts> = { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 };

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
  /** Each host's results, as bits, by the host's number. Empty until the task has a result. */
  bits: Uint32Array;
}

interface Repeats {
  task: TaskInfo;
  entries: Entry[];
  /** How often a host has had the task, by the host's number, for those that have had it more than once. */
  times: number[];
}

function keyOf({
  name,
  role,
  kind,
  place,
  tags,
  condition,
  check_mode,
  read_only,
  included_by = [],
}: TaskInfo): string {
  const places = [place, ...included_by].map((one) => [one?.file, one?.line]);
  return JSON.stringify([name, role, kind, places, tags, condition, check_mode ?? false, read_only ?? false]);
}

function count(work: WorkCounts, bits: number): void {
  if (bits & BITS.ran) work.ran++;
  if (bits & BITS.changed) work.changed++;
  if (bits & (BITS.skipped | BITS.unchecked) && !(bits & (BITS.ran | BITS.failed))) work.skipped++;
  if (bits & (BITS.missed | BITS.missed_allowed)) work.missed++;
  if (bits & BITS.failed) work.failed++;
}

/** Collects what each task did on each host, from live events, logs or reports. */
export class WorkRecorder {
  readonly #entries: Entry[] = [];
  readonly #byKey = new Map<string, Repeats>();
  /** Spares a task that is given many times the making of its key. */
  readonly #byTask = new WeakMap<TaskInfo, Repeats>();
  readonly #errors = new Map<string, NonNullable<Host["errors"]>>();
  readonly #numbers = new Map<string, number>();
  readonly #isBounded: boolean;

  /**
   * A log has no end to its tasks. Past its first limit, a bounded recorder adds a repeated task to that task's last
   * entry. Past its second, all new tasks share one entry. Its own counts are then too low.
   */
  constructor({ isBounded = false } = {}) {
    this.#isBounded = isBounded;
  }

  get tasks(): TaskInfo[] {
    return this.#entries.map(({ task }) => task);
  }

  /** Lists a task that may never get a result. */
  declare(task: TaskInfo): void {
    this.#entryOf(this.#repeatsOf(task), 0);
  }

  /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. Returns its position. */
  add(host: string, task: TaskInfo, { results, error, files }: TaskReport): number {
    const number = this.#numberOf(host);
    const repeats = this.#repeatsOf(task);
    const earlier = repeats.entries[0]?.bits[number] ? (repeats.times[number] ?? 1) : 0;
    if (earlier > 0) repeats.times[number] = earlier + 1;
    const entry = this.#entryOf(repeats, earlier);
    if (entry.bits.length === 0 && repeats.task !== FURTHER_TASKS) entry.task = { ...task };
    for (const result of results) this.#mark(entry, number, result);
    if (files) this.#addFiles(entry, files);
    if (error) this.#addError(host, entry, error);
    return entry.position;
  }

  /** For a task that the host may have come to by another way. */
  addIfNone(host: string, task: TaskInfo, results: readonly TaskResult[]): void {
    const [entry, number] = [this.#entryOf(this.#repeatsOf(task), 0), this.#numberOf(host)];
    if (!entry.bits[number]) for (const result of results) this.#mark(entry, number, result);
  }

  /** Adds what became known of a task only later. */
  amend(host: string, position: number, result: TaskResult): void {
    this.#mark(this.#entries[position] as Entry, this.#numberOf(host), result);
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
      const entry = this.#entryOf(repeats, nth);
      if (task.files) this.#addFiles(entry, task.files);
      return entry;
    });
    for (const [name, host] of hosts) {
      const number = this.#numberOf(name);
      for (const result of TASK_RESULTS) {
        for (const position of tasksWith(host, result)) this.#mark(entries[position] as Entry, number, result);
      }
      for (const { task, detail } of host.errors ?? []) this.#addError(name, entries[task] as Entry, detail);
    }
    return entries.map(({ position }) => position);
  }

  /** The work of every host that has a result. */
  byHost(): Map<string, HostWork> {
    const all = new Map<string, HostWork>();
    for (const [name, number] of this.#numbers) {
      const positions = new Map<TaskResult, number[]>();
      const work = { ...NO_COUNTS };
      for (const { task, position, bits } of this.#entries) {
        const own = bits[number];
        if (!own) continue;
        const kept = own & CAME_TO_IT ? own & ~(BITS.skipped | BITS.left_out) : own;
        for (const result of resultsOf(kept)) ensure(positions, result, () => []).push(position);
        if (isWork(task)) count(work, kept);
        else if (kept & BITS.changed) work.changed++;
      }
      const results = Object.fromEntries(mapValues(positions, toRanges));
      if (positions.size > 0) all.set(name, { work, results, errors: this.#errors.get(name) });
    }
    return all;
  }

  #numberOf(host: string): number {
    const known = this.#numbers.get(host);
    if (known === undefined) this.#numbers.set(host, this.#numbers.size);
    return known ?? this.#numbers.size - 1;
  }

  #mark(entry: Entry, number: number, result: TaskResult): void {
    if (number >= entry.bits.length) {
      const grown = new Uint32Array(Math.max(this.#numbers.size, 2 * entry.bits.length));
      grown.set(entry.bits);
      entry.bits = grown;
    }
    entry.bits[number] = (entry.bits[number] as number) | BITS[result];
  }

  #isPast(limit: number): boolean {
    return this.#isBounded && this.#entries.length * Math.max(this.#numbers.size, LEAST_HOSTS) >= limit;
  }

  #repeatsOf(task: TaskInfo): Repeats {
    let repeats = this.#byTask.get(task);
    if (!repeats) {
      const listed = this.#isPast(MOST_FOR_NEW_TASKS) && !this.#byKey.has(keyOf(task)) ? FURTHER_TASKS : task;
      repeats = ensure(this.#byKey, keyOf(listed), () => ({ task: listed, entries: [], times: [] }));
      this.#byTask.set(task, repeats);
    }
    return repeats;
  }

  #entryOf({ task, entries }: Repeats, nth: number): Entry {
    while (entries.length <= nth) {
      if (entries.length > 0 && this.#isPast(MOST_FOR_REPEATS)) return entries.at(-1) as Entry;
      const entry = { task: { ...task }, position: this.#entries.length, bits: new Uint32Array(0) };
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

/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
export function withWork(hosts: readonly Host[], recorder: Pick<WorkRecorder, "byHost">, isCheck: boolean): Host[] {
  const work = recorder.byHost();
  return hosts.map((host) => ({
    ...host,
    ...(work.get(host.name) ?? { work: NO_COUNTS }),
    check_mode: isCheck || undefined,
  }));
}
