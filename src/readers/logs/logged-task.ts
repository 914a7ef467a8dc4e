import type { Task } from "../../evidence/events.js";
import { isReadOnlyAction, isWorkAction, taskTitle, UNNAMED_WORK, withoutRolePath } from "../../model/work.js";
import { detached } from "./text/lines.js";

/** What a log says of a task before its results. */
interface HeadingText {
  /** As Ansible prints it, with its role. Empty where the format names no task. */
  title: string;
  isHandler?: boolean;
  isCheck?: boolean;
}

/** A `guard` runs on the controller, and counts only where it fails or reports a change. */
export type Purpose = "work" | "include" | "assert" | "guard" | "other";

const MOST_HEADINGS = 1000;
const ROLE = /^([\w./-]+) : (.+)$/s;
/** Ansible prints the action of a task that has no name, and the role after `include_role`. */
const ACTION = /^(?:\S+ : )??((?:\w+\.)*(?:include|import)_role(?= : )|[\w.]+$)/;
/** The tasks that Ansible adds by itself. */
const IMPLICIT = /^(?:Gathering Facts|GATHERING FACTS)$|(?:^| : )Validating arguments against arg spec '/;
const INCLUDE = /^(?:ansible\.\w+\.)?include(?:_tasks|_role)?$/;
/** The actions that are no work, and still report a change. */
const CHANGES_INVENTORY = /(?:^|[ .])(?:add_host|group_by)$/;
const GUARD = /^(?:ansible\.\w+\.)?(?:(assert)|debug|fail|set_fact|set_stats|pause)$/;
/** A log seldom shows a task's command, so only the first word of its name, or its module, says what it does. */
const ENDS_HOST =
  /^(?:\w+\.\w+\.)?(?:win_)?(?:reboot|shut(?:ting)? ?down|halt|power[ -]?(?:off|down|cycle))(?:ing)?(?![a-z])/i;
const RESTARTS = new RegExp(`^restart(?:ing)?(?![a-z])|${ENDS_HOST.source}`, "i");

export function purposeOfAction(action: string): Purpose {
  if (INCLUDE.test(action)) return "include";
  const guard = GUARD.exec(action);
  if (guard) return guard[1] ? "assert" : "guard";
  return isWorkAction(action) ? "work" : "other";
}

/** For text, which does not name the action. A task with a name of its own is taken for work. */
function purposeOfTitle(title: string): Purpose {
  if (IMPLICIT.test(title)) return "other";
  const action = ACTION.exec(title)?.[1];
  return action ? purposeOfAction(action) : "work";
}

/** Whether a change under this title is one of the host's. A task named `setup` may well make one. */
export function canChangeHost(title: string): boolean {
  return !CHANGES_INVENTORY.test(title);
}

/** A task may be named after a file, so only the part before ` : ` is taken for a role's path. */
export function shortTitle(title: string): string {
  return title.includes(" : ") ? withoutRolePath(title) : title;
}

/** What no log shows of a task. */
const UNKNOWN = {
  path: "",
  signature: "",
  tags: [],
  own_tags: [],
  applied_tags: [],
  conditions: [],
  included_by: [],
  rescued_in: [],
  rescue_of: null,
  meta: null,
  bare_module: false,
  delegated: false,
  run_once: false,
  never_changes: false,
  never_fails: false,
  does_more: false,
};
const ACTIONS: Record<Purpose, string> = {
  work: "",
  include: "include_tasks",
  assert: "assert",
  guard: "debug",
  other: "meta",
};
/** A log does not show `register`, so a condition that reads a result is taken to read that of the task before. */
export const LAST_RESULT = "last";

function effectOf(name: string): Task["effect"] {
  if (ENDS_HOST.test(name)) return /^(?:[\w.]+[._])?reboot/i.test(name) ? "reboot" : "halt";
  return RESTARTS.test(name) ? "restart" : null;
}

/** The task as the plugin would describe it, as far as its heading tells. */
export function describeTask({ title, isHandler = false }: HeadingText, purpose: Purpose): Task {
  const short = shortTitle(title);
  const [, role = null, name = short || UNNAMED_WORK] = (purpose !== "include" && ROLE.exec(short)) || [];
  return {
    id: title,
    name: taskTitle({ role: role ?? undefined, name }),
    written_name: name,
    role,
    action: ACTIONS[purpose],
    handler: isHandler,
    answers_to: isHandler ? [title, name] : [],
    registers: purpose === "work" ? [LAST_RESULT] : [],
    effect: purpose === "work" ? effectOf(name) : null,
    // Whatever reports a change or goes on after an outage was written to.
    sets_changed: purpose !== "other" && purpose !== "include",
    sets_ignore_unreachable: true,
    ...UNKNOWN,
  };
}

/** Where a task is known to do its work: never on the host, or on nothing else. */
export type RunsOn = "controller" | "host" | undefined;

const SHORT_ACTION = /^(?:\S+ : )?(?:ansible\.\w+\.)?(\w+|Gathering Facts)$/;
const ON_CONTROLLER =
  /^(?:debug|fail|assert|set_fact|set_stats|add_host|group_by|pause|meta|(?:include|import)(?:_tasks|_role|_vars)?)$/;
/** Not `ping`, which passes for a dead network device, nor `setup`, which may be the name of any task. */
const ON_HOST = /^(?:Gathering Facts|gather_facts|wait_for_connection)$/;

export function whereItRuns(title: string): RunsOn {
  const action = SHORT_ACTION.exec(title)?.[1] ?? "";
  if (ON_CONTROLLER.test(action)) return "controller";
  return ON_HOST.test(action) ? "host" : undefined;
}

/** A heading, with all that follows from it. */
export class Heading implements HeadingText {
  readonly title: string;
  readonly isHandler: boolean;
  readonly isCheck: boolean;
  readonly purpose: Purpose;
  readonly runsOn: RunsOn;
  /** Its title is that of a module which cannot change a host. */
  readonly isReadOnly: boolean;
  readonly #tasks: Partial<Record<Purpose, Task>> = {};

  constructor({ title, isHandler = false, isCheck = false }: HeadingText) {
    this.title = detached(title);
    this.isHandler = isHandler;
    this.isCheck = isCheck;
    this.purpose = purposeOfTitle(title);
    this.runsOn = whereItRuns(title);
    this.isReadOnly = isReadOnlyAction(ACTION.exec(title)?.[1] ?? "");
  }

  task(purpose: Purpose): Task {
    this.#tasks[purpose] ??= describeTask(this, purpose);
    return this.#tasks[purpose];
  }
}

/** The headings seen lately. The free strategy prints one again for nearly every result. */
export class Headings {
  readonly #byTitle = new Map<string, Heading>();

  of(title: string, isHandler: boolean, isCheck: boolean): Heading {
    const known = this.#byTitle.get(title);
    if (known?.isHandler === isHandler && known.isCheck === isCheck) return known;
    if (this.#byTitle.size >= MOST_HEADINGS) this.#byTitle.clear();
    const heading = new Heading({ title, isHandler, isCheck });
    this.#byTitle.set(heading.title, heading);
    return heading;
  }
}

/** One printing of a heading. */
export class Banner {
  readonly heading: Heading;
  /** It follows a banner with the same title, so it is another task. */
  readonly isRepeat: boolean;
  /** The lines below a banner can correct what its title suggests. */
  purpose: Purpose;
  /** What its results have shown so far of whether the task only reads. */
  isReadOnly?: boolean;

  constructor(heading: Heading, previous?: Banner) {
    this.heading = heading;
    this.isRepeat = heading.title === previous?.heading.title;
    this.purpose = heading.purpose;
  }
}
