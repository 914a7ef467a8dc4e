import type { Host } from "../model/report/report.js";
import { hostsWith } from "../model/task-hosts.js";
import type { ReportedTask, TaskInfo } from "../model/work.js";

/** For all the lists of host names together. It keeps the report of 1,000 hosts and 200 tasks under 10 MB. */
const MOST_CHARACTERS = 3_000_000;
/** The indent, the quotes and the comma. */
const CHARACTERS_AROUND_NAME = 14;
/** How long a list may be, in the order tried. */
const STAGES = [Number.POSITIVE_INFINITY, 1000, 100, 10, 0];

/** Each task with its counts, and with the hosts that it changed, missed or could not check. */
export function summarizeTasks(tasks: readonly TaskInfo[], hosts: readonly Host[]): ReportedTask[] {
  const listed = {
    changed: hostsWith(hosts, "changed"),
    missed: hostsWith(hosts, "missed", "missed_allowed"),
    unchecked: hostsWith(hosts, "unchecked"),
  };
  const counted = {
    ran: hostsWith(hosts, "ran"),
    skipped: hostsWith(hosts, "skipped"),
    failed: hostsWith(hosts, "failed"),
    ...listed,
  };
  const sets = Object.values(listed).flat();
  const fits = (most: number): boolean => {
    let size = 0;
    return sets.every((set) => {
      for (const name of set?.names({ most }) ?? []) size += name.length + CHARACTERS_AROUND_NAME;
      return size <= MOST_CHARACTERS;
    });
  };
  const most = STAGES.find(fits) ?? 0;
  return tasks.map((task, position) => {
    const counts = Object.entries(counted).map(([result, byTask]) => [result, byTask[position]?.size ?? 0]);
    const names = Object.entries(listed).flatMap(([result, byTask]) => {
      const own = byTask[position];
      return own ? [[result, own.names({ most })]] : [];
    });
    return {
      ...task,
      counts: Object.fromEntries(counts),
      hosts: names.length > 0 ? Object.fromEntries(names) : undefined,
    };
  });
}
