// Puts into words why a host's work is not whole, and what would settle it.

import type { Host } from "../model/report/report.js";
import { has, type Step } from "../model/steps.js";
import type { TaskResult } from "../model/task-results.js";
import type { TaskInfo } from "../model/work.js";
import { taskTitle, UNNAMED_WORK } from "../model/work.js";
import { indexBy, unique } from "../util/collections.js";
import { listed, shortened } from "../util/words.js";
import { HANDLER_TROUBLES, isSamePlace, type Judged, rollbackAfter, type Undone } from "./work-rules.js";

export interface Shortfall {
  why: string;
  task?: number;
  /** What became of that task, where it was left undone. */
  result?: TaskResult;
}

const MOST_NAMED = 3;
const LONGEST_CONDITION = 200;
const HIDDEN =
  ", and hides some results. The default callback shows all, with `display_ok_hosts` and `display_skipped_hosts` on";

/** What settles each way of leaving work undone. */
export const FIXES: Partial<Record<TaskResult, string>> = {
  error_hidden: "Fix the error.",
  error_expected:
    "If that is all that the task had to do, let it succeed: say in its `failed_when` which errors are real.",
  dropped: "Find out why the connection broke, and run again.",
  elsewhere:
    "Take `ansible_host` and `ansible_port` out of the variables. To run a task on another machine, use `delegate_to`.",
  ran_locally:
    "Remove `connection: local`. If the controller does this work for the host, use `delegate_to: localhost`.",
  unawaited: "Wait for it with `async_status` and `until`, or give it a `poll` above 0.",
  unhandled:
    "Run the handler's action on these hosts yourself, since a second run will not notify it. Then flush the handlers before the play ends, or give the handler a name that no other role uses.",
  not_retried: "Do that task's work on these hosts yourself, since another run may skip it too.",
  cut_off: "Fix the error that the `rescue` took over from.",
  passed_over:
    "Ansible asks only the first host. Use `meta: end_host` in place of `end_play`, or take `run_once` off the task.",
};
FIXES.not_run = FIXES.unhandled;

export function quotedTask(task: TaskInfo): string {
  return `\`${taskTitle(task)}\``;
}

function withCondition(task: TaskInfo): string {
  const { condition } = task;
  return quotedTask(task) + (condition ? ` (\`when: ${shortened(condition, LONGEST_CONDITION)}\`)` : "");
}

function named(steps: readonly Step[], describe = quotedTask): string {
  return listed(unique(steps.map(({ task }) => describe(task))), MOST_NAMED);
}

function enderOf(all: readonly Step[]): Step | undefined {
  return all.findLast((step) => step.task.kind === "end" && has(step, "ran"));
}

/** The task whose turn left this one undone. Several tasks may have one cause, and it is one finding. */
function causeOf(step: Judged["undone"][number], all: readonly Step[]): Step {
  const isFailureBefore = (other: Step): boolean =>
    has(other, "failed") &&
    (other.task.rescued_in ?? []).some((a) => step.task.rescued_in?.some((b) => isSamePlace(a, b)));
  if (step.why === "cut_off") return all.findLast(isFailureBefore) ?? step;
  if (step.why === "passed_over") return (!step.task.run_once && enderOf(all)) || step;
  const isHandler = (other: Step): boolean => other.task.kind !== "task" && has(other, ...HANDLER_TROUBLES);
  return (step.why === "unhandled" && all.find((other) => other.task.kind === "handler" && isHandler(other))) || step;
}

function inWords(cause: Step, why: Undone, others: readonly Step[], rollback?: Step): string {
  const task = quotedTask(cause.task);
  const neverRan = others.length > 0 ? `, so ${named(others)} never ran` : "";
  switch (why) {
    case "not_retried":
      return `the first try did not get ${task} done, and the second did not run it`;
    case "error_hidden":
      if (cause.task.run_once || !has(cause, "failed", "ran"))
        return `${task} ran once for all hosts and failed, and the error was hidden${neverRan}`;
      if (rollback && !neverRan)
        return `${task} failed, and a \`rescue\` ran ${quotedTask(rollback.task)}, which may have rolled the work back`;
      return has(cause, "failed")
        ? `${task} failed, and the error was ignored or rescued${neverRan}`
        : `${task} failed, and \`failed_when: false\` hid the error`;
    case "missed":
    case "missed_allowed":
      return `there was no connection for ${task}`;
    case "dropped":
      return `the connection dropped during ${task}`;
    case "elsewhere":
      return `a variable sent ${task} to another machine`;
    case "unawaited":
      return `${task} was started in the background, and nothing saw it end well`;
    case "unhandled":
      return `${task} notified a handler that never ran`;
    case "not_run":
      return `the handler ${task} was notified, and never ran`;
    case "cut_off":
      return `a \`rescue\` took over after another host's failure, so ${task} never ran`;
    case "passed_over":
      return cause.task.kind === "end"
        ? `another host ended the play at ${withCondition(cause.task)}${neverRan}`
        : `${withCondition(cause.task)} has \`run_once\`, and another host's condition skipped it for all`;
  }
}

