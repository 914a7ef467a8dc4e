import type { Span } from "../../model/period.js";
import type { LateUpdate } from "../../model/report/period-fields.js";
import { groupsOf } from "../../util/collections.js";
import { eachId } from "../../util/ranges.js";
import type { Archive, EndedUpdate, Series } from "../format/schema.js";
import type { HostPast } from "./host-past.js";
import type { Moment } from "./moments.js";

/**
 * The updates that hosts lacked for longer than their deadline, at some time in the period. An update counts as missing
 * until a check has found it gone, since nothing shows when it was installed.
 */
export function lateUpdates(
  series: Series,
  moments: readonly Moment[],
  tables: ReadonlyMap<Archive, ReadonlyMap<number, HostPast | undefined>>,
  period: Span,
  now: Date,
): LateUpdate[] {
  const late: LateUpdate[] = [];
  const lateAmong = (row: Pick<EndedUpdate, "first_seen" | "hosts">, file: Archive, until: number): number[] => {
    const seconds = (Math.min(until, period.to) - Date.parse(row.first_seen)) / 1000;
    const table = tables.get(file);
    const ids: number[] = [];
    if (until > period.from)
      eachId(row.hosts, (id) => seconds > (table?.get(id)?.shortestDeadline ?? seconds) && ids.push(id));
    return ids;
  };
  const add = (row: EndedUpdate, file: Archive, ids: readonly number[], ended: string | null): void => {
    const { name, installed, available, security, waiver, first_seen, last_seen } = row;
    const hosts = ids.flatMap((id) => tables.get(file)?.get(id)?.name ?? []);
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
  for (const { attempt, file, time, isLast } of moments) {
    for (const row of isLast ? (attempt.ended_updates ?? []) : [])
      add(row, file, lateAmong(row, file, time), new Date(time).toISOString());
  }
  const listed = new Map(series.hosts.map(({ id, check }) => [id, check?.listed]));
  for (const row of series.updates ?? []) {
    for (const ids of groupsOf(lateAmong(row, series, now.getTime()), (id) => listed.get(id)))
      add({ ...row, last_seen: listed.get(ids[0]) ?? row.first_seen }, series, ids, null);
  }
  return late.sort((a, b) => a.first_seen.localeCompare(b.first_seen));
}
