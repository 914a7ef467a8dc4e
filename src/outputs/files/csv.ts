import { isPatched, lackedUpdates } from "../../model/patched.js";
import type { KnownHost } from "../../model/report/history-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import type { Updates } from "../../model/report/update-fields.js";
import { isReached, isTargeted } from "../../model/status.js";
import { shortened } from "../../util/words.js";
import { formerNamesText } from "../view/former-names.js";
import { stateNames, stateValue } from "../view/states.js";
import { lackText } from "../view/updates.js";
import { hasUnknownConvergence, overdueNonTargets } from "../view/work-counts.js";
import { csvText, LONGEST_CELL, type Value } from "./csv-text.js";
import { periodCsv } from "./period-csv.js";

/** A host that the job did not target has no status, only what the history knows. */
type Row = Partial<Host> & Pick<Host, "name" | "groups">;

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
  state_observed: (row) => row.state_observed,
  former_names: formerNamesText,
};

/** These follow the others, and are empty for a host that was not asked. */
const UPDATE_COLUMNS: Record<string, (updates: Updates, row: Row) => Value> = {
  patched: (_, row) => isPatched(row),
  updates: ({ status }) => status,
  updates_level: ({ level }) => level,
  updates_checked: ({ checked }) => checked,
  lists_date: ({ lists_date }) => lists_date,
  reboot_required: ({ reboot_required }) => reboot_required,
  updates_missing: (updates) => (updates.status === "unknown" ? undefined : lackedUpdates(updates).length),
  packages: ({ pending }) => shortened(pending.map(lackText).join("\n"), LONGEST_CELL),
  reboot_waiver: ({ reboot_waiver }) => reboot_waiver?.reason,
  updates_unknown: ({ reason }) => reason,
};

/** Its status is that of an earlier run, so it is left out. */
function nonTargetRow({ status, cause, waiver, converged, ...known }: KnownHost): Row {
  return { ...known, detail: "not targeted" };
}

function hostRows(report: Report): Value[][] {
  const rows = [...report.hosts, ...overdueNonTargets(report).map(nonTargetRow)];
  const [readers, names] = [Object.values(COLUMNS), stateNames(rows)];
  return [
    [...Object.keys(COLUMNS), ...Object.keys(UPDATE_COLUMNS), ...names.map((name) => `state.${name}`)],
    ...rows.map((row) => [
      ...readers.map((read) => read(row, report)),
      ...Object.values(UPDATE_COLUMNS).map((read) => row.updates && read(row.updates, row)),
      ...names.map((name) => stateValue(row, name)),
    ]),
  ];
}

/** One row a host. */
export function renderCsv(report: Report): string {
  return report.period ? periodCsv(report.period) : csvText(hostRows(report));
}
