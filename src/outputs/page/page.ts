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
import { darkSection, troubleLink } from "./dark-section.js";
import { dataOf } from "./data.js";
import { groupSection } from "./group-section.js";
import { hostScripts, hostSection } from "./host-section.js";
import type { Content, Markup } from "./markup.js";
import { html, list, pageOf, problemList, words } from "./markup.js";
import { periodPage } from "./period/period-page.js";
import { Selections } from "./selections.js";
import { stateSection } from "./state-section.js";
import { tileList } from "./tile-list.js";
import { scopesSection, trendSection, trendVerdict } from "./trend-sections.js";
import { updateSection } from "./update-section.js";
import { waiverSection } from "./waiver-section.js";

/** The open troubles first, then the fleet's counts, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report: Report, histories: readonly History[], selections: Selections): Content {
  const { history, mode, verdict } = report;
  const isBad = verdict === "fail" || histories.some(isUnhealthy);
  const first = (text: string): Markup => html`<p class="lead${isBad && " fail"}">${words(text)}</p>`;
  if (couldNotRun(report) || !histories.some(({ fleet }) => fleet)) return first(headline(report));
  const { shown, rest } = leadingTroubles(report);
  const lines = shown.map((trouble) =>
    troubleLink(
      selections,
      words(trouble.text),
      trouble.text,
      trouble,
      histories.length > 1 ? trouble.scope : undefined,
    ),
  );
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

/** One self-contained page of the fleet's state and its history, or of a past period. */
export function renderPage(report: Report): Iterable<string> {
  if (report.period) return periodPage(report, report.period);
  const { history, scopes, started, seconds } = report;
  const subject = history?.scope ?? (scopes && "every scope");
  const title = subject ? `Rollcall: ${subject}` : "Rollcall";
  const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
  const stored = historiesOf(report);
  const hasHistory = stored.length > 0;
  const all = hasHistory ? stored : [describeFleet(fleetOfOneJob(report, DEFAULT_POLICY))];
  const only = all.length === 1 ? all[0] : undefined;
  const selections = new Selections();
  const top = [lead(report, stored, selections), provenance(report), problemSection(report, hasHistory)];
  const byScope = !history && scopes && scopes.length > 0 && scopesSection(scopes, now);
  const fleet = dataOf(all, { now, hasHistory, acrossScopes: only ? [] : report.hosts });
  if (fleet.hosts.length === 0) return pageOf(title, [top, byScope]);
  const overview = [
    tileList(fleet),
    byScope,
    updateSection(only?.hosts ?? report.hosts, selections),
    only && hasHistory && trendSection(only, now),
    only && html`<div class="pair">${hasHistory && darkSection(only, selections)}${groupSection(only, now)}</div>`,
    html`<div class="pair">${waiverSection(all, selections)}${stateSection(all, started, selections)}</div>`,
  ];
  const data = { ...fleet, selections: selections.all };
  return pageOf(title, [top, html`<div id="overview">${overview}</div>`, hostSection(data)], hostScripts(data));
}
