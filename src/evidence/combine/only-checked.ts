import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { keysWith, type Step, stepsOf } from "../../model/steps.js";
import { TASK_RESULTS } from "../../model/task-results.js";
import type { TaskInfo } from "../../model/work.js";
import { groupsOf } from "../../util/collections.js";

/** One run's result for a host. */
interface Entry {
  host: Host;
  tasks?: readonly TaskInfo[];
}

const NOT_SKIPPED = TASK_RESULTS.filter((result) => result !== "skipped" && result !== "left_out");

function workOf(entries: readonly Entry[]): Step[] {
  return entries
    .flatMap(({ host, tasks }) => stepsOf(host, tasks))
    .filter(({ task }) => task.kind === "task" && !task.read_only);
}

function hasWorkLeft(entries: readonly Entry[]): boolean {
  const checks = entries.filter(({ host }) => host.check_mode);
  const real = entries.filter(({ host }) => !host.check_mode);
  if (checks.length === 0 || real.length === 0) return false;
  const played = keysWith(workOf(real), ...NOT_SKIPPED);
  return [...keysWith(workOf(checks), "changed", "unchecked")].some((key) => !played.has(key));
}

/** The hosts for which a check found work to do, in a task that every real run skipped or lacked. */
export function onlyChecked(runs: readonly Evidence[]): Set<string> {
  const entries = runs.flatMap(({ hosts, tasks }) => hosts.map((host) => ({ host, tasks })));
  const unfinished = groupsOf(entries, ({ host }) => host.name).filter(hasWorkLeft);
  return new Set(unfinished.map(([{ host }]) => host.name));
}
