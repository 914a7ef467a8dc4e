import { describeFleet } from "../../history/fleet/describe.js";
import { fleetOfOneJob } from "../../history/fleet/fleet.js";
import { DEFAULT_POLICY } from "../../model/policy.js";
import { isError } from "../../model/problem.js";
import type { History } from "../../model/report/history-fields.js";
import type { Problem, Report } from "../../model/report/report.js";
import { jobText } from "../../model/what-ran.js";
import { count, shortened } from "../../util/words.js";
import { couldNotRun, headline, oneLine } from "../view/headline.js";
import { recordingNote, when } from "../view/history-text.js";
import { escaped, prose } from "../view/html-text.js";
import { shownProblems } from "../view/shown-problems.js";
import { ageOfNewestRun, fleetText, isUnhealthy, trendHeadline } from "../view/trend-headline.js";
import { whyFailed } from "../view/why-failed.js";
import { pageScript, pageStyle } from "./assets.js";
import { dataOf } from "./data.js";
import { darkSection, groupSection, tileList } from "./fleet-sections.js";
import { hostSection } from "./host-section.js";
import { withTimeTags } from "./markup.js";
import { scopesSection, trendSection, trendVerdict } from "./trend-sections.js";

const OPEN_PROBLEMS = 5;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** The fleet's state first, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report: Report, histories: readonly History[]): string {
  const { history, mode, verdict } = report;
  const isBad = verdict === "fail" || histories.some(isUnhealthy);
  const first = (html: string): string => `<p class="lead${isBad ? " fail" : ""}">${html}</p>`;
  if (couldNotRun(report) || !histories.some(({ fleet }) => fleet)) return first(escaped(headline(report)));
  const state = first(withTimeTags(history ? fleetText(history) : trendHeadline(report)));
  if (mode !== "trend") return `${state}<p><b>This run.</b> ${escaped(headline(report))}</p>`;
  const why = verdict === "fail" ? escaped(oneLine(whyFailed(report))) : "";
  return `${state}<p>${trendVerdict(verdict, histories)} ${why}</p>`;
}

function problemList(problems: readonly Problem[]): string {
  const items = problems.map(
    (problem) =>
      `<li><b>${isError(problem) ? "Error" : "Warning"}:</b> ${prose(shortened(oneLine(problem.message), 500))}</li>`,
  );
  return items.length > 0 ? `<ul class="problems">${items.join("")}</ul>` : "";
}

function problemSection(report: Report): string {
  const problems = shownProblems(report);
  const rest = problems.slice(OPEN_PROBLEMS);
  const folded = `<details><summary>${count(rest.length, "more problem")}</summary>${problemList(rest)}</details>`;
  return problemList(problems.slice(0, OPEN_PROBLEMS)) + (rest.length > 0 ? folded : "");
}

function provenance(report: Report): string {
  const { history, scopes, mode, started, ran } = report;
  const age = mode === "trend" && history && ageOfNewestRun(history, started);
  const sentences = [
    `Made by mode ${mode} on ${when(started)}. All times are UTC.`,
    ran && `It played ${jobText(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
    history && `The history has ${count(history.total_runs, "run")}.`,
    age && `The newest is ${age} old.`,
    history && recordingNote(report, history),
    !history && !scopes && "There is no history, so this is one run alone.",
  ];
  return prose(oneLine(sentences.filter(Boolean).join(" ")));
}

function sections(report: Report, histories: readonly History[]): string[] {
  const { history, scopes, started, seconds } = report;
  const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
  const hasHistory = histories.length > 0;
  const all = hasHistory ? histories : [describeFleet(fleetOfOneJob(report, DEFAULT_POLICY))];
  const data = dataOf(all, hasHistory, now);
  const only = all.length === 1 ? all[0] : undefined;
  const byScope = !history && scopes?.length ? scopesSection(scopes, now) : "";
  if (data.hosts.length === 0) return [byScope];
  return [
    tileList(data),
    byScope,
    only && hasHistory ? trendSection(only, now) : "",
    only ? `<div class="pair">${hasHistory ? darkSection(only) : ""}${groupSection(only, now)}</div>` : "",
    hostSection(data),
    // With no "<" in it, no name can end the element.
    `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
    `<script type="module">${pageScript()}</script>`,
  ];
}

/** One self-contained page of the fleet's state and its history. */
export function renderPage(report: Report): string {
  const { history, scopes } = report;
  const histories = history ? [history] : (scopes ?? []).map((scope) => scope.history);
  const subject = history?.scope ?? (scopes && "every scope");
  const title = escaped(subject ? `Rollcall: ${subject}` : "Rollcall");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${pageStyle()}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${lead(report, histories)}
<p class="muted">${provenance(report)} <b id="page-age"></b></p>
${problemSection(report)}
${sections(report, histories).filter(Boolean).join("\n")}
</main>
</body>
</html>
`;
}
