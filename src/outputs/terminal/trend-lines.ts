import type { History } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, listed } from "../../util/words.js";
import { changesOf, recordingNote } from "../view/history-text.js";
import { sparklines } from "../view/sparkline.js";
import { oneLine } from "../view/text.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";
import { leadingTroubles } from "../view/troubles.js";

const MOST_RUNS = 40;

function chartLines(history: History, now: string): string[] {
  const { floor, reached, converged, stops } = sparklines(history, MOST_RUNS, now);
  return [
    `  ${reached}  coverage, on a scale from ${floor}% to 100%`,
    ...(converged ? [`  ${converged}  convergence`] : []),
    ...stops.map((stop) => `  ${stop}`),
  ];
}

function troubleLines(report: Report): string[] {
  const { shown, rest } = leadingTroubles(report);
  return shown.length > 0 ? [...shown.map(({ text }) => text), ...(rest ? [`... ${rest}`] : []), ""] : [];
}

function scopeLines(report: Report): string[] {
  const { scopes = [], started } = report;
  return scopes.flatMap(({ verdict, history }) => [
    `${history.scope} (${verdict === "fail" ? "failed" : isUnhealthy(history) ? "needs attention" : "passed"}): ${fleetText(history)}; the newest run is ${ageOfNewestRun(history, started)} old`,
    ...chartLines(history, started),
    ...owedLines(report, history),
  ]);
}

/** A run owes only the commit that is checked out already. */
function owedLines({ mode, kind }: Report, { owed_commit }: History): string[] {
  if (!owed_commit || (mode !== "trend" && kind !== "catch-up")) return [];
  return [`  Hosts are owed the commit ${owed_commit}. To catch them up, first run: git checkout ${owed_commit}`];
}

function seriesLines(report: Report, history: History): string[] {
  const note = recordingNote(report, history);
  return [
    `Trend of ${history.scope} (${count(history.total_runs, "run")}): ${fleetText(history)}.${note ? ` ${note}` : ""}`,
    // The chart is of the whole scope, and would mislead beside the past of a few hosts.
    ...(report.past ? [] : chartLines(history, report.started)),
    ...changesOf(history).map(([label, names]) => `  ${label}: ${count(names.length, "host")} (${listed(names)})`),
    ...owedLines(report, history),
    ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
  ];
}

/** The open troubles and the trend, for a terminal. */
export function trendLines(report: Report): string[] {
  const lines = report.history?.latest ? seriesLines(report, report.history) : scopeLines(report);
  return lines.length > 0 ? [...troubleLines(report), ...lines, ""].map(oneLine) : [];
}
