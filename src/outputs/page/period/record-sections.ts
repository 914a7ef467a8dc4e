import type { LateUpdate, Period, PeriodHost } from "../../../model/report/period-fields.js";
import { updateText } from "../../../model/updates.js";
import { groupsOf, unique } from "../../../util/collections.js";
import { sizeOf, spansOf } from "../../../util/ranges.js";
import { count, duration, namesOf } from "../../../util/words.js";
import { dayOf } from "../../view/history-text.js";
import { checkedText, daysText, hasManyScopes, howChecked, missingText, originText } from "../../view/period-text.js";
import type { Content } from "../markup.js";
import { cards, commitText, html, nameText, runLink, timeTag, words } from "../markup.js";
import { hostText, longestText, nameList, note, type Section } from "./parts.js";

// The records behind a period's verdict. They are long, so they start folded.

export function updateSection(period: Period): Section {
  const { late_updates: late = [] } = period;
  const about = { id: "updates", title: "Updates" };
  const checked = checkedText(period);
  if (!checked && late.length === 0) {
    const content = html`<p>No host was asked for its updates. This report shows only that the playbook ran.</p>`;
    return { ...about, outcome: "no host was asked", content };
  }
  const columns: Record<string, (update: LateUpdate) => Content> = {
    "Outlasted the deadline": (update) => [updateText(update), note(`had ${update.installed}`)],
    When: (update) => words(missingText(update)),
    Hosts: ({ hosts }) => nameList(hosts.map(nameText)),
  };
  return {
    ...about,
    outcome: `${late.length > 0 ? count(late.length, "update") : "none"} outlasted a deadline`,
    content: html`<p>${checked}</p>${late.length > 0 ? cards("late-updates", columns, late) : html`<p>No update outlasted a deadline.</p>`}`,
    isFolded: late.length > 0,
  };
}

export function waiverSection(period: Period): Section {
  const all = period.hosts.flatMap(({ name, waivers }) => waivers.map((waiver) => ({ name, waiver })));
  const rows = groupsOf(all, ({ waiver }) => waiver).map((alike) => ({
    ...alike[0].waiver,
    names: unique(namesOf(alike)),
  }));
  const about = { id: "waivers", title: "Waivers" };
  if (rows.length === 0) return { ...about, outcome: "none", content: html`<p>No waiver was in force.</p>` };
  const columns: Record<string, (row: (typeof rows)[number]) => Content> = {
    Reason: ({ reason, packages }) => [reason, packages && note(`only for ${packages.join(", ")}`)],
    Owner: ({ owner }) => owner ?? "none",
    "In force": (waiver) => words(daysText(waiver)),
    Recorded: ({ recorded }) => (recorded ? words(dayOf(recorded)) : "not recorded: today's policy"),
    Hosts: ({ names }) => nameList(names.map(nameText)),
  };
  const outcome = `in force for ${count(unique(namesOf(all)).length, "host")}`;
  return { ...about, outcome, content: cards("waiver-table", columns, rows), isFolded: true };
}

/** The runs by their numbers in the table of runs, and the last commit. */
function evidenceText({ converged_in }: PeriodHost, { runs }: Period): Content {
  if (converged_in === "") return "in no run";
  const spans = spansOf(converged_in);
  const numbers = spans.map(([first, last]) => (first === last ? first + 1 : `${first + 1}–${last + 1}`)).join(", ");
  const { time, commit } = runs[spans.at(-1)?.[1] ?? 0] as Period["runs"][number];
  const last = [words(`last on ${dayOf(time)}`), commit && [", commit ", commitText(commit)]];
  return [`${count(sizeOf([converged_in]), "run")} (no. ${numbers})`, note(last)];
}

export function hostSection(period: Period): Section {
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const hosts = period.hosts.toSorted((a, b) => byName(a.name, b.name));
  const columns: Record<string, (host: PeriodHost) => Content> = {
    Host: hostText,
    ...(hasManyScopes(period) && { Scope: ({ scope }) => nameText(scope) }),
    Deadline: ({ deadline_seconds: seconds, todays_policy, deadline_recorded: recorded }) =>
      seconds ? [duration(seconds), note(words(originText(todays_policy ? null : recorded)))] : "none",
    Missed: ({ missed }) => (missed.length > 0 ? html`<b class="fail">${missed.length}</b>` : 0),
    "Longest without converging": longestText,
    Converged: (host) => evidenceText(host, period),
    ...(checkedText(period) && { Updates: howChecked }),
  };
  const names = unique(namesOf(hosts)).length;
  const rows = names < hosts.length ? `, in ${count(hosts.length, "row")}: one for each of a host's scopes` : "";
  return {
    id: "every-host",
    title: "Every host",
    outcome: count(names, "host") + rows,
    content: html`<p class="muted">Runs are given by their numbers in the last table.</p>${cards("host-table", columns, hosts)}`,
    isFolded: true,
  };
}

export function runSection(period: Period): Section {
  const runs = period.runs.map((run, index) => ({ ...run, number: index + 1 }));
  const columns: Record<string, (run: (typeof runs)[number]) => Content> = {
    "No.": (run) => run.number,
    ...(hasManyScopes(period) && { Scope: ({ scope }) => nameText(scope) }),
    Run: runLink,
    Time: ({ time }) => timeTag(time),
    Commit: ({ commit }) => (commit ? html`<code>${commit}</code>` : "not known"),
  };
  const outcome = `${count(runs.length, "run")} converged a host`;
  return { id: "period-runs", title: "Runs", outcome, content: cards("run-table", columns, runs), isFolded: true };
}
