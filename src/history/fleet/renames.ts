// A host keeps its past when it gets another name. Each name keeps its own entry and id, and `renames` links them.

import type { Policy } from "../../model/policy.js";
import { isEphemeral } from "../../model/policy.js";
import { groupsOf, indexBy } from "../../util/collections.js";
import { idsIn, toRanges } from "../../util/ranges.js";
import { HostTable } from "../format/append.js";
import type { HostEntry, Rename, Series } from "../format/schema.js";

export interface FormerName {
  name: string;
  until: string;
}

/** The renames of each run, oldest first. Those of one run happen at once, as when db1 becomes db2 and db2 becomes db3. */
export function renamesByRun({ renames = [] }: Pick<Series, "renames">): [Rename, ...Rename[]][] {
  return groupsOf(renames, ({ time }) => time);
}

/** By today's name, oldest first. */
export function formerNamesIn(series: Pick<Series, "renames">): Map<string, FormerName[]> {
  const names = new Map<string, FormerName[]>();
  for (const renames of renamesByRun(series)) {
    const lists = renames.map(({ from, to, time }) => [to, [...(names.get(from) ?? []), { name: from, until: time }]]);
    for (const { from } of renames) names.delete(from);
    for (const [name, list] of lists as [string, FormerName[]][]) names.set(name, list);
  }
  return names;
}

/** `reached` has the machine of each host that this run has reached, and `now` is the time of this run. */
function findRenames(entries: readonly HostEntry[], reached: ReadonlyMap<string, string>, now: string): Rename[] {
  const hasMoved = ({ name, machine }: HostEntry): boolean => (reached.get(name) ?? machine) !== machine;
  const freed = indexBy(entries, (entry) => {
    const since = entry.left?.time ?? (hasMoved(entry) && !entry.joined ? now : undefined);
    return entry.machine && since ? [`${entry.machine} ${since}`] : [];
  });
  return entries.flatMap((entry) => {
    const chain: Rename[] = [];
    // A name that stays is free too if it now leads to another machine, but only in a chain that ends with one that left.
    for (let to = entry; entry.joined; ) {
      const { run, time } = entry.joined;
      const from = freed.get(`${reached.get(to.name)} ${time}`)?.shift();
      if (!from) break;
      chain.push({ from: from.name, to: to.name, run, time });
      if (from.left) return chain;
      to = from;
    }
    return [];
  });
}

/** The dates of a host whose rename was found only after its run had been archived. */
function archivedPast({ before: old }: HostEntry, { before: own }: HostEntry, since: string): HostEntry["before"] {
  if (!old || !own) return old ? { ...old, played: old.played && { ...old.played, converged: false } } : own;
  const newer = (own.last_converged ?? "") > since ? own : old;
  return {
    ...own,
    first_targeted: old.first_targeted,
    last_reached: own.last_reached ?? old.last_reached,
    last_converged: newer.last_converged,
    converged_by: newer.converged_by,
  };
}

/** Moves what the table of hosts holds to the new names. The fold moves the rest, when it comes to the run. */
function afterRenames(series: Series, renames: readonly [Rename, ...Rename[]]): Series {
  const [{ time }] = renames;
  const [old, table] = [new HostTable(series.hosts), new HostTable(series.hosts)];
  const isArchived =
    series.earlier.some((run) => run.time >= time) && !series.attempts.some((one) => one.time === time);
  const taken = new Set(renames.map(({ to }) => to));
  for (const { from } of renames) {
    const entry = table.entry(from);
    if (taken.has(from)) continue;
    if (entry.inventory !== "present") entry.inventory = "retired";
    entry.left = entry.machine = entry.check = entry.state = undefined;
    if (isArchived) entry.before = undefined;
  }
  for (const { from, to } of renames) {
    const [former, entry] = [old.entry(from), table.entry(to)];
    const lost = former.groups
      .filter((group) => !entry.groups.includes(group))
      .map((group) => ({ group, until: time }));
    const groups = [...(former.former_groups ?? []), ...lost];
    entry.former_groups = groups.length > 0 ? groups : undefined;
    entry.check = former.check;
    if (!entry.state || entry.state.time < time) entry.state = former.state;
    if (isArchived) entry.before = archivedPast(former, old.entry(to), time);
  }
  const newIds = new Map(renames.map(({ from, to }) => [old.entry(from).id, old.entry(to).id]));
  return {
    ...series,
    hosts: table.entries,
    updates: series.updates?.map((row) => ({
      ...row,
      hosts: toRanges([...idsIn(row.hosts)].map((id) => newIds.get(id) ?? id)),
    })),
    renames: [...(series.renames ?? []), ...renames].sort((a, b) => a.time.localeCompare(b.time)),
  };
}

/**
 * Takes a name that joined for the same host as one that left in the same run, if it is reached on that one's route and
 * account. The host may be off in that run, so this waits for the first run that reaches it.
 */
export function withRenames(series: Series, reached: ReadonlyMap<string, string>, policy: Policy, now = ""): Series {
  if (!series.hosts.some(({ name, joined }) => joined && reached.has(name))) return series;
  const lasting = series.hosts.filter((entry) => !isEphemeral(entry, policy));
  const renames = findRenames(lasting, reached, now).sort((a, b) => a.time.localeCompare(b.time));
  const hosts = series.hosts.map((entry) => (reached.has(entry.name) ? { ...entry, joined: undefined } : entry));
  return renamesByRun({ renames }).reduce(afterRenames, { ...series, hosts });
}
