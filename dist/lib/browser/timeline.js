/** @import { HostState, PageRun } from "./page-data.js" */
import { count, data, make, runLink, scopeOf, when } from "./elements.js";

/**
 * Runs in a row that found a host the same way, with no stop in the schedule between them.
 * @typedef {{ mark: string, text: string, task?: string, first: PageRun, last: PageRun, runs: number }} Period
 */

/** @param {Period} period */
export const isMiss = ({ mark }) => /[A-Z]/.test(mark);

/**
 * Spreads texts over the positions that their ranges name, such as 0-3,7.
 * @param {[text: string, ranges: string][]} entries
 */
function byPosition(entries) {
  /** @type {string[]} */
  const texts = [];
  for (const [text, ranges] of entries) {
    for (const range of ranges.split(",")) {
      const [first = 0, last = first] = range.split("-").map(Number);
      for (let at = first; at <= last; at += 1) texts[at] = text;
    }
  }
  return texts;
}

/**
 * What each run found of the host, oldest first.
 * @param {HostState} state
 */
export function resultsOf(state) {
  const notes = byPosition(Object.entries(state.notes ?? {}));
  const tasks = byPosition((state.failedTasks ?? []).map(({ name, runs }) => [name, runs]));
  return scopeOf(state).runs.map((run, at) => {
    const letter = state.timeline.charAt(at);
    const text = data.statuses[letter] + (notes[at] ? `: ${notes[at]}` : "") + (tasks[at] ? ` at “${tasks[at]}”` : "");
    return { run, mark: letter === "o" && notes[at] ? "n" : letter, text, task: tasks[at] };
  });
}

/** @param {HostState} state */
export function periodsOf(state) {
  /** @type {Period[]} */
  const periods = [];
  for (const { run, mark, text, task } of resultsOf(state)) {
    const open = periods.at(-1);
    if (open?.text === text && !open.last.stop) Object.assign(open, { last: run, runs: open.runs + 1 });
    else periods.push({ mark, text, task, first: run, last: run, runs: 1 });
  }
  return periods;
}

/** @param {Period} period */
const datesOf = ({ first, last }) => (first === last ? when(first.time) : `${when(first.time)} to ${when(last.time)}`);

/** @type {(mark: string, title: string, columns: number) => HTMLElement} */
function cell(mark, title, columns) {
  const element = make("span", { className: "cell", title });
  element.dataset.mark = mark;
  element.style.flexGrow = String(columns);
  return element;
}

/**
 * A host's line of the heat map. Each run and each stop is one column wide.
 * @param {Period[]} periods
 */
export function heatMap(periods) {
  const cells = periods.flatMap((period) => [
    cell(period.mark, `${period.text}, ${datesOf(period)}`, period.runs),
    ...(period.last.stop ? [cell("stop", period.last.stop, 1)] : []),
  ]);
  /** @param {Period[]} some */
  const runsIn = (some) => some.reduce((sum, { runs }) => sum + runs, 0);
  const ariaLabel = `Missed in ${runsIn(periods.filter(isMiss))} of ${count(runsIn(periods), "run")}`;
  const map = make("div", { className: "cells", role: "img", ariaLabel }, ...cells);
  map.style.setProperty("--columns", String(runsIn(periods) + cells.length - periods.length));
  return map;
}

/**
 * The same line in words, newest first.
 * @param {Period[]} periods
 */
export function periodList(periods) {
  const items = periods.flatMap((period) => {
    const { mark, text, first, last, runs } = period;
    const ids = first === last ? ["run "] : [`${runs} runs, `, runLink(first.id, first.url), " to "];
    const words = make(
      "span",
      {},
      make("b", {}, text),
      ` ${datesOf(period)} (`,
      ...ids,
      runLink(last.id, last.url),
      ")",
    );
    return [
      make("li", {}, cell(mark, "", 0), words),
      ...(last.stop ? [make("li", {}, cell("stop", "", 0), last.stop)] : []),
    ];
  });
  return make("ul", { className: "periods" }, ...items.reverse());
}
