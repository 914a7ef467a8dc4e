import type { Counted } from "../../model/coverage.js";
import { countPatched, countsOf, coverageByGroup, coverageOf } from "../../model/coverage.js";
import { isPatched, lackedUpdates } from "../../model/patched.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Period, PeriodHost } from "../../model/report/period-fields.js";
import type { Host, Report } from "../../model/report/report.js";
import type { Updates } from "../../model/report/update-fields.js";
import { isReached, isTargeted, STATUSES } from "../../model/status.js";
import { groupsOf } from "../../util/collections.js";
import {
  canConverge,
  changedCount,
  convergedCount,
  hasUnknownConvergence,
  hasUnknownWork,
  isCheck,
  overdueNonTargets,
} from "../view/work-counts.js";

type Value = number | boolean | null | undefined;
type Sample = [value: Value, labels?: Record<string, string>];
type Gauge = [name: string, help: string, samples: Sample[]];

interface Lines {
  name: string;
  help: string;
  text: string;
}

const RESULTS = ["ran", "changed", "skipped", "missed", "failed"] as const;

function labelText(labels: Record<string, string>): string {
  const quoted = (value: string): string => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return Object.entries(labels)
    .map(([name, value]) => `${name}=${quoted(value)}`)
    .join(",");
}

function passed({ verdict }: Pick<Report, "verdict">): Gauge {
  return ["passed", "1 if the verdict is pass.", [[Number(verdict === "pass")]]];
}

function jobGauges(report: Report): Gauge[] {
  const { started, seconds, ansible, hosts } = report;
  const isPlayed = hosts.some(({ work }) => work);
  return [
    passed(report),
    ["run_timestamp_seconds", "When the job started.", [[Date.parse(started) / 1000]]],
    ["run_duration_seconds", "How long the job took.", [[seconds]]],
    ["ansible_exit_code", "Ansible's exit code, where a playbook ran.", [[ansible.exit_code]]],
    ["check_mode", "1 if the playbook ran in check mode.", [[isPlayed ? Number(isCheck(report)) : null]]],
  ];
}

function eachHost<T extends { name: string }>(hosts: readonly T[], valueFor: (host: T) => Value): Sample[] {
  return hosts.map((host) => [valueFor(host), { host: host.name }]);
}

function reachGauges(counts: Report["counts"], hosts: readonly Counted[]): Gauge[] {
  const [coverage, groups] = [coverageOf(counts), coverageByGroup(hosts)];
  return [
    ["hosts_targeted", "Hosts targeted, not counting local ones.", [[counts.targeted]]],
    ["hosts_reached", "Targets that were reached.", [[counts.reached]]],
    ["hosts_waived", "Targets that a waiver keeps from failing the gate.", [[counts.waived]]],
    [
      "coverage_ratio",
      "Reached over targeted, where there is a target.",
      [[coverage === null ? null : coverage / 100]],
    ],
    ["hosts", "Hosts by status.", STATUSES.map((status) => [counts[status], { status }])],
    ["group_hosts_targeted", "Targets in a group.", groups.map(({ name, targeted }) => [targeted, { group: name }])],
    [
      "group_hosts_reached",
      "Targets in a group that were reached.",
      groups.map(({ name, reached }) => [reached, { group: name }]),
    ],
    ["host_reached", "1 if the host was reached.", eachHost(hosts.filter(isTargeted), isReached)],
  ];
}

function convergenceGauges(converged: number | undefined, hosts: readonly Counted[]): Gauge[] {
  return [
    ["hosts_converged", "Targets that converged, outside check mode.", [[converged]]],
    ["host_converged", "1 if the host converged.", eachHost(hosts, (host) => host.converged)],
  ];
}

function workGauges(report: Report): Gauge[] {
  const { hosts } = report;
  const isReal = canConverge(report);
  const judged = isReal ? hosts.filter((host) => isTargeted(host) && !hasUnknownConvergence(host, report)) : [];
  const works = hosts.flatMap(({ work }) => work ?? []);
  const unknown = hosts.filter(hasUnknownWork).length;
  const totals = RESULTS.map((result): Sample => [works.reduce((sum, work) => sum + work[result], 0), { result }]);
  return [
    ...convergenceGauges(isReal ? convergedCount(report) : undefined, judged),
    ["hosts_changed", "Hosts that changed, or in check mode would.", works.length > 0 ? [[changedCount(report)]] : []],
    [
      "hosts_work_unknown",
      "Hosts that were played, with no record of the work.",
      works.length + unknown > 0 ? [[unknown]] : [],
    ],
    ["tasks", "Tasks by result, added up over the hosts whose work is known.", works.length > 0 ? totals : []],
    ["host_tasks_changed", "Tasks that changed the host, or would.", eachHost(hosts, (host) => host.work?.changed)],
  ];
}

function deadlineGauges(hosts: readonly (Host | KnownHost)[]): Gauge[] {
  const hasDeadline = hosts.some(({ due }) => due);
  return [
    [
      "hosts_overdue",
      "Hosts past max_unconverged.",
      hasDeadline ? [[hosts.filter(({ overdue }) => overdue).length]] : [],
    ],
    ["host_overdue", "1 if the host is past max_unconverged.", eachHost(hosts, (host) => host.overdue)],
    [
      "host_last_converged_timestamp_seconds",
      "When the host last converged, if it ever has.",
      eachHost(hosts, ({ last_converged }) => (last_converged ? Date.parse(last_converged) / 1000 : null)),
    ],
  ];
}

