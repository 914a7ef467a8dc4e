// Format 1, as releases 1.0 and 1.1 wrote it. The result is checked as any series is, so only what changes is read here.

import * as z from "zod";
import type { Kind } from "../../../model/kind.js";
import { whatRanFields } from "../../../model/report/what-ran-fields.js";
import type { WhatRan } from "../../../model/what-ran.js";
import { isCatchUp, isFullRun, jobOf } from "../../../model/what-ran.js";
import { unique } from "../../../util/collections.js";
import { RANGES } from "../../../util/ranges.js";

const time = z.string().nullish();
const ran = z.looseObject(whatRanFields);
const ranges = z.string().regex(RANGES);

const attempt = z.looseObject({
  id: z.string(),
  time: z.string(),
  mode: z.string(),
  check_mode: z.boolean().optional(),
  probe: z.boolean().optional(),
  ran: ran.optional(),
  played: z.string().optional(),
  hosts: z.record(z.string(), ranges),
});

const before = z.looseObject({
  outcome: z.string(),
  dark_since: time,
  last_reached: time,
  last_converged: time,
  first_targeted: time,
  converged: z.boolean().optional(),
  owed: z.boolean().optional(),
});

const series = z.looseObject({
  full_run: z.object({ id: z.string(), time: z.string(), ran, stopped: z.array(z.number()) }).optional(),
  hosts: z.array(z.looseObject({ before: before.optional() })),
  earlier: z.array(z.looseObject({ id: z.string(), targeted: z.number(), reached: z.number() })),
  attempts: z.array(attempt),
});

type OldAttempt = z.infer<typeof attempt>;
type FullRun = NonNullable<z.infer<typeof series>["full_run"]>;

export function kindIn1_1({
  mode,
  probe,
  check_mode,
  ran,
}: Pick<OldAttempt, "mode" | "probe" | "check_mode"> & { ran?: WhatRan }): Kind {
  if (mode === "preflight" || probe) return "probe";
  if (check_mode) return "check";
  return isCatchUp(ran) ? "catch-up" : "play";
}

function migrateAttempt(old: OldAttempt) {
  const { check_mode: _, probe: __, played, ...kept } = old;
  // A merge's hosts converged when its oldest part began.
  const observed = played && old.hosts.ok ? { [played]: old.hosts.ok } : undefined;
  return { ...kept, kind: kindIn1_1(old), observed };
}

/** Only the newest full run could owe a host. */
function debtOf({ id, time, ran, stopped }: FullRun): object {
  return { run: id, time, ran, obstacle: stopped.length > 0 ? "stopped" : undefined };
}

function migrateState({ converged: stored, owed, ...old }: z.infer<typeof before>, fullRun?: FullRun): object {
  const dates = [old.dark_since, old.last_reached, old.last_converged].flatMap((date) => date ?? []).sort();
  // Release 1.0 kept neither this nor `first_targeted`.
  const converged = stored ?? (old.last_converged ? old.outcome === "ok" || old.outcome === "answered" : undefined);
  const playedAt = old.last_converged ?? dates[0];
  return {
    ...old,
    first_targeted: old.first_targeted ?? dates[0],
    observed: dates.at(-1),
    owed: owed && fullRun ? debtOf(fullRun) : undefined,
    played: converged === undefined || !playedAt ? undefined : { outcome: old.outcome, time: playedAt, converged },
  };
}

/** Gives format 2. Throws a ZodError for a document that is damaged. */
export function migrateSeries(document: object): object {
  const { full_run: fullRun, ...old } = series.parse(document);
  const attempts = old.attempts.map(migrateAttempt);
  // A re-run of an older run is not the newest.
  const order = new Map(unique([...old.earlier, ...attempts].map(({ id }) => id)).map((id, at) => [id, at]));
  const fullRuns = attempts.filter(({ ran, kind }) => isFullRun(ran, kind));
  const newest = fullRuns.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0)).at(-1) ?? fullRun;
  return {
    ...old,
    format: 2,
    job: newest?.ran && jobOf(newest.ran),
    hosts: old.hosts.map((host) => ({ ...host, before: host.before && migrateState(host.before, fullRun) })),
    // A run that release 1.0 archived knows only its own targets, which then stand for the fleet.
    earlier: old.earlier.map((run) => ({ fleet: { hosts: run.targeted, reached: run.reached }, ...run })),
    attempts,
  };
}
