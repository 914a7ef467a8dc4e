import type { History } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, listed } from "../../util/words.js";
import { oneLine } from "../view/headline.js";
import {
  changesOf,
  darkHosts,
  recordingNote,
  standingText,
  troubledAcrossScopes,
  unconvergedHosts,
  when,
} from "../view/history-text.js";
import { sparklines } from "../view/sparkline.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";

const MOST_RUNS = 40;
const MOST_HOSTS = 5;

function chartLines(history: History, now: string): string[] {
  const { floor, reached, converged, stops } = sparklines(history, MOST_RUNS, now);
  return [
    `  ${reached}  coverage, on a scale from ${floor}% to 100%`,
    ...(converged ? [`  ${converged}  convergence`] : []),
    ...stops.map((stop) => `  ${stop}`),
  ];
}

/** A heading with the first few of its items, or nothing if it has none. */
function listUnder<T>(heading: string, items: readonly T[], lineOf: (item: T) => string): string[] {
  const rest = items.length > MOST_HOSTS ? [`    and ${count(items.length - MOST_HOSTS, "more host")}`] : [];
  return items.length > 0 ? [heading, ...items.slice(0, MOST_HOSTS).map((item) => `    ${lineOf(item)}`), ...rest] : [];
}

function scopeLines({ scopes = [], started }: Report): string[] {
  return [
    ...scopes.flatMap(({ verdict, history }) => [
      `${history.scope} (${verdict === "fail" ? "failed" : isUnhealthy(history) ? "needs attention" : "passed"}): ${fleetText(history)}; the newest run is ${ageOfNewestRun(history, started)} old`,
      ...chartLines(history, started),
    ]),
    ...listUnder(
      "Hosts that need attention:",
      troubledAcrossScopes(scopes),
      ({ name, inScopes }) =>
        `${name}: ${inScopes.map(([scope, host]) => `in ${scope} ${standingText(host)}`).join("; ")}`,
    ),
  ];
}

function seriesLines(report: Report, history: History): string[] {
  const note = recordingNote(report, history);
  return [
    `Trend of ${history.scope} (${count(history.total_runs, "run")}): ${fleetText(history)}.${note ? ` ${note}` : ""}`,
    ...chartLines(history, report.started),
    ...changesOf(history).map(([label, names]) => `  ${label}: ${count(names.length, "host")} (${listed(names)})`),
    ...listUnder(
      "  Longest dark:",
      darkHosts(history),
      (host) =>
        `${host.name}: ${count(host.streak, "run")}, since ${when(host.dark_since)} UTC (${standingText(host)})`,
    ),
    ...listUnder(
      "  Longest without the work:",
      unconvergedHosts(history),
      (host) => `${host.name}: last converged ${when(host.last_converged)} (${standingText(host)})`,
    ),
    ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
  ];
}

/** The trend, for a terminal. */
export function trendLines(report: Report): string[] {
  const lines = report.history?.latest ? seriesLines(report, report.history) : scopeLines(report);
  return lines.length > 0 ? [...lines.map(oneLine), ""] : [];
}
