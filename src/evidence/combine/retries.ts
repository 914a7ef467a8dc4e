import type { Evidence } from "../../model/evidence.js";
import { inventoryName } from "../../model/host-name.js";
import type { Host } from "../../model/report/report.js";
import { has, keysWith, type Step, stepsOf } from "../../model/steps.js";
import { TASK_RESULTS, type TaskResult } from "../../model/task-results.js";
import { hasChanged, type TaskInfo, taskKey, tasksWith } from "../../model/work.js";
import { ensure, indexBy, mapValues } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { isHeldBack } from "../../verdict/consequences.js";
import { HANDLER_TROUBLES, isSamePlace, rollbackAfter } from "../../verdict/work-rules.js";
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

type Result = [position: number, result: TaskResult];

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

/** The tasks whose earlier result stands, since no later try ran them. */
function standingSteps({ host, tasks, calls }: Try, later: readonly Try[]): Step[] {
  const again = later.map((one) => ({ ...one, tried: keysWith(stepsOf(one.host, one.tasks), ...TRIED) }));
  // A script may repeat a playbook for other work, such as the next application. The arguments then differ.
  const needsSameCall = (step: Step): boolean => host.status !== "failed" && has(step, "error_hidden");
  const isReplaced = (step: Step): boolean =>
    again.some(
      (one) =>
        one.tried.has(taskKey(step.task)) &&
        (!needsSameCall(step) || calls.isMadeGoodBy(one.calls, host.name, step.position)),
    );
  const steps = stepsOf(host, tasks);
  const notRepeated = new Set(
    steps.filter((step) => has(step, ...TRIED, "not_needed", "not_run") && !isReplaced(step)),
  );
  // Where a `rescue` may have rolled back work that no later try did again, the error that set it off stands too.
  const changes = [...notRepeated].filter((step) => has(step, "changed", "maybe_changed"));
  return steps.filter(
    (step) => notRepeated.has(step) || (has(step, "failed") && rollbackAfter(step, changes, changes)),
  );
}

function withResults(host: Host, results: readonly Result[]): Host {
  const byResult = indexBy(results, ([, result]) => [result]);
  return { ...host, results: Object.fromEntries(mapValues(byResult, (own) => toRanges(own.map(([at]) => at)))) };
}

/** What is left of an earlier try: some results of tasks, under the status of the last try. */
function restOf(earlier: Try, later: readonly Try[]): Host[] {
  const { host, tasks } = earlier;
  const steps = standingSteps(earlier, later);
  if (steps.length === 0) return [];
  const standing = new Set(steps.map(({ position }) => position));
  // A second try does not notify a handler again.
  const owesHandler = steps.some((step) => step.task.kind !== "task" && has(step, ...HANDLER_TROUBLES));
  const kept = TASK_RESULTS.flatMap((result) =>
    tasksWith(host, result)
      .filter((at) => (result === "unhandled" ? owesHandler : standing.has(at)))
      .map((at): Result => {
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
  const steps = earlier.flatMap(({ host, tasks }) => stepsOf(host, tasks));
  const settled = keysWith(steps, ...TRIED, "skipped", "not_needed");
  const owed = stepsOf(last.host, last.tasks)
    .filter((step) => has(step, "not_needed") && /\bchanged\b/.test(step.task.condition ?? ""))
    .filter(({ task }) => !settled.has(taskKey(task)))
    .map(({ position }): Result => [position, "not_retried"]);
  return owed.length > 0 ? [withResults(last.host, owed)] : [];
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
      const key = JSON.stringify([job, host.name, run.record.hosts.get(inventoryName(host))?.address]);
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
