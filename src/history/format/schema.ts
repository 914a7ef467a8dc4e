// The stored form of a scope. Every later release must read what this writes.

import * as z from "zod";
import { KINDS } from "../../model/kind.js";
import { stateSchema } from "../../model/report/state-fields.js";
import { jobFields, whatRanFields } from "../../model/report/what-ran-fields.js";
import { STATUSES } from "../../model/status.js";
import { LEVELS, UPDATE_STATUSES } from "../../model/updates.js";
import { RANGES } from "../../util/ranges.js";

const amount = z.int().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = z.iso.datetime({ precision: 3 });
const outcome = z.string().regex(new RegExp(`^(${STATUSES.join("|")})(/[a-z-]+)?$`));
const run = { id: z.string().min(1), time, verdict: z.enum(["pass", "fail"]), url: z.string().optional() };

const ranges = z.string().regex(RANGES);
const ran = z.looseObject(whatRanFields);
const runAt = z.looseObject({ run: z.string(), time });

/** The run that owes a host a catch-up. */
const debt = z.looseObject({
  run: z.string(),
  time,
  ran: ran.optional(),
  /** Why no catch-up may play it: the rollout was `stopped`, or the host's last turn was left `unfinished`. */
  obstacle: z.enum(["stopped", "unfinished"]).optional(),
});

/** In seconds. JSON has no infinity. */
const deadline = z.union([z.number().positive(), z.literal("never")]);

const waiver = z.looseObject({ reason: z.string(), owner: z.string().optional(), until: z.string().optional() });
const level = z.enum(LEVELS);

/** A check of updates, in a run that would have converged the host but for what it found missing. */
const earlierCheck = z.looseObject({ time, run: z.string(), level });

const update = {
  name: z.string(),
  installed: z.string(),
  available: z.string(),
  security: z.boolean(),
  waiver: waiver.optional(),
  first_seen: time,
  hosts: ranges,
};

/** An update that these hosts still lack. Each host's `check.listed` says when it was last seen. */
const openUpdate = z.looseObject({
  ...update,
  held: z.boolean(),
  obstacle: z.string().optional(),
  /** The newest check from before it was first seen. */
  absent_in: earlierCheck.optional(),
});

const endedUpdate = z.looseObject({ ...update, last_seen: time });

/** The deadlines and waivers that held for some hosts when a run was recorded. */
const rules = z.looseObject({
  hosts: ranges,
  deadlines: z.array(z.looseObject({ max_unconverged: deadline, hosts: ranges })),
  waivers: z.array(
    z.looseObject({
      reason: z.string(),
      owner: z.string().optional(),
      until: z.iso.date().optional(),
      max_unconverged: deadline.optional(),
      packages: z.array(z.string()).optional(),
      hosts: ranges,
    }),
  ),
});

// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = z.looseObject({
  id: amount.max(999_999_999),
  name: z.string(),
  groups: z.array(z.string()),
  /** Its subnet and its bastion, for finding segments. */
  subnet: z.string().optional(),
  via: z.string().optional(),
  /** The inventory gives it a local connection. */
  local: z.boolean().optional(),
  /** A digest of the route and account by which it was last reached. */
  machine: z.string().optional(),
  /** The same for the route on which it has since been tried in vain. */
  tried: z.string().optional(),
  /** Another host's machine, to which its route has led since. */
  strayed_to: z.string().optional(),
  /**
   * `missing` is beyond `max_shrink`, and `retired` is accepted as gone. Absent if no inventory has listed the host.
   * A retired host is removed once all its attempts are archived.
   */
  inventory: z.enum(["present", "left", "missing", "retired"]).optional(),
  left: runAt.optional(),
  /** It joined in a run in which others left, and has not been reached since. It may be one of those, renamed. */
  joined: runAt.optional(),
  /** The time of a debt that has ended because a catch-up's inventory had lost the host. */
  ended_debt: time.optional(),
  /** The last groups that it has left, so that a limit finds it in a past period. */
  former_groups: z.array(z.looseObject({ group: z.string(), until: time })).optional(),
  /** The newest `rollcall_state`. */
  state: z.looseObject({ run: z.string(), time, values: stateSchema }).optional(),
  /** Its newest check of updates. */
  check: z
    .looseObject({
      time,
      level,
      status: z.enum(UPDATE_STATUSES),
      reason: z.string().optional(),
      lists_date: time.nullable(),
      reboot_required: z.boolean().nullable(),
      reboot_waiver: waiver.optional(),
      max_list_age: z.number().nullable().optional(),
      /** Since then, another job has asked the host, and did not find it patched. */
      contradicted: z.boolean().optional(),
      /** The newest check that was not `unknown`. */
      listed: time.optional(),
      /** The newest check from which a later one may count. */
      counts_from: earlierCheck.optional(),
    })
    .optional(),
  /** Its state at the end of the archived attempts. */
  before: z
    .looseObject({
      outcome,
      observed: time.optional(),
      /** Its newest result from a real run. */
      played: z.looseObject({ outcome, time, converged: z.boolean(), asked: z.boolean().optional() }).optional(),
      /** The runs that it has missed in a row. */
      streak: amount,
      dark_since: time.nullable(),
      last_reached: time.nullable(),
      last_converged: time.nullable(),
      first_targeted: time.optional(),
      converged_by: z
        .looseObject({
          run: z.string(),
          url: z.string().optional(),
          playbooks: z.array(z.string()).optional(),
          commit: z.string().optional(),
          checked: level.optional(),
        })
        .optional(),
      /** Whether the plays still have it. */
      plays: z.enum(["in", "dropped"]).optional(),
      owed: debt.optional(),
      /** The last real run to begin that targeted it. */
      newest_run: z.string().optional(),
      /** The streak, without counting probes. */
      play_streak: amount.optional(),
    })
    .optional(),
});

