import { shownCoverage } from "../model/coverage.js";
import { stopsTheJob } from "../model/problem.js";
import type { Host, Problem, Report } from "../model/report.js";
import { shardName } from "../model/shard.js";
import { STATUSES } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { count, duration } from "../model/words.js";
import { idleCatchUpHeadline, needsAttention, trendHeadline } from "./trend-headline.js";
import { whyFailed } from "./why-failed.js";

export function couldNotRun({ problems }: Report): boolean {
  return problems.some(stopsTheJob);
}

/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
export function headline(report: Report): string {
  const { counts, verdict } = report;
  if (report.mode === "trend" && !couldNotRun(report)) {
    if (verdict === "fail") return oneLine(`Failed: ${whyFailed(report)} (${trendHeadline(report)})`);
    return `${needsAttention(report) ? "Needs attention" : "Passed"}: ${trendHeadline(report)}`;
  }
  if (verdict === "pass" && isCatchUp(report.ran) && counts.targeted === 0)
    return `Passed: ${idleCatchUpHeadline(report)}`;
  const reached = `${counts.reached.toLocaleString("en-US")} of ${count(counts.targeted, "host")} reached`;
  if (verdict === "fail") return oneLine(`Failed: ${whyFailed(report)}${counts.targeted > 0 ? ` (${reached})` : ""}`);
  if (counts.targeted > 0) return `Passed: ${reached} (${shownCoverage(counts)}%)`;
  return `Passed: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}

/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
export function facts({ counts, ansible, seconds, mode, shard, ran, still_owed }: Report): string[] {
  const ending = ansible.signal
    ? `died by ${ansible.signal}`
    : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
  return [
    ...[...STATUSES, "waived" as const]
      .filter((key) => counts[key] > 0)
      .map((key) => `${counts[key].toLocaleString("en-US")} ${key}`),
    ending ? `Ansible ${ending}` : "",
    mode === "audit" ? "judged from a log, which cannot prove a connection" : "",
    ansible.check_mode ? "check mode" : "",
    ran?.catch_up ? "catch-up" : "",
    still_owed?.length ? `${still_owed.length.toLocaleString("en-US")} still owed` : "",
    shard ? `shard ${shardName(shard)}` : "",
    `${mode} took ${duration(seconds)}`,
  ].filter(Boolean);
}

export function statusText({ status, cause }: Pick<Host, "status" | "cause">): string {
  return cause ? `${status}: ${cause}` : status;
}

export function placeText({ place }: Pick<Problem, "place">): string {
  return place ? `${place.file}${place.line ? `:${place.line}` : ""}` : "";
}

/** XML has no way to write these two code points, or half of a surrogate pair. */
export const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;

/** Control characters move the cursor, and the bidirectional ones reorder what is read. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m|\r/gu, "").replace(/(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s*\n\s*/g, " ");
}
