// The stored form of a scope, as docs/formats.md describes it. Every later release must read what this writes.

import * as z from "zod";
import { KINDS } from "../../model/kind.js";
import { stateSchema } from "../../model/report/state-fields.js";
import { jobFields, whatRanFields } from "../../model/report/what-ran-fields.js";
import { STATUSES } from "../../model/status.js";
import { eachId, RANGES } from "../../util/ranges.js";
import { messageOf } from "../../util/words.js";
import { migrateSeries } from "./migrations/series.js";

export const FORMAT = 2;
/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
export const BATCH = 100;

const amount = z.int().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = z.iso.datetime({ precision: 3 });
const outcome = z.string().regex(new RegExp(`^(${STATUSES.join("|")})(/[a-z-]+)?$`));
const run = { id: z.string().min(1), time, verdict: z.enum(["pass", "fail"]), url: z.string().optional() };

const ranges = z.string().regex(RANGES);
const ran = z.looseObject(whatRanFields);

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
      hosts: ranges,
    }),
  ),
});

// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = z.looseObject({
  id: amount.max(999_999_999),
  name: z.string(),
  groups: z.array(z.string()),
  subnet: z.string().optional(),
  via: z.string().optional(),
  local: z.boolean().optional(),
  machine: z.string().optional(),
  /** Another host's machine, to which its route has led since. */
  strayed_to: z.string().optional(),
  inventory: z.enum(["present", "left", "missing", "retired"]).optional(),
  left: z.looseObject({ run: z.string(), time }).optional(),
  /** The last groups that it has left, so that a limit finds it in a past period. */
  former_groups: z.array(z.looseObject({ group: z.string(), until: time })).optional(),
  /** The newest `rollcall_state`. */
  state: z.looseObject({ run: z.string(), time, values: stateSchema }).optional(),
  before: z
    .looseObject({
      outcome,
      observed: time.optional(),
      played: z.looseObject({ outcome, time, converged: z.boolean() }).optional(),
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
        })
        .optional(),
      plays: z.enum(["in", "dropped"]).optional(),
      owed: debt.optional(),
      newest_run: z.string().optional(),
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
  inventory: amount.optional(),
  ran: ran.optional(),
  shard: amount.optional(),
  hosts: z.record(outcome, ranges),
  /** The hosts that were observed at each time. */
  observed: z.record(time, ranges).optional(),
  /** The hosts for which a real run counts only as a probe. */
  probed: ranges.optional(),
  /** The hosts that the run did not come to, or did not finish, since it ended early. */
  held_back: ranges.optional(),
  /** The `ok` hosts whose work was not done. */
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
  /** `same` stands for those of the last attempt that has its own. */
  rules: z.union([rules, z.literal("same")]).optional(),
});

const totals = z.looseObject({
  ...run,
  inventory: amount.optional(),
  targeted: amount,
  reached: amount,
  newly_dark: amount,
  still_dark: amount,
  recovered: amount,
  fleet: z.looseObject({ hosts: amount, reached: amount, converged: amount.optional() }),
});

const series = z.looseObject({
  format: z.literal(FORMAT),
  scope: z.string(),
  job: z.looseObject(jobFields).optional(),
  roster: z
    .looseObject({ accepted: time, peak: amount, spent: z.array(z.looseObject({ count: amount, by: z.string() })) })
    .optional(),
  archived_runs: amount,
  hosts: z.array(hostEntry),
  earlier: z.array(totals),
  attempts: z.array(attempt).min(1),
});

export type HostEntry = z.infer<typeof hostEntry>;
export type Attempt = z.infer<typeof attempt>;
export type StoredRules = z.infer<typeof rules>;
export type Debt = z.infer<typeof debt>;
export type Totals = z.infer<typeof totals>;
/** All that is known of one scope. */
export type Series = z.infer<typeof series>;
export type Archive = Pick<Series, "format" | "scope" | "attempts"> & {
  hosts: Pick<HostEntry, "id" | "name" | "groups">[];
};

export function emptySeries(scope: string): Series {
  return {
    format: FORMAT,
    scope,
    job: undefined,
    roster: undefined,
    archived_runs: 0,
    hosts: [],
    earlier: [],
    attempts: [],
  };
}

/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
export function formatDocument(document: Series | Archive): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Every range of an attempt but its outcomes. */
export function furtherRanges(attempt: Attempt): string[] {
  const {
    unconverged,
    dropped,
    probed,
    held_back,
    left,
    returned,
    commits = {},
    failed_tasks = [],
    rules: own,
  } = attempt;
  const lists = [...failed_tasks, ...(typeof own === "object" ? [own, ...own.deadlines, ...own.waivers] : [])];
  return [
    unconverged,
    dropped,
    probed,
    held_back,
    left,
    returned,
    ...Object.values(commits),
    ...lists.map(({ hosts }) => hosts),
  ].flatMap((some) => some ?? []);
}

function checkIds({ hosts, attempts }: Series): void {
  // By id. An array is far quicker than a map, and a store names millions.
  const lastAttempt: number[] = [];
  for (const { id } of hosts) lastAttempt[id] = -1;
  if (
    new Set(hosts.map(({ id }) => id)).size < hosts.length ||
    new Set(hosts.map(({ name }) => name)).size < hosts.length
  )
    throw new Error("two hosts share an id or a name");
  for (const [index, attempt] of attempts.entries()) {
    const check = (id: number): void => {
      if (lastAttempt[id] === undefined)
        throw new Error(`run ${attempt.id} names the host id ${id}, which is not listed`);
    };
    for (const some of furtherRanges(attempt)) eachId(some, check);
    for (const ranges of Object.values(attempt.hosts)) {
      eachId(ranges, (id) => {
        check(id);
        if (lastAttempt[id] === index) throw new Error(`run ${attempt.id} names the host id ${id} twice`);
        lastAttempt[id] = index;
      });
    }
  }
}

export type Parsed = { series: Series } | { newerFormat: number } | { damage: string };

/** An archive reads as a series that has nothing before it. */
export function parseSeries(text: string, isArchive = false): Parsed {
  try {
    const given = JSON.parse(text.replace(/^\ufeff/, ""));
    const document: { format?: unknown } | null = isArchive ? { archived_runs: 0, earlier: [], ...given } : given;
    if (typeof document?.format === "number" && document.format > FORMAT) return { newerFormat: document.format };
    const parsed = series.parse(document?.format === 1 ? migrateSeries(document) : document);
    checkIds(parsed);
    return { series: parsed };
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue) return { damage: `at \`${issue.path.join(".") || "the top"}\`: ${issue.message}` };
    return { damage: text.trim() === "" ? "it is empty" : messageOf(error) };
  }
}
