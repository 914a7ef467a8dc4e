import type { TaskInfo } from "../../model/work.js";
import { isWorkAction, UNNAMED_WORK } from "../../model/work.js";

/** What a log says of a task before its results. */
export interface TaskHeading {
  /** As Ansible prints it, with its role. Empty where the format names no task. */
  title: string;
  isHandler?: boolean;
  isCheck?: boolean;
}

export type Purpose = "work" | "include" | "other";

const ROLE = /^([\w./-]+) : (.+)$/s;
/** Ansible prints the action of a task that has no name, and the role after `include_role`. */
const ACTION = /^(?:\S+ : )??((?:\w+\.)*(?:include|import)_role(?= : )|[\w.]+$)/;
/** The tasks that Ansible adds by itself. */
const IMPLICIT = /^(?:Gathering Facts|GATHERING FACTS)$|(?:^| : )Validating arguments against arg spec '/;
const INCLUDE = /^(?:ansible\.\w+\.)?include(?:_tasks|_role)?$/;
/** The actions that are no work, and still report a change. */
const CHANGES_INVENTORY = /(?:^|[ .])(?:add_host|group_by)$/;

export function purposeOfAction(action: string): Purpose {
  if (INCLUDE.test(action)) return "include";
  return isWorkAction(action) ? "work" : "other";
}

/** For text, which does not name the action. A task with a name of its own is taken for work. */
export function purposeOfTitle(title: string): Purpose {
  if (IMPLICIT.test(title)) return "other";
  const action = ACTION.exec(title)?.[1];
  return action ? purposeOfAction(action) : "work";
}

/** Whether a change under this title is one of the host's. A task named `setup` may well make one. */
export function canChangeHost(title: string): boolean {
  return !CHANGES_INVENTORY.test(title);
}

export function describeTask({ title, isHandler, isCheck }: TaskHeading, purpose: Purpose): TaskInfo {
  const [, role, name = title || UNNAMED_WORK] = (purpose === "work" && ROLE.exec(title)) || [];
  const kind = purpose === "include" ? "include" : isHandler ? "handler" : "task";
  return { name, role, kind, check_mode: isCheck || undefined };
}
