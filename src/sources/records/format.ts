import { inflateSync } from "node:zlib";
import type { Counters, Event, LaunchFacts } from "../ansible/events/events.js";

// The record that the recorder prints. docs/formats.md describes it, and plugin/rollcall_recorder/summary.py writes it.

const FORMAT = 1;
const DIGITS = ".+/=~^!?:;";
const MOST_BYTES = 64 * 1024 * 1024;

/** Steps in the order in which they began. For each host, the distance from each of its own steps to the next. */
export interface Stretch {
  order: number[];
  hosts: Record<string, number[]>;
}

/** Its events have only the fields that plugin/rollcall_recorder/fields.py lists. */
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

/** Throws an error that completes "The record ...". */
export function unpack({ data, texts }: PackedRecord): RecordDocument {
  let document: Omit<RecordDocument, "texts"> & { texts: number };
  try {
    const bytes = Buffer.from(
      data.replace(/[^\w-]/g, (sign) => String(DIGITS.indexOf(sign))),
      "base64url",
    );
    document = { ...JSON.parse(inflateSync(bytes, { maxOutputLength: MOST_BYTES }).toString()) };
  } catch {
    throw new Error("has lost a line, or has been changed");
  }
  if (document.format !== FORMAT) throw new Error("has a format that this Rollcall does not know");
  if (document.texts !== texts.length) throw new Error("has lost a line, or has been changed");
  return { ...document, texts };
}

/** One for each playbook that ran to its end. */
export function recapsIn({ timeline }: RecordDocument): Map<string, Counters>[] {
  return timeline.flatMap((entry) => ("event" in entry && entry.event === "stats" ? new Map(entry.hosts) : []));
}
