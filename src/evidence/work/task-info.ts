import type { Paths } from "../../config/paths.js";
import type { TaskInfo } from "../../model/work.js";
import { isReadOnlyAction, isWorkAction, withoutRolePath } from "../../model/work.js";
import { unique } from "../../util/collections.js";
import type { Task } from "../events.js";
import { builtinName, isInclude } from "../reach/inference.js";

function kindOf(task: Task): TaskInfo["kind"] {
  if (task.meta?.startsWith("end_")) return "end";
  if (isInclude(task)) return "include";
  if (!isWorkAction(task.action)) return "guard";
  return task.handler ? "handler" : "task";
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** A task of the plugin's, as the report has it. One from a log has no `paths`, and no tags. */
export function taskInfoOf(task: Task, paths?: Paths): TaskInfo {
  const kind = kindOf(task);
  const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
  const printed = task.name.slice(task.role ? `${task.role} : `.length : 0);
  const places = (all: string[]) => unlessEmpty(all.flatMap((path) => paths?.place(path) ?? []));
  const isReadOnly =
    kind === "guard" ? builtinName(task) === "assert" : task.never_changes || isReadOnlyAction(task.action);
  return {
    name,
    rendered_name: kind === "end" || printed === name ? undefined : printed,
    role: task.role ? withoutRolePath(task.role) : undefined,
    kind,
    place: paths?.place(task.path),
    tags: paths && unique([...task.tags, ...task.applied_tags]),
    condition: task.conditions.join(" and ") || undefined,
    included_by: places(task.included_by),
    read_only: (isReadOnly && kind !== "include") || undefined,
    restarts: (task.effect !== null && !task.does_more) || undefined,
    reboots: task.effect === "reboot" || undefined,
    rescued_in: places(task.rescued_in),
    rescue_of: task.rescue_of ? paths?.place(task.rescue_of) : undefined,
    own_tags: task.rescue_of ? unlessEmpty(task.own_tags) : undefined,
    run_once: task.run_once || undefined,
  };
}
