import type { Span } from "../../model/period.js";
import type { ExpectedList } from "../../model/report/period-fields.js";
import { groupsOf, unique } from "../../util/collections.js";
import { idsIn } from "../../util/ranges.js";
import type { Moment } from "./moments.js";

/** The lists that runs of the period held the inventory against. Runs that found the same hosts missing are one row. */
export function expectedLists(moments: readonly Moment[], period: Span): ExpectedList[] {
  const checks = moments.flatMap(({ attempt: { id, expected }, file, time, isLast }) => {
    if (!expected || !isLast || time < period.from || time >= period.to) return [];
    const ids = idsIn(expected.missing);
    const missing = ids.size > 0 ? file.hosts.filter((host) => ids.has(host.id)).map(({ name }) => name) : [];
    return { ...expected, id, time: new Date(time).toISOString(), missing: missing.sort() };
  });
  return groupsOf(checks, ({ file, missing, more_missing }) => [file, missing, more_missing]).map((alike) => {
    const { file, hosts, time, missing, more_missing } = alike.at(-1) ?? alike[0];
    const runs = unique(alike.map(({ id }) => id)).length;
    return { file, hosts, from: alike[0].time, to: time, runs, missing, more_missing };
  });
}