const attempt = z.looseObject({
  ...run,
  mode: z.string(),
  kind: z.enum(KINDS),
  /** It was not of the scope's job, and counts as a probe. */
  other_job: z.boolean().optional(),
  /** How many hosts the inventory had. */
  inventory: amount.optional(),
  ran: ran.optional(),
  shard: amount.optional(),
  /** The hosts with each `status`, or `status/cause`. */
  hosts: z.record(outcome, ranges),
  /** The hosts that were observed at each time: to the minute, if there are over 20. Others have the attempt's time. */
  observed: z.record(time, ranges).optional(),
  /** The hosts for which a real run counts only as a probe. */
  probed: ranges.optional(),
  /** The hosts that the run did not come to, or did not finish, since it ended early. */
  held_back: ranges.optional(),
  /** The hosts that were asked for their updates, by `level/status`. */
  checks: z
    .record(z.string().regex(new RegExp(`^(${LEVELS.join("|")})/(${UPDATE_STATUSES.join("|")})$`)), ranges)
    .optional(),
  /** The hosts that lack only what this earlier check did not find, and so had converged then. */
  converged_as_of: z.array(earlierCheck.extend({ hosts: ranges })).optional(),
  /** The updates that this run was the first to find gone. */
  ended_updates: z.array(endedUpdate).optional(),
  /** The `ok` hosts, and those that were asked for their updates, that did not converge. */
  unconverged: ranges.optional(),
  /** The hosts that this run's plays were the first to leave out. */
  dropped: ranges.optional(),
  /** For heartbeats, the hosts that converged on each commit. */
  commits: z.record(z.string(), ranges).optional(),
  /** The hosts on which each task failed. */
  failed_tasks: z.array(z.looseObject({ name: z.string(), hosts: ranges })).optional(),
  /** The hosts that this run's inventory was the first to lack, and those that it had again. */
  left: ranges.optional(),
  returned: ranges.optional(),
  /** The commit of a job that has no `ran`, such as a probe. */
  commit: z.string().optional(),
  /** The list of `expected_hosts`: how many it names, and those that the inventory lacked. */
  expected: z
    .looseObject({ file: z.string(), hosts: amount, missing: ranges.optional(), more_missing: amount.optional() })
    .optional(),
  /** `same` stands for those of the last attempt that has its own. */
  rules: z.union([rules, z.literal("same")]).optional(),
});

const totals = z.looseObject({
  ...run,
  commit: z.string().optional(),
  inventory: amount.optional(),
  targeted: amount,
  reached: amount,
  newly_dark: amount,
  still_dark: amount,
  recovered: amount,
  /** All the scope's hosts after that run, and not only its targets. */
  fleet: z.looseObject({ hosts: amount, reached: amount, converged: amount.optional(), overdue: amount.optional() }),
});

/** From this run on, the host that was called `from` is called `to`. */
const rename = runAt.extend({
  from: z.string(),
  to: z.string(),
  /** The other names on its machine that left in that run. It may be any of them, so it takes the oldest date. */
  aliases: z.array(z.string()).optional(),
});

export const seriesSchema = z.looseObject({
  format: z.literal(2),
  scope: z.string(),
  job: z.looseObject(jobFields).optional(),
  /** When the inventory was last accepted, its largest size since, and each `accept_shrink` that a job has used. */
  roster: z
    .looseObject({ accepted: time, peak: amount, spent: z.array(z.looseObject({ count: amount, by: z.string() })) })
    .optional(),
  archived_runs: amount,
  hosts: z.array(hostEntry),
  /** Oldest first. Absent where a release before 1.3 wrote the series. */
  renames: z.array(rename).optional(),
  updates: z.array(openUpdate).optional(),
  /** The totals of the last 2,000 archived runs. */
  earlier: z.array(totals),
  /** Oldest first. */
  attempts: z.array(attempt).min(1),
});

export type HostEntry = z.infer<typeof hostEntry>;
export type Attempt = z.infer<typeof attempt>;
export type StoredRules = z.infer<typeof rules>;
export type Rename = z.infer<typeof rename>;
export type Debt = z.infer<typeof debt>;
export type EarlierCheck = z.infer<typeof earlierCheck>;
export type OpenUpdate = z.infer<typeof openUpdate>;
export type EndedUpdate = z.infer<typeof endedUpdate>;
export type Totals = z.infer<typeof totals>;
/** All that is known of one scope. */
export type Series = z.infer<typeof seriesSchema>;
export type Archive = Pick<Series, "format" | "scope" | "attempts"> & {
  hosts: Pick<HostEntry, "id" | "name" | "groups">[];
};
