import { stringify } from "csv-stringify/sync";
import { isPatched, lackedUpdates } from "../../model/patched.js";
import type { KnownHost } from "../../model/report/history-fields.js";
import type { Period, PeriodHost } from "../../model/report/period-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import type { Updates } from "../../model/report/update-fields.js";
import { isReached, isTargeted } from "../../model/status.js";
import { updateText } from "../../model/updates.js";
import { ensure, indexBy, mapValues, unique } from "../../util/collections.js";
import { idsIn } from "../../util/ranges.js";
import { shortened } from "../../util/words.js";
import { missingText, missText, unknownTexts, waiverText } from "../view/period-text.js";
import { stateNames, stateValue } from "../view/states.js";
import { printable } from "../view/text.js";
import { lackText } from "../view/updates.js";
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
  state_observed: (row) => row.state_observed,
};

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;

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

/** A spreadsheet runs a cell that starts like a formula, even after spaces. An apostrophe makes it text. */
function cell(value: Value): string {
  if (typeof value === "number") return String(value);
  return printable(String(value ?? "")).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}

function nonTargetRow(host: KnownHost): Row {
  const {
    name,
    groups,
    streak,
    last_reached,
    last_converged,
    converged_by,
    due,
    overdue,
    state,
    state_observed,
    updates,
  } = host;
  return {
    name,
    groups,
    streak,
    last_reached,
    last_converged,
    converged_by,
    due,
    overdue,
    state,
    state_observed,
    updates,
    detail: "not targeted",
  };
}

/** So many fit into a cell. */
const MOST_RUNS = 700;

function periodRows({ name, hosts, runs, unknown, late_updates = [], ...span }: Period): Value[][] {
  const days = (seconds: number | null): Value => seconds && Math.round(seconds / 8640) / 10;
  const newest = (all: string[]): string =>
    (all.length > MOST_RUNS ? `(${all.length - MOST_RUNS} more) ` : "") + all.slice(-MOST_RUNS).join(" ");
  const byRanges = new Map<string, Value[]>();
  const evidenceOf = (ranges: string): Value[] =>
    ensure(byRanges, ranges, () => {
      const own = [...idsIn(ranges)].flatMap((position) => runs[position] ?? []);
      return [
        own.length,
        own.at(-1)?.time,
        newest(own.map(({ id }) => id)),
        newest(unique(own.flatMap(({ commit }) => commit ?? []))),
      ];
    });
  const unknownIn = mapValues(
    indexBy(unknown, ({ scope }) => [scope]),
    (own) => unknownTexts({ name, hosts: [], runs, unknown: own, ...span }).join(" "),
  );
  const columns: Record<string, (host: PeriodHost) => Value> = {
    host: (host) => host.name,
    scope: (host) => host.scope,
    period: () => name,
    groups: (host) => host.groups.join(" "),
    first_targeted: (host) => host.first_targeted,
    left: (host) => host.left,
    deadline_days: (host) => days(host.deadline_seconds),
    deadline_recorded: (host) => host.deadline_recorded,
    todays_policy: (host) => host.todays_policy,
    longest_days: (host) => days(host.longest.seconds),
    longest_from: (host) => host.longest.from,
    longest_to: (host) => host.longest.to,
    deadlines_missed: (host) => host.missed.length,
    missed: (host) => host.missed.map(missText).join("\n"),
    waivers: (host) => host.waivers.map(waiverText).join("\n"),
    without_evidence: (host) => unknownIn.get(host.scope),
  };
  const late = indexBy(
    late_updates.map((update) => ({ ...update, text: `${updateText(update)}: ${missingText(update)}` })),
    ({ scope, hosts: own }) => own.map((host) => `${scope}\n${host}`),
  );
  const lateOn = ({ scope, name: host }: PeriodHost): string =>
    shortened((late.get(`${scope}\n${host}`) ?? []).map(({ text }) => text).join("\n"), LONGEST_CELL);
  return [
    [
      ...Object.keys(columns),
      "times_converged",
      "last_converged",
      "converged_runs",
      "converged_commits",
      "checked",
      "late_updates",
    ],
    ...hosts.map((host) => [
      ...Object.values(columns).map((read) => read(host)),
      ...evidenceOf(host.converged_in),
      host.checked,
      lateOn(host),
    ]),
  ];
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

/** One row a host, as RFC 4180 has it. Cells are also quoted for a spreadsheet that splits at semicolons or tabs. */
export function renderCsv(report: Report): string {
  const rows = report.period ? periodRows(report.period) : hostRows(report);
  return stringify(
    rows.map((row) => row.map(cell)),
    { record_delimiter: "windows", quoted_match: /[;\t\n]/ },
  );
}
