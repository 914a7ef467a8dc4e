import { shownCoverage } from "../../model/coverage.js";
import { hasTrait } from "../../model/problem-table.js";
import type { Problem, Report } from "../../model/report/report.js";
import { shardName } from "../../model/shard.js";
import { STATUSES } from "../../model/status.js";
import { isCatchUp } from "../../model/what-ran.js";
import { unique } from "../../util/collections.js";
import { count, duration, listed, number } from "../../util/words.js";
import { isAllKnown } from "./changes.js";
import { daysText, periodText } from "./period-text.js";
import { oneLine } from "./text.js";
import { needsAttention, trendHeadline } from "./trend-headline.js";
import { leadingTroubles } from "./troubles.js";
import { whyFailed } from "./why-failed.js";
import { canConverge, hasUnknownConvergence, isCheck } from "./work-counts.js";

export function couldNotRun({ problems, hosts }: Report): boolean {
  const isStopped = (problem: Problem): boolean => problem.code === "disk-full" && hosts.length === 0;
  return problems.some((problem) => hasTrait(problem, "refusal") || isStopped(problem));
}

function amount(value: number, what: string): string {
  return `${number(value)} ${what}`;
}

/** How many hosts are patched, where any was asked, and how many converged, where that is another number. */
export function convergedParts(report: Report): string[] {
  const { reached, converged = 0, patched } = report.counts;
  if (patched !== undefined)
    return [amount(patched, "patched"), ...(converged === patched ? [] : [amount(converged, "converged")])];
  if (!canConverge(report) || converged === reached) return [];
  const unknown = report.hosts.filter((host) => hasUnknownConvergence(host, report)).length;
  if (unknown === 0) return [amount(converged, "converged")];
  return converged === 0 ? ["work not known"] : [amount(converged, "converged"), amount(unknown, "not known")];
}

/** What a check found, unless that is for certain nothing. */
export function driftParts(report: Report): string[] {
  const { changed = 0 } = report.counts;
  if (changed > 0) return [amount(changed, "would change")];
  return isAllKnown(report) ? [] : ["not fully checked"];
}

/** The owed hosts that a catch-up may not play. Nothing where there is none. */
function unplayedText({ problems }: Report): string {
  const names = unique(problems.flatMap(({ code, hosts }) => (code === "not-caught-up" ? hosts : [])));
  if (names.length === 0) return "";
  return `the catch-up may not play ${count(names.length, "owed host")} (${listed(names, 3)})`;
}

function idleCatchUpText({ still_owed = [] }: Report): string {
  if (still_owed.length === 0) return "no host is owed a catch-up";
  return oneLine(`nobody was played, since no owed host answered (${listed(still_owed, 3)})`);
}

/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
export function headline(report: Report): string {
  const unplayed = oneLine(unplayedText(report));
  if (report.verdict === "pass" && isCatchUp(report.ran) && report.counts.targeted === 0)
    return `Passed: ${unplayed ? `nobody was played, and ${unplayed}` : idleCatchUpText(report)}`;
  return verdictText(report) + (unplayed && `; ${unplayed}`);
}

function verdictText(report: Report): string {
  const { counts, verdict } = report;
  if (report.period && !couldNotRun(report)) {
    const text = periodText(report.period);
    if (verdict === "pass") return `${needsAttention(report) ? "Needs attention" : "Passed"}: ${text}`;
    return oneLine(`Failed: ${whyFailed(report)}${report.period.hosts.length > 0 ? ` (${text})` : ""}`);
  }
  if (report.mode === "trend" && !couldNotRun(report)) {
    if (verdict === "fail") return oneLine(`Failed: ${whyFailed(report)} (${trendHeadline(report)})`);
    const [first] = leadingTroubles(report).shown;
    return `${needsAttention(report) ? "Needs attention" : "Passed"}: ${first ? `${first.text}; ` : ""}${trendHeadline(report)}`;
  }
  const reached = `${number(counts.reached)} of ${count(counts.targeted, "host")} reached`;
  const kind = isCheck(report) ? " in check mode" : "";
  if (verdict === "fail") {
    const hosts = counts.targeted > 0 ? ` (${[reached, ...convergedParts(report)].join(", ")})` : "";
    return oneLine(`Failed${kind}: ${whyFailed(report)}${hosts}`);
  }
  if (counts.targeted > 0) {
    const work = kind ? [driftParts(report)[0] ?? "nothing would change"] : convergedParts(report);
    return `Passed${kind}: ${[`${reached} (${shownCoverage(counts)}%)`, ...work].join(", ")}`;
  }
  return `Passed${kind}: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}

export function verdictIcon(report: Report): string {
  if (report.verdict === "fail") return "❌";
  return needsAttention(report) ? "⚠️" : "✅";
}

/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
export function facts({ counts, ansible, seconds, hosts, mode, shard, ran, still_owed, period }: Report): string[] {
  if (period) return [`${daysText(period)}, in UTC`, `${count(period.runs.length, "run")} converged a host`];
  const inferred = hosts.filter(({ evidence }) => evidence === "inferred").length;
  const ending = ansible.signal
    ? `died by ${ansible.signal}`
    : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
  return [
    ...STATUSES.filter((key) => counts[key] > 0).map((key) => amount(counts[key], key)),
    counts.waived > 0 ? amount(counts.waived, "of them waived") : "",
    ending ? `Ansible ${ending}` : "",
    mode === "audit" && hosts.some(({ evidence }) => evidence === "log")
      ? "judged from a log, which cannot prove a connection"
      : "",
    inferred > 0 ? `${count(inferred, "connection")} inferred from task results` : "",
    ansible.check_mode ? "check mode" : "",
    ran?.catch_up ? "catch-up" : "",
    still_owed?.length ? amount(still_owed.length, "still owed") : "",
    shard ? `shard ${shardName(shard)}` : "",
    `${mode} took ${duration(seconds)}`,
  ].filter(Boolean);
}
