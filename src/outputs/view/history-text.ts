import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { isGap } from "../../model/status.js";
import { isCatchUp } from "../../model/what-ran.js";

export function dayOf(time: string): string {
  return time.slice(0, 10);
}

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

/** It is overdue; or no waiver covers it, and it is dark or lacks its work. */
export function isTroubled(host: KnownHost): boolean {
  return host.overdue || (!host.waived && (isGap(host) || host.status === "failed" || host.converged === false));
}

/** The hosts that changed in the latest run, by label. */
export function changesOf({ latest, hosts, left }: History): [label: string, names: string[]][] {
  const renamed = hosts.flatMap(({ name, former_names }) => {
    const former = former_names?.at(-1);
    return former && latest && former.until >= latest.time ? `${name} (was ${former.name})` : [];
  });
  const changes: [string, string[]][] = [
    ["Newly dark", latest?.newly_dark ?? []],
    ["Recovered", latest?.recovered ?? []],
    ["Flapping", hosts.filter(({ flapping }) => flapping).map(({ name }) => name)],
    ["Renamed", renamed],
    ["Left the inventory", left.map(({ name }) => name)],
  ];
  return changes.filter(([, names]) => names.length > 0);
}
