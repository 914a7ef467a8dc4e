import type { TaskOutcome } from "../../../model/observation.js";
import { FIELD_NAMES } from "../result-fields.js";
import { type Json, OUTCOMES, object, outcomeOf, type RunEvents, resultOf, rowOf, text } from "./results.js";
import { COLUMNS, readRunnerEvent } from "./runner-events.js";
import { JsonScanner, type Selection } from "./scanner.js";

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
const EVENT_DATA: Selection = {
  keys: {
    ...leaves("play play_pattern role task host task_action"),
    ...Object.fromEntries(COLUMNS.map((column) => [column, each({})])),
    res: RESULT,
  },
};

/** A task of the json callback, or an event of jsonl. */
function readTask(task: Json, events: RunEvents, outcome?: TaskOutcome): void {
  events.task(text(object(task.task).name));
  const hosts = object(task.hosts);
  for (const host of Object.keys(hosts)) {
    const result = object(hosts[host]);
    events.result(resultOf(host, result, text(result.action), outcome ?? outcomeOf(result)));
  }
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
