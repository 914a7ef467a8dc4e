import type { History } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, shortened } from "../../util/words.js";
import { darkSinceText, streakText } from "../view/dark-text.js";
import { changesOf, recordingNote, when } from "../view/history-text.js";
import { code, folded, link, more, plainText, prose, type TableBudget, table } from "../view/html-text.js";
import { sparklines } from "../view/sparkline.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";
import { darkSegmentsOf, leadingTroubles, whoText } from "../view/troubles.js";

const MOST_BLOCKS = 60;
const MOST_RUNS = 10;
const MOST_HOSTS = 10;
const MOST_SCOPE_BLOCKS = 30;

function runTable({ runs }: History, { text }: TableBudget): string {
  const shown = runs.slice(-MOST_RUNS).reverse();
  const hasOverdue = shown.some(({ fleet }) => fleet?.overdue);
  return table(
    [
      "Run",
      "Time (UTC)",
      "Reached",
      "Fleet reached",
      "Fleet converged",
      ...(hasOverdue ? ["Overdue"] : []),
      "Inventory",
      "Newly dark",
      "Still dark",
      "Recovered",
    ],
    shown.map((run) => [
      `${run.verdict === "pass" ? "✅" : "❌"} ${link(code(shortened(run.id, text)), run.url)}`,
      when(run.time),
      `${run.reached} of ${run.targeted}`,
      ...[run.fleet?.reached, run.fleet?.converged].map((amount) =>
        amount === undefined ? "" : `${amount} of ${run.fleet?.hosts}`,
      ),
      ...(hasOverdue ? [String(run.fleet?.overdue ?? "")] : []),
      String(run.inventory ?? ""),
      ...[run.newly_dark, run.still_dark, run.recovered].map((amount) => String(amount || "")),
    ]),
  );
}

function changeLists(history: History, { rows, text }: TableBudget): string[] {
  return changesOf(history).map(([label, names]) => {
    const shown = names.slice(0, rows).map((name) => code(shortened(name, text)));
    const rest = names.length > shown.length ? ` … and ${count(names.length - shown.length, "more host")}` : "";
    return folded(`${label}: ${count(names.length, "host")}`, `<p>${shown.join(" ")}${rest}</p>`);
  });
}

function darkTable(history: History, { rows, text }: TableBudget): string {
  const segments = darkSegmentsOf(history);
  const cells = segments
    .slice(0, Math.min(rows, MOST_HOSTS))
    .map((segment) => [
      code(shortened(whoText(segment), text)),
      segment.why + (segment.waiver ? `, waived: ${plainText(shortened(segment.waiver.reason, text))}` : ""),
      streakText(segment.hosts),
      plainText(shortened(darkSinceText(segment.hosts), text)),
    ]);
  if (cells.length === 0) return "";
  return `<p><b>Longest dark</b></p>\n${table(["Hosts", "Cause", "Missed runs", "Dark since"], cells)}${more(segments.length, cells.length, "row")}`;
}

/** Each open trouble, as one dated line. */
export function troubleList(report: Report, { text }: TableBudget): string {
  const { shown, rest } = leadingTroubles(report);
  const items = [
    ...shown.map((trouble) => `<b>${plainText(shortened(trouble.text, text))}</b>`),
    ...(rest ? [`… ${rest}`] : []),
  ];
  return items.length > 0 ? `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : "";
}

function issueList({ issues = [] }: History, { text }: TableBudget): string {
  const items = issues.map(
    ({ number, url, title, action }) =>
      `<li>${link(`Issue ${number}`, url)} ${action}: ${prose(shortened(title, text))}</li>`,
  );
  return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}

function scopeSection({ scopes = [], started }: Report, budget: TableBudget): string {
  const rows = scopes.slice(0, Math.max(budget.rows, MOST_HOSTS)).map(({ verdict, history }) => {
    const { reached, converged } = sparklines(history, MOST_SCOPE_BLOCKS, started, 0);
    return [
      `${verdict === "fail" ? "❌" : isUnhealthy(history) ? "⚠️" : "✅"} ${code(shortened(history.scope, budget.text))}`,
      fleetText(history),
      `${ageOfNewestRun(history, started) ?? ""} old`,
      ...[reached, converged].map((line) => (line ? code(line) : "")),
    ];
  });
  const of = rows.length < scopes.length ? ` (the first ${rows.length} of ${scopes.length})` : "";
  return `### Scopes${of}\n\n${table(["Scope", "Fleet", "Newest run", "Reached", "Converged"], rows)}`;
}

/** The trend, for the job summary. */
export function trendSection(report: Report, budget: TableBudget): string {
  const { history, scopes, started } = report;
  if (scopes?.length) return scopeSection(report, budget);
  if (!history?.latest) return "";
  const { floor, reached, converged, stops } = sparklines(history, MOST_BLOCKS, started);
  const note = recordingNote(report, history);
  const lines = [
    `${code(history.scope)} has ${count(history.total_runs, "run")}: ${fleetText(history)}.${note ? ` <i>${note}</i>` : ""}`,
    `${code(reached)} coverage, from ${floor}% to 100%`,
    converged && `${code(converged)} convergence`,
    ...stops,
  ];
  return [
    "### Trend\n",
    report.mode === "trend" ? "" : troubleList(report, budget),
    `<p>${lines.filter(Boolean).join("<br>")}</p>`,
    runTable(history, budget),
    ...changeLists(history, budget),
    darkTable(history, budget),
    issueList(history, budget),
  ]
    .filter(Boolean)
    .join("\n");
}
