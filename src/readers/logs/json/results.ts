// What all the JSON formats share: a task's result, and a row of the recap.

import type { TaskOutcome } from "../../../model/observation.js";
import type { LoggedResult } from "../logged-result.js";
import { type NamedRow, parseCounters } from "../recap.js";
import type { Fields } from "../result-fields.js";
import { detached } from "../text/lines.js";
import { includeErrorIn, type TaskError, withException } from "../text/messages.js";
import type { Remark } from "../text/remarks.js";

/** What the json and jsonl callbacks, ansible-runner and ansible-navigator all come down to. */
export interface RunEvents {
  /** A new run begins, whether or not the last one ended. */
  restart(): void;
  /** Only ansible-runner has the banner of a play or a task. */
  play(name: string, banner: { isMarked?: boolean; pattern?: string }): void;
  noHosts(): void;
  task(name: string, banner?: { isMarked?: boolean; isHandler?: boolean }): void;
  unmatched(term: string): void;
  remark(remark: Remark): void;
  command(line: string): void;
  /** ansible-runner keeps the fields of a skipped item, and not those of a skipped task. */
  skippedItem(fields: Fields): void;
  /** Says that the task with this name is a handler. */
  handler(name: string): void;
  result(result: LoggedResult): void;
  error(message: string): void;
  stats(rows: NamedRow[]): void;
  unparsedSource(source: string): void;
  /** ansible-navigator's artifact has no recap but in the text of the run. Its tasks only add their actions to that. */
  action(title: string, action: string): void;
  output(line: string): void;
  /** A line that no task printed, and that may be part of a record. */
  aside(line: string): void;
  /** Takes a page of AWX's events, and returns those to read. */
  page(total: unknown, events: Json[]): Json[];
}

export type Json = Record<string, unknown>;

const NOT_COUNTED = /(?:^|\.)(?:include|import|meta)/;
export const OUTCOMES = new Map<string, TaskOutcome>([
  ["runner_on_ok", "ok"],
  ["runner_on_skipped", "skipped"],
  ["runner_on_failed", "failed"],
  ["runner_on_unreachable", "unreachable"],
]);

export const object = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});
export const text = (value: unknown): string => (typeof value === "string" ? value : "");

const itemsOf = (result: Json): Json[] => Object.values(object(result.results)).map(object);

export function outcomeOf(result: Json): TaskOutcome {
  // Under `ignore_unreachable`, only a loop's items say so.
  if (result.unreachable || itemsOf(result).some((item) => item.unreachable)) return "unreachable";
  if (result.failed) return "failed";
  return result.skipped ? "skipped" : "ok";
}

function errorOf(result: Json): TaskError {
  const inner = [result.results, result.failed_modules].flatMap((more) => Object.values(object(more)));
  const parts = [result, ...inner.map(object)];
  const messages = parts.flatMap((part) => [text(part.msg), text(part.module_stderr)]).filter(Boolean);
  const include = messages.length === 0 && includeErrorIn(`reason: ${text(result.reason)}`);
  if (include) return include;
  return {
    messages: withException(messages, text(result.exception).trimEnd().split("\n").at(-1)),
    moduleRan: parts.some((part) => "rc" in part || "cmd" in part || "url" in part),
  };
}

/** A condition leaves its reason in the result, or in each of a loop's items. Check mode leaves none. */
function mayBeUnchecked(result: Json, items: Json[]): boolean {
  return (items.length > 0 ? items : [result]).some((part) => !("skip_reason" in part || "skipped_reason" in part));
}

export function resultOf(
  host: string,
  result: Json,
  action: string,
  outcome: TaskOutcome,
  delegate?: string,
): LoggedResult {
  const delegated = object(result._ansible_delegated_vars);
  const items = itemsOf(result);
  return {
    host,
    delegate: delegate ?? (text(delegated.ansible_delegated_host ?? delegated.ansible_host) || undefined),
    outcome: outcome === "ok" && result.changed ? "changed" : outcome,
    isCounted: !NOT_COUNTED.test(action),
    action,
    hasChanged:
      Boolean(result.changed) &&
      (outcome === "ok" || items.some((item) => !item.failed && !item.unreachable && !item.skipped)),
    saysChanged: Boolean(result.changed),
    mayBeUnchecked: outcome === "skipped" && mayBeUnchecked(result, items),
    fields: outcome === "unreachable" ? undefined : result,
    items,
    error: outcome === "failed" || outcome === "unreachable" ? errorOf(result) : undefined,
  };
}

/** By way of the text, which knows what to make of a masked number. */
export function rowOf(name: string, counter: (column: string) => unknown): NamedRow {
  const counters = {
    ok: counter("ok"),
    changed: counter("changed"),
    unreachable: counter("unreachable") ?? counter("dark"),
    failed: counter("failures"),
    skipped: counter("skipped"),
    rescued: counter("rescued"),
    ignored: counter("ignored"),
  };
  const columns = Object.entries(counters).map(
    ([word, value]) => `${word}=${typeof value === "object" ? 0 : (value ?? 0)}`,
  );
  return parseCounters(detached(name), columns.join(" "));
}
