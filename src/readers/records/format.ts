import { inflateSync } from "node:zlib";
import type { Counters, Event, LaunchFacts } from "../../evidence/events.js";
import { MASK } from "../logs/masked-names.js";

// The record that the recorder prints. docs/formats.md describes it, and plugin/rollcall_recorder/record/summary.py writes it.

const FORMAT = 2;
const DIGITS = ".+/=~^!?:;";
const MOST_BYTES = 64 * 1024 * 1024;

/** Steps in the order in which they began. For each host, the distance from each of its own steps to the next. */
export interface Stretch {
  order: number[];
  hosts: Record<string, number[]>;
}

/** Its events have only the fields that plugin/rollcall_recorder/record/fields.py lists. */
export interface RecordDocument {
  format: number;
  launch: LaunchFacts;
  survey: Event[];
  /** What one task did on one host, without the host's name. */
  steps: Event[][];
  timeline: (Event | Stretch)[];
  machines: Record<string, string>;
  /** A number is a position in `texts`. */
  states: Record<string, [number, number | boolean | null | []][] | "no_log" | null>;
  texts: string[];
}

/** A record as it stands in a log. */
export interface PackedRecord {
  data: string;
  texts: string[];
}

export const TOO_LARGE = `is too large: its data is over the limit of ${MOST_BYTES / 2 ** 20} MiB`;
const CHANGED = "has lost a line, or has been changed";

/** Puts back the names that stand among the texts. A CI system may have masked several alike. */
function withNames(json: string, texts: readonly string[]): string {
  return json.replace(/"\\ue000(\d+)"/g, (_, position) => {
    const name = texts[position] ?? "";
    return JSON.stringify(MASK.test(name) ? `${name} (${Number(position) + 1})` : name);
  });
}

/** Throws an error that completes "The record ...". */
export function unpack({ data, texts }: PackedRecord): RecordDocument {
  let document: Omit<RecordDocument, "texts"> & { texts: number };
  try {
    const bytes = Buffer.from(
      data.replace(/[^\w-]/g, (sign) => String(DIGITS.indexOf(sign))),
      "base64url",
    );
    document = { ...JSON.parse(withNames(inflateSync(bytes, { maxOutputLength: MOST_BYTES }).toString(), texts)) };
  } catch (error) {
    throw new Error((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : CHANGED);
  }
  if (document.format !== FORMAT && document.format !== 1)
    throw new Error("has a format that this Rollcall does not know");
  if (document.texts !== texts.length) throw new Error(CHANGED);
  return document.format === 1 ? fromFormat1({ ...document, texts }) : { ...document, texts };
}

const FORMAT_1_NAMES: Record<string, string> = { astray: "misrouted", swallowed: "ran_locally", gist: "classified" };

/** There a task registered one name, its result listed the handlers that it notified, and three fields had other names. */
function fromFormat1(document: RecordDocument): RecordDocument {
  const timeline = document.timeline.map((entry) =>
    "register" in entry ? { ...entry, registers: entry.register ? [String(entry.register)] : [] } : entry,
  );
  const steps = document.steps.map((events) => {
    const { notified } = (events.at(-1) ?? {}) as { notified?: string[] };
    return events.map((event) => {
      const fields = Object.entries(event.event === "attempt" ? { ...event, notifies: notified } : event);
      return Object.fromEntries(fields.map(([name, value]) => [FORMAT_1_NAMES[name] ?? name, value])) as Event;
    });
  });
  return { ...document, timeline, steps };
}

/** One for each playbook that ran to its end. */
export function recapsIn({ timeline }: RecordDocument): Map<string, Counters>[] {
  return timeline.flatMap((entry) => ("event" in entry && entry.event === "stats" ? new Map(entry.hosts) : []));
}
