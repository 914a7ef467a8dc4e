import { indexBy, mapValues } from "../model/collections.js";
import { eachId, toRanges } from "../model/ranges.js";
import type { Host } from "../model/report.js";
import type { Archive, Attempt, HostEntry, Series } from "./format.js";
import { storedState } from "./host-state.js";
import { allTotals, countRuns, replay } from "./replay.js";
import { storedText } from "./stored-status.js";

/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
export const BATCH = 100;
/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;

/** The host table, by name, growing as new names are asked for. */
export class HostTable {
  readonly #entries: Map<string, HostEntry>;
  #nextId: number;

  constructor(entries: readonly HostEntry[]) {
    this.#entries = new Map(entries.map((entry) => [entry.name, { ...entry }]));
    this.#nextId = entries.reduce((most, { id }) => Math.max(most, id + 1), 0);
  }

  /** The table's own copy, to be changed in place. */
  entry(name: string): HostEntry {
    const entry = this.#entries.get(name) ?? { id: this.#nextId++, name, groups: [] };
    this.#entries.set(name, entry);
    return entry;
  }

  get entries(): HostEntry[] {
    return [...this.#entries.values()];
  }
}

export type RecordedHost = Pick<
  Host,
  "name" | "status" | "cause" | "groups" | "subnet" | "via" | "converged" | "heartbeat"
>;
export type AttemptHead = Pick<
  Attempt,
  "id" | "time" | "verdict" | "url" | "mode" | "check_mode" | "inventory" | "ran" | "shard" | "probe" | "played"
>;

/** Adds an attempt. No earlier one is changed, not even by a re-run. `droppedNames` are the hosts that its plays no longer have. */
export function append(
  series: Series,
  head: AttemptHead,
  recorded: readonly RecordedHost[],
  droppedNames: readonly string[] = [],
): Series {
  const table = new HostTable(series.hosts);
  const byEntry = new Map(recorded.map((host) => [table.entry(host.name), host]));
  for (const [entry, { groups, subnet, via, cause }] of byEntry) {
    if (entry.inventory !== "present" && groups.length > 0) entry.groups = groups;
    entry.subnet = subnet ?? entry.subnet;
    entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
  }
  const rangesBy = (keysOf: (host: RecordedHost) => string[]): Record<string, string> =>
    Object.fromEntries(
      mapValues(
        indexBy(byEntry, ([, host]) => keysOf(host)),
        (pairs) => toRanges(pairs.map(([{ id }]) => id)),
      ),
    );
  const { unconverged } = rangesBy(({ status, converged }) =>
    status === "ok" && converged === false ? ["unconverged"] : [],
  );
  const commits = rangesBy(({ converged, heartbeat }) => (converged && heartbeat?.commit ? [heartbeat.commit] : []));
  const attempt = {
    ...head,
    hosts: rangesBy((host) => [storedText(host)]),
    unconverged: head.check_mode ? undefined : unconverged,
    dropped: toRanges(droppedNames.map((name) => table.entry(name).id)) || undefined,
    commits: Object.keys(commits).length > 0 ? commits : undefined,
  };
  return { ...series, hosts: table.entries, attempts: [...series.attempts, attempt] };
}

function hostIdsOf(attempts: readonly Attempt[]): Set<number> {
  const ids = new Set<number>();
  for (const ranges of attempts.flatMap(({ hosts, dropped = "" }) => [...Object.values(hosts), dropped]))
    eachId(ranges, (id) => ids.add(id));
  return ids;
}

/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts: readonly Attempt[]): number {
  const ids = new Set(attempts.slice(0, BATCH).map(({ id }) => id));
  return attempts.slice(0, 1.5 * BATCH).findLastIndex(({ id }) => ids.has(id)) + 1;
}

/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
export function rotate(series: Series): { series: Series; archive?: Archive } {
  if (series.attempts.length < 2 * BATCH) return { series };
  const cut = cutOf(series.attempts);
  const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
  const { states, runs, fullRun } = replay({ ...series, attempts: old });
  const [inOld, inKept] = [hostIdsOf(old), hostIdsOf(kept)];
  const hosts = states
    .filter(({ entry }) => inKept.has(entry.id) || (entry.inventory ?? "retired") !== "retired")
    .map((state) => ({ ...state.entry, before: storedState(state) }));
  return {
    series: {
      ...series,
      archived_runs: countRuns(series, runs),
      full_run: fullRun,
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
