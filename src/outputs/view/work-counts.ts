import { isCheckJob } from "../../model/kind.js";
import type { KnownHost } from "../../model/report/history-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import { isReached } from "../../model/status.js";
import { unique } from "../../util/collections.js";
import { namesOf } from "../../util/words.js";

/** All that the job played, it played in check mode. A merge may mix checks with real runs. */
export function isCheck({ ansible, hosts }: Report): boolean {
  return ansible.check_mode === true && isCheckJob(hosts) !== false;
}

/** A playbook ran on the host, and its source does not show the tasks: a heartbeat, say, or an old report. */
export function hasUnknownWork(host: Host): boolean {
  const wasPlayed = (isReached(host) && host.status !== "answered") || host.status === "lost";
  return wasPlayed && !host.work && host.evidence !== "probe";
}

/** Nothing says whether the host converged. A heartbeat does say so, and the history does for a host that was played. */
export function hasUnknownConvergence(host: Host, { mode }: Report): boolean {
  if (mode === "trend") return host.converged === undefined;
  return host.status === "ok" && hasUnknownWork(host) && host.evidence !== "heartbeat" && !host.check_mode;
}

/** How many hosts are known to have changed. Unset where that is none and some may have, since 0 would be a claim. */
export function changedCount({ counts, hosts, mode }: Report): number | undefined {
  return counts.changed || (mode === "trend" || hosts.some(hasUnknownWork) ? undefined : 0);
}

/** How many hosts are known to have converged. Unset where that is none and some may have. */
export function convergedCount(report: Report): number | undefined {
  return report.counts.converged || (report.hosts.some((host) => hasUnknownConvergence(host, report)) ? undefined : 0);
}

/** Whether a host could have converged in this job. In a probe or a check none can. */
export function canConverge(report: Report): boolean {
  const { mode, kind, hosts } = report;
  if (kind === "probe" || isCheck(report)) return false;
  if (mode === "trend") return hosts.some(({ converged }) => converged !== undefined);
  return mode !== "merge" || hosts.some((host) => host.work || host.updates || hasUnknownWork(host));
}

/** A host can be overdue without being a target, as when it has lost its group. */
export function overdueNames({ hosts, problems }: Report): string[] {
  const judged = problems.flatMap((problem) => (problem.code === "overdue" ? problem.hosts : []));
  return unique([...namesOf(hosts.filter((host) => host.overdue)), ...judged]);
}

/** The overdue hosts that the job did not target, as the history knows them. */
export function overdueNonTargets(report: Report): KnownHost[] {
  const names = new Set(overdueNames(report));
  for (const { name } of report.hosts) names.delete(name);
  return report.history?.hosts.filter(({ name }) => names.has(name)) ?? [];
}
