import { indexBy } from "../util/collections.js";
import type { Host } from "./report/report.js";
import { TASK_RESULTS, type TaskResult } from "./task-results.js";
import { type TaskInfo, taskKey, tasksWith } from "./work.js";

/** A task, and what became of it on one host. */
export interface Step {
  task: TaskInfo;
  position: number;
  results: readonly TaskResult[];
}

/** A local connection is the right one for any other host: a local one, or one that is managed through an API. */
export function isRemote({ evidence, status }: Host): boolean {
  return evidence === "connection" && status !== "local";
}

/** The tasks that have a result on the host, in their order. */
export function stepsOf(host: Host, tasks: readonly TaskInfo[] = []): Step[] {
  const counted = TASK_RESULTS.filter((result) => result !== "ran_locally" || isRemote(host));
  return [...indexBy(counted, (result) => tasksWith(host, result))]
    .sort(([a], [b]) => a - b)
    .map(([position, results]) => ({ task: tasks[position] as TaskInfo, position, results }));
}

export function has({ results }: Step, ...wanted: readonly TaskResult[]): boolean {
  return wanted.some((result) => results.includes(result));
}

/** The tasks that had one of these results, by keys that are equal from one run to the next. */
export function keysWith(steps: readonly Step[], ...wanted: readonly TaskResult[]): Set<string> {
  return new Set(steps.filter((step) => has(step, ...wanted)).map(({ task }) => taskKey(task)));
}
