import { unique } from "../util/collections.js";
import { eachId } from "../util/ranges.js";
import type { Host, Report } from "./report/report.js";
import { DOUBTS, type TaskResult } from "./task-results.js";

export type ReportedTask = NonNullable<Report["tasks"]>[number];
/** A task as its source describes it. */
export type TaskInfo = Omit<ReportedTask, "counts" | "hosts">;

/** The name of the work that a log counts without saying which tasks it was. */
export const UNNAMED_WORK = "(tasks that the log does not name)";

/** The built-in actions that gather facts, steer the play, talk or set variables. */
const NOT_WORK =
  /^(?:gather_facts|setup|include|include_vars|(?:include|import)_(?:tasks|role|playbook)|meta|debug|assert|fail|pause|set_fact|set_stats|group_by|add_host|validate_argument_spec)$/;

/** Whether an action, with or without its collection, is work. */
export function isWorkAction(action: string): boolean {
  return !NOT_WORK.test(action.replace(/^ansible\.(?:builtin|legacy|windows)\./, "")) && !/_facts$/.test(action);
}

/** The modules that cannot change a host. */
const READ_ONLY =
  /(?:^|\.)(?:win_)?(?:stat|ping|find|slurp|getent|whoami|wait_for|wait_for_connection|async_status|net_ping|\w+_info)$/;

export function isReadOnlyAction(action: string): boolean {
  return READ_ONLY.test(action);
}

/** Ansible prints a role that was given by its path with that path. */
export function withoutRolePath(title: string): string {
  return title.replace(/^[^\s:]*\/(?=[^\s/]+\/?(?: : |$))/, "");
}

export function isWork({ kind }: Pick<TaskInfo, "kind">): boolean {
  return kind === "task" || kind === "handler";
}

/** As Ansible prints it. */
export function taskTitle({ role, name }: Pick<TaskInfo, "role" | "name">): string {
  return role ? `${role} : ${name}` : name;
}

/** Equal for one task in several runs, in check mode or not. */
export function taskKey({ name, role, place, included_by }: TaskInfo): string {
  return JSON.stringify([name, role, place, included_by]);
}

/** The positions, in the report's `tasks`, of those that had one of these results on the host. */
export function tasksWith({ results }: Pick<Host, "results">, ...wanted: TaskResult[]): number[] {
  const positions: number[] = [];
  for (const result of wanted) eachId(results?.[result] ?? "", (position) => positions.push(position));
  return wanted.length > 1 ? unique(positions).sort((a, b) => a - b) : positions;
}

/** The tasks that check mode did not check. One that failed there, and was ignored or rescued, is among them. */
export function uncheckedOn(host: Host, tasks: readonly TaskInfo[]): number[] {
  const unchecked = tasksWith(host, "unchecked");
  if (host.status === "failed") return unchecked;
  const failed = tasksWith(host, "failed").filter((position) => host.check_mode || tasks[position]?.check_mode);
  return unique([...unchecked, ...failed]);
}

export function strongestDoubt(hosts: readonly Pick<Host, "doubt">[]): Host["doubt"] {
  return DOUBTS.find((doubt) => hosts.some((host) => host.doubt === doubt));
}

export function hasChanged({ work }: Pick<Host, "work">): boolean {
  return (work?.changed ?? 0) > 0;
}
