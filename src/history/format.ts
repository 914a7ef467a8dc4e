// The stored form of a scope, as docs/formats.md describes it. Every later release must read what this writes.

import * as z from "zod";
import { eachId, RANGES } from "../model/ranges.js";
import { STATUSES } from "../model/status.js";
import { whatRanFields } from "../model/what-ran-fields.js";
import { messageOf } from "../model/words.js";

export const FORMAT = 1;

const amount = z.int().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = z.iso.datetime({ precision: 3 });
const outcome = z.string().regex(new RegExp(`^(${STATUSES.join("|")})(/[a-z-]+)?$`));
const run = { id: z.string().min(1), time, verdict: z.enum(["pass", "fail"]), url: z.string().optional() };

const ranges = z.string().regex(RANGES);
const ran = z.looseObject(whatRanFields);

// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = z.looseObject({
  id: amount.max(999_999_999),
  name: z.string(),
  groups: z.array(z.string()),
  subnet: z.string().optional(),
  via: z.string().optional(),
  inventory: z.enum(["present", "left", "missing", "retired"]).optional(),
  left: z.looseObject({ run: z.string(), time }).optional(),
  before: z
    .looseObject({
      outcome,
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
      converged: z.boolean().optional(),
      plays: z.enum(["in", "dropped"]).optional(),
      owed: z.boolean().optional(),
      play_streak: amount.optional(),
    })
    .optional(),
});

const attempt = z.looseObject({
  ...run,
  mode: z.string(),
  check_mode: z.boolean().optional(),
  inventory: amount.optional(),
  ran: ran.optional(),
  shard: amount.optional(),
  /** It only probed its hosts. In release 1.0, the mode alone says so. */
  probe: z.boolean().optional(),
  /** For a merge, when its oldest part began. Its hosts converged then. */
  played: time.optional(),
  hosts: z.record(outcome, ranges),
  /** The `ok` hosts whose work was not done. Release 1.0 knew of none. */
  unconverged: ranges.optional(),
  /** The hosts that this run's plays were the first to leave out. */
  dropped: ranges.optional(),
  /** For heartbeats, the hosts that converged on each commit. */
  commits: z.record(z.string(), ranges).optional(),
});

const totals = z.looseObject({
  ...run,
  inventory: amount.optional(),
  targeted: amount,
  reached: amount,
  newly_dark: amount,
  still_dark: amount,
  recovered: amount,
  fleet: z.looseObject({ hosts: amount, reached: amount, converged: amount.optional() }).optional(),
});

/** `stopped` lists the shards whose last attempt was stopped, with 0 for a run that has no shards. */
const fullRun = z.looseObject({ id: z.string(), time, ran, stopped: z.array(amount) });

const series = z.looseObject({
  format: z.literal(FORMAT),
  scope: z.string(),
  roster: z
    .looseObject({ accepted: time, peak: amount, spent: z.array(z.looseObject({ count: amount, by: z.string() })) })
    .optional(),
  archived_runs: amount,
  /** The newest full run among the archived attempts. */
  full_run: fullRun.optional(),
  hosts: z.array(hostEntry),
  earlier: z.array(totals),
  attempts: z.array(attempt).min(1),
});

export type HostEntry = z.infer<typeof hostEntry>;
export type Attempt = z.infer<typeof attempt>;
export type FullRun = z.infer<typeof fullRun>;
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
    roster: undefined,
    archived_runs: 0,
    full_run: undefined,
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

function checkIds({ hosts, attempts }: Series): void {
  const lastAttempt = new Map(hosts.map(({ id }) => [id, -1]));
  if (lastAttempt.size < hosts.length || new Set(hosts.map(({ name }) => name)).size < hosts.length)
    throw new Error("two hosts share an id or a name");
  for (const [index, { id: runId, hosts: outcomes, unconverged, dropped, commits = {} }] of attempts.entries()) {
    for (const some of [unconverged ?? "", dropped ?? "", ...Object.values(commits)]) {
      eachId(some, (id) => {
        if (!lastAttempt.has(id)) throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
      });
    }
    for (const ranges of Object.values(outcomes)) {
      eachId(ranges, (id) => {
        const last = lastAttempt.get(id);
        if (last === undefined) throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
        if (last === index) throw new Error(`run ${runId} names the host id ${id} twice`);
        lastAttempt.set(id, index);
      });
    }
  }
}

export type Parsed = { series: Series } | { newerFormat: number } | { damage: string };

export function parseSeries(text: string): Parsed {
  try {
    const document: { format?: unknown } | null = JSON.parse(text.replace(/^\ufeff/, ""));
    if (typeof document?.format === "number" && document.format > FORMAT) return { newerFormat: document.format };
    const { data, error } = series.safeParse(document);
    if (!data) return { damage: `at \`${error.issues[0]?.path.join(".") || "the top"}\`: ${error.issues[0]?.message}` };
    checkIds(data);
    return { series: data };
  } catch (error) {
    return { damage: text.trim() === "" ? "it is empty" : messageOf(error) };
  }
}
