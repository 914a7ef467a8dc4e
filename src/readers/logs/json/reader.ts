import { stripVTControlCharacters } from "node:util";
import type { TaskOutcome } from "../../../model/observation.js";
import type { LoggedResult } from "../logged-run.js";
import { type NamedRow, parseCounters } from "../recap.js";
import { FIELD_NAMES, type Fields } from "../result-fields.js";
import { unparsedSourceIn } from "../text/inventory-warning.js";
import { detached } from "../text/lines.js";
import { includeErrorIn, type TaskError, withException } from "../text/messages.js";
import { fieldsIn } from "../text/outline.js";
import { parseLine } from "../text/parse-line.js";
import { type Remark, remarkIn } from "../text/remarks.js";
import { JsonScanner, type Selection } from "./scanner.js";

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

type Json = Record<string, unknown>;

const NOT_COUNTED = /(?:^|\.)(?:include|import|meta)/;
const OUTCOMES = new Map<string, TaskOutcome>([
  ["runner_on_ok", "ok"],
  ["runner_on_skipped", "skipped"],
  ["runner_on_failed", "failed"],
  ["runner_on_unreachable", "unreachable"],
]);

const leaves = (names: string): Record<string, Selection> =>
  Object.fromEntries(names.split(" ").map((name) => [name, {}]));
const each = (selection: Selection): Selection => ({ keys: { "*": selection } });

const ITEM = leaves(`module_stderr cmd url unreachable failed skipped ${FIELD_NAMES.join(" ")}`);
const WHOLE: Selection = {};
WHOLE.keys = { "*": WHOLE };
const RESULT: Selection = {
  keys: {
    ...ITEM,
    ...leaves("action reason exception"),
    invocation: WHOLE,
    results: each({ keys: ITEM }),
    failed_modules: each({ keys: ITEM }),
    _ansible_delegated_vars: { keys: leaves("ansible_delegated_host ansible_host") },
  },
};
const NAMED: Selection = { keys: leaves("name") };
const COLUMNS = "ok changed dark failures ignored rescued skipped processed".split(" ");
const EVENT_DATA: Selection = {
  keys: {
    ...leaves("play play_pattern role task host task_action"),
    ...Object.fromEntries(COLUMNS.map((column) => [column, each({})])),
    res: RESULT,
  },
};

const object = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});
const text = (value: unknown): string => (typeof value === "string" ? value : "");

const itemsOf = (result: Json): Json[] => Object.values(object(result.results)).map(object);

function outcomeOf(result: Json): TaskOutcome {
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

function resultOf(host: string, result: Json, action: string, outcome: TaskOutcome, delegate?: string): LoggedResult {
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
function rowOf(name: string, counter: (column: string) => unknown): NamedRow {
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

/** A task of the json callback, or an event of jsonl. */
function readTask(task: Json, events: RunEvents, outcome?: TaskOutcome): void {
  events.task(text(object(task.task).name));
  const hosts = object(task.hosts);
  for (const host of Object.keys(hosts)) {
    const result = object(hosts[host]);
    events.result(resultOf(host, result, text(result.action), outcome ?? outcomeOf(result)));
  }
}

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

function readRunnerEvent(name: string, { event_data, stdout }: Json, events: RunEvents): void {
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

function readDocument(document: Json, events: RunEvents): void {
  const method = text(document._event);
  const event = method.slice(method.indexOf("_") + 1);
  if (typeof document.event === "string" && "uuid" in document) readRunnerEvent(document.event, document, events);
  else if (event === "playbook_on_play_start") events.play(text(object(document.play).name), {});
  // ansible-runner's file `command`, and the first event of its worker.
  else if (Array.isArray(document.command))
    events.command(document.command.map((word) => `'${text(word)}'`).join(", "));
  else if (event === "playbook_on_handler_task_start") events.handler(text(object(document.task).name));
  else if (OUTCOMES.has(event)) readTask(document, events, OUTCOMES.get(event));
  else if (event === "playbook_on_stats" || ("plays" in document && "stats" in document)) {
    const stats = Object.entries(object(document.stats));
    events.stats(stats.map(([host, counters]) => rowOf(host, (column) => object(counters)[column])));
  }
}

function documentSelection(events: RunEvents): Selection {
  const task = { hosts: each(RESULT), task: NAMED };
  const onPage: Json[] = [];
  const play = {
    // In the artifact, a play and a task are only their names.
    play: {
      ...NAMED,
      take: (value: unknown) => typeof value === "object" && events.play(text(object(value).name), {}),
    },
    tasks: each({
      keys: { ...task, ...leaves("task_action") },
      take: (value) => {
        const own = object(value);
        if ("hosts" in own) readTask(own, events);
        else events.action(text(own.task), text(own.task_action));
      },
    }),
  };
  return {
    keys: {
      ...leaves("_event custom_stats event uuid runner_ident status_color previous"),
      stdout: each({ take: (line) => events.output(text(line)) }),
      command: each({}),
      ...task,
      play: NAMED,
      plays: each({ keys: play }),
      stats: each(each({})),
      event_data: EVENT_DATA,
      count: {},
      results: each({
        keys: { ...leaves("event uuid counter stdout"), event_data: EVENT_DATA },
        take: (value) => typeof object(value).event === "string" && onPage.push(object(value)),
      }),
    },
    take(value) {
      const document = object(value);
      if (onPage.length === 0) readDocument(document, events);
      else
        for (const event of events.page(document.count, onPage.splice(0)))
          readRunnerEvent(text(event.event), event, events);
    },
  };
}

function parsed(line: string): Json | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Reads the json callbacks' output, and the events of ansible-runner, ansible-navigator and AWX, and passes over any other JSON. */
export class JsonReader {
  readonly #events: RunEvents;
  readonly #scanner: JsonScanner;

  constructor(events: RunEvents) {
    this.#events = events;
    this.#scanner = new JsonScanner(documentSelection(events));
  }

  static beginsAsAnsibles(line: string): boolean {
    return /^\{"(?:_event|custom_stats)"|^\{"uuid": "[^"]*", "counter"/.test(line);
  }

  get isInDocument(): boolean {
    return this.#scanner.unfinished !== undefined;
  }

  /** Whether a document is open that began as one of Ansible's. */
  get isInAnsibles(): boolean {
    const { unfinished } = this.#scanner;
    return (
      unfinished !== undefined &&
      ("_event" in unfinished ||
        "custom_stats" in unfinished ||
        "runner_ident" in unfinished ||
        "previous" in unfinished ||
        "status_color" in unfinished)
    );
  }

  /** Returns false where the text is no JSON. */
  push(line: string, hasMore: boolean): boolean {
    // An event on a line of its own is the common case, for which the built-in parser is much faster.
    const event = !hasMore && !this.isInDocument && line.endsWith("}") ? parsed(line) : undefined;
    if (!event || "plays" in event || "results" in event) return this.#scanner.push(line, hasMore);
    readDocument(event, this.#events);
    return true;
  }
}
