import type { Report } from "../../model/report.js";
import { isReached, isTargeted, STATUSES } from "../../model/status.js";

type Sample = [value: number | null, labels?: Record<string, string>];

function labelText(labels: Record<string, string>): string {
  const quoted = (value: string): string => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return Object.entries(labels)
    .map(([name, value]) => `${name}=${quoted(value)}`)
    .join(",");
}

/** Prometheus's text format, for node_exporter's textfile collector. */
export function renderMetrics(report: Report): string {
  const { counts, coverage, groups, scope } = report;
  // The collector refuses two files that hold the same series.
  const common = {
    mode: report.mode,
    ...(scope && { scope }),
    ...(report.shard && { shard: String(report.shard.index) }),
  };
  const hosts = report.hosts.filter(isTargeted);
  const gauges: [name: string, help: string, samples: Sample[]][] = [
    ["passed", "1 if the verdict is pass.", [[Number(report.verdict === "pass")]]],
    ["run_timestamp_seconds", "When the job started.", [[Date.parse(report.started) / 1000]]],
    ["run_duration_seconds", "How long the job took.", [[report.seconds]]],
    ["ansible_exit_code", "Ansible's exit code, where a playbook ran.", [[report.ansible.exit_code]]],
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
    ["host_reached", "1 if the host was reached.", hosts.map((host) => [Number(isReached(host)), { host: host.name }])],
  ];
  return gauges
    .map(([name, help, samples]) => {
      const lines = samples.flatMap(([value, labels]) =>
        value === null ? [] : [`rollcall_${name}{${labelText({ ...common, ...labels })}} ${value}\n`],
      );
      return lines.length === 0
        ? ""
        : `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${lines.join("")}`;
    })
    .join("");
}
