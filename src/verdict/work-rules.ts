// The rules that say whether a host got the required work, whole. `rollcall explain not-done` has them in words.
import type { Place } from "../model/report/report.js";
import { has, type Step } from "../model/steps.js";

export const DONE = ["ran", "not_needed", "made_good"] as const;
/** The most telling first. */
const UNDONE = [
  "not_retried",
  "error_hidden",
  "missed",
  "missed_allowed",
  "dropped",
  "elsewhere",
  "unawaited",
  "unhandled",
  "not_run",
  "cut_off",
  "passed_over",
] as const;
export type Undone = (typeof UNDONE)[number];

/** How a handler can leave the tasks that notified it `unhandled`. */
export const HANDLER_TROUBLES = [
  "not_retried",
  "not_run",
  "error_hidden",
  "missed",
  "missed_allowed",
  "dropped",
  "unawaited",
  "elsewhere",
] as const;

export interface Judged {
  /** The tasks that decide. */
  deciding: Step[];
  isAnyDone: boolean;
  undone: (Step & { why: Undone })[];
}

/** Applies `may_fail`, given the positions of its tasks. Excusing a handler's error excuses those that notified it too. */
export function withErrorsExpected(steps: readonly Step[], mayFail: ReadonlySet<number>): readonly Step[] {
  if (mayFail.size === 0) return steps;
  const excused = steps.map((step): Step => {
    // That a download may fail does not mean that there was nothing to install.
    if (has(step, "after_error"))
      return { ...step, results: step.results.map((result) => (result === "not_needed" ? "left_out" : result)) };
    if (!mayFail.has(step.position)) return step;
    return { ...step, results: step.results.map((result) => (result === "error_hidden" ? "error_expected" : result)) };
  });
  const isInTrouble = (step: Step): boolean =>
    (step.task.kind === "handler" || step.task.kind === "include") && has(step, ...HANDLER_TROUBLES);
  if (!steps.some(isInTrouble) || excused.some(isInTrouble)) return excused;
  return excused.map((step) => ({ ...step, results: step.results.filter((result) => result !== "unhandled") }));
}

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

/** Whether one task stands in the `rescue` that covers the other. */
function rescues(rescuer: Step, { task }: Step): boolean {
  return task.rescued_in?.some((block) => isSamePlace(block, rescuer.task.rescue_of)) ?? false;
}

function changesHost({ task }: Step): boolean {
  return !task.read_only && task.kind !== "guard" && task.kind !== "end";
}

function didChangingWork(step: Step): boolean {
  return changesHost(step) && !step.task.check_mode && has(step, "ran") && !has(step, "ran_locally", "error_expected");
}

/** A loop that failed in part has changed the host all the same. */
function didSomeItems(step: Step): boolean {
  return has(step, "failed") && has(step, "changed") && !step.task.check_mode && !has(step, "ran_locally");
}

/**
 * Read-only tasks decide only where there is no other kind. A handler, or a `rescue` that was not needed, is no such
 * kind. An `assert` is read-only work only for a term, and an include is judged by its tasks where those are listed.
 */
function decidingOf(required: readonly Step[], term: string | undefined): Step[] {
  const tasks = required.filter(({ task: { kind, read_only, rescue_of }, results }) => {
    const counts =
      kind === "guard" ? read_only && term !== undefined : kind === "task" || (kind === "include" && !read_only);
    return counts && (!rescue_of || results.length > 0);
  });
  const changing = tasks.filter(changesHost);
  return changing.length > 0 ? changing : tasks;
}

/** That a host needs no restart says nothing of the work before it, if there is any. */
function isDone(step: Step, deciding: readonly Step[]): boolean {
  if (has(step, "ran_locally", "error_expected")) return false;
  if (has(step, "ran", "made_good")) return !step.task.check_mode;
  return has(step, ...DONE) && (!step.task.restarts || deciding.every(({ task }) => task.restarts));
}

/**
 * The task of a `rescue` that changed the host, as a rollback does, after this one had failed and some of that work had
 * been done in the block. A handler stands in no block, though it may set off the `rescue` of one.
 */
export function rollbackAfter(failed: Step, work: readonly Step[], all: readonly Step[]): Step | undefined {
  return all.find(
    (rescuer) =>
      rescuer.task.rescue_of &&
      has(rescuer, "changed", "maybe_changed") &&
      !has(rescuer, "ran_locally") &&
      !rescuer.task.check_mode &&
      (failed.task.kind === "handler" || rescues(rescuer, failed)) &&
      work.some((step) => rescues(rescuer, step) && (didChangingWork(step) || didSomeItems(step))),
  );
}

/** The hidden errors of other tasks that undo the required work all the same. */
function undoingErrors(required: readonly Step[], all: readonly Step[], isLog: boolean): Step[] {
  const isRequired = new Set(required);
  // Below -vv, a log does not show which task notified a handler.
  const mayBeTheirHandler = (step: Step): boolean =>
    isLog && step.task.kind === "handler" && changesHost(step) && !all.some((one) => has(one, "unhandled"));
  return all.filter(
    (step) =>
      has(step, "error_hidden") &&
      !isRequired.has(step) &&
      (rollbackAfter(step, required, all) || mayBeTheirHandler(step)),
  );
}

function whyUndone(step: Step, isDeciding: boolean, all: readonly Step[]): Undone | undefined {
  // A restart may well end its own session.
  const why = UNDONE.find((result) => has(step, result) && !(result === "dropped" && step.task.restarts));
  if (why === undefined || why === "unhandled" || why === "not_run") return why;
  const isOnlyLooking = !changesHost(step) || step.task.check_mode;
  if (!isOnlyLooking || (isDeciding && !step.task.check_mode)) return why;
  return why === "error_hidden" && rollbackAfter(step, all, all) ? why : undefined;
}

/** The author says that a task of the `rescue` does the work in another way, by giving it the term as its own tag. */
function isReplaced(step: Step, all: readonly Step[], term: string | undefined): boolean {
  const replaces = (other: Step): boolean =>
    rescues(other, step) && didChangingWork(other) && term !== undefined && (other.task.own_tags ?? []).includes(term);
  return all.some(replaces);
}

/**
 * The work is met when at least one of its tasks is done, and none is left undone. `all` are the tasks that have a
 * result on the host, required or not.
 */
export function judgeSteps(required: readonly Step[], all: readonly Step[], term?: string, isLog = false): Judged {
  const deciding = decidingOf(required, term);
  const isDeciding = new Set(deciding);
  const undone = [...required, ...undoingErrors(required, all, isLog)].flatMap((step) => {
    const why = whyUndone(step, isDeciding.has(step), all);
    const isExcused = (why === "error_hidden" || why === "cut_off") && isReplaced(step, all, term);
    return why && !isExcused ? [{ ...step, why }] : [];
  });
  // A handler that nobody notified is done, where the term matches only handlers.
  const isOnlyHandlers =
    term !== undefined &&
    deciding.length === 0 &&
    required.some((step) => step.task.kind === "handler" && !has(step, "ran_locally", "error_expected"));
  const didHandler =
    term === undefined && required.some((step) => step.task.kind === "handler" && didChangingWork(step));
  return {
    deciding,
    undone,
    isAnyDone: isOnlyHandlers || didHandler || deciding.some((step) => isDone(step, deciding)),
  };
}
