// A host keeps its past when it gets another name. Each name keeps its own entry and id, and `renames` links them.

import type { Policy } from "../../model/policy.js";
import { isEphemeral } from "../../model/policy.js";
import type { Host } from "../../model/report/report.js";
import { isReached } from "../../model/status.js";
import { groupsOf, indexBy } from "../../util/collections.js";
import { idsIn, toRanges } from "../../util/ranges.js";
import { namesOf } from "../../util/words.js";
import { HostTable } from "../format/append.js";
import type { HostEntry, Rename, Series } from "../format/schema.js";

const MOST_ALIASES = 100;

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

/** `routes` has the machine of each host of this run, and `now` is the time of this run. */
function findRenames(entries: readonly HostEntry[], routes: ReadonlyMap<string, string>, now: string): Rename[] {
  const ownRoutes = ({ machine, tried }: HostEntry): string[] => [machine ?? [], tried ?? []].flat();
  const hasMoved = (entry: HostEntry): boolean =>
    routes.has(entry.name) && !ownRoutes(entry).includes(routes.get(entry.name) ?? "");
  const freed = indexBy(entries, (entry) => {
    const since = entry.left?.time ?? (hasMoved(entry) && !entry.joined ? now : undefined);
    return since ? ownRoutes(entry).map((route) => `${route} ${since}`) : [];
  });
  const taken = new Set<HostEntry>();
  return entries.flatMap((entry) => {
    const chain: Rename[] = [];
    // A name that stays is free too if it now leads to another machine, but only in a chain that ends with one that left.
    for (let to = entry; entry.joined; ) {
      const { run, time } = entry.joined;
      const all = freed.get(`${routes.get(to.name)} ${time}`) ?? [];
      const from = all.find((one) => !taken.has(one));
      if (!from) break;
      taken.add(from);
      const aliases = namesOf(all.filter((one) => one !== from)).slice(0, MOST_ALIASES);
      chain.push({ from: from.name, to: to.name, run, time, aliases: aliases.length > 0 ? aliases : undefined });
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
    entry.left = entry.machine = entry.tried = entry.check = entry.state = undefined;
    if (isArchived) entry.before = undefined;
  }
  for (const { from, to } of renames) {
    const [former, entry] = [old.entry(from), table.entry(to)];
    const lost = former.groups
      .filter((group) => !entry.groups.includes(group))
      .map((group) => ({ group, until: time }));
    const groups = [...(former.former_groups ?? []), ...lost];
    entry.former_groups = groups.length > 0 ? groups : undefined;
    [entry.check, entry.machine] = [former.check, former.machine];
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
 * Takes a name that joined for the same host as one that left in the same run, if it has that one's route and account.
 * That run may not have shown its route, so this goes on until a run has reached it.
 */
export function withRenames(
  series: Series,
  hosts: readonly Pick<Host, "name" | "status" | "machine">[],
  policy: Policy,
  now = "",
): Series {
  if (!series.hosts.some(({ joined }) => joined)) return series;
  const routes = new Map(hosts.flatMap(({ name, machine }) => (machine ? [[name, machine] as const] : [])));
  const lasting = series.hosts.filter((entry) => !isEphemeral(entry, policy));
  const renames = findRenames(lasting, routes, now).sort((a, b) => a.time.localeCompare(b.time));
  const known = new Set([
    ...namesOf(hosts.filter((host) => host.machine && isReached(host))),
    ...renames.map(({ to }) => to),
  ]);
  const entries = series.hosts.map((entry) => (known.has(entry.name) ? { ...entry, joined: undefined } : entry));
  return renamesByRun({ renames }).reduce(afterRenames, { ...series, hosts: entries });
}
