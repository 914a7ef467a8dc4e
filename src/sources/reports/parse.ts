import * as z from "zod";
import type { Problem } from "../../model/report.js";
import { observedHostSchema, reportSchema } from "../../model/report.js";
import { MOST_SHARDS } from "../../model/shard.js";
import { namesOf } from "../../model/words.js";
import type { Part } from "./part.js";

const { shape } = reportSchema;

/** Leaves out what the part's own policy and history added. */
const partSchema = z.object({
  schema: shape.schema,
  mode: shape.mode,
  verdict: shape.verdict.default("fail"),
  shard: shape.shard.refine((shard) => !shard || (shard.index <= shard.total && shard.total <= MOST_SHARDS)),
  inventory: shape.inventory,
  ansible: shape.ansible,
  problems: z.array(shape.problems.element.extend({ fix: z.string().default("See that part's own summary.") })),
  hosts: z.array(observedHostSchema.extend({ groups: observedHostSchema.shape.groups.default([]) })),
});

/** Reports of release 1.0 have no `origin`. These are the codes that its policy raised, so the list never grows. */
const POLICY_CODES_OF_1_0 = new Set([
  ...["unreachable", "lost", "missing", "untouched", "incomplete", "low-coverage", "too-few-hosts", "recap-disagrees"],
  ...["inferred", "waiver-expired", "waiver-expiring", "waiver-lapsed", "unmatched-policy", "not-enforced"],
  "unused-setting",
]);

/** Brings a part from release 1.0 up to date. */
function migrated(part: Omit<Part, "name">): Omit<Part, "name"> {
  if (part.problems.every(({ origin }) => origin)) return part;
  // A `failed` with no host came from a log, which showed a failure that its recap does not count.
  const isFromPolicy = ({ code, hosts }: Problem): boolean =>
    POLICY_CODES_OF_1_0.has(code) || (code === "failed" && hosts.length > 0);
  // It did not list the `missing` hosts among those that the inventory lacks.
  const missing = namesOf(part.hosts.filter(({ status }) => status === "missing"));
  return {
    ...part,
    problems: part.problems.map((problem) => ({ origin: isFromPolicy(problem) ? "policy" : "source", ...problem })),
    inventory: part.inventory && { ...part.inventory, added: [...part.inventory.added, ...missing] },
  };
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
  return migrated(data);
}
