import type { ExpectedList, Move, Period, PeriodBasis } from "../../../model/report/period-fields.js";
import { jobText } from "../../../model/what-ran.js";
import { groupsOf, type NonEmpty } from "../../../util/collections.js";
import { count, number } from "../../../util/words.js";
import type { ScopeBasis } from "../../view/period-basis.js";
import {
  balanceText,
  completenessText,
  listDaysText,
  missingCount,
  neverTargetedText,
  scopeBases,
} from "../../view/period-basis.js";
import { unknownTexts } from "../../view/period-text.js";
import type { Content, Markup } from "../markup.js";
import { commitText, html, list, nameText, runLink, timeTag, words } from "../markup.js";
import { foldedCards, nameList, type Section } from "./parts.js";

const ROWS_IN_VIEW = 8;
const MOVES = { joined: "Joined", left: "Left", renamed: "Renamed" };

function facts(entries: Record<string, Content>): Markup {
  const items = Object.entries(entries).map(([term, value]) => value && html`<dt>${term}</dt><dd>${value}</dd>`);
  return html`<dl class="facts">${items}</dl>`;
}

function settingsText({ settings }: PeriodBasis): Content {
  const given = Object.entries(settings).map(([name, value], index) => [
    index > 0 && ", ",
    html`<code>${name}: ${value}</code>`,
  ]);
  return given.length > 0 ? given : "none";
}

function sourceFacts(period: Period): Markup {
  const { basis, limit } = period;
  const unknown = unknownTexts(period);
  return facts({
    History: basis && html`${basis.store}${basis.commit && html`, at commit <code>${basis.commit}</code>`}`,
    Settings: basis && settingsText(basis),
    Limit: limit && html`This report is of only the hosts that match <code>${limit}</code>.`,
    "Time without evidence":
      unknown.length > 0 ? list("plain", unknown.map(words)) : "None. Runs were recorded throughout.",
  });
}

/** The hosts that one run found to have made the same move share a row. */
function moveTable(id: string, { hosts }: ScopeBasis): Content {
  const all = hosts.flatMap(({ name, moves = [] }) => moves.map((move) => ({ ...move, name })));
  const rows = groupsOf(all, ({ kind, time, run }) => [kind, time, run.id]).sort(([a], [b]) =>
    a.time.localeCompare(b.time),
  );
  const columns: Record<string, (row: NonEmpty<Move & { name: string }>) => Content> = {
    Noticed: ([{ time }]) => timeTag(time),
    Change: ([{ kind }]) => MOVES[kind],
    Hosts: (row) =>
      nameList(row.map(({ name, former_name }) => [former_name && [nameText(former_name), " → "], nameText(name)])),
    "By run": ([{ run }]) => runLink(run),
    "At commit": ([{ run }]) => commitText(run.commit),
  };
  return rows.length > 0 && html`<div class="moves">${foldedCards(id, columns, rows, ROWS_IN_VIEW)}</div>`;
}

function missingCell(expected: ExpectedList): Content {
  if (missingCount(expected) === 0) return "none";
  const rest = expected.more_missing ? ` and ${number(expected.more_missing)} more` : "";
  return html`<div class="fail">${nameList(expected.missing.map(nameText))}${rest}</div>`;
}

function expectedTable(id: string, { expected_hosts: lists }: ScopeBasis): Content {
  const columns: Record<string, (expected: ExpectedList) => Content> = {
    List: ({ file }) => nameText(file),
    Checked: (expected) => words(listDaysText(expected)),
    Runs: ({ runs }) => number(runs),
    "Hosts at its last check": ({ hosts }) => number(hosts),
    "Missing from the inventory": missingCell,
  };
  return lists.length > 0 && html`<div class="expected">${foldedCards(id, columns, lists, ROWS_IN_VIEW)}</div>`;
}

function scopeFacts(own: ScopeBasis, index: number): Markup {
  const { scope, job, runs, never_targeted } = own;
  const never = neverTargetedText(own);
  return html`<div class="scope-basis"><h3>Scope ${scope}</h3>${facts({
    Job: words(`${job ? jobText(job) : "Not recorded"}, with ${count(runs, "real run")} in the period`),
    Hosts: [html`<b class="balance">${balanceText(own)}</b>`, moveTable(`moves-${index}`, own)],
    "Expected hosts": [html`<p>${words(completenessText(own))}</p>`, expectedTable(`expected-${index}`, own)],
    "Never targeted": never && [`${never}: `, nameList(never_targeted.map(nameText))],
  })}</div>`;
}

function outcomeOf(scopes: readonly ScopeBasis[]): string {
  const unchecked = scopes.filter(({ expected_hosts }) => expected_hosts.length === 0).length;
  if (unchecked === scopes.length) return "no list of expected hosts was checked";
  const hasGaps = scopes.some(({ expected_hosts }) => expected_hosts.some((one) => missingCount(one) > 0));
  const found = hasGaps ? "expected hosts were missing" : "no expected host was missing";
  return unchecked > 0 ? `${found}; ${count(unchecked, "scope")} checked no list` : found;
}

/** What the report rests on, and the proof that it leaves out no host. */
export function basisSection(period: Period): Section {
  const scopes = scopeBases(period);
  const content = [sourceFacts(period), scopes.map(scopeFacts)];
  return { id: "basis", title: "Basis", outcome: outcomeOf(scopes), content };
}
