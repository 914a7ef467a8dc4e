import type { Report } from "../../model/report.js";
import { count, listed } from "../../model/words.js";
import { oneLine, statusText } from "../headline.js";
import { changesOf, darkHosts, floorOf, isUnrecorded, sparkline, when } from "../history-text.js";

const MOST_RUNS = 40;
const MOST_DARK = 5;

/** The trend, for a terminal. */
export function trendLines({ history, mode }: Report): string[] {
  if (!history?.latest) return [];
  const runs = history.runs.slice(-MOST_RUNS);
  const unrecorded = isUnrecorded(mode, history) ? "; this run is not recorded" : "";
  const dark = darkHosts(history).slice(0, MOST_DARK);
  return [
    `Trend of ${history.scope} (${count(history.total_runs, "run")}${unrecorded}):`,
    `  ${sparkline(runs)}  coverage, on a scale from ${floorOf(runs)}% to 100%`,
    ...changesOf(history).map(([label, names]) => `  ${label}: ${count(names.length, "host")} (${listed(names)})`),
    ...(dark.length > 0 ? ["  Longest dark:"] : []),
    ...dark.map(
      (host) =>
        `    ${host.name}: ${count(host.streak, "run")}, since ${when(host.dark_since)} UTC (${statusText(host)}${host.waived ? ", waived" : ""})`,
    ),
    ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
    "",
  ].map(oneLine);
}
