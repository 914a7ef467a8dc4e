// The events of ansible-runner, which AWX stores too.

import { stripVTControlCharacters } from "node:util";
import type { TaskOutcome } from "../../../model/observation.js";
import { unparsedSourceIn } from "../text/inventory-warning.js";
import { fieldsIn } from "../text/outline.js";
import { parseLine } from "../text/parse-line.js";
import { remarkIn } from "../text/remarks.js";
import { type Json, OUTCOMES, object, type RunEvents, resultOf, rowOf, text } from "./results.js";

export const COLUMNS = "ok changed dark failures ignored rescued skipped processed".split(" ");

const MOST_PRINTED = 4000;

/** The first lines that Ansible printed for an event of ansible-runner. */
function printedLines(stdout: unknown): string[] {
  return stripVTControlCharacters(text(stdout).slice(0, MOST_PRINTED))
    .trim()
    .split(/[\r\n]+/);
}

/** As Ansible prints it. */
function titleOf({ role, task }: Json): string {
  return role && !text(task).startsWith(`${role} : `) ? `${text(role)} : ${text(task)}` : text(task);
}

function bannerIn(stdout: unknown): { isMarked?: boolean; isHandler?: boolean } {
  const parsed = printedLines(stdout)
    .map(parseLine)
    .find((line) => line?.kind === "task" || line?.kind === "play");
  return parsed && "text" in parsed ? { isMarked: parsed.isCheck, isHandler: parsed.isHandler } : {};
}

function readRunnerResult(data: Json, stdout: unknown, outcome: TaskOutcome, events: RunEvents): void {
  // Only the text names a delegate, and at -v the reason for a skip.
  const parsed = text(stdout).includes(" -> ") ? parseLine(printedLines(stdout)[0] ?? "") : undefined;
  const delegate = parsed?.kind === "result" ? parsed.delegate : undefined;
  const fields = data.res ?? fieldsIn(printedLines(stdout).join("\n"));
  events.task(titleOf(data));
  events.result(resultOf(text(data.host), object(fields), text(data.task_action), outcome, delegate));
}

/** The warnings, errors and remarks that only an event's text has. */
function readPrinted(stdout: unknown, events: RunEvents, mayStop: boolean): void {
  const lines = printedLines(stdout);
  for (const line of lines) {
    const found = remarkIn(line);
    if (found?.at === 0) events.remark(found.remark);
  }
  if (!mayStop) return;
  const source = unparsedSourceIn(lines.join("\n"));
  if (source) events.unparsedSource(source);
  const parsed = parseLine(lines[0] ?? "");
  if (parsed?.kind === "error") events.error(parsed.text);
  else if (parsed?.kind === "unmatched") events.unmatched(parsed.text);
}

export function readRunnerEvent(name: string, { event_data, stdout }: Json, events: RunEvents): void {
  const data = object(event_data);
  const outcome = OUTCOMES.get(name);
  if (name === "verbose")
    for (const line of stripVTControlCharacters(text(stdout)).split(/[\r\n]+/)) events.aside(line);
  if (outcome) readRunnerResult(data, stdout, outcome, events);
  else if (name === "playbook_on_start") {
    events.restart();
    readPrinted(stdout, events, false);
  } else if (name === "playbook_on_play_start")
    events.play(text(data.play), { ...bannerIn(stdout), pattern: text(data.play_pattern) });
  else if (name === "playbook_on_task_start") events.task(titleOf(data), bannerIn(stdout));
  else if (name === "runner_item_on_skipped") events.skippedItem(object(data.res));
  else if (name === "playbook_on_no_hosts_matched") events.noHosts();
  else if (name === "playbook_on_stats") {
    const hosts = new Set(COLUMNS.flatMap((column) => Object.keys(object(data[column]))));
    events.stats([...hosts].sort().map((host) => rowOf(host, (column) => object(data[column])[host])));
  } else if (name === "playbook_on_notify") readPrinted(stdout, events, false);
  else if (name === "error" || name === "verbose" || name === "warning") readPrinted(stdout, events, true);
}
