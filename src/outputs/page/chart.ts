import { type ScaleLinear, scaleLinear, scaleUtc } from "d3-scale";
import { line } from "d3-shape";
import type { Stop } from "../../history/fleet/stops.js";
import { scheduleStops } from "../../history/fleet/stops.js";
import type { History } from "../../model/report/history-fields.js";
import { unique } from "../../util/collections.js";
import { count, number, shortened } from "../../util/words.js";
import type { FleetPoint } from "../view/fleet-trend.js";
import { pointsUpToNow } from "../view/fleet-trend.js";
import { when } from "../view/history-text.js";
import { fleetText } from "../view/trend-headline.js";
import type { Trouble } from "../view/troubles.js";
import { troublesOf, troubleText, whoText } from "../view/troubles.js";
import type { Content, Markup } from "./markup.js";
import { html, list } from "./markup.js";
import { stopText } from "./stops.js";

// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.

/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;

/** The height of the plot, in pixels. Only the large chart has lanes below it. */
const PLOT_HEIGHT = { large: 160, small: 64 };
const FAILED_LANE_HEIGHT = 40;
const COUNT_LANE_HEIGHT = 64;
const DATES_HEIGHT = 24;
/** Room for one trouble's label, which stands above the plot. */
const LABEL_HEIGHT = 17;
const MOST_MARKS = 3;

/** From the first run of any of these scopes up to now. Charts that stand together share it. */
export function timeAxis(histories: readonly History[], now: string): [Date, Date] {
  const times = [now, ...histories.flatMap(({ runs }) => runs.map(({ time }) => time))].sort();
  return [new Date(times[0] ?? now), new Date(times.at(-1) ?? now)];
}

const rounded = (value: number): number => Math.round(100 * value) / 100;

function gridLine(y: number, text: string): Markup {
  return html`<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${text}</text>`;
}

type Point = [x: number, y: number] | undefined;

/** A line that breaks at each stop and at each run with no value. A point that nothing follows is drawn as a dot. */
function brokenLine(kind: string, points: readonly Point[], stops: readonly Stop[]): Markup {
  const breaks = new Set(stops.map(({ after }) => after));
  const spaced = points.flatMap((point, index) => (breaks.has(index) ? [point, undefined] : [point]));
  const path = line<Point>(
    (point) => point?.[0] ?? 0,
    (point) => point?.[1] ?? 0,
  )
    .defined(Boolean)
    .digits(2);
  const dots = spaced.filter((_, index) => points.length <= MOST_DOTS || !spaced[index + 1]);
  return html`<path class="${kind}" d="${path(spaced)}"/><path class="${kind} dots" d="${path(dots.flatMap((point) => [point, undefined]))}"/>`;
}

function dateLabels([start, end]: [Date, Date], y: number, parts: number): Markup[] {
  const timeAt = scaleUtc([start, end], [0, 100]).invert;
  const places = +start === +end ? [100] : Array.from({ length: parts + 1 }, (_, index) => (100 * index) / parts);
  return places.map((x) => {
    const time = when(timeAt(x).toISOString());
    const anchor = x === 0 ? "start" : x === 100 ? "end" : "middle";
    return html`<text class="${anchor === "middle" && "minor"}" x="${x}%" y="${y}" text-anchor="${anchor}">${+end - +start < FOUR_DAYS ? time : time.slice(0, 10)}</text>`;
  });
}

/** A line at the start of each trouble, up to its label. */
function marks(troubles: readonly Trouble[], x: (time: string) => number, plot: number): Markup[] {
  // Labels point to the middle. With the outer ones on top, no line crosses one.
  const fromMiddle = ({ since = "" }: Trouble): number => Math.abs(x(since) - 50);
  const levels = troubles.toSorted((a, b) => fromMiddle(a) - fromMiddle(b));
  return troubles.map((trouble) => {
    const [at, y] = [x(trouble.since ?? ""), -LABEL_HEIGHT * (levels.indexOf(trouble) + 1) + 6];
    const text = `${shortened(trouble.group ?? (trouble.hosts.length > 1 ? count(trouble.hosts.length, "host") : whoText(trouble)), 16)} ${trouble.kind === "unconverged" ? "last converged" : trouble.kind}`;
    return html`<g class="mark"><title>${troubleText(trouble)}</title><line x1="${at}%" x2="${at}%" y1="${y - 10}" y2="${plot}"/><text x="${at}%" dx="${at > 50 ? -5 : 5}" y="${y}" text-anchor="${at > 50 ? "end" : "start"}">${text}</text></g>`;
  });
}

