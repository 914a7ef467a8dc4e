import { scheduleStops } from "../../history/fleet/stops.js";
import type { History, PastRun } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, number } from "../../util/words.js";
import { countsSinceLastRun } from "../view/fleet-trend.js";
import { dayOf } from "../view/history-text.js";
import { ageOfNewestRun, countParts, fleetText, isUnhealthy } from "../view/trend-headline.js";
import { chartLegend, fleetChart, timeAxis } from "./chart.js";
import type { Content, Markup } from "./markup.js";
import {
  commitText,
  html,
  label,
  list,
  listLink,
  nameText,
  runLink,
  scrolling,
  table,
  timeTag,
  words,
} from "./markup.js";
import { stopText } from "./stops.js";
import { isPlayed } from "./tiles.js";

const MOST_RUNS = 100;
const MOST_STOPS = 3;

/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }: History, now: string): Content {
  const stops = scheduleStops(runs, now).reverse();
  const items = stops
    .slice(0, MOST_STOPS)
    .map((stop) => html`<span class="${stop.to ? "muted" : "fail"}">${words(stopText(stop))}.</span>`);
  if (stops.length > MOST_STOPS)
    items.push(html`<span class="muted">… and ${count(stops.length - MOST_STOPS, "earlier stop")}.</span>`);
  return list("plain stops", items);
}

function legendFor(histories: readonly History[], now: string): Content {
  return chartLegend(
    histories.some(isPlayed),
    histories.some(({ runs }) => scheduleStops(runs, now).length > 0),
  );
}

const share = (part: number | undefined, whole = 0): Content =>
  part !== undefined && `${number(part)} of ${number(whole)}`;

/** A run, or the fleet as it is now. */
type Row = Pick<PastRun, "id" | "time" | "fleet"> & Partial<PastRun>;

const amount = (hosts: number | undefined): Content => hosts !== undefined && number(hosts);

function runTable(rows: readonly Row[]): Markup {
  const columns: Record<string, (row: Row) => Content> = {
    Run: runLink,
    Time: ({ time }) => timeTag(time),
    ...(rows.some(({ commit }) => commit) && { Commit: ({ commit }) => commit && commitText(commit) }),
    Verdict: ({ verdict }) => verdict,
    "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
    "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
    ...(rows.some(({ fleet }) => fleet?.overdue) && { Overdue: ({ fleet }) => amount(fleet?.overdue) }),
    "Targets reached": ({ reached, targeted }) => share(reached, targeted),
    Inventory: ({ inventory }) => amount(inventory),
    "Newly dark": ({ newly_dark }) => amount(newly_dark),
    "Still dark": ({ still_dark }) => amount(still_dark),
    Recovered: ({ recovered }) => amount(recovered),
  };
  return scrolling("Runs", table("runs", columns, rows));
}

/** The counts of archived runs are stored, and cannot be worked out again with today's deadlines. */
function overdueNote({ hosts, runs }: History): Content {
  if (!hosts.some(({ due }) => due)) return undefined;
  const last = runs.findLast(({ fleet }) => fleet?.converged !== undefined && fleet.overdue === undefined);
  const earlier = last ? ` The runs up to ${dayOf(last.time)} were counted without deadlines.` : "";
  return words(`An overdue host has not converged.${earlier}`);
}

export function trendSection(history: History, now: string): Content {
  const runs = history.runs.slice(-MOST_RUNS).reverse();
  if (runs.length === 0) return undefined;
  const fleet = countsSinceLastRun(history);
  const rows = fleet ? [{ id: "now", time: now, fleet }, ...runs] : runs;
  return html`<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen. ${overdueNote(history)}</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${count(runs.length, "run")} as a table</summary>${runTable(rows)}</details>
</section>`;
}

/** A trend can pass on a fleet that is not well. */
export function trendVerdict(verdict: Report["verdict"], histories: readonly History[]): Markup {
  if (verdict === "fail") return label("Failed");
  return label(histories.some(isUnhealthy) ? "Needs attention" : "Passed");
}

function countLinks(history: History, scope?: string): Content {
  if (!history.fleet) return fleetText(history);
  return countParts(history.fleet).map(([show, text], index) => [index > 0 && ", ", listLink(text, { show, scope })]);
}

export function scopesSection(scopes: NonNullable<Report["scopes"]>, now: string): Markup {
  const histories = scopes.map(({ history }) => history);
  const axis = timeAxis(histories, now);
  // The list of a store with one scope has no such filter.
  const filterFor = ({ scope }: History): string | undefined => (scopes.length > 1 ? scope : undefined);
  const columns: Record<string, (scope: (typeof scopes)[number]) => Content> = {
    Scope: ({ history }) => listLink(nameText(history.scope), { scope: filterFor(history) }),
    Verdict: ({ verdict, history }) => trendVerdict(verdict, [history]),
    Fleet: ({ history }) => {
      const age = ageOfNewestRun(history, now);
      return [
        countLinks(history, filterFor(history)),
        age && html`<p class="muted">${count(history.total_runs, "run")}. The newest is ${age} old.</p>`,
        stopList(history, now),
      ];
    },
    Trend: ({ history }) => history.runs.length > 0 && fleetChart(history, now, "small", axis),
  };
  return html`<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", columns, scopes)}</section>`;
}
