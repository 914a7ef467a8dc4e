import type { Stop } from "../../history/fleet/stops.js";
import { scheduleStops } from "../../history/fleet/stops.js";
import type { History } from "../../model/report/history-fields.js";
import { unique } from "../../util/collections.js";
import { count, number } from "../../util/words.js";
import { type FleetPoint, fleetPoints } from "../view/fleet-trend.js";
import { when } from "../view/history-text.js";
import { escaped } from "../view/html-text.js";
import { fleetText } from "../view/trend-headline.js";
import { stopText } from "./stops.js";

// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.

/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;

/** The heights of a chart's parts, in pixels from its top. */
interface Layout {
  plot: number;
  /** Only the large chart shows the failed runs and the inventory. */
  lower?: { failed: number; sizeTop: number; sizeBottom: number };
  height: number;
}
const LARGE: Layout = { plot: 160, lower: { failed: 188, sizeTop: 226, sizeBottom: 256 }, height: 282 };
const SMALL: Layout = { plot: 64, height: 86 };

type Scale = (value: number) => number;

function scale(from: number, to: number, start: number, end: number): Scale {
  return (value) =>
    Math.round(100 * (from === to ? end : start + ((value - from) * (end - start)) / (to - from))) / 100;
}

function gridLine(y: number, label: string): string {
  return `<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${label}</text>`;
}

/** A line that breaks at each stop and at each run with no value. A point with no neighbour is drawn as a dot. */
function line(kind: string, points: readonly (string | undefined)[], stops: readonly Stop[]): string {
  const breaks = new Set(stops.map(({ after }) => after));
  const isJoined = (index: number): boolean => Boolean(points[index - 1] && points[index]) && !breaks.has(index - 1);
  const steps = points.map((point, index) => (point ? `${isJoined(index) ? "L" : "M"}${point}` : ""));
  const dots = points.map((point, index) =>
    point && (points.length <= MOST_DOTS || !isJoined(index + 1)) ? `M${point}h0` : "",
  );
  return `<path class="${kind}" d="${steps.join("")}"/><path class="${kind} dots" d="${dots.join("")}"/>`;
}

function dateLabels(start: number, end: number, y: number, parts: number): string[] {
  const fractions = start === end ? [1] : Array.from({ length: parts + 1 }, (_, index) => index / parts);
  return fractions.map((fraction) => {
    const time = when(new Date(start + fraction * (end - start)).toISOString());
    const anchor = fraction === 0 ? "start" : fraction === 1 ? "end" : "middle";
    const text = end - start < FOUR_DAYS ? time : time.slice(0, 10);
    return `<text${anchor === "middle" ? ' class="minor"' : ""} x="${100 * fraction}%" y="${y}" text-anchor="${anchor}">${text}</text>`;
  });
}

/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
export function fleetChart(history: History, now: string, size: "large" | "small"): string {
  const { plot, lower, height } = size === "large" ? LARGE : SMALL;
  const points = fleetPoints(history);
  const stops = scheduleStops(history.runs, now);
  const times = history.runs.map(({ time }) => Date.parse(time));
  const [start, end] = [Math.min(...times), Math.max(...times, Date.parse(now))];
  const across = scale(start, end, 0, 100);
  const x = (time: string): number => across(Date.parse(time));
  const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
  const floor = 10 * Math.floor(lowest / 10);
  const y = scale(floor, 100, plot, 0);
  const series = (kind: string, value: (point: FleetPoint) => number | undefined, up: Scale): string => {
    const places = points.map((point) => {
      const amount = value(point);
      return amount === undefined ? undefined : `${x(point.run.time)} ${up(amount)}`;
    });
    return line(kind, places, stops);
  };

  const frame = [
    ...stops.map((stop) => {
      const width = (x(stop.to ?? now) - x(stop.from)).toFixed(2);
      return `<rect class="stop" x="${x(stop.from)}%" width="${width}%" height="${plot}"><title>${stopText(stop)}</title></rect>`;
    }),
    ...(lower ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
    ...dateLabels(start, end, height - 4, lower ? 4 : 1),
  ];
  const lines = [
    series("coverage", ({ coverage }) => coverage, y),
    series("convergence", ({ convergence }) => convergence, y),
  ];
  if (lower) {
    const sizeOf = ({ run }: FleetPoint): number => run.inventory ?? run.fleet?.hosts ?? run.targeted;
    const [least, most] = [Math.floor(0.9 * Math.min(...points.map(sizeOf))), Math.max(...points.map(sizeOf))];
    const ySize = scale(least, most, lower.sizeBottom, lower.sizeTop);
    const failed = history.runs.filter(({ verdict }) => verdict === "fail");
    frame.push(
      `<text y="${lower.failed - 6}">Failed runs: ${number(failed.length)} of ${number(points.length)}</text>`,
      `<text y="${lower.sizeTop - 10}">Hosts in the inventory</text>`,
      ...unique([least, most]).map((hosts) => gridLine(ySize(hosts), number(hosts))),
    );
    lines.push(
      `<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${lower.failed}v8`).join("")}"/>`,
      series("size", sizeOf, ySize),
    );
  }
  const label = `The fleet over ${count(points.length, "run")}. Now ${fleetText(history)}`;
  return `<div class="chart"><svg height="${height}" role="img" aria-label="${escaped(label)}">
${frame.join("\n")}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines.join("\n")}</svg>
</svg></div>`;
}

export function chartLegend(hasConvergence: boolean, hasStops: boolean): string {
  const key = (shape: string, meaning: string): string =>
    `<li><svg class="key" aria-hidden="true">${shape}</svg>${meaning}</li>`;
  const keys = [
    key('<path class="coverage" d="M0 6h24"/>', "reached"),
    hasConvergence ? key('<path class="convergence" d="M0 6h24"/>', "converged") : "",
    hasStops ? key('<rect class="stop" width="24" height="12"/>', "no run") : "",
  ];
  return `<ul class="legend">${keys.join("")}</ul>`;
}

/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
export function missStrip(runs: readonly { share?: number; stop?: string }[]): string {
  const columns = runs.flatMap(({ share, stop }): { share?: number; isStop?: boolean }[] =>
    stop ? [{ share }, { isStop: true }] : [{ share }],
  );
  const bars = (kind: string, heightOf: (column: (typeof columns)[number]) => number): string => {
    const steps = columns.map((column, index) =>
      heightOf(column) > 0 ? `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z` : "",
    );
    return `<path class="${kind}" d="${steps.join("")}"/>`;
  };
  const label = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${count(runs.length, "run")}`;
  return [
    `<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${label}">`,
    bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
    // The least miss still shows.
    bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
    bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
    "</svg>",
  ].join("");
}
