import * as z from "zod";
import { spansOf } from "../../model/ranges.js";
import type { Host, Problem } from "../../model/report.js";
import { observedHostSchema, reportSchema } from "../../model/report.js";
import { MOST_SHARDS } from "../../model/shard.js";
import { namesOf } from "../../model/words.js";
import { taskSchema } from "../../model/work-fields.js";
import type { Part } from "./part.js";

const { shape } = reportSchema;

/** Leaves out what the part's own policy and history added. */
const partSchema = z.object({
  schema: shape.schema,
  mode: shape.mode,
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

/** Reports of release 1.0 have no `origin`. These are the codes that its policy raised, so the list never grows. */
const POLICY_CODES_OF_1_0 = new Set([
  ...["unreachable", "lost", "missing", "untouched", "incomplete", "low-coverage", "too-few-hosts", "recap-disagrees"],
  ...["inferred", "waiver-expired", "waiver-expiring", "waiver-lapsed", "unmatched-policy", "not-enforced"],
  "unused-setting",
]);

/** Brings a part from release 1.0 up to date. */
function migrated(part: Omit<Part, "name">): Omit<Part, "name"> {
  // Its hosts do not say that they were played in check mode.
  const isOldCheck = part.ansible.check_mode && !part.tasks;
  const hosts = isOldCheck ? part.hosts.map((host) => ({ ...host, check_mode: true })) : part.hosts;
  if (part.problems.every(({ origin }) => origin)) return { ...part, hosts };
  // A `failed` with no host came from a log, which showed a failure that its recap does not count.
  const isFromPolicy = ({ code, hosts }: Problem): boolean =>
    POLICY_CODES_OF_1_0.has(code) || (code === "failed" && hosts.length > 0);
  // It did not list the `missing` hosts among those that the inventory lacks.
  const missing = namesOf(part.hosts.filter(({ status }) => status === "missing"));
  return {
    ...part,
    hosts,
    problems: part.problems.map((problem) => ({ origin: isFromPolicy(problem) ? "policy" : "source", ...problem })),
    inventory: part.inventory && { ...part.inventory, added: [...part.inventory.added, ...missing] },
  };
}

/** Release 1.1 did not record which tasks only look, or why one was skipped. So its answer stands. */
function withCurrentWork({ converged, ...host }: Host, isEarlier: boolean | undefined): Host {
  if (!isEarlier || !host.work) return host;
  const { failed } = host.results ?? {};
  const results = failed ? { ...host.results, error_hidden: failed } : host.results;
  return { ...host, results, earlier_answer: converged ?? false };
}

function refersWithin({ results = {}, errors = [], undone = [] }: Host, tasks: number): boolean {
  const spans = Object.values(results).flatMap(spansOf);
  return (
    spans.every(([first, last]) => first <= last && last < tasks) &&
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
  return migrated({ ...data, hosts: data.hosts.map((host) => withCurrentWork(host, data.tasks && !data.work_format)) });
}
