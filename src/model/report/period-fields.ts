import { z } from "zod";
import type { Cause } from "../causes.js";
import { CAUSES } from "../causes.js";
import { STATUSES } from "../status.js";
import { UPDATE_STATUSES } from "../updates.js";
import { formerNames } from "./history-fields.js";
import { waiverSchema } from "./waiver-fields.js";
import { jobFields } from "./what-ran-fields.js";

const time = z.iso.datetime();
const names = z.array(z.string());

const missedDeadline = z.object({
  from: time.describe("When the host became overdue"),
  to: time.nullable().describe("When that ended, perhaps after the period. Null while it lasts"),
  ended_by: z
    .enum(["converged", "left", "deadline"])
    .optional()
    .describe("It converged, left the inventory, or got a longer deadline"),
  deadline_seconds: z.number(),
  recorded: time.nullable().describe("When that deadline was recorded. Null if it is of today's policy"),
  last_converged: time.nullable(),
  causes: names.describe("What runs found in the meantime"),
});

const noticingRun = z.object({ id: z.string(), url: z.string().optional(), commit: z.string().optional() });

const periodHost = z.object({
  name: z.string(),
  former_names: formerNames,
  scope: z.string(),
  groups: names,
  status: z.enum(STATUSES).describe("Its last result before the period ended"),
  cause: z.enum(Object.keys(CAUSES) as Cause[]).nullable(),
  first_targeted: time,
  at_start: z.boolean().optional().describe("It was in the scope when the period began"),
  moves: z
    .array(
      z.object({
        kind: z.enum(["joined", "left", "renamed"]),
        time,
        former_name: z.string().optional().describe("Set for `renamed`"),
        run: noticingRun.describe("The run that noticed"),
      }),
    )
    .optional()
    .describe("Each time in the period that it joined the scope, left the inventory, or got another name"),
  left: time.optional().describe("When it left the inventory, if it has"),
  longest: z
    .object({ seconds: z.number(), from: time, to: time })
    .describe("Its longest time without converging that reaches into the period, counted up to the period's end"),
  deadline_seconds: z
    .number()
    .nullable()
    .describe("The longest that it had in the period. Null if it had none for part of it"),
  deadline_recorded: time.nullable().describe("When that was recorded. Null if it is of today's policy"),
  todays_policy: z.boolean().describe("For part of the period no deadline was recorded, so today's policy was used"),
  missed: z.array(missedDeadline),
  waivers: z.array(
    waiverSchema.extend({
      packages: names.optional().describe("Set where it accepted only the lack of these updates"),
      from: time,
      to: time,
      recorded: time.nullable().describe("Null if it is of today's policy"),
    }),
  ),
  checked: z
    .enum(["always", "partly", "never"])
    .optional()
    .describe("Whether its package manager was asked in the period. With `never`, it only ran the playbook"),
  converged_in: z.string().describe("The positions in `runs` that converged it, such as 0-11,14"),
});

const lateUpdate = z.object({
  scope: z.string(),
  name: z.string(),
  installed: z.string(),
  available: z.string(),
  security: z.boolean(),
  waiver: waiverSchema.optional(),
  first_seen: time,
  last_seen: time,
  ended: time.nullable().describe("When a check first found it gone, or the hosts left. Null while it lasts"),
  hosts: names,
});

const expectedList = z.object({
  file: z.string(),
  hosts: z.int().describe("How many it named"),
  from: time.describe("The first run in the period that was held against this list, with this result"),
  to: time.describe("The last such run"),
  runs: z.int(),
  missing: names.describe("Its hosts that the inventory lacked"),
  more_missing: z.int().optional().describe("How many further ones are not named here"),
});

const basis = z.object({
  store: z.string().describe("The history's branch or folder"),
  commit: z.string().optional().describe("The commit of that branch which was read"),
  settings: z.record(z.string(), z.string()).describe("The settings of this report, by name"),
  scopes: z.array(
    z.object({
      scope: z.string(),
      job: z.object(jobFields).optional(),
      runs: z.int().describe("The real runs of its job in the period"),
      expected_hosts: z.array(expectedList).describe("Empty if no run was held against a list"),
      never_targeted: names.describe("The hosts of its inventory today that it has never targeted"),
    }),
  ),
});

const period = z.object({
  name: z.string(),
  limit: z.string().optional().describe("Set where the report is of only some hosts"),
  from: time,
  to: time.describe("The first moment after it"),
  basis: basis.optional().describe("What the report rests on"),
  unknown: z
    .array(z.object({ scope: z.string(), kind: z.enum(["before-history", "no-run", "to-come"]), from: time, to: time }))
    .describe("The parts of the period of which the history says nothing"),
  runs: z
    .array(
      z.object({ scope: z.string(), id: z.string(), time, url: z.string().optional(), commit: z.string().optional() }),
    )
    .describe("The runs that converged a host in the period"),
  late_updates: z.array(lateUpdate).optional().describe("Each update that was missing for longer than the deadline"),
  hosts: z.array(periodHost).describe("Each host that was in a scope at any time in the period"),
});

const change = z.object({
  time,
  status: z.enum([...STATUSES, "left"]),
  former_name: z.string().optional().describe("The name that it had at that time, if it has another now"),
  cause: z.enum(Object.keys(CAUSES) as Cause[]).nullable(),
  task: z.string().optional().describe("The task that failed"),
  converged: z.boolean().optional().describe("Set for an ok in a real run"),
  updates: z.enum(UPDATE_STATUSES).optional(),
  run: z.string(),
});

export const periodFields = {
  period: period.optional().describe("In a trend with `period`. It takes the place of `history` and `scopes`"),
  past: z
    .array(z.object({ name: z.string(), scope: z.string(), changes: z.array(change) }))
    .optional()
    .describe("In a trend whose `limit` leaves a few hosts: each change of status, oldest first"),
};

export type Period = z.infer<typeof period>;
export type PeriodHost = z.infer<typeof periodHost>;
export type MissedDeadline = z.infer<typeof missedDeadline>;
export type Move = NonNullable<PeriodHost["moves"]>[number];
export type PeriodBasis = z.infer<typeof basis>;
export type ExpectedList = z.infer<typeof expectedList>;
export type LateUpdate = z.infer<typeof lateUpdate>;
export type StatusChange = z.infer<typeof change>;
