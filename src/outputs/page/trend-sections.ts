import { scheduleStops } from "../../history/fleet/stops.js";
import type { History, PastRun } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, number } from "../../util/words.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";
import { chartLegend, fleetChart, timeAxis } from "./chart.js";
import type { Content, Markup } from "./markup.js";
import { html, label, list, listLink, runLink, scrolling, table, timeTag, words } from "./markup.js";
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

const RUN_COLUMNS: Record<string, (run: PastRun) => Content> = {
  Run: runLink,
  Time: ({ time }) => timeTag(time),
  Verdict: ({ verdict }) => verdict,
  "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
  "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
  "Targets reached": ({ reached, targeted }) => share(reached, targeted),
  Inventory: ({ inventory }) => inventory !== undefined && number(inventory),
  "Newly dark": ({ newly_dark }) => number(newly_dark),
  "Still dark": ({ still_dark }) => number(still_dark),
  Recovered: ({ recovered }) => number(recovered),
};

export function trendSection(history: History, now: string): Content {
  const runs = history.runs.slice(-MOST_RUNS).reverse();
  if (runs.length === 0) return undefined;
  return html`<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen.</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${count(runs.length, "run")} as a table</summary>${scrolling("Runs", table("runs", RUN_COLUMNS, runs))}</details>
</section>`;
}

/** A trend can pass on a fleet that is not well. */
export function trendVerdict(verdict: Report["verdict"], histories: readonly History[]): Markup {
  if (verdict === "fail") return label("Failed");
  return label(histories.some(isUnhealthy) ? "Needs attention" : "Passed");
}

export function scopesSection(scopes: NonNullable<Report["scopes"]>, now: string): Markup {
  const histories = scopes.map(({ history }) => history);
  const axis = timeAxis(histories, now);
  const columns: Record<string, (scope: (typeof scopes)[number]) => Content> = {
    Scope: ({ history }) => listLink(history.scope, { scope: history.scope }),
    Verdict: ({ verdict, history }) => trendVerdict(verdict, [history]),
    Fleet: ({ history }) => {
      const age = ageOfNewestRun(history, now);
      return [
        fleetText(history),
        age && html`<p class="muted">${count(history.total_runs, "run")}. The newest is ${age} old.</p>`,
        stopList(history, now),
      ];
    },
    Trend: ({ history }) => history.runs.length > 0 && fleetChart(history, now, "small", axis),
  };
  return html`<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", columns, scopes)}</section>`;
}
