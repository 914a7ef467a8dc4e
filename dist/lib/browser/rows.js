/** @import { HostState, PageHost } from "./page-data.js" */

import {
  convergedBy,
  count,
  data,
  daysBetween,
  lacksOf,
  make,
  nameNodes,
  runLink,
  scopeOf,
  wasAnyAsked,
  when,
} from "./elements.js";
import { resultIn } from "./search.js";
import { heatMap, isMiss, periodList, periodsOf } from "./timeline.js";

const SHORT_COMMIT = 7;
const FEW_UPDATES = 3;
const headings = [...document.querySelectorAll("#map thead th")];
const hasScopes = data.scopes.length > 1;

/** @param {(Node | string)[]} content */
const note = (...content) => make("div", { className: "muted" }, ...content);

/** @param {number} days */
const daysText = (days) => (days === 0 ? "under a day" : count(days, "day"));

/** @param {string | undefined} time */
function dateAndAge(time) {
  if (!time) return ["never"];
  return [
    make("time", {}, when(time)),
    " ",
    make("span", { className: "age" }, `${daysText(daysBetween(time, data.now))} ago`),
  ];
}

/**
 * By which run and commit the host last converged. Its details have the rest.
 * @param {HostState} state
 */
function shortEvidence(state) {
  const by = convergedBy(state);
  if (!by) return [];
  const commit = by.commit
    ? [", ", make("span", { className: "whole" }, `commit ${by.commit.slice(0, SHORT_COMMIT)}`)]
    : [];
  return [note("run ", runLink(by.run, by.url), ...commit)];
}

/** @param {HostState} state */
function fullEvidence(state) {
  const by = convergedBy(state);
  if (!by || !state.converged) return [];
  const rest = [
    by.playbooks?.join(" "),
    by.commit && `commit ${by.commit}`,
    by.checked && `checked for ${by.checked} updates`,
  ].flatMap((part) => (part ? `, ${part}` : []));
  return [make("p", {}, `Last converged on ${when(state.converged)}, by run `, runLink(by.run, by.url), ...rest)];
}

/** @param {HostState} state */
function deadline({ due, tiles }) {
  if (!due) return [];
  const left = tiles.includes("overdue")
    ? make("div", { className: "fail" }, `${daysText(daysBetween(due, data.now))} late`)
    : note(`in ${daysText(daysBetween(data.now, due))}`);
  return [make("time", {}, when(due)), left];
}

/** @param {HostState} state */
function updatesOf(state) {
  if (!state.updates) return wasAnyAsked && state.tiles.includes("all") ? [note("not asked for updates")] : [];
  const names = lacksOf(state).map(({ name, isWaived }) => (isWaived ? `${name} (waived)` : name));
  const more = names.length > FEW_UPDATES ? ` and ${names.length - FEW_UPDATES} more` : "";
  return [
    make("div", { className: state.tiles.includes("patched") ? "" : "fail" }, state.updates.text),
    note(names.slice(0, FEW_UPDATES).join(", ") + more),
  ];
}

/** @param {string} text */
function label(text) {
  const element = make("span", { className: "label" }, text);
  element.dataset.label = text;
  return element;
}

/**
 * A search for a run or a commit finds every host that it targeted, so each says how that went.
 * @type {(state: HostState, runs: string[]) => HTMLElement[]}
 */
function soughtResults(state, runs) {
  return runs
    .flatMap((word) => resultIn(state, word) ?? [])
    .map(({ run, text }) => make("div", { className: "sought" }, "in run ", runLink(run.id, run.url), `: ${text}`));
}

/**
 * The content of each column that the table may have.
 * @type {(state: HostState, soughtRuns: string[]) => Record<string, (Node | string)[]>}
 */
function columnsOf(state, soughtRuns) {
  const periods = periodsOf(state);
  const miss = state.streak === 0 && periods.findLast(isMiss);
  const task = periods.findLast(({ mark }) => mark !== ".")?.task;
  const isBad =
    (state.tiles.includes("dark") || state.tiles.includes("unconverged")) && !state.tiles.includes("waived");
  const { name, isPlayed } = scopeOf(state);
  return {
    scope: nameNodes(name),
    status: [
      make("span", { className: isBad ? "fail" : "" }, state.status),
      ...state.labels.flatMap((text) => [" ", label(text)]),
      ...(task ? [note(`at “${task}”`)] : []),
      ...(state.streak > 0 && data.hasHistory
        ? [note(state.streak === 1 ? "missed its last run" : `missed ${count(state.streak, "run")} in a row`)]
        : []),
      ...(miss ? [note("last missed ", make("time", {}, miss.last.time.slice(0, 10)), `, ${miss.text}`)] : []),
      ...(state.waiver ? [note(state.waiver)] : []),
      ...updatesOf(state),
      ...soughtResults(state, soughtRuns),
    ],
    groups: [state.groups.map((index) => data.groups[index]).join(", ")],
    runs: [heatMap(periods)],
    reached: dateAndAge(state.reached),
    converged: isPlayed ? [...dateAndAge(state.converged), ...shortEvidence(state)] : [],
    due: deadline(state),
  };
}

