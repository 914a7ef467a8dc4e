// What the outermost fields of a task's result show. Text and JSON both come down to these.
import { hash } from "node:crypto";
import type { Reads } from "../../evidence/events.js";
import { LAST_RESULT } from "./logged-task.js";

export type Fields = Record<string, unknown>;

/** The fields that are read here. Of `stat`, only its presence counts. */
export const FIELD_NAMES = [
  ..."changed msg rc delta censored invocation stat ping evaluated_to elapsed port".split(" "),
  ..."skip_reason skipped_reason false_condition ansible_job_id finished failed_when_result".split(" "),
];

/** Finds the results that can say something of their own host. For the others, one result speaks for the task. */
export const WORTH_READING = /[Cc]heck mode|Would not run|"(?:ansible_job_id|censored|elapsed|invocation)"/;

const CHECK_WORDS =
  /^(?:Command would have run if not in check mode|Would not run command since|skipped, running in check mode|[Cc]heck mode(?:: No changes made| (?:is )?not (?:\(yet\) )?supported)|(?:remote module|This action) \(\S+\) does not support check)/;
const BY_CREATES = /(?:exists|does not exist), matching (?:creates|removes) option$|^skipped, since .* exist/;
/** Only a registered result has these attributes and tests. */
const READS_ERROR = /^[\s(]*(?:not[\s(]+)?(?!ansible_|item\b)\w+(?:\.(?:rc|failed)\b| is (?:not )?(?:failed|succe))/;
const READS_RESULT = /(?<![\w.])(?!ansible_|item\b)\w+(?:\.(?:stat\.|std(?:out|err)|changed\b)| is (?:not )?changed)/;

const FOR_ONE_CODE = /\.rc[\s|int]*==\s*[1-9]/;

function messageOf({ msg }: Fields): string {
  return typeof msg === "string" ? msg : "";
}

/** Every module's result has `changed`. plugins/callback/__init__.py takes it out of what `debug` prints. */
export function onlyTalks(fields: Fields): boolean {
  return !("changed" in fields);
}

export function isAssertion(fields: Fields): boolean {
  return "evaluated_to" in fields || fields.msg === "All assertions passed";
}

/** A command that has run says `changed`, even when it fails, unless `changed_when` says otherwise. */
export function onlyReads(fields: Fields, hasFailed: boolean): boolean {
  if (fields.changed || onlyTalks(fields)) return false;
  return hasFailed ? Boolean(fields.delta) : "stat" in fields || fields.ping === "pong";
}

/** A module says this in a check, and also in a real run under its own `check_mode: true`. */
export function namesCheckMode(fields: Fields): boolean {
  return !onlyTalks(fields) && CHECK_WORDS.test(messageOf(fields));
}

/** Whether a skipped result says that a condition, and not check mode, skipped it. A loop's items speak for it. */
export function namesCondition(fields: Fields): boolean {
  const hasReason = "skip_reason" in fields || "skipped_reason" in fields || "false_condition" in fields;
  return hasReason || fields.msg === "All items skipped";
}

export function isSkippedByCreates(fields: Fields): boolean {
  return BY_CREATES.test(messageOf(fields));
}

/** What a skipped task's false condition reads, if every clause of it reads a task's result. */
export function readsOf({ false_condition: condition }: Fields): Reads | undefined {
  const clauses = typeof condition === "string" ? condition.slice(0, 1000).split(" and ") : [""];
  if (!clauses.every((clause) => READS_ERROR.test(clause) || READS_RESULT.test(clause))) return undefined;
  return {
    names: [LAST_RESULT],
    about_error: clauses.every((clause) => READS_ERROR.test(clause) && !FOR_ONE_CODE.test(clause)),
  };
}

/** `wait_for` says `elapsed` too, with its port. */
export function isWaitForConnection(fields: Fields): boolean {
  return "elapsed" in fields && !("port" in fields) && !("msg" in fields);
}

/** Whether a result that did not fail is the module's own success, and not that of a `failed_when`. */
export function hasEndedWell(fields: Fields): boolean {
  return "rc" in fields ? !fields.rc : !("failed_when_result" in fields);
}

/** Equal for two results of one module with the same arguments. */
export function callOf({ invocation }: Fields, ...more: (string | undefined)[]): string | undefined {
  return invocation ? hash("sha1", JSON.stringify([invocation, more]), "base64") : undefined;
}
