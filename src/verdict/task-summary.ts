import type { Host } from "../model/report/report.js";
import type { TaskResult } from "../model/task-results.js";
import type { ReportedTask, TaskInfo } from "../model/work.js";
import { tasksWith } from "../model/work.js";
import { indexBy } from "../util/collections.js";
import { namesOf } from "../util/words.js";

/** For all the lists of host names together. It keeps the report of 1,000 hosts and 200 tasks under 10 MB. */
const MOST_CHARACTERS = 3_000_000;
/** The indent, the quotes and the comma. */
const CHARACTERS_AROUND_NAME = 14;
/** How long a list may be, in the order tried. */
const STAGES = [Number.POSITIVE_INFINITY, 1000, 100, 10, 0];

/** Each task with its counts, and with the hosts that it changed, missed or could not check. */
export function summarizeTasks(tasks: readonly TaskInfo[], hosts: readonly Host[]): ReportedTask[] {
  const hostsWith = (...results: TaskResult[]): Map<number, Host[]> =>
    indexBy(hosts, (host) => tasksWith(host, ...results));
  const listed = {
    changed: hostsWith("changed"),
    missed: hostsWith("missed", "missed_allowed"),
    unchecked: hostsWith("unchecked"),
  };
  const counted = { ran: hostsWith("ran"), skipped: hostsWith("skipped"), failed: hostsWith("failed"), ...listed };
  const lists = Object.values(listed).flatMap((byTask) => [...byTask.values()]);
  const sizeAt = (most: number): number =>
    lists.reduce(
      (sum, own) => own.slice(0, most).reduce((size, { name }) => size + name.length + CHARACTERS_AROUND_NAME, sum),
      0,
    );
  const most = STAGES.find((stage) => sizeAt(stage) <= MOST_CHARACTERS) ?? 0;
  return tasks.map((task, position) => {
    const counts = Object.entries(counted).map(([result, byTask]) => [result, byTask.get(position)?.length ?? 0]);
    const names = Object.entries(listed).flatMap(([result, byTask]) => {
      const own = byTask.get(position);
      return own ? [[result, namesOf(own.slice(0, most))]] : [];
    });
    return {
      ...task,
      counts: Object.fromEntries(counts),
      hosts: names.length > 0 ? Object.fromEntries(names) : undefined,
    };
  });
}
