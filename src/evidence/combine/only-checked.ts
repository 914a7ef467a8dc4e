import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { keysWith, type Step, stepsOf } from "../../model/steps.js";
import { TASK_RESULTS } from "../../model/task-results.js";
import { groupsOf } from "../../util/collections.js";

/** One run's result for a host. */
interface Entry {
  host: Host;
  run: Evidence;
}

const NOT_SKIPPED = TASK_RESULTS.filter((result) => result !== "skipped" && result !== "left_out");

function workOf(entries: readonly Entry[]): Step[] {
  return entries
    .flatMap(({ host, run }) => stepsOf(host, run.tasks))
    .filter(({ task }) => task.kind === "task" && !task.read_only);
}

/** With `-e app=shop` and `-e app=blog`, one task does different work. A variable that only one run has shows nothing. */
function isOtherWork({ ran: one }: Evidence, { ran: other }: Evidence): boolean {
  return Object.entries(one?.variables ?? {}).some(([name, value]) => (other?.variables?.[name] ?? value) !== value);
}

function hasWorkLeft(entries: readonly Entry[]): boolean {
  const real = entries.filter(({ host }) => !host.check_mode);
  const isLeft = (check: Entry): boolean => {
    const played = keysWith(workOf(real.filter(({ run }) => !isOtherWork(run, check.run))), ...NOT_SKIPPED);
    return [...keysWith(workOf([check]), "changed", "unchecked")].some((key) => !played.has(key));
  };
  return real.length > 0 && entries.some((entry) => entry.host.check_mode && isLeft(entry));
}

/** The hosts for which a check found work to do, in a task that no real run of the same work came to. */
export function onlyChecked(runs: readonly Evidence[]): Set<string> {
  const entries = runs.flatMap((run) => run.hosts.map((host) => ({ host, run })));
  const unfinished = groupsOf(entries, ({ host }) => host.name).filter(hasWorkLeft);
  return new Set(unfinished.map(([{ host }]) => host.name));
}
