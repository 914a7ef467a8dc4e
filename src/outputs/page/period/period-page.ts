import { gzipSync } from "node:zlib";
import type { Period } from "../../../model/report/period-fields.js";
import type { Report } from "../../../model/report/report.js";
import { periodCsv } from "../../files/period-csv.js";
import { headline } from "../../view/headline.js";
import { when } from "../../view/history-text.js";
import { daysText } from "../../view/period-text.js";
import { shownProblems } from "../../view/shown-problems.js";
import { pageScript } from "../assets.js";
import type { Markup } from "../markup.js";
import { html, pageOf, problemList, words } from "../markup.js";
import { basisSection } from "./basis-section.js";
import { exceptionSection } from "./exception-section.js";
import type { Section } from "./parts.js";
import { hostSection, runSection, updateSection, waiverSection } from "./record-sections.js";

function contents(sections: readonly Section[], period: Period): Markup {
  const items = sections.map(({ id, title, outcome }) => html`<li><a href="#${id}">${title}</a>: ${outcome}</li>`);
  const file = `rollcall-${period.name}.csv`;
  return html`<nav class="contents" aria-label="Contents"><ol>${items}</ol><button id="save" type="button" class="on-screen" data-file="${file}" hidden>Save every host as CSV</button></nav>`;
}

function drawn({ id, title, outcome, content, isFolded }: Section, index: number): Markup {
  const heading = html`<h2>${index + 1}. ${title}</h2>`;
  return isFolded
    ? html`<details id="${id}" class="section"><summary>${heading} <span>${outcome}</span></summary>${content}</details>`
    : html`<section id="${id}">${heading}${content}</section>`;
}

/** The page holds the very file that `csv` writes. It is compressed, since most of its rows name the same runs. */
function* scripts(period: Period): Generator<string> {
  yield `<script id="csv" type="text/plain">${gzipSync(periodCsv(period)).toString("base64")}</script>\n`;
  yield pageScript("period");
}

/** The report for an auditor. All of it can be read with no script, and it is made to be printed. */
export function periodPage(report: Report, period: Period): Iterable<string> {
  const sections = [basisSection, exceptionSection, updateSection, waiverSection, hostSection, runSection].map(
    (section) => section(period),
  );
  const about = `${daysText(period)}, in UTC. Made on ${when(report.started)}. A host has converged when a real run gave it the job's work, whole, or when it was asked and lacked no update.`;
  const content = html`<div class="period"><p class="lead${report.verdict === "fail" && " fail"}">${words(headline(report))}</p>
<p class="muted">${words(about)}</p>
${problemList(shownProblems(report).filter(({ code }) => code !== "deadline-missed"))}
${contents(sections, period)}
${sections.map(drawn)}</div>`;
  return pageOf(`Rollcall: ${report.scope ?? "every scope"}, ${period.name}`, content, scripts(period));
}