/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
export function fleetChart(
  history: History,
  now: string,
  size: "large" | "small",
  axis = timeAxis([history], now),
): Markup {
  const [plot, isLarge] = [PLOT_HEIGHT[size], size === "large"];
  const points = pointsUpToNow(history, now);
  const stops = scheduleStops(history.runs, now);
  const across = scaleUtc(axis, [0, 100]).clamp(true);
  const x = (time: string): number => (+axis[0] === +axis[1] ? 100 : rounded(across(new Date(time))));
  const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
  const floor = 10 * Math.floor(lowest / 10);
  const y = scaleLinear([floor, 100], [plot, 0]);
  const series = (
    kind: string,
    value: (point: FleetPoint) => number | undefined,
    up: ScaleLinear<number, number>,
  ): Markup => {
    const places = points.map((point): Point => {
      const amount = value(point);
      return amount === undefined ? undefined : [x(point.time), up(amount)];
    });
    return brokenLine(kind, places, stops);
  };
  const troubles = troublesOf(history, now)
    .filter(({ since }) => since)
    .slice(0, isLarge ? MOST_MARKS : 1);
  const frame = [
    ...stops.map(
      (stop) =>
        html`<rect class="stop" x="${x(stop.from)}%" width="${rounded(x(stop.to ?? now) - x(stop.from))}%" height="${plot}"><title>${stopText(stop)}</title></rect>`,
    ),
    ...(isLarge ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
    ...marks(troubles, x, plot),
  ];
  const lines = [
    series("coverage", ({ coverage }) => coverage, y),
    series("convergence", ({ convergence }) => convergence, y),
  ];
  let bottom = plot;
  /** A small plot of a number of hosts, below what is drawn so far. */
  const addLane = (
    kind: string,
    title: string,
    value: (point: FleetPoint) => number | undefined,
    least: number,
  ): void => {
    const most = Math.max(...points.map((point) => value(point) ?? 0));
    const up = scaleLinear([least, most], [bottom + COUNT_LANE_HEIGHT - 4, bottom + 32]);
    frame.push(
      html`<text y="${bottom + 22}">${title}</text>`,
      ...unique([least, most]).map((hosts) => gridLine(up(hosts), number(hosts))),
    );
    lines.push(series(kind, value, up));
    bottom += COUNT_LANE_HEIGHT;
  };
  if (isLarge) {
    const failed = history.runs.filter(({ verdict }) => verdict === "fail");
    frame.push(
      html`<text y="${plot + 22}">Failed runs: ${number(failed.length)} of ${number(history.runs.length)}</text>`,
    );
    lines.push(html`<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${plot + 28}v8`)}"/>`);
    bottom += FAILED_LANE_HEIGHT;
    if (points.some(({ overdue }) => overdue)) addLane("overdue", "Overdue hosts", ({ overdue }) => overdue, 0);
    const fewest = Math.floor(0.9 * Math.min(...points.map((point) => point.size)));
    addLane("size", "Hosts in the inventory", (point) => point.size, fewest);
  }
  const height = bottom + DATES_HEIGHT;
  frame.push(...dateLabels(axis, height - 4, isLarge ? 4 : 1));
  const about = `The fleet over ${count(history.runs.length, "run")}. Now ${fleetText(history)}`;
  return html`<div class="chart" style="padding-top: ${10 + LABEL_HEIGHT * troubles.length}px"><svg height="${height}" role="img" aria-label="${about}">
${frame}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines}</svg>
</svg></div>`;
}

export function chartLegend(hasConvergence: boolean, hasStops: boolean): Content {
  const key = (shape: Markup, meaning: string): Markup =>
    html`<svg class="key" aria-hidden="true">${shape}</svg>${meaning}`;
  const keys = [
    key(html`<path class="coverage" d="M0 6h24"/>`, "reached"),
    hasConvergence && key(html`<path class="convergence" d="M0 6h24"/>`, "converged"),
    hasStops && key(html`<rect class="stop" width="24" height="12"/>`, "no run"),
  ];
  return list("legend", keys.filter(Boolean));
}

/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
export function missStrip(runs: readonly { share?: number; stop?: string }[]): Markup {
  const columns = runs.flatMap(({ share, stop }): { share?: number; isStop?: boolean }[] =>
    stop ? [{ share }, { isStop: true }] : [{ share }],
  );
  const bars = (kind: string, heightOf: (column: (typeof columns)[number]) => number): Markup =>
    html`<path class="${kind}" d="${columns.map((column, index) => heightOf(column) > 0 && `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z`)}"/>`;
  const about = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${count(runs.length, "run")}`;
  const parts = [
    bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
    // The least miss still shows.
    bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
    bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
  ];
  return html`<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${about}">${parts}</svg>`;
}
