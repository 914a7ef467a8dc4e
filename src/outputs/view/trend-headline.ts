import type { History } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, duration, number } from "../../util/words.js";
import { isTroubled } from "./history-text.js";

export function isUnhealthy({ hosts }: History): boolean {
  return hosts.some(isTroubled);
}

/** A trend fails only by `max_age` and `max_unconverged`. It can pass on a fleet that is not well, as can a catch-up, and must say so. */
export function needsAttention({ mode, history, scopes = [], problems, period }: Report): boolean {
  if (period)
    return (
      problems.some(({ code }) => ["period-not-covered", "never-targeted", "unused-setting"].includes(code)) ||
      period.hosts.some((host) => host.todays_policy && host.deadline_seconds === null)
    );
  if (problems.some(({ code }) => code === "not-caught-up")) return true;
  const histories = history ? [history] : scopes.map((scope) => scope.history);
  return mode === "trend" && histories.some(isUnhealthy);
}

type Counts = Omit<NonNullable<History["fleet"]>, "since">;

/** Each count that has a meaning, with its words. */
export function countParts({ hosts, reached, converged, patched, overdue }: Counts): [keyof Counts, string][] {
  const others = { converged, patched, overdue: overdue || undefined };
  return [
    ["reached", `${number(reached)} of ${count(hosts, "host")} reached`],
    ...(["converged", "patched", "overdue"] as const).flatMap((name): [keyof Counts, string][] =>
      others[name] === undefined ? [] : [[name, `${number(others[name])} ${name}`]],
    ),
  ];
}

function countsText(counts: Counts): string {
  return countParts(counts)
    .map(([, text]) => text)
    .join(", ");
}

/** "58 of 60 hosts reached, 57 converged". */
export function fleetText({ fleet }: History): string {
  return fleet ? countsText(fleet) : "the history has no run";
}

export function ageOfNewestRun({ latest }: History, now: string): string | undefined {
  return latest && duration(Math.max(0, Date.parse(now) - Date.parse(latest.time)) / 1000);
}

/** The fleet's state, for the headline of mode `trend`. */
export function trendHeadline({ history, scopes, counts, hosts, started }: Report): string {
  if (history) {
    const age = ageOfNewestRun(history, started);
    const waived = history.hosts.filter((host) => host.waived).length;
    return (
      fleetText(history) +
      (waived > 0 ? `, ${number(waived)} waived` : "") +
      (age ? `; the newest run is ${age} old` : "")
    );
  }
  if (!scopes?.length) return scopes ? "the store has no scope" : "the history could not be read";
  const overdue = hosts.filter((host) => host.overdue).length;
  const converged = hosts.some((host) => host.converged !== undefined) ? counts.converged : undefined;
  const fleet = countsText({
    hosts: counts.targeted,
    reached: counts.reached,
    converged,
    patched: counts.patched,
    overdue,
  });
  return `${fleet}, in ${count(scopes.length, "scope")}`;
}
