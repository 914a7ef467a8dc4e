import { describeFleet } from "../../history/fleet/describe.js";
import { fleetOfOneJob } from "../../history/fleet/fleet.js";
import { DEFAULT_POLICY } from "../../model/policy.js";
import { isError } from "../../model/problem.js";
import { rowOf } from "../../model/problem-table.js";
import type { History } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { jobText } from "../../model/what-ran.js";
import { count } from "../../util/words.js";
import { couldNotRun, headline } from "../view/headline.js";
import { recordingNote, when } from "../view/history-text.js";
import { shownProblems } from "../view/shown-problems.js";
import { ageOfNewestRun, fleetText, isUnhealthy, trendHeadline } from "../view/trend-headline.js";
import { historiesOf, leadingTroubles } from "../view/troubles.js";
import { whyFailed } from "../view/why-failed.js";
import type { PageData } from "./browser/page-data.js";
import { dataOf } from "./data.js";
import { darkSection, groupSection, stateSection, tileList, troubleLink, waiverSection } from "./fleet-sections.js";
import { hostSection } from "./host-section.js";
import type { Content, Markup } from "./markup.js";
import { html, list, pageOf, problemList, words } from "./markup.js";
import { periodPage } from "./period-page.js";
import { scopesSection, trendSection, trendVerdict } from "./trend-sections.js";
import { updateSection } from "./update-section.js";

/** The open troubles first, then the fleet's counts, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report: Report, histories: readonly History[]): Content {
  const { history, mode, verdict } = report;
  const isBad = verdict === "fail" || histories.some(isUnhealthy);
  const first = (text: string): Markup => html`<p class="lead${isBad && " fail"}">${words(text)}</p>`;
  if (couldNotRun(report) || !histories.some(({ fleet }) => fleet)) return first(headline(report));
  const { shown, rest } = leadingTroubles(report);
  const lines = shown.map((trouble) => troubleLink(words(trouble.text), trouble, report.scopes && trouble.scope));
  const counts = history ? fleetText(history) : trendHeadline(report);
  return [
    list("lead fail troubles", lines),
    rest && html`<p>… ${rest}.</p>`,
    shown.length > 0 ? html`<p class="counts">${counts}</p>` : first(counts),
    mode === "trend"
      ? html`<p>${trendVerdict(verdict, histories)} ${verdict === "fail" && words(whyFailed(report))}</p>`
      : html`<p><b>This run.</b> ${words(headline(report))}</p>`,
  ];
}

/** Errors that the troubles do not already tell are in view. The rest is folded away. */
function problemSection(report: Report, hasHistory: boolean): Content {
  const problems = shownProblems(report);
  const open = problems.filter((problem) => isError(problem) && !(hasHistory && rowOf(problem).alert)).slice(0, 5);
  const rest = problems.filter((problem) => !open.includes(problem));
  const title = open.length > 0 ? count(rest.length, "more problem") : `${count(rest.length, "problem")} in full`;
  return [
    problemList(open),
    rest.length > 0 && html`<details><summary>${title}</summary>${problemList(rest)}</details>`,
  ];
}

function provenance(report: Report): Content {
  const { history, scopes, mode, started, ran } = report;
  const age = mode === "trend" && history && ageOfNewestRun(history, started);
  const sentences = [
    `Made by mode ${mode} on ${when(started)}. All times are UTC.`,
    ran && `It ${ran.scan ? "ran" : "played"} ${jobText(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
    history && `The history has ${count(history.total_runs, "run")}.`,
    age && `The newest is ${age} old.`,
    history && recordingNote(report, history),
    !history && !scopes && "There is no history, so this is one run alone.",
  ];
  return html`<p class="muted">${words(sentences.filter(Boolean).join(" "))} <b id="page-age"></b></p>`;
}

function sections(report: Report, histories: readonly History[]): { content: Content; data?: PageData } {
  const { history, scopes, started, seconds } = report;
  const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
  const hasHistory = histories.length > 0;
  const all = hasHistory ? histories : [describeFleet(fleetOfOneJob(report, DEFAULT_POLICY))];
  const data = dataOf(all, hasHistory, now);
  const only = all.length === 1 ? all[0] : undefined;
  const byScope = !history && scopes && scopes.length > 0 && scopesSection(scopes, now);
  if (data.hosts.length === 0) return { content: byScope };
  const content = [
    tileList(data),
    byScope,
    updateSection(only?.hosts ?? report.hosts),
    only && hasHistory && trendSection(only, now),
    only && html`<div class="pair">${hasHistory && darkSection(only)}${groupSection(only, now)}</div>`,
    html`<div class="pair">${waiverSection(all)}${stateSection(report)}</div>`,
    hostSection(data),
  ];
  return { content, data };
}

/** One self-contained page of the fleet's state and its history, or of a past period. */
export function renderPage(report: Report): Iterable<string> {
  if (report.period) return periodPage(report, report.period);
  const histories = historiesOf(report);
  const subject = report.history?.scope ?? (report.scopes && "every scope");
  const { content, data } = sections(report, histories);
  return pageOf(
    subject ? `Rollcall: ${subject}` : "Rollcall",
    [lead(report, histories), provenance(report), problemSection(report, histories.length > 0), content],
    data,
  );
}