function updateGauges(hosts: readonly (Host | KnownHost)[]): Gauge[] {
  const each = (valueFor: (updates: Updates, host: Host | KnownHost) => Value): Sample[] =>
    eachHost(hosts, (host) => host.updates && valueFor(host.updates, host));
  const eachKnown = (valueFor: (updates: Updates) => Value): Sample[] =>
    each((updates) => (updates.status === "unknown" ? null : valueFor(updates)));
  return [
    ["hosts_patched", "Hosts that were asked for their updates, and lack none.", [[countPatched(hosts)]]],
    ["host_patched", "1 if the host was asked, and is patched.", each((_, host) => isPatched(host))],
    [
      "host_updates_missing",
      "Updates that the host lacks, with no waiver.",
      eachKnown((updates) => lackedUpdates(updates).length),
    ],
    [
      "host_updates_waived",
      "Updates that the host lacks, with a waiver.",
      eachKnown(({ pending }) => pending.filter(({ waiver }) => waiver).length),
    ],
    ["host_reboot_required", "1 if the host must reboot.", each(({ reboot_required }) => reboot_required)],
    [
      "host_lists_timestamp_seconds",
      "The date of the host's package lists.",
      each(({ lists_date }) => (lists_date ? Date.parse(lists_date) / 1000 : null)),
    ],
  ];
}

function stateGauges(hosts: readonly (Host | KnownHost)[]): Gauge[] {
  const samples = hosts.flatMap(({ name: host, state = {} }) =>
    Object.entries(state).flatMap(([name, value]): Sample[] =>
      typeof value === "string" ? [] : [[value, { host, name }]],
    ),
  );
  return [
    ["host_state", "A number, or a switch as 1 or 0, from the host's rollcall_state.", samples],
    [
      "host_state_timestamp_seconds",
      "When the host's state was set.",
      eachHost(hosts, ({ state_observed: time }) => (time ? Date.parse(time) / 1000 : null)),
    ],
  ];
}

/** They have names of their own, since the others are of the fleet as it is now. */
function periodGauges({ name: period, hosts }: Period): Gauge[] {
  const each = (valueFor: (host: PeriodHost) => number): Sample[] =>
    hosts.map((host) => [valueFor(host), { scope: host.scope, period, host: host.name }]);
  return [
    [
      "period_host_deadlines_missed",
      "Deadlines that the host missed in the period.",
      each(({ missed }) => missed.length),
    ],
    [
      "period_host_longest_seconds",
      "The host's longest time without converging.",
      each(({ longest }) => longest.seconds),
    ],
  ];
}

function runGauges(report: Report): Gauge[] {
  const { counts, hosts } = report;
  return [
    ...reachGauges(counts, hosts),
    ...workGauges(report),
    ...deadlineGauges([...hosts, ...overdueNonTargets(report)]),
    ...updateGauges(hosts),
    ...stateGauges(hosts),
  ];
}

function fleetGauges({ hosts, fleet }: History): Gauge[] {
  const counts = { ...countsOf(hosts), waived: hosts.filter(({ waived }) => waived).length };
  const converged = convergenceGauges(fleet?.converged, hosts.filter(isTargeted));
  return [
    ...reachGauges(counts, hosts),
    ...converged,
    ...deadlineGauges(hosts),
    ...updateGauges(hosts),
    ...stateGauges(hosts),
  ];
}

/** The gauges' lines. The collector refuses two files that hold the same series, so each line says whose it is. */
function linesOf({ mode, scope, shard }: Pick<Report, "mode" | "scope" | "shard">, gauges: Gauge[]): Lines[] {
  const common = { mode, ...(scope && { scope }), ...(shard && { shard: String(shard.index) }) };
  return gauges.map(([name, help, samples]) => {
    const lines = samples.flatMap(([value, labels]) =>
      value === null || value === undefined
        ? []
        : [`rollcall_${name}{${labelText({ ...common, ...labels })}} ${Number(value)}\n`],
    );
    return { name, help, text: lines.join("") };
  });
}

/** Prometheus's text format, for node_exporter's textfile collector. A value that is not known has no line. */
export function renderMetrics(report: Report): string {
  const { mode, history, scopes, period } = report;
  const own = period ? periodGauges(period) : mode === "trend" && history ? fleetGauges(history) : runGauges(report);
  const all = [
    ...linesOf(report, [...(period ? [] : jobGauges(report)), ...(scopes ? [] : own)]),
    ...(scopes ?? []).flatMap((one) =>
      linesOf({ mode, scope: one.history.scope }, [passed(one), ...fleetGauges(one.history)]),
    ),
  ].filter(({ text }) => text);
  return groupsOf(all, ({ name }) => name)
    .map((same) => {
      const [{ name, help }] = same;
      return `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${same.map(({ text }) => text).join("")}`;
    })
    .join("");
}
