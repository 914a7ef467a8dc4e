import { shownCoverage } from "../../model/coverage.js";
import type { History } from "../../model/history-fields.js";
import type { Report } from "../../model/report.js";
import { count, shortened } from "../../model/words.js";
import { statusText } from "../headline.js";
import { changesOf, darkHosts, floorOf, isUnrecorded, link, sparkline, when } from "../history-text.js";
import { code, folded, prose, type TableBudget, table } from "../html-text.js";

const MOST_BLOCKS = 60;
const MOST_RUNS = 10;
const MOST_DARK = 10;

function runTable({ runs }: History, { text }: TableBudget): string {
  return table(
    ["Run", "Time (UTC)", "Reached", "Coverage", "Inventory", "Newly dark", "Still dark", "Recovered"],
    runs
      .slice(-MOST_RUNS)
      .reverse()
      .map((run) => [
        `${run.verdict === "pass" ? "✅" : "❌"} ${link(code(shortened(run.id, text)), run.url)}`,
        when(run.time),
        `${run.reached} of ${run.targeted}`,
        `${shownCoverage(run)}%`,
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
  const dark = darkHosts(history);
  const shown = dark.slice(0, Math.min(rows, MOST_DARK));
  if (shown.length === 0) return "";
  const cells = shown.map((host) => [
    code(shortened(host.name, text)),
    statusText(host) + (host.waived ? " (waived)" : ""),
    String(host.streak),
    ...[host.dark_since, host.last_reached, host.last_converged].map(when),
  ]);
  const of = dark.length > shown.length ? ` (${shown.length} of ${count(dark.length, "host")})` : "";
  const headings = ["Host", "Status", "Missed runs", "Dark since", "Last reached", "Last converged"];
  return `<p><b>Longest dark</b>${of}</p>\n${table(headings, cells)}`;
}

function issueList({ issues = [] }: History, { text }: TableBudget): string {
  const items = issues.map(
    ({ number, url, title, action }) =>
      `<li>${link(`Issue ${number}`, url)} ${action}: ${prose(shortened(title, text))}</li>`,
  );
  return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}

/** The trend, for the job summary. */
export function trendSection({ history, mode }: Report, budget: TableBudget): string {
  if (!history?.latest) return "";
  const runs = history.runs.slice(-MOST_BLOCKS);
  const unrecorded = isUnrecorded(mode, history) ? " <i>This run is not recorded.</i>" : "";
  return [
    "### Trend\n",
    `<p>${code(history.scope)} has ${count(history.total_runs, "run")}. Coverage, from ${floorOf(runs)}% to 100%: <code>${sparkline(runs)}</code>${unrecorded}</p>`,
    runTable(history, budget),
    ...changeLists(history, budget),
    darkTable(history, budget),
    issueList(history, budget),
  ]
    .filter(Boolean)
    .join("\n");
}
