import { coverageOf } from "../model/coverage.js";
import type { History, KnownHost, PastRun } from "../model/history-fields.js";
import type { Report } from "../model/report.js";
import { escaped } from "./html-text.js";

const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";

/** To the minute, in UTC. */
export function when(time: string | null | undefined): string {
  return time ? `${time.slice(0, 10)} ${time.slice(11, 16)}` : "never";
}

/** The job had a run to add to the history, and did not. */
export function isUnrecorded(mode: Report["mode"], { recorded }: History): boolean {
  return mode !== "trend" && !recorded;
}

/** The hosts whose streak is unbroken, the longest dark first. */
export function darkHosts({ hosts }: History): KnownHost[] {
  const since = (host: KnownHost): number => Date.parse(host.dark_since ?? "");
  return hosts.filter(({ streak }) => streak > 0).sort((a, b) => since(a) - since(b) || b.streak - a.streak);
}

/** The least coverage of these runs, rounded down to a ten and below 100: the foot of a chart that ends at 100. */
export function floorOf(runs: readonly PastRun[]): number {
  return 10 * Math.floor(Math.min(90, ...runs.map((run) => coverageOf(run) ?? 0)) / 10);
}

/** One block for each run. Only a run with no gap gets a full one. */
export function sparkline(runs: readonly PastRun[]): string {
  const floor = floorOf(runs);
  return runs
    .map((run) => BLOCKS[Math.floor((BLOCKS.length * ((coverageOf(run) ?? 0) - floor)) / (100 - floor))] ?? FULL_BLOCK)
    .join("");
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

/** Takes a label that is already HTML. A stored address is linked only if it is a web page. */
export function link(label: string, url: string | undefined): string {
  return url && /^https?:\/\/\S+$/.test(url) ? `<a href="${escaped(url)}">${label}</a>` : label;
}
