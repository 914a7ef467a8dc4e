import type { Host, Report } from "../../model/report.js";
import { isReached, isTargeted } from "../../model/status.js";
import { printable } from "../headline.js";

const COLUMNS: Record<string, (host: Host, report: Report) => string | null | undefined> = {
  host: (host) => host.name,
  status: (host) => host.status,
  reached: (host) => (isTargeted(host) ? String(isReached(host)) : ""),
  evidence: (host) => host.evidence,
  cause: (host) => host.cause,
  detail: (host) => host.detail,
  task: (host) => host.task?.name,
  groups: (host) => host.groups.join(" "),
  waiver_reason: (host) => host.waiver?.reason,
  waiver_owner: (host) => host.waiver?.owner,
  waiver_until: (host) => host.waiver?.until,
  streak: (host) => host.streak?.toString(),
  last_reached: (host) => host.last_reached,
  last_converged: (host) => host.last_converged,
  time: (_, report) => report.started,
  mode: (_, report) => report.mode,
  verdict: (_, report) => report.verdict,
};

/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe makes it text. */
function cell(value: string): string {
  const text = printable(value).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row a host, as RFC 4180 has it. */
export function renderCsv(report: Report): string {
  const rows = report.hosts.map((host) => Object.values(COLUMNS).map((read) => cell(read(host, report) ?? "")));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
