import { isInFuture } from "../../model/clock.js";
import { isReal } from "../../model/kind.js";
import type { Host } from "../../model/report/report.js";
import { isReached } from "../../model/status.js";
import { indexBy, mapValues, unique } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { shortened } from "../../util/words.js";
import { isHeldBack } from "../../verdict/consequences.js";
import { noteChecks } from "../updates/note.js";
import type { Attempt, HostEntry, Series } from "./schema.js";
import { storedText } from "./stored-status.js";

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

export type AttemptHead = Pick<
  Attempt,
  | "id"
  | "time"
  | "verdict"
  | "url"
  | "mode"
  | "kind"
  | "other_job"
  | "inventory"
  | "ran"
  | "shard"
  | "left"
  | "returned"
  | "commit"
>;

/** Heartbeats each have their own time. Beyond this many, times are stored to the minute. */
const MOST_EXACT_TIMES = 20;

const MOST_FAILED_TASKS = 20;
const LONGEST_TASK_NAME = 200;

function remember(entry: HostEntry, host: Host, { id, time }: AttemptHead, takesState: boolean): void {
  const { groups, subnet, via, cause, machine, reason, state, state_observed = time, updates } = host;
  // A stored date that is later than this job shows only that clocks differ.
  const isNewest = !entry.state || state_observed >= entry.state.time || entry.state.time > time;
  if (state && takesState && isNewest && !isInFuture(state_observed, new Date(time)))
    entry.state = { run: id, time: state_observed, values: state };
  if (entry.check && updates && updates.status !== "current" && updates.checked > entry.check.time)
    entry.check = { ...entry.check, contradicted: true };
  if (entry.inventory !== "present" && groups.length > 0) entry.groups = groups;
  entry.subnet = subnet ?? entry.subnet;
  entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
  if (reason === "other-machine") entry.strayed_to = machine;
  else if (machine && isReached(host)) [entry.machine, entry.tried, entry.strayed_to] = [machine, undefined, undefined];
  else if (machine) entry.tried = machine === entry.machine ? undefined : machine;
}

/** Adds an attempt. No earlier one is changed, not even by a re-run. `droppedNames` are the hosts that its plays no longer have. */
export function append(
  series: Series,
  head: AttemptHead,
  recorded: readonly Host[],
  droppedNames: readonly string[] = [],
): Series {
  const table = new HostTable(series.hosts);
  const byEntry = new Map(recorded.map((host) => [table.entry(host.name), host]));
  const isPlayed = ({ kind = head.kind }: Host): boolean => isReal(kind) && !head.other_job;
  // A check skips commands, and another job measures other things. Neither may replace the state that the job has set.
  const hasJob = series.job !== undefined || series.attempts.some(({ kind }) => isReal(kind));
  for (const [entry, host] of byEntry) remember(entry, host, head, isPlayed(host) || !hasJob);
  const rangesBy = (keyOf: (host: Host) => string | false | undefined): Record<string, string> | undefined => {
    const byKey = indexBy(byEntry, ([, host]) => [keyOf(host) || []].flat());
    return byKey.size > 0
      ? Object.fromEntries(mapValues(byKey, (pairs) => toRanges(pairs.map(([{ id }]) => id))))
      : undefined;
  };
  const those = (test: (host: Host) => boolean): string | undefined => rangesBy((host) => test(host) && "these")?.these;
  const isExact = unique(recorded.map(({ observed }) => observed)).length <= MOST_EXACT_TIMES;
  const failures = Object.entries(rangesBy(({ task }) => task && shortened(task.name, LONGEST_TASK_NAME)) ?? {});
  const asked = new Map([...byEntry].filter(([, host]) => host.updates && isPlayed(host)));
  const { updates, ofAttempt } = noteChecks(series, table.entries, asked, head);
  const attempt: Attempt = {
    ...head,
    hosts: rangesBy(storedText) ?? {},
    observed: rangesBy(({ observed }) => observed && (isExact ? observed : `${observed.slice(0, 16)}:00.000Z`)),
    probed: isReal(head.kind) && !head.other_job ? those((host) => !isPlayed(host)) : undefined,
    held_back: those(isHeldBack),
    unconverged: those(
      (host) =>
        isPlayed(host) &&
        (host.status === "ok" || (host.status === "answered" && host.updates !== undefined)) &&
        host.converged === false,
    ),
    ...ofAttempt,
    dropped: toRanges(droppedNames.map((name) => table.entry(name).id)) || undefined,
    commits: rangesBy(({ converged, heartbeat }) => converged && heartbeat?.commit),
    failed_tasks:
      failures.length > 0 ? failures.slice(0, MOST_FAILED_TASKS).map(([name, hosts]) => ({ name, hosts })) : undefined,
  };
  return { ...series, hosts: table.entries, updates, attempts: [...series.attempts, attempt] };
}
