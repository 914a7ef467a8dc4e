// What each channel has been sent. Every later release must read what this writes.

import * as z from "zod";
import { RANGES } from "../../util/ranges.js";
import { migrateLog } from "./migrations/notification-log.js";

const FORMAT = 2;

const time = z.iso.datetime();

const topic = z.object({
  kind: z.enum(["group", "subnet", "bastion", "runner", "owner", "overflow", "overdue", "changed", "failure"]),
  /** Of a segment, an owner or, for `changed` and `failure`, a job. */
  name: z.string(),
  code: z.string().optional(),
  task: z.string().optional(),
});

const entry = z.looseObject({
  topic,
  /** What the channel knows it by. */
  key: z.string(),
  /** `pending` for `after` runs; `sending` if its message may not have arrived. */
  state: z.enum(["pending", "sending", "sent"]),
  /** The ids of its hosts in the series. */
  ids: z.union([z.literal(""), z.string().regex(RANGES)]),
  since: time,
  /** When a host last joined it. */
  grown: time,
  /** The jobs that have found it. */
  found_by: z.array(z.string()),
  /** While it is pending: the runs that it has lasted. */
  runs: z.array(z.string()).optional(),
});

const log = z.looseObject({ format: z.literal(FORMAT), channels: z.record(z.string(), z.array(entry)) });

/** What an alert is about. */
export type Topic = z.infer<typeof topic>;
/** One open alert, as one channel knows it. */
export type LogEntry = z.infer<typeof entry>;

/** Throws if the file is damaged, or of a later release. */
export function parseLog(content: string | undefined): z.infer<typeof log> {
  const document = content === undefined ? { format: FORMAT, channels: {} } : JSON.parse(content);
  return log.parse(document.format === 1 ? migrateLog(document) : document);
}
