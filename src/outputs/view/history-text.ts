import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { isGap } from "../../model/status.js";
import { isCatchUp } from "../../model/what-ran.js";
import { indexBy } from "../../util/collections.js";

/** To the minute, in UTC. */
export function when(time: string | null | undefined): string {
  return time ? `${time.slice(0, 10)} ${time.slice(11, 16)}` : "never";
}

/** What a reader should know of this job's place in the series, if anything. */
export function recordingNote({ mode, ran, counts }: Report, { recorded, total_runs }: History): string | undefined {
  if (mode === "trend" || (isCatchUp(ran) && (recorded || counts.targeted === 0))) return undefined;
  if (!recorded) return "This run is not recorded.";
  return total_runs === 1 ? "This run starts a new series." : undefined;
}

/** The hosts that need a playbook run, the longest waiting first. Dark hosts are among them only once they are overdue. */
export function unconvergedHosts({ hosts }: History): KnownHost[] {
  const since = (host: KnownHost): number => Date.parse(host.last_converged ?? "") || 0;
  return hosts
    .filter(({ overdue, converged, streak }) => overdue || (converged === false && streak === 0))
    .sort((a, b) => Number(b.overdue ?? false) - Number(a.overdue ?? false) || since(a) - since(b));
}

/** It is overdue; or no waiver covers it, and it is dark or lacks its work. */
export function isTroubled(host: KnownHost): boolean {
  return host.overdue || (!host.waived && (isGap(host) || host.status === "failed" || host.converged === false));
}

/** The hosts that are troubled in some scope, each with its state in every scope that has it. */
export function troubledAcrossScopes(
  scopes: NonNullable<Report["scopes"]>,
): { name: string; inScopes: (readonly [scope: string, host: KnownHost])[] }[] {
  const all = scopes.flatMap(({ history }) => history.hosts.map((host) => [history.scope, host] as const));
  return [...indexBy(all, ([, host]) => [host.name])]
    .filter(([, inScopes]) => inScopes.some(([, host]) => isTroubled(host)))
    .map(([name, inScopes]) => ({ name, inScopes }));
}

/** The host's status, and what else keeps it from converging. */
export function standingText(host: KnownHost): string {
  const notes = [
    host.no_longer_targeted && "no longer in the plays",
    host.status === "ok" && host.converged === false && !host.no_longer_targeted && "work not done",
    host.waived && "waived",
    host.overdue && "overdue",
  ];
  return [host.cause ? `${host.status}: ${host.cause}` : host.status, ...notes].filter(Boolean).join(", ");
}

/** The hosts whose streak is unbroken, the longest dark first. */
export function darkHosts({ hosts }: History): KnownHost[] {
  const since = (host: KnownHost): number => Date.parse(host.dark_since ?? "");
  return hosts.filter(({ streak }) => streak > 0).sort((a, b) => since(a) - since(b) || b.streak - a.streak);
}

/** The hosts that changed in the latest run, or stayed dark, by label. */
export function changesOf({ latest, hosts, left }: History): [label: string, names: string[]][] {
  const changes: [string, string[]][] = [
    ["Newly dark", latest?.newly_dark ?? []],
    ["Still dark", latest?.still_dark ?? []],
    ["Recovered", latest?.recovered ?? []],
    ["Flapping", hosts.filter(({ flapping }) => flapping).map(({ name }) => name)],
    ["Left the inventory", left.map(({ name }) => name)],
  ];
  return changes.filter(([, names]) => names.length > 0);
}
