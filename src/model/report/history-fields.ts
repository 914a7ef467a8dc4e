import * as z from "zod";
import { CAUSES, type Cause } from "../causes.js";
import { STATUSES } from "../status.js";
import { LEVELS } from "../updates.js";
import { hostStateFields } from "./state-fields.js";
import { updatesSchema } from "./update-fields.js";
import { waiverSchema } from "./waiver-fields.js";
import { jobFields } from "./what-ran-fields.js";

const amount = z.int().nonnegative();
const time = z.iso.datetime();
const names = z.array(z.string());

export const formerNames = z
  .array(z.object({ name: z.string(), until: time }))
  .optional()
  .describe("The names that it had before, oldest first");

const hostHistory = z.object({
  former_names: formerNames,
  streak: amount.describe("Runs missed in a row, this one included"),
  dark_since: time.nullable().describe("When the streak began"),
  last_reached: time.nullable().describe("Probes and check mode count"),
  last_converged: time.nullable().describe("When the host last converged"),
  converged_by: z
    .object({
      run: z.string(),
      url: z.string().optional(),
      playbooks: names.optional(),
      commit: z.string().optional(),
      checked: z.enum(LEVELS).optional().describe("Absent where the host was not asked for its updates"),
    })
    .optional()
    .describe("The run in which the host last converged"),
  due: time.optional().describe("By `max_unconverged`, when the host must have converged again"),
  overdue: z.boolean().optional(),
  state_stale: z.boolean().optional().describe("Its `state` is older than the newest run"),
  flapping: z.boolean().describe("Turned between reached and missed three times in its last ten runs"),
});

/** What a host of the report gains from the history. */
export const hostHistoryFields = hostHistory.partial().shape;

const knownHost = z.object({
  name: z.string(),
  groups: names,
  status: z.enum(STATUSES).describe("In the last run that targeted the host"),
  cause: z.enum(Object.keys(CAUSES) as Cause[]).nullable(),
  waived: z.boolean(),
  waiver: waiverSchema.optional(),
  ...hostStateFields,
  ...hostHistory.shape,
  updates: updatesSchema.optional(),
  converged: z
    .boolean()
    .optional()
    .describe("In its last real run of the scope's job, and it is not overdue. Absent if it has had no such run"),
  no_longer_targeted: z.boolean().optional().describe("The plays of full runs have stopped matching it"),
  causes: z
    .partialRecord(z.enum(Object.keys(CAUSES) as Cause[]), z.string())
    .optional()
    .describe("For each cause, the positions in `timeline` that had it, such as 0-3,7"),
  failed_tasks: z
    .array(z.object({ name: z.string(), runs: z.string() }))
    .optional()
    .describe("Each task that failed on it, with the positions in `timeline`"),
  not_converged: z
    .string()
    .optional()
    .describe("The positions in `timeline` at which it was ok, with its work not done"),
  timeline: z
    .string()
    .describe(
      "A letter for each of the last runs: o ok, a answered, f failed, i incomplete, U unreachable, L lost, T untouched, M missing, and a dot where the host was not targeted",
    ),
});

const run = z.object({
  id: z.string(),
  time,
  verdict: z.enum(["pass", "fail"]),
  url: z.string().optional(),
  commit: z.string().optional(),
  inventory: amount.optional().describe("The size of the whole inventory"),
  targeted: amount,
  reached: amount,
  newly_dark: amount,
  still_dark: amount,
  recovered: amount,
  fleet: z
    .object({ hosts: amount, reached: amount, converged: amount.optional(), overdue: amount.optional() })
    .optional()
    .describe("All the hosts of the scope after this run, each as it was last seen. An overdue host has not converged"),
});

const issue = z.object({
  number: z.int(),
  url: z.string(),
  title: z.string(),
  action: z.enum(["opened", "reopened", "updated", "unchanged", "closed"]),
});

export const historySchema = z.object({
  scope: z.string(),
  job: z.object(jobFields).optional().describe("Only a run of this job converges a host in this scope"),
  owed_commit: z
    .string()
    .optional()
    .describe(
      "The commit for a catch-up to check out: that of the newest run which owes a host that may be played. Empty if there is none",
    ),
  recorded: z.boolean().describe("Whether this run was written to the store"),
  total_runs: amount.describe("Catch-ups are not counted"),
  fleet: z
    .object({
      hosts: amount,
      reached: amount.describe("When they were last targeted"),
      converged: amount.optional().describe("In their last real playbook run. Absent where the scope has had none"),
      patched: amount.optional().describe("Absent where no host has been asked for its updates"),
      overdue: amount,
      since: time.describe("Since when these counts have been the same"),
    })
    .optional()
    .describe("The state of all the hosts of the scope"),
  latest: z
    .object({ id: z.string(), time, newly_dark: names, still_dark: names, recovered: names })
    .optional()
    .describe("The run with the newest attempt: this one, unless it is a trend or a catch-up, or targeted no host"),
  left: z
    .array(z.object({ name: z.string(), time }))
    .describe("Hosts that have left the inventory since the roster was last accepted"),
  issues: z.array(issue).optional().describe("What `escalate_after` did"),
  runs: z.array(run).describe("The last 1,000 at most, oldest first"),
  hosts: z.array(knownHost).describe("Every host of the scope, including those outside this run's limit"),
});

export type History = z.infer<typeof historySchema>;
export type HostHistory = z.infer<typeof hostHistory>;
export type KnownHost = z.infer<typeof knownHost>;
export type PastRun = z.infer<typeof run>;
export type IssueNote = z.infer<typeof issue>;
