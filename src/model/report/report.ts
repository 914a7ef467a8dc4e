import * as z from "zod";
import { CAUSES, type Cause, REASONS, type Reason, STEPS } from "../causes.js";
import { KINDS } from "../kind.js";
import { MODES } from "../modes.js";
import type { ProblemCode } from "../problem-table.js";
import { EVIDENCE_KINDS, STATUSES, type Status } from "../status.js";
import { historySchema, hostHistoryFields } from "./history-fields.js";
import { mergeFields, mergeInputFields } from "./merge-fields.js";
import { periodFields } from "./period-fields.js";
import { hostStateFields } from "./state-fields.js";
import { updatesSchema } from "./update-fields.js";
import { waiverSchema } from "./waiver-fields.js";
import { whatRanSchema } from "./what-ran-fields.js";
import { hostWorkFields, place, workFields } from "./work-fields.js";

const amount = z.int().nonnegative();
const coverage = z
  .number()
  .min(0)
  .max(100)
  .nullable()
  .describe("reached / targeted as a percentage, unrounded; null with no target");

/** What a source says of a host. A merge takes exactly these fields from its parts. */
export const observedHostSchema = z.object({
  name: z.string(),
  status: z.enum(STATUSES),
  evidence: z.enum(EVIDENCE_KINDS).describe("How the status is known"),
  kind: z.enum(KINDS).optional().describe("Of the job that gave this result"),
  observed: z.iso.datetime({ precision: 3 }).optional().describe("When this result was observed. A merge keeps it"),
  cause: z.enum(Object.keys(CAUSES) as Cause[]).nullable(),
  step: z.enum(STEPS).optional().describe("The step of connecting at which the host was lost"),
  reason: z
    .enum(Object.keys(REASONS) as Reason[])
    .optional()
    .describe("Why the playbook did not connect to the host, or did not finish on it"),
  detail: z.string().optional().describe("The error or the reason, in words"),
  groups: z.array(z.string()),
  source: place.optional().describe("Where the inventory lists a host that needs attention"),
  task: z.object({ name: z.string(), place: place.optional() }).optional().describe("The task that failed"),
  recap: z.enum(["ok", "failed", "unreachable", "absent"]).optional().describe("What Ansible's PLAY RECAP says"),
  probe: z.enum(["ssh2", "ansible"]).optional().describe("The probe that decided the status"),
  heartbeat: z
    .object({ time: z.iso.datetime().optional(), commit: z.string().optional() })
    .optional()
    .describe("What the node last reported"),
  machine: z.string().optional().describe("A digest of the route and the account by which it was reached, or tried"),
  subnet: z.string().optional().describe("The /24 or /64 of the host's address"),
  via: z.string().optional().describe("The bastion that the host is behind"),
  ...hostStateFields,
  ...hostWorkFields,
  updates: updatesSchema.optional(),
});

/** With what the history and the policy add. */
const host = observedHostSchema.extend({
  converged: z
    .boolean()
    .optional()
    .describe("It is ok outside check mode, and its work was done. If it was asked, it is patched"),
  ...hostHistoryFields,
  waiver: waiverSchema.optional().describe("Set where a waiver keeps this host from failing the gate"),
});

const segment = z.object({ kind: z.enum(["group", "subnet", "bastion", "runner"]), name: z.string() });

const problem = z.object({
  code: z.string().describe("A stable name for the kind of problem") as z.ZodType<ProblemCode>,
  severity: z.enum(["error", "warning"]),
  origin: z
    .enum(["source", "policy"])
    .optional()
    .describe("A merge keeps a `source` problem, and works a `policy` problem out again from the hosts"),
  message: z.string().describe("What happened"),
  fix: z.string().describe("The next thing to do"),
  hosts: z.array(z.string()),
  detail: z.string().optional().describe("The words of Ansible or of a host"),
  place: place.optional(),
  task: z.string().optional().describe("The name of the task that failed, or was not done"),
  follows: z.boolean().optional().describe("It only follows from another problem, and is not shown beside that"),
  if_unanimous: z
    .enum(["error", "warning"])
    .optional()
    .describe("In a shard: the severity in the merge, if every shard with hosts has the problem"),
  segment: segment.optional().describe("What all these hosts share"),
});

const byStatus = Object.fromEntries(STATUSES.map((status) => [status, amount])) as Record<Status, typeof amount>;

export const reportSchema = z
  .object({
    schema: z.literal(1),
    mode: z.enum(MODES),
    kind: z.enum(KINDS).optional().describe("What the job did to its hosts. Absent in a trend"),
    scope: z.string().optional().describe("The name of the series that the job belongs to"),
    verdict: z.enum(["pass", "fail"]),
    coverage,
    counts: z.object({
      targeted: amount,
      reached: amount,
      ...byStatus,
      waived: amount,
      changed: amount.optional(),
      converged: amount.optional(),
      patched: amount.optional().describe("Absent where no host was asked for its updates"),
    }),
    started: z.iso.datetime(),
    seconds: z.number(),
    ansible: z.object({
      version: z.string().nullable(),
      exit_code: z.int().nullable().describe("Null where no playbook ran, or a signal ended it"),
      signal: z.string().optional(),
      command: z.array(z.string()).describe("With the values of -e redacted"),
      check_mode: z.boolean().optional(),
    }),
    ran: whatRanSchema.optional().describe("Set where playbooks were run, and in a scan"),
    still_owed: z.array(z.string()).optional().describe("In a catch-up: the hosts that are still owed one"),
    reproduce: z.array(z.string()).describe("The same job as a rollcall command"),
    problems: z.array(problem),
    ...workFields,
    ...mergeFields,
    groups: z.array(z.object({ name: z.string(), targeted: amount, reached: amount, coverage })),
    history: historySchema.optional(),
    scopes: z
      .array(z.object({ verdict: z.enum(["pass", "fail"]), history: historySchema }))
      .optional()
      .describe("In a trend with no `scope`: every scope in the store, each judged by itself"),
    ...periodFields,
    hosts: z.array(host),
    ...mergeInputFields,
  })
  .meta({ title: "Rollcall report" });

export type Report = z.infer<typeof reportSchema>;
export type ObservedHost = z.infer<typeof observedHostSchema>;
export type Host = z.infer<typeof host>;
export type Problem = z.infer<typeof problem>;
export type Place = z.infer<typeof place>;
export type Segment = z.infer<typeof segment>;
