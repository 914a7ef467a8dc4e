import { unique } from "../../model/collections.js";
import { coverageOf, shownCoverage } from "../../model/coverage.js";
import type { PastRun } from "../../model/history-fields.js";
import { count } from "../../model/words.js";
import { floorOf, when } from "../history-text.js";
import { escaped } from "../html-text.js";

const WIDTH = 1200;
const [LEFT, RIGHT] = [56, WIDTH - 16];
const COVERAGE = { top: 14, bottom: 174 };
const SIZE = { top: 216, bottom: 266 };
const HEIGHT = 292;
/** With more runs than this, the marks would run into each other. */
const MOST_MARKS = 120;

type Scale = (value: number) => number;

function scale(from: number, to: number, start: number, end: number): Scale {
  return (value) =>
    Math.round(10 * (from === to ? (start + end) / 2 : start + ((value - from) * (end - start)) / (to - from))) / 10;
}

function gridLine(y: number, label: string): string {
  return `<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/><text x="${LEFT - 8}" y="${y + 4}" text-anchor="end">${label}</text>`;
}

function describe(run: PastRun): string {
  return `Run ${run.id}, ${when(run.time)} UTC: ${run.reached} of ${count(run.targeted, "host")} reached (${shownCoverage(run)}%), ${run.verdict === "pass" ? "passed" : "failed"}`;
}

/** Coverage, and under it the inventory's size, since a shrinking inventory can look like perfect coverage. */
export function coverageChart(runs: readonly PastRun[]): string {
  const floor = floorOf(runs);
  const sizeOf = (run: PastRun): number => run.inventory ?? run.targeted;
  const most = Math.max(...runs.map(sizeOf));
  const least = Math.floor(0.9 * Math.min(...runs.map(sizeOf)));
  const x = scale(0, runs.length - 1, LEFT + 8, RIGHT - 8);
  const y = scale(floor, 100, COVERAGE.bottom, COVERAGE.top);
  const ySize = scale(least, most, SIZE.bottom, SIZE.top);
  const line = (kind: string, height: (run: PastRun) => number): string =>
    `<polyline class="${kind}" stroke-linecap="round" points="${runs.map((run, index) => `${x(index)},${height(run)}`).join(" ")}"/>`;
  const marks = runs.map((run, index) => {
    const at = `${x(index)} ${y(coverageOf(run) ?? 0)}`;
    const shape = run.verdict === "pass" ? "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0" : "m-3.5-3.5l7 7m0-7l-7 7";
    return `<path class="mark ${run.verdict}" d="M${at}${shape}"><title>${escaped(describe(run))}</title></path>`;
  });
  const dates = unique([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * (runs.length - 1)) / 4))).map((index) => {
    const anchor = index === 0 ? "start" : index === runs.length - 1 ? "end" : "middle";
    return `<text x="${x(index)}" y="${HEIGHT - 4}" text-anchor="${anchor}">${when(runs[index]?.time)}</text>`;
  });
  const label = `Coverage of ${count(runs.length, "run")}. ${describe(runs.at(-1) as PastRun)}`;
  return [
    `<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escaped(label)}">`,
    ...[floor, (floor + 100) / 2, 100].map((percent) => gridLine(y(percent), `${percent}%`)),
    ...[least, most].map((size) => gridLine(ySize(size), size.toLocaleString("en-US"))),
    `<text x="${LEFT}" y="${SIZE.top - 10}">Hosts in the inventory</text>`,
    line("coverage", (run) => y(coverageOf(run) ?? 0)),
    line("size", (run) => ySize(sizeOf(run))),
    ...(runs.length <= MOST_MARKS ? marks : marks.slice(-1)),
    ...dates,
    "</svg>",
  ].join("\n");
}

/** The share of a group that each run missed, as a strip of bars. */
export function missStrip(shares: readonly number[]): string {
  // The least miss still shows.
  const bars = shares.map((share, index) =>
    share > 0 ? `M${index} 10v-${Math.max(1.5, 10 * share).toFixed(1)}h1V10z` : "",
  );
  const label = `Hosts were missed in ${shares.filter((share) => share > 0).length} of ${count(shares.length, "run")}`;
  return `<svg class="strip" viewBox="0 0 ${shares.length} 10" preserveAspectRatio="none" role="img" aria-label="${label}"><path d="${bars.join("")}"/></svg>`;
}
