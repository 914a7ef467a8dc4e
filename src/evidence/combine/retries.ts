import type { Evidence } from "../../model/evidence.js";
import { withoutLabel } from "../../model/host-name.js";
import type { Host, Place } from "../../model/report/report.js";
import { TASK_RESULTS, type TaskResult } from "../../model/task-results.js";
import { hasChanged, type TaskInfo, taskKey, tasksWith } from "../../model/work.js";
import { ensure, indexBy, mapValues } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { isHeldBack } from "../../verdict/consequences.js";
import { HANDLER_TROUBLES, isSamePlace } from "../../verdict/work-rules.js";
import type { Played } from "../launched.js";
import type { Calls } from "../work/calls.js";
import { wasNotNeeded } from "./hosts.js";
import { inventoryOf } from "./namesakes.js";

/** One try of a job on one host. */
interface Try {
  host: Host;
  tasks: readonly TaskInfo[];
  calls: Calls;
  /** It came to the host, and to its own end. Only such a try replaces an earlier one. */
  counts: boolean;
}

const TRIED: TaskResult[] = ["ran", "failed", "missed", "missed_allowed", "dropped", "unchecked"];

/** Equal for two tries of the same playbooks, whatever their limits. */
function jobOf({ evidence, launch }: Played, start: string): string {
  const { playbooks, tags, skip_tags, start_at_task, variables } = evidence.ran ?? {};
  return JSON.stringify([
    playbooks,
    tags,
    skip_tags,
    start_at_task,
    variables,
    launch.check,
    inventoryOf(launch, start),
  ]);
}

function keysOf({ host, tasks }: Try, ...results: TaskResult[]): Set<string> {
  return new Set(tasksWith(host, ...results).map((position) => taskKey(tasks[position] as TaskInfo)));
}

/** The tasks whose earlier result stands, since no later try ran them. */
function standingTasks(earlier: Try, later: readonly Try[]): Set<number> {
  const { host, tasks, calls } = earlier;
  const again = later.map((one) => ({ ...one, tried: keysOf(one, ...TRIED) }));
  // A script may repeat a playbook for other work, such as the next application. The arguments then differ.
  const hidden = new Set(host.status === "failed" ? [] : tasksWith(host, "error_hidden"));
  const isReplaced = (position: number): boolean =>
    again.some(
      (one) =>
        one.tried.has(taskKey(tasks[position] as TaskInfo)) &&
        (!hidden.has(position) || calls.isMadeGoodBy(one.calls, host.name, position)),
    );
  const standing = new Set(tasksWith(host, ...TRIED, "not_needed", "not_run").filter((at) => !isReplaced(at)));
  // Where a `rescue` may have rolled back work that no later try did again, the error that set it off stands too.
  const changed = tasksWith(host, "changed").flatMap((at) => (standing.has(at) && tasks[at]) || []);
  const isIn = (block: Place, task?: TaskInfo): boolean =>
    task?.rescued_in?.some((own) => isSamePlace(own, block)) ?? false;
  const rolledBack = changed
    .flatMap(({ rescue_of }) => rescue_of ?? [])
    .filter((block) => changed.some((task) => isIn(block, task)));
  for (const at of tasksWith(host, "failed")) if (rolledBack.some((block) => isIn(block, tasks[at]))) standing.add(at);
  return standing;
}

function withResults(host: Host, results: [position: number, result: TaskResult][]): Host {
  const byResult = indexBy(results, ([, result]) => [result]);
  return { ...host, results: Object.fromEntries(mapValues(byResult, (own) => toRanges(own.map(([at]) => at)))) };
}

/** What is left of an earlier try: some results of tasks, under the status of the last try. */
function restOf(earlier: Try, later: readonly Try[]): Host[] {
  const { host, tasks } = earlier;
  const standing = standingTasks(earlier, later);
  if (standing.size === 0) return [];
  // A second try does not notify a handler again.
  const owesHandler = tasksWith(host, ...HANDLER_TROUBLES).some((at) => standing.has(at) && tasks[at]?.kind !== "task");
  const kept = TASK_RESULTS.flatMap((result) =>
    tasksWith(host, result)
      .filter((at) => (result === "unhandled" ? owesHandler : standing.has(at)))
      .map((at): [number, TaskResult] => {
        const wasFatal = result === "error_hidden" && isSamePlace(host.task?.place, tasks[at]?.place);
        return [at, wasFatal ? "not_retried" : result];
      }),
  );
  const errors = host.errors?.filter(({ task }) => standing.has(task));
  return [withResults({ ...(later.at(-1) as Try).host, errors }, kept)];
}

/**
 * A second try skips a task with `when: download is changed`, since the first did the download. If the first never came
 * to that task, it has not been done.
 */
function skippedForGood(last: Try, earlier: readonly Try[]): Host[] {
  if (!earlier.some(({ host }) => hasChanged(host))) return [];
  const settled = new Set(earlier.flatMap((one) => [...keysOf(one, ...TRIED, "skipped", "not_needed")]));
  const owed = tasksWith(last.host, "not_needed").filter((at) => {
    const task = last.tasks[at] as TaskInfo;
    return /\bchanged\b/.test(task.condition ?? "") && !settled.has(taskKey(task));
  });
  const results = owed.map((at): [number, TaskResult] => [at, "not_retried"]);
  return owed.length > 0 ? [withResults(last.host, results)] : [];
}

/** Where a command plays the same thing again, a host's later result replaces its earlier one. */
export function withoutRetried(all: readonly Played[], start: string): Evidence[] {
  const byJobAndHost = new Map<string, Try[]>();
  const runs = all.map((played) => {
    const { evidence, run } = played;
    const job = jobOf(played, start);
    const hosts = evidence.hosts.map((host) => {
      const counts = Boolean(run.exit && host.work) && !isHeldBack(host) && !wasNotNeeded(host);
      const own = { host, tasks: evidence.tasks ?? [], calls: run.work.calls, counts };
      const key = JSON.stringify([job, host.name, run.record.hosts.get(withoutLabel(host.name))?.address]);
      const tries = ensure(byJobAndHost, key, (): Try[] => []);
      return { own, tries, index: tries.push(own) - 1 };
    });
    return { evidence, hosts };
  });
  return runs.map(({ evidence, hosts }) => ({
    ...evidence,
    hosts: hosts.flatMap(({ own, tries, index }) => {
      const later = tries.slice(index + 1).filter(({ counts }) => counts);
      return later.length > 0 ? restOf(own, later) : [own.host, ...skippedForGood(own, tries.slice(0, index))];
    }),
  }));
}
