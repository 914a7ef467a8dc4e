import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, shortened } from "../../util/words.js";
import {
  changesOf,
  darkHosts,
  recordingNote,
  standingText,
  troubledAcrossScopes,
  unconvergedHosts,
  when,
} from "../view/history-text.js";
import { code, folded, link, prose, type TableBudget, table } from "../view/html-text.js";
import { sparklines } from "../view/sparkline.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";

const MOST_BLOCKS = 60;
const MOST_RUNS = 10;
const MOST_HOSTS = 10;
const MOST_SCOPE_BLOCKS = 30;

function runTable({ runs }: History, { text }: TableBudget): string {
  return table(
    [
      "Run",
      "Time (UTC)",
      "Reached",
      "Fleet reached",
      "Fleet converged",
      "Inventory",
      "Newly dark",
      "Still dark",
      "Recovered",
    ],
    runs
      .slice(-MOST_RUNS)
      .reverse()
      .map((run) => [
        `${run.verdict === "pass" ? "✅" : "❌"} ${link(code(shortened(run.id, text)), run.url)}`,
        when(run.time),
        `${run.reached} of ${run.targeted}`,
        ...[run.fleet?.reached, run.fleet?.converged].map((amount) =>
          amount === undefined ? "" : `${amount} of ${run.fleet?.hosts}`,
        ),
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

/** The first of some hosts. `cellsOf` gives the cells that follow the name and the status. */
function hostTable(
  title: string,
  hosts: readonly KnownHost[],
  headings: string[],
  cellsOf: (host: KnownHost) => string[],
  { rows, text }: TableBudget,
): string {
  const shown = hosts.slice(0, Math.min(rows, MOST_HOSTS));
  if (shown.length === 0) return "";
  const cells = shown.map((host) => [code(shortened(host.name, text)), standingText(host), ...cellsOf(host)]);
  const of = hosts.length > shown.length ? ` (${shown.length} of ${count(hosts.length, "host")})` : "";
  return `<p><b>${title}</b>${of}</p>\n${table(["Host", "Status", ...headings], cells)}`;
}

function hostTables(history: History, budget: TableBudget): string[] {
  const lastConverged = ({ last_converged, converged_by }: KnownHost): string =>
    link(when(last_converged), converged_by?.url);
  return [
    hostTable(
      "Longest dark",
      darkHosts(history),
      ["Missed runs", "Dark since", "Last reached", "Last converged"],
      (host) => [String(host.streak), when(host.dark_since), when(host.last_reached), lastConverged(host)],
      budget,
    ),
    hostTable(
      "Longest without the work",
      unconvergedHosts(history),
      ["Last converged", "Due"],
      (host) => [lastConverged(host), host.due ? when(host.due) : ""],
      budget,
    ),
  ];
}

function issueList({ issues = [] }: History, { text }: TableBudget): string {
  const items = issues.map(
    ({ number, url, title, action }) =>
      `<li>${link(`Issue ${number}`, url)} ${action}: ${prose(shortened(title, text))}</li>`,
  );
  return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}

/** One row for each scope, and each host that is not well in all of them. */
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
  const troubled = troubledAcrossScopes(scopes);
  const hostRows = troubled.slice(0, budget.rows).map(({ name, inScopes }) => [
    code(shortened(name, budget.text)),
    inScopes
      .slice(0, MOST_HOSTS)
      .map(([scope, host]) => `${code(shortened(scope, budget.text))}: ${standingText(host)}`)
      .join("<br>"),
  ]);
  const of = (shown: number, all: number): string => (shown < all ? ` (the first ${shown} of ${all})` : "");
  return [
    `### Scopes${of(rows.length, scopes.length)}\n`,
    table(["Scope", "Fleet", "Newest run", "Reached", "Converged"], rows),
    ...(troubled.length > 0
      ? [
          `<p><b>Hosts that need attention</b>${of(hostRows.length, troubled.length)}</p>`,
          table(["Host", "In each scope"], hostRows),
        ]
      : []),
  ].join("\n");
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
    `<p>${lines.filter(Boolean).join("<br>")}</p>`,
    runTable(history, budget),
    ...changeLists(history, budget),
    ...hostTables(history, budget),
    issueList(history, budget),
  ]
    .filter(Boolean)
    .join("\n");
}
