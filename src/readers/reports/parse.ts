import * as z from "zod";
import { migrateReport } from "../../history/format/migrations/report.js";
import type { Host } from "../../model/report/report.js";
import { observedHostSchema, reportSchema } from "../../model/report/report.js";
import { taskSchema } from "../../model/report/work-fields.js";
import { MOST_SHARDS } from "../../model/shard.js";
import { spansOf } from "../../util/ranges.js";
import { beforeCheck } from "../../verdict/updates.js";
import type { Part } from "./part.js";

const { shape } = reportSchema;

/** Leaves out what the part's own policy and history added. */
const partSchema = z.object({
  schema: shape.schema,
  mode: shape.mode,
  kind: shape.kind,
  parts: shape.parts,
  verdict: shape.verdict.default("fail"),
  started: z.iso.datetime({ precision: 3 }).optional().catch(undefined),
  shard: shape.shard.refine((shard) => !shard || (shard.index <= shard.total && shard.total <= MOST_SHARDS)),
  inventory: shape.inventory,
  ansible: shape.ansible,
  ran: shape.ran,
  on_change: shape.on_change,
  untargeted: shape.untargeted,
  work_format: shape.work_format,
  tasks: z.array(taskSchema.omit({ counts: true, hosts: true })).optional(),
  problems: z.array(shape.problems.element.extend({ fix: z.string().default("See that part's own summary.") })),
  hosts: z.array(
    observedHostSchema.extend({
      groups: observedHostSchema.shape.groups.default([]),
      converged: z.boolean().optional(),
    }),
  ),
});

function refersWithin({ results = {}, errors = [], undone = [] }: Host, tasks: number): boolean {
  return (
    Object.values(results).every((ranges) => spansOf(ranges).every(([first, last]) => first <= last && last < tasks)) &&
    [...errors, ...undone].every(({ task = -1 }) => task < tasks)
  );
}

export function parsePart(text: string): Omit<Part, "name"> {
  let json: { schema?: unknown };
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("it is cut off, or is not JSON");
  }
  if (Number(json?.schema) > 1) throw new Error(`it has schema ${json.schema}, from a later Rollcall`);
  const { data, error } = partSchema.safeParse(json);
  if (!data) throw new Error(`it is not a Rollcall report (see its \`${error.issues[0]?.path.join(".")}\`)`);
  if (!data.hosts.every((host) => refersWithin(host, data.tasks?.length ?? 0)))
    throw new Error("a host in it refers to a task that it does not list");
  if (data.mode === "trend") throw new Error("it is of a trend, which only repeats what earlier runs found");
  // The merge holds the answers of the hosts to its own policy.
  return migrateReport({ ...data, hosts: data.hosts.map(beforeCheck) });
}
