import type { LateUpdate, Period, PeriodHost } from "../../model/report/period-fields.js";
import type { Report } from "../../model/report/report.js";
import { updateText } from "../../model/updates.js";
import { groupsOf, unique } from "../../util/collections.js";
import { sizeOf, spansOf } from "../../util/ranges.js";
import { count, duration, namesOf } from "../../util/words.js";
import { headline } from "../view/headline.js";
import { dayOf, when } from "../view/history-text.js";
import {
  CHECKED_TEXTS,
  checkedText,
  daysText,
  exceptionsIn,
  hasManyScopes,
  missingText,
  missText,
  originText,
  unknownTexts,
  waiverText,
} from "../view/period-text.js";
import { shownProblems } from "../view/shown-problems.js";
import type { Content, Markup } from "./markup.js";
import { html, list, pageOf, problemList, runLink, table, timeTag, words } from "./markup.js";

const SHORT_COMMIT = 12;

function cards<Row>(id: string, columns: Record<string, (row: Row) => Content>, rows: readonly Row[]): Markup {
  return html`<div class="cards">${table(id, columns, rows)}</div>`;
}

function longestText({ longest }: PeriodHost): Content {
  return html`${longest.seconds > 0 ? duration(longest.seconds) : "none"} <span class="muted">${words(daysText(longest))}</span>`;
}

/** The runs by their numbers in the table of runs, and the last commit. */
function evidenceText({ converged_in }: PeriodHost, { runs }: Period): Content {
  if (converged_in === "") return "in no run";
  const spans = spansOf(converged_in);
  const numbers = spans.map(([first, last]) => (first === last ? first + 1 : `${first + 1}–${last + 1}`)).join(", ");
  const { time, commit } = runs[spans.at(-1)?.[1] ?? 0] as Period["runs"][number];
  const last = `last on ${dayOf(time)}${commit ? `, commit ${commit.slice(0, SHORT_COMMIT)}` : ""}`;
  return html`${count(sizeOf([converged_in]), "run")}: ${numbers} <span class="muted">${words(last)}</span>`;
}

function waiverTable(period: Period): Content {
  const all = period.hosts.flatMap(({ name, waivers }) => waivers.map((waiver) => ({ name, waiver })));
  const rows = groupsOf(all, ({ waiver }) => waiver).map((alike) => ({
    ...alike[0].waiver,
    names: unique(namesOf(alike)),
  }));
  if (rows.length === 0) return html`<p>No waiver was in force.</p>`;
  return cards<(typeof rows)[number]>(
    "waivers",
    {
      Reason: ({ reason, packages }) => [
        reason,
        packages && html` <span class="muted">only for ${packages.join(", ")}</span>`,
      ],
      Owner: ({ owner }) => owner,
      "In force": (waiver) => words(daysText(waiver)),
      Recorded: ({ recorded }) => (recorded ? words(dayOf(recorded)) : "not recorded: today's policy"),
      Hosts: ({ names }) => names.join(", "),
    },
    rows,
  );
}

function updateSection(period: Period): Content {
  const { late_updates: late = [] } = period;
  const checked = checkedText(period);
  if (!checked && late.length === 0)
    return html`<p>No host was asked for its updates. This report shows only that the playbook ran.</p>`;
  const columns: Record<string, (update: LateUpdate) => Content> = {
    "Outlasted the deadline": (update) => [
      updateText(update),
      html` <span class="muted">had ${update.installed}</span>`,
    ],
    When: (update) => words(missingText(update)),
    Hosts: ({ hosts }) => hosts.join(", "),
  };
  return html`<p>${checked}</p>${late.length > 0 ? cards("late-updates", columns, late) : html`<p>No update outlasted a deadline.</p>`}`;
}

/** The report for an auditor. It has no script, and is made to be printed. */
export function periodPage(report: Report, period: Period): Iterable<string> {
  const exceptions = exceptionsIn(period);
  const isOfMany = hasManyScopes(period);
  const hostOf = ({ name, scope, left }: PeriodHost): Content => [
    name,
    isOfMany && html` <span class="muted">${scope}</span>`,
    left && html` <span class="muted">${words(`left on ${dayOf(left)}`)}</span>`,
  ];
  const exceptionColumns = {
    Host: hostOf,
    "Longest without converging": longestText,
    "Missed deadlines": ({ missed }: PeriodHost) =>
      list(
        "plain",
        missed.map((miss) => words(missText(miss))),
      ),
    Waivers: ({ waivers }: PeriodHost) =>
      waivers.length > 0
        ? list(
            "plain",
            waivers.map((waiver) => words(waiverText(waiver))),
          )
        : "none",
  };
  const hostColumns = {
    Host: hostOf,
    Deadline: ({ deadline_seconds: seconds, todays_policy, deadline_recorded: recorded }: PeriodHost) =>
      html`${seconds ? duration(seconds) : "none"}${seconds !== null && html` <span class="muted">${words(originText(todays_policy ? null : recorded))}</span>`}`,
    Missed: ({ missed }: PeriodHost) => (missed.length > 0 ? html`<b class="fail">${missed.length}</b>` : 0),
    "Longest without converging": longestText,
    Converged: (host: PeriodHost) => evidenceText(host, period),
    ...(checkedText(period) && { Updates: ({ checked = "never" }: PeriodHost) => CHECKED_TEXTS[checked] }),
  };
  const runs = period.runs.map((run, index) => ({ ...run, number: index + 1 }));
  const runColumns: Record<string, (run: (typeof runs)[number]) => Content> = {
    Number: (run) => run.number,
    ...(isOfMany && { Scope: ({ scope }) => scope }),
    Run: runLink,
    Time: ({ time }) => timeTag(time),
    Commit: ({ commit }) => commit ?? "not known",
  };
  const about = `${daysText(period)}, in UTC. Made on ${when(report.started)}. A host has converged when a real run gave it the job's work, whole, or when it was asked and lacked no update.`;
  const unknown = unknownTexts(period);
  return pageOf(`Rollcall: ${report.scope ?? "every scope"}, ${period.name}`, [
    html`<p class="lead${report.verdict === "fail" && " fail"}">${words(headline(report))}</p><p class="muted">${words(about)}</p>`,
    problemList(shownProblems(report).filter(({ code }) => code !== "deadline-missed")),
    html`<section><h2>Exceptions</h2>${exceptions.length > 0 ? cards("exceptions", exceptionColumns, exceptions) : html`<p>No host missed a deadline.</p>`}</section>`,
    html`<section><h2>Updates</h2>${updateSection(period)}</section>`,
    html`<section><h2>Time without evidence</h2>${unknown.length > 0 ? list("plain", unknown.map(words)) : html`<p>Runs were recorded throughout.</p>`}</section>`,
    html`<section><h2>Waivers</h2>${waiverTable(period)}</section>`,
    html`<section><h2>Every host</h2><p class="muted">Runs are given by their numbers in the last table.</p>${cards("every-host", hostColumns, period.hosts)}</section>`,
    html`<section><h2>The runs that converged a host</h2>${cards("period-runs", runColumns, runs)}</section>`,
  ]);
}
