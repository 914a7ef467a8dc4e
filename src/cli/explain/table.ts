import { CAUSES, REASONS, type Step } from "../../model/causes.js";
import { PROBLEMS } from "../../model/problem-table.js";
import type { Code, Entry } from "./entry.js";
import { ALERTS } from "./topics/alerts.js";
import { CONNECTIONS } from "./topics/connections.js";
import { HEARTBEATS } from "./topics/heartbeats.js";
import { HISTORIES } from "./topics/history.js";
import { LOGS } from "./topics/logs.js";
import { MACHINES } from "./topics/machines.js";
import { REACH } from "./topics/reach.js";
import { ROLLCALL } from "./topics/rollcall.js";
import { SELECTION } from "./topics/selection.js";
import { SHARDS } from "./topics/shards.js";
import { TASKS } from "./topics/tasks.js";
import { UNTOUCHED } from "./topics/untouched.js";
import { UPDATES } from "./topics/updates.js";
import { WAIVERS } from "./topics/waivers.js";
import { WORK } from "./topics/work.js";

/** The one table of explanations. `rollcall explain` and docs/problems.md come from it. */
export const TOPICS = [
  REACH,
  CONNECTIONS,
  UNTOUCHED,
  TASKS,
  WORK,
  SELECTION,
  UPDATES,
  MACHINES,
  WAIVERS,
  HISTORIES,
  ALERTS,
  LOGS,
  HEARTBEATS,
  SHARDS,
  ROLLCALL,
] as const;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Explained = KeysOf<(typeof TOPICS)[number]["entries"]>;

/** This does not compile while a code has no entry in any topic. */
export const ENTRIES: Record<Code, Entry> = Object.fromEntries(
  TOPICS.flatMap(({ entries }) => Object.entries(entries)),
) as Record<Explained, Entry>;

export function codesIn(entries: Partial<Record<Code, Entry>>): Code[] {
  return Object.keys(entries) as Code[];
}

function isIn<Table extends object>(table: Table, code: PropertyKey): code is keyof Table {
  return Object.hasOwn(table, code);
}

/** The code in one line, with no full stop. */
export function meaningOf(code: Code): string {
  if (isIn(PROBLEMS, code)) return PROBLEMS[code].meaning;
  if (isIn(REASONS, code)) return REASONS[code].why.replace(/^\w/, (letter) => letter.toUpperCase());
  return `The host ${CAUSES[code].happened}`;
}

/** For a cause: how far the connection got. */
export function stepOf(code: Code): Step | null {
  return isIn(CAUSES, code) ? CAUSES[code].step : null;
}
