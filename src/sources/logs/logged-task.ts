import type { TaskInfo } from "../../model/work.js";
import { isWorkAction, UNNAMED_WORK } from "../../model/work.js";
import { detached } from "./text/lines.js";

/** What a log says of a task before its results. */
interface HeadingText {
  /** As Ansible prints it, with its role. Empty where the format names no task. */
  title: string;
  isHandler?: boolean;
  isCheck?: boolean;
}

export type Purpose = "work" | "include" | "other";

const MOST_HEADINGS = 1000;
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
function purposeOfTitle(title: string): Purpose {
  if (IMPLICIT.test(title)) return "other";
  const action = ACTION.exec(title)?.[1];
  return action ? purposeOfAction(action) : "work";
}

/** Whether a change under this title is one of the host's. A task named `setup` may well make one. */
export function canChangeHost(title: string): boolean {
  return !CHANGES_INVENTORY.test(title);
}

export function describeTask({ title, isHandler, isCheck }: HeadingText, purpose: Purpose): TaskInfo {
  const [, role, name = title || UNNAMED_WORK] = (purpose === "work" && ROLE.exec(title)) || [];
  const kind = purpose === "include" ? "include" : isHandler ? "handler" : "task";
  return { name, role, kind, check_mode: isCheck || undefined };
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
  readonly #tasks: Partial<Record<Purpose, TaskInfo>> = {};

  constructor({ title, isHandler = false, isCheck = false }: HeadingText) {
    this.title = detached(title);
    this.isHandler = isHandler;
    this.isCheck = isCheck;
    this.purpose = purposeOfTitle(title);
    this.runsOn = whereItRuns(title);
  }

  task(purpose: Purpose): TaskInfo {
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

  constructor(heading: Heading, previous?: Banner) {
    this.heading = heading;
    this.isRepeat = heading.title === previous?.heading.title;
    this.purpose = heading.purpose;
  }
}
