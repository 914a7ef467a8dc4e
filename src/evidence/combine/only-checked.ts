import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { TASK_RESULTS, type TaskResult } from "../../model/task-results.js";
import { type TaskInfo, taskKey, tasksWith } from "../../model/work.js";
import { groupsOf } from "../../util/collections.js";

/** One run's result for a host. */
interface Entry {
  host: Host;
  tasks: readonly TaskInfo[];
}

const NOT_SKIPPED = TASK_RESULTS.filter((result) => result !== "skipped" && result !== "left_out");

function workWith(entries: readonly Entry[], results: readonly TaskResult[]): string[] {
  return entries
    .flatMap(({ host, tasks }) => tasksWith(host, ...results).flatMap((position) => tasks[position] ?? []))
    .filter((task) => task.kind === "task" && !task.read_only)
    .map(taskKey);
}

function hasWorkLeft(entries: readonly Entry[]): boolean {
  const checks = entries.filter(({ host }) => host.check_mode);
  const real = entries.filter(({ host }) => !host.check_mode);
  if (checks.length === 0 || real.length === 0) return false;
  const played = new Set(workWith(real, NOT_SKIPPED));
  return workWith(checks, ["changed", "unchecked"]).some((key) => !played.has(key));
}

/** The hosts for which a check found work to do, in a task that every real run skipped or lacked. */
export function onlyChecked(runs: readonly Evidence[]): Set<string> {
  const entries = runs.flatMap(({ hosts, tasks = [] }) => hosts.map((host) => ({ host, tasks })));
  const unfinished = groupsOf(entries, ({ host }) => host.name).filter(hasWorkLeft);
  return new Set(unfinished.map(([{ host }]) => host.name));
}
