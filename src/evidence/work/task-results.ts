// What one result, with the calls of its action, says of a task.

import type { TaskResult } from "../../model/task-results.js";
import { isWork, type TaskInfo } from "../../model/work.js";
import type { NonEmpty } from "../../util/collections.js";
import { causeIn } from "../../verdict/classify.js";
import type { Attempt, ResultEvent, Task } from "../events.js";

/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection(event: ResultEvent, task: Task): TaskResult {
  const { effect, ignored } = event;
  const wasCutOff = causeIn(event) === "dropped";
  if (ignored && wasCutOff && effect && effect !== "restart") return "ran";
  if (!task.sets_ignore_unreachable) return "missed";
  return wasCutOff ? "dropped" : "missed_allowed";
}

export function resultsOf(
  event: ResultEvent,
  task: Task,
  attempts: readonly Attempt[],
  isCheck: boolean,
): NonEmpty<TaskResult> {
  const { outcome, changed, says_changed, reads } = event;
  const changes: TaskResult[] = changed ? ["changed"] : says_changed && !isCheck ? ["maybe_changed"] : [];
  if (outcome === "unreachable" || event.item_unreachable) return [withoutConnection(event, task), ...changes];
  const isUnchecked =
    attempts.some(({ skipped, already_done, check_mode }) => skipped && check_mode && !already_done) ||
    (isCheck && reads?.names.includes("ansible_check_mode") === true);
  if (outcome === "skipped" && !attempts.some(({ already_done }) => already_done))
    return [isUnchecked ? "unchecked" : "skipped"];
  return [outcome === "failed" ? "failed" : "ran", ...changes, ...(isUnchecked ? (["unchecked"] as const) : [])];
}

/** An `assert` is no work, but a term may require it. */
export function canBeRequired(info: TaskInfo): boolean {
  return isWork(info) || (info.kind === "guard" && info.read_only === true);
}

/** A task that is no work still matters where it reports a change, or where its failure cuts work off. */
export function bearsOnWork({ outcome, changed, ignored }: ResultEvent, task: Task, info: TaskInfo): boolean {
  if (canBeRequired(info) || (changed && task.sets_changed)) return true;
  return outcome === "failed" && (info.kind === "include" || (!ignored && task.rescued_in.length > 0));
}