/** One shortfall for each cause. */
export function whyUndone(undone: Judged["undone"], all: readonly Step[]): Shortfall[] {
  return [...indexBy(undone, (step) => [causeOf(step, all).position])].map(([position, steps]) => {
    const cause = all.find((step) => step.position === position) as Step;
    const own = steps.find((step) => step.position === position)?.why;
    const ofHandler = HANDLER_TROUBLES.find((one) => has(cause, one));
    const result = own ?? (cause.task.kind === "end" ? "passed_over" : (ofHandler ?? "error_hidden"));
    const left = steps.filter((step) => step.position !== position && step.why !== "unhandled");
    // `may_fail` would excuse the error, and not the tasks that never ran.
    const wasCutOff = left.some((step) => step.why === "cut_off");
    return {
      why: inWords(cause, result, left, rollbackAfter(cause, all, all)),
      task: position,
      result: wasCutOff ? "cut_off" : result,
    };
  });
}

/** Why none of the deciding tasks is done, where none is left undone either. */
export function whyNoneDone(
  deciding: readonly Step[],
  all: readonly Step[],
  tasks: readonly TaskInfo[],
  host: Host,
): Shortfall {
  const having = (...results: TaskResult[]): Step[] => deciding.filter((step) => has(step, ...results));
  const about = (step: Step, why: string): Shortfall => ({ why, task: step.position });
  const [local] = having("ran_locally");
  if (local) {
    const why = `${quotedTask(local.task)} ran on the controller, through \`connection: local\``;
    return { ...about(local, why), result: "ran_locally" };
  }
  const [expected] = having("error_expected");
  if (expected) {
    const why = `${quotedTask(expected.task)} ended with an error that is allowed, and no other task did the work`;
    return { ...about(expected, why), result: "error_expected" };
  }
  const [checked] = having("ran", "unchecked");
  if (checked) return about(checked, `${quotedTask(checked.task)} ran in check mode only`);
  const [dropped] = having("dropped");
  if (dropped) return about(dropped, `the connection dropped during ${quotedTask(dropped.task)}`);
  const skipped = having("skipped");
  const [first] = [...skipped, ...having("left_out", "not_needed"), ...deciding];
  if (!first) {
    if (host.evidence !== "log") return { why: "no play had such a task for the host, or `tags` left it out" };
    return {
      why: `the log shows no result of that task${tasks.some(({ name }) => name === UNNAMED_WORK) ? HIDDEN : ""}`,
    };
  }
  if (skipped.length > 0 && first.task.kind !== "include")
    return about(first, `a condition or an empty loop skipped ${named(skipped, withCondition)}`);
  const leadsThere = ({ task }: Step): boolean =>
    task === first.task || (first.task.included_by ?? []).some((place) => isSamePlace(place, task.place));
  const include = all.find((step) => step.task.kind === "include" && has(step, "skipped") && leadsThere(step));
  const holding = include && include.task !== first.task ? `, which holds ${quotedTask(first.task)}` : "";
  if (include) return about(include, `a condition skipped the include ${withCondition(include.task)}${holding}`);
  const ender = enderOf(all);
  if (ender) return about(ender, `${withCondition(ender.task)} ended the play before ${quotedTask(first.task)}`);
  if (first.results.length > 0) return about(first, `a condition skipped ${withCondition(first.task)}`);
  if (first.task.run_once)
    return about(first, `${quotedTask(first.task)} has \`run_once\`, so at most one host ran it`);
  return whyNoneDone([], all, tasks, host);
}
