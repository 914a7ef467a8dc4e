import { isMiss, LETTERS, NOT_TARGETED } from "../../history/stored-status.js";
import { unique } from "../../model/collections.js";
import type { History } from "../../model/history-fields.js";
import type { Report } from "../../model/report.js";
import { isGap, isTargeted } from "../../model/status.js";
import { oneLine, statusText } from "../headline.js";
import { when } from "../history-text.js";

/** A report with no history is shown as a history of one run. */
export function historyOf(report: Report): History {
  if (report.history) return report.history;
  const { counts, started: time, verdict } = report;
  const changes = { newly_dark: 0, still_dark: 0, recovered: 0 };
  const run = { id: "this run", time, verdict, targeted: counts.targeted, reached: counts.reached, ...changes };
  return {
    scope: "",
    recorded: false,
    total_runs: 1,
    left: [],
    runs: counts.targeted > 0 ? [run] : [],
    hosts: report.hosts.filter(isTargeted).map((host) => ({
      name: host.name,
      groups: host.groups,
      status: host.status,
      cause: host.cause,
      waived: host.waiver !== undefined,
      streak: isGap(host) ? 1 : 0,
      dark_since: null,
      last_reached: null,
      last_converged: null,
      flapping: false,
      timeline: LETTERS[host.status],
    })),
  };
}

/** What the page's script is given. Groups are named once and hosts refer to them, to keep the page small. */
export function dataOf(history: History, hasDates: boolean): object {
  const groups = unique(history.hosts.flatMap((host) => host.groups)).sort();
  const groupIndex = new Map(groups.map((name, index) => [name, index]));
  const width = history.hosts[0]?.timeline.length ?? 0;
  const worstFirst = history.hosts
    .map((host) => ({ host, misses: [...host.timeline].filter(isMiss).length }))
    .sort((a, b) => b.host.streak - a.host.streak || b.misses - a.misses);
  return {
    statuses: {
      ...Object.fromEntries(Object.entries(LETTERS).map(([status, letter]) => [letter, status])),
      [NOT_TARGETED]: "not targeted",
    },
    groups: groups.map(oneLine),
    runs: history.runs
      .slice(history.runs.length - width)
      .map(({ id, time }) => ({ id: oneLine(id), time: when(time) })),
    hosts: worstFirst.map(({ host, misses }) => ({
      name: oneLine(host.name),
      groups: host.groups.map((name) => groupIndex.get(name)),
      status: [statusText(host), host.waived && "waived", host.flapping && "flapping"].filter(Boolean).join(", "),
      streak: host.streak,
      misses,
      flapping: host.flapping,
      dates: hasDates ? [host.last_reached, host.last_converged].map(when) : [],
      timeline: host.timeline,
    })),
  };
}
