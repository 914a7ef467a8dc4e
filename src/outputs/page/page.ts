import { isError } from "../../model/problem.js";
import type { Report } from "../../model/report.js";
import { count, shortened } from "../../model/words.js";
import { headline, oneLine } from "../headline.js";
import { isUnrecorded, when } from "../history-text.js";
import { escaped, prose } from "../html-text.js";
import { dataOf, historyOf } from "./model.js";
import { SCRIPT } from "./script.js";
import { coverageSection, darkSection, figures, groupSection, mapSection } from "./sections.js";
import { STYLE } from "./style.js";

const MOST_PROBLEMS = 5;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

function problemList({ problems }: Report): string {
  const items = problems
    .slice(0, MOST_PROBLEMS)
    .map(
      (problem) =>
        `<li><b>${isError(problem) ? "Error" : "Warning"}:</b> ${prose(shortened(oneLine(problem.message), 500))}</li>`,
    );
  if (problems.length > MOST_PROBLEMS)
    items.push(`<li>… and ${count(problems.length - MOST_PROBLEMS, "more problem")}.</li>`);
  return items.length > 0 ? `<ul class="problems">${items.join("")}</ul>` : "";
}

function provenance({ history, mode, started }: Report): string {
  const made = `Made by mode ${mode} on ${when(started)}. All times are UTC.`;
  if (!history) return `${made} There is no history, so this is one run alone.`;
  const unrecorded = isUnrecorded(mode, history) ? " This run is not recorded." : "";
  return `${made} The history has ${count(history.total_runs, "run")}.${unrecorded}`;
}

/** One self-contained page of the coverage and its history. */
export function renderPage(report: Report): string {
  const history = historyOf(report);
  const hasHistory = report.history !== undefined;
  const title = escaped(hasHistory ? `Rollcall: ${history.scope}` : "Rollcall");
  const sections = (): string[] => [
    figures(history),
    hasHistory ? coverageSection(history) : "",
    `<div class="pair">${hasHistory ? darkSection(history) : ""}${groupSection(history)}</div>`,
    mapSection(history, hasHistory),
    // With no "<" in it, no name can end the element.
    `<script id="data" type="application/json">${JSON.stringify(dataOf(history, hasHistory)).replaceAll("<", "\\u003c")}</script>`,
    `<script type="module">${SCRIPT}</script>`,
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="verdict ${report.verdict}">${escaped(headline(report))}</p>
<p class="muted">${provenance(report)}</p>
${problemList(report)}
${history.hosts.length > 0 ? sections().filter(Boolean).join("\n") : ""}
</main>
</body>
</html>
`;
}
