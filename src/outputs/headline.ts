import { shownCoverage } from "../model/coverage.js";
import type { Host, Problem, Report } from "../model/report.js";
import { shardName } from "../model/shard.js";
import { STATUSES } from "../model/status.js";
import { count, duration } from "../model/words.js";
import { trendHeadline } from "./trend-headline.js";

/** The job was refused or broke down, as opposed to having been done and judged. */
export function couldNotRun({ problems }: Report): boolean {
  return problems.some(({ code }) => code === "bad-input" || code === "internal-error");
}

export function headline(report: Report): string {
  const { counts, verdict } = report;
  const outcome = verdict === "pass" ? "Passed" : "Failed";
  if (report.mode === "trend" && !couldNotRun(report)) return `${outcome}: ${trendHeadline(report)}`;
  if (counts.targeted > 0) {
    return `${outcome}: ${counts.reached.toLocaleString("en-US")} of ${count(counts.targeted, "host")} reached (${shownCoverage(counts)}%)`;
  }
  if (couldNotRun(report)) return "Failed: Rollcall could not run";
  return `${outcome}: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}

/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
export function facts({ counts, ansible, seconds, mode, shard }: Report): string[] {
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
