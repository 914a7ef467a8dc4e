import type { Policy } from "../../model/policy.js";
import { eachId } from "../../util/ranges.js";
import type { Archive, Attempt, Series } from "../format/schema.js";
import { BATCH, furtherRanges } from "../format/series.js";
import { Fold } from "./fold.js";
import { storedState } from "./host-state.js";
import { allTotals, countRuns } from "./runs.js";

/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;

function hostIdsOf(attempts: readonly Attempt[]): Set<number> {
  const ids = new Set<number>();
  for (const ranges of attempts.flatMap((attempt) => [...Object.values(attempt.hosts), ...furtherRanges(attempt)]))
    eachId(ranges, (id) => ids.add(id));
  return ids;
}

/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts: readonly Attempt[]): number {
  const ids = new Set(attempts.slice(0, BATCH).map(({ id }) => id));
  return attempts.slice(0, 1.5 * BATCH).findLastIndex(({ id }) => ids.has(id)) + 1;
}

/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
export function rotate(series: Series, now = new Date(), policy?: Policy): { series: Series; archive?: Archive } {
  if (series.attempts.length < 2 * BATCH) return { series };
  const cut = cutOf(series.attempts);
  const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
  const { states, runs } = new Fold({ ...series, attempts: old }, now, policy);
  const [inOld, inKept] = [hostIdsOf(old), hostIdsOf(kept)];
  const keptTimes = new Set(kept.map(({ time }) => time));
  const renamed = new Set(series.renames?.flatMap(({ from, to, time }) => (keptTimes.has(time) ? [from, to] : [])));
  const hosts = states
    .filter(
      ({ entry, firstTargeted }) =>
        inKept.has(entry.id) ||
        renamed.has(entry.name) ||
        (entry.inventory ? entry.inventory !== "retired" : firstTargeted !== null),
    )
    .map((state) => ({ ...state.entry, before: storedState(state) }));
  return {
    series: {
      ...series,
      archived_runs: countRuns(series, runs),
      hosts,
      earlier: allTotals(series, runs).slice(-MOST_EARLIER),
      attempts: kept,
    },
    archive: {
      format: series.format,
      scope: series.scope,
      hosts: series.hosts.filter(({ id }) => inOld.has(id)).map(({ id, name, groups }) => ({ id, name, groups })),
      attempts: old,
    },
  };
}
