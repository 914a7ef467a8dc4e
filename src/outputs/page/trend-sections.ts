import { scheduleStops } from "../../history/fleet/stops.js";
import type { History, PastRun } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { count, number } from "../../util/words.js";
import { escaped, link } from "../view/html-text.js";
import { ageOfNewestRun, fleetText, isUnhealthy } from "../view/trend-headline.js";
import { chartLegend, fleetChart } from "./chart.js";
import { label, listLink, scrolling, table, timeTag, withTimeTags } from "./markup.js";
import { stopText } from "./stops.js";
import { isPlayed } from "./tiles.js";

const MOST_RUNS = 100;
const MOST_STOPS = 3;

/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }: History, now: string): string {
  const stops = scheduleStops(runs, now).reverse();
  const items = stops
    .slice(0, MOST_STOPS)
    .map((stop) => `<li class="${stop.to ? "muted" : "fail"}">${withTimeTags(stopText(stop))}.</li>`);
  if (stops.length > MOST_STOPS)
    items.push(`<li class="muted">… and ${count(stops.length - MOST_STOPS, "earlier stop")}.</li>`);
  return items.length > 0 ? `<ul class="stops">${items.join("")}</ul>` : "";
}

function legendFor(histories: readonly History[], now: string): string {
  return chartLegend(
    histories.some(isPlayed),
    histories.some(({ runs }) => scheduleStops(runs, now).length > 0),
  );
}

const share = (part: number | undefined, whole = 0): string =>
  part === undefined ? "" : `${number(part)} of ${number(whole)}`;

const RUN_COLUMNS: Record<string, (run: PastRun) => string> = {
  Run: ({ id, url }) => link(escaped(id), url),
  Time: ({ time }) => timeTag(time),
  Verdict: ({ verdict }) => verdict,
  "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
  "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
  "Targets reached": ({ reached, targeted }) => share(reached, targeted),
  Inventory: ({ inventory }) => (inventory === undefined ? "" : number(inventory)),
  "Newly dark": ({ newly_dark }) => number(newly_dark),
  "Still dark": ({ still_dark }) => number(still_dark),
  Recovered: ({ recovered }) => number(recovered),
};

export function trendSection(history: History, now: string): string {
  if (history.runs.length === 0) return "";
  const rows = history.runs
    .slice(-MOST_RUNS)
    .reverse()
    .map((run) => Object.values(RUN_COLUMNS).map((cellOf) => cellOf(run)));
  return `<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen.</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${count(rows.length, "run")} as a table</summary>${scrolling("Runs", table("runs", Object.keys(RUN_COLUMNS), rows))}</details>
</section>`;
}

/** A trend can pass on a fleet that is not well. */
export function trendVerdict(verdict: Report["verdict"], histories: readonly History[]): string {
  if (verdict === "fail") return label("Failed");
  return label(histories.some(isUnhealthy) ? "Needs attention" : "Passed");
}

export function scopesSection(scopes: NonNullable<Report["scopes"]>, now: string): string {
  const rows = scopes.map(({ verdict, history }) => {
    const age = ageOfNewestRun(history, now);
    const runs = age ? `<p class="muted">${count(history.total_runs, "run")}. The newest is ${age} old.</p>` : "";
    return [
      listLink(escaped(history.scope), { scope: history.scope }),
      trendVerdict(verdict, [history]),
      `${withTimeTags(fleetText(history))}${runs}${stopList(history, now)}`,
      history.runs.length > 0 ? fleetChart(history, now, "small") : "",
    ];
  });
  const histories = scopes.map(({ history }) => history);
  return `<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", ["Scope", "Verdict", "Fleet", "Trend"], rows)}</section>`;
}