/** @type {(className: string, heading: string, content: (Node | string)[]) => HTMLTableCellElement} */
function cellOf(className, heading, content) {
  const element = make("td", { className }, ...content);
  // A narrow screen has no row of headings, so each cell repeats its own.
  element.dataset.heading = heading;
  return element;
}

/**
 * The host's `rollcall_state` has a line of its own, since as a column it would squeeze the others.
 * @param {HostState} state
 */
function stateRow({ values = {}, valuesFrom }) {
  const parts = Object.entries(values).map(([key, value]) => make("span", {}, `${key}: ${value}`));
  if (parts.length === 0) return [];
  if (valuesFrom)
    parts.push(make("span", { className: "fail" }, `this state is ${daysText(daysBetween(valuesFrom, data.now))} old`));
  const cell = Object.assign(cellOf("state", "State", parts), { colSpan: headings.length - (hasScopes ? 2 : 1) });
  return [make("tr", {}, ...(hasScopes ? [make("td", {})] : []), cell)];
}

/** @type {(state: HostState, soughtRuns: string[]) => HTMLElement[]} */
function rowsOf(state, soughtRuns) {
  const columns = columnsOf(state, soughtRuns);
  const cells = headings.slice(1).map(({ className, firstChild }) => {
    const isKnown = className === "scope" || className === "status" || state.tiles.includes("all");
    return cellOf(className, firstChild?.textContent ?? "", isKnown ? (columns[className] ?? []) : []);
  });
  return [make("tr", {}, ...cells), ...stateRow(state)];
}

/**
 * Says where the rest is, if the history is longer than the page's timelines.
 * @param {HostState} state
 */
function cutNote(state) {
  const { runs, totalRuns } = scopeOf(state);
  if (totalRuns <= runs.length) return [];
  const text = `These are the last ${runs.length} of ${count(totalRuns, "run")}. `;
  return [note(text, make("code", {}, "rollcall trend --limit HOST"), " tells the whole past.")];
}

/** @param {HostState} state */
function detailsOf(state) {
  const groups = state.groups.map((index) => data.groups[index]).join(", ");
  return make(
    "div",
    {},
    ...(hasScopes ? [make("h3", {}, scopeOf(state).name)] : []),
    make("p", {}, `Groups: ${groups || "none"}`),
    ...fullEvidence(state),
    ...(state.updates
      ? [
          make("p", {}, `Updates: ${state.updates.text} (${state.updates.basis})`),
          make("ul", { className: "plain" }, ...lacksOf(state).map(({ text }) => make("li", {}, text))),
        ]
      : []),
    periodList(periodsOf(state)),
    ...cutNote(state),
  );
}

/**
 * The rows of these states of the host, and below them its past in every scope, if that is open.
 * @param {{ host: PageHost, states: HostState[] }} match
 * @param {{ soughtRuns: string[], isOpen: boolean, onToggle: (isOpen: boolean) => void }} view
 */
export function hostRows({ host, states }, { soughtRuns, isOpen, onToggle }) {
  const rows = states.flatMap((state) => rowsOf(state, soughtRuns));
  const body = make("tbody", {}, ...rows);
  const known = host.states.filter(({ tiles }) => tiles.includes("all"));
  const hasPast = data.hasHistory && known.length > 0;
  const button = make(
    "button",
    { type: "button", ariaExpanded: "false", ariaLabel: host.name },
    ...nameNodes(host.name),
  );
  const former = host.states.find(({ formerNames }) => formerNames)?.formerNames;
  const name = [
    ...(hasPast ? [button] : nameNodes(host.name)),
    ...(former ? [note("was ", ...nameNodes(former))] : []),
  ];
  rows[0]?.prepend(make("th", { scope: "rowgroup", rowSpan: rows.length }, ...name));
  if (!hasPast) return body;

  const toggle = () => {
    const details = body.querySelector(".details");
    const content = () => make("td", { colSpan: headings.length }, ...known.map(detailsOf));
    if (details) details.remove();
    else body.append(make("tr", { className: "details" }, content()));
    button.ariaExpanded = String(!details);
    return !details;
  };
  // A cell of the heat map is too small for a finger, so the whole line does what the name does.
  for (const target of [button, ...body.querySelectorAll(".runs")])
    target.addEventListener("click", () => onToggle(toggle()));
  if (isOpen) toggle();
  return body;
}
