import { stringify } from "csv-stringify/sync";
import type { KnownHost } from "../../model/report/history-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import { isReached, isTargeted } from "../../model/status.js";
import { printable } from "../view/headline.js";
import { hasUnknownConvergence, overdueNonTargets } from "../view/work-counts.js";

/** A host that the job did not target has no status, only what the history knows. */
type Row = Partial<Host> & Pick<Host, "name" | "groups">;
type Value = string | number | boolean | null | undefined;

function isTarget(row: Row): row is Host {
  return row.status !== undefined && isTargeted(row as Host);
}

/** New columns go last, since a program may read them by position. An empty cell is unknown, or does not apply. */
const COLUMNS: Record<string, (row: Row, report: Report) => Value> = {
  host: (row) => row.name,
  status: (row) => row.status,
  reached: (row) => (isTarget(row) ? isReached(row) : undefined),
  evidence: (row) => row.evidence,
  cause: (row) => row.cause,
  detail: (row) => row.detail,
  task: (row) => row.task?.name,
  groups: (row) => row.groups.join(" "),
  waiver_reason: (row) => row.waiver?.reason,
  waiver_owner: (row) => row.waiver?.owner,
  waiver_until: (row) => row.waiver?.until,
  streak: (row) => row.streak,
  last_reached: (row) => row.last_reached,
  last_converged: (row) => row.last_converged,
  time: (_, report) => report.started,
  mode: (_, report) => report.mode,
  verdict: (_, report) => report.verdict,
  converged: (row, report) => (isTarget(row) && !hasUnknownConvergence(row, report) ? row.converged : undefined),
  ran: (row) => row.work?.ran,
  changed: (row) => row.work?.changed,
  skipped: (row) => row.work?.skipped,
  missed: (row) => row.work?.missed,
  failed: (row) => row.work?.failed,
  check_mode: (row) => row.check_mode ?? (row.work && false),
  converged_run: (row) => row.converged_by?.run,
  converged_url: (row) => row.converged_by?.url,
  converged_playbooks: (row) => row.converged_by?.playbooks?.join(" "),
  converged_commit: (row) => row.converged_by?.commit,
  due: (row) => row.due,
  overdue: (row) => row.overdue,
};

/** A spreadsheet runs a cell that starts like a formula, even after spaces. An apostrophe makes it text. */
function cell(value: Value): string {
  return printable(String(value ?? "")).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}

function nonTargetRow(host: KnownHost): Row {
  const { name, groups, streak, last_reached, last_converged, converged_by, due, overdue } = host;
  return { name, groups, streak, last_reached, last_converged, converged_by, due, overdue, detail: "not targeted" };
}

/** One row a host, as RFC 4180 has it. Cells are also quoted for a spreadsheet that splits at semicolons or tabs. */
export function renderCsv(report: Report): string {
  const readers = Object.values(COLUMNS);
  const rows = [...report.hosts, ...overdueNonTargets(report).map(nonTargetRow)];
  const cells = rows.map((row) => readers.map((read) => cell(read(row, report))));
  return stringify([Object.keys(COLUMNS), ...cells], { record_delimiter: "windows", quoted_match: /[;\t\n]/ });
}
