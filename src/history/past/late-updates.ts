import type { Span } from "../../model/period.js";
import type { LateUpdate } from "../../model/report/period-fields.js";
import { groupsOf } from "../../util/collections.js";
import { eachId } from "../../util/ranges.js";
import type { Archive, EndedUpdate, Series } from "../format/schema.js";
import { type Holders, holderAt } from "./holders.js";
import type { HostPast } from "./host-past.js";
import { type Moment, namedAt } from "./moments.js";

type HostOf = (id: number) => HostPast | undefined;

/**
 * The updates that hosts lacked for longer than their deadline, at some time in the period. An update counts as missing
 * until a check has found it gone, since nothing shows when it was installed.
 */
export function lateUpdates(
  series: Series,
  moments: readonly Moment[],
  tables: ReadonlyMap<Archive, ReadonlyMap<number, Holders | undefined>>,
  period: Span,
  now: Date,
): LateUpdate[] {
  const late: LateUpdate[] = [];
  const hostsIn = (file: Archive, time: number): HostOf => {
    const table = tables.get(file);
    return (id) => holderAt(table?.get(id), time);
  };
  const lateAmong = (row: Pick<EndedUpdate, "first_seen" | "hosts">, hostOf: HostOf, until: number): number[] => {
    const seconds = (Math.min(until, period.to) - Date.parse(row.first_seen)) / 1000;
    const ids: number[] = [];
    if (until > period.from)
      eachId(row.hosts, (id) => seconds > (hostOf(id)?.shortestDeadline ?? seconds) && ids.push(id));
    return ids;
  };
  const add = (row: EndedUpdate, hostOf: HostOf, ids: readonly number[], ended: string | null): void => {
    const { name, installed, available, security, waiver, first_seen, last_seen } = row;
    const hosts = ids.flatMap((id) => hostOf(id)?.name ?? []);
    if (hosts.length > 0)
      late.push({
        scope: series.scope,
        name,
        installed,
        available,
        security,
        waiver,
        first_seen,
        last_seen,
        ended,
        hosts,
      });
  };
  for (const moment of moments) {
    const { attempt, file, time, isLast } = moment;
    const hostOf = hostsIn(file, namedAt(moment));
    for (const row of isLast ? (attempt.ended_updates ?? []) : [])
      add(row, hostOf, lateAmong(row, hostOf, time), new Date(time).toISOString());
  }
  const hostOf = hostsIn(series, Number.POSITIVE_INFINITY);
  const listed = new Map(series.hosts.map(({ id, check }) => [id, check?.listed]));
  for (const row of series.updates ?? []) {
    for (const ids of groupsOf(lateAmong(row, hostOf, now.getTime()), (id) => listed.get(id)))
      add({ ...row, last_seen: listed.get(ids[0]) ?? row.first_seen }, hostOf, ids, null);
  }
  return late.sort((a, b) => a.first_seen.localeCompare(b.first_seen));
}
