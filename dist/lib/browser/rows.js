/** @import { HostState, PageHost } from "./page-data.js" */
import { count, data, daysBetween, lacksOf, make, runLink, scopeOf, when } from "./elements.js";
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
 * By which run, playbook and commit the host last converged.
 * @type {(state: HostState, commitLength?: number) => (Node | string)[]}
 */
function evidence(state, commitLength) {
  const by = scopeOf(state).convergedBy[state.convergedBy ?? -1];
  if (!by) return [];
  const rest = [
    by.playbooks?.join(" "),
    by.commit && `commit ${by.commit.slice(0, commitLength)}`,
    by.checked && `checked for ${by.checked} updates`,
  ].filter(Boolean);
  return ["run ", runLink(by.run, by.url), ...rest.map((part) => `, ${part}`)];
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
  if (!state.updates) return [note("not asked")];
  const names = lacksOf(state).map(({ name, isWaived }) => (isWaived ? `${name} (waived)` : name));
  const more = names.length > FEW_UPDATES ? ` and ${names.length - FEW_UPDATES} more` : "";
  return [
    make("span", { className: state.tiles.includes("patched") ? "" : "fail" }, state.updates.text),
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
 * The content of each column that the table may have.
 * @param {HostState} state
 * @returns {Record<string, (Node | string)[]>}
 */
function columnsOf(state) {
  const periods = periodsOf(state);
  const miss = state.streak === 0 && periods.findLast(isMiss);
  const isBad =
    (state.tiles.includes("dark") || state.tiles.includes("unconverged")) && !state.tiles.includes("waived");
  const { name, isPlayed } = scopeOf(state);
  return {
    scope: [name],
    status: [
      make("span", { className: isBad ? "fail" : "" }, state.status),
      ...state.labels.flatMap((text) => [" ", label(text)]),
      ...(state.streak > 0 && data.hasHistory
        ? [note(state.streak === 1 ? "missed its last run" : `missed ${count(state.streak, "run")} in a row`)]
        : []),
      ...(miss ? [note("last missed ", make("time", {}, miss.last.time.slice(0, 10)), `, ${miss.text}`)] : []),
      ...(state.waiver ? [note(state.waiver)] : []),
    ],
    updates: updatesOf(state),
    state: [
      ...Object.entries(state.values ?? {}).map(([key, value]) => make("div", {}, `${key}: ${value}`)),
      ...(state.valuesFrom
        ? [make("div", { className: "fail" }, `${daysText(daysBetween(state.valuesFrom, data.now))} old`)]
        : []),
    ],
    groups: [state.groups.map((index) => data.groups[index]).join(", ")],
    runs: [heatMap(periods)],
    reached: dateAndAge(state.reached),
    converged: isPlayed ? [...dateAndAge(state.converged), note(...evidence(state, SHORT_COMMIT))] : [],
    due: deadline(state),
  };
}

/** @param {HostState} state */
function cellsOf(state) {
  const columns = columnsOf(state);
  return headings.slice(1).map(({ className, firstChild }) => {
    const isKnown = className === "scope" || className === "status" || state.tiles.includes("all");
    const element = make("td", { className }, ...(isKnown ? (columns[className] ?? []) : []));
    // A narrow screen has no row of headings, so each cell repeats its own.
    element.dataset.heading = firstChild?.textContent ?? "";
    return element;
  });
}

/** @param {HostState} state */
function detailsOf(state) {
  const groups = state.groups.map((index) => data.groups[index]).join(", ");
  const by = evidence(state);
  return make(
    "div",
    {},
    ...(hasScopes ? [make("h3", {}, scopeOf(state).name)] : []),
    make("p", {}, `Groups: ${groups || "none"}`),
    ...(state.converged && by.length > 0
      ? [make("p", {}, `Last converged on ${when(state.converged)}, by `, ...by)]
      : []),
    ...(state.updates
      ? [
          make("p", {}, `Updates: ${state.updates.text} (${state.updates.basis})`),
          make("ul", { className: "plain" }, ...lacksOf(state).map(({ text }) => make("li", {}, text))),
        ]
      : []),
    periodList(periodsOf(state)),
  );
}

/**
 * A row for each of these states of the host, and below them its past, if that is open.
 * @type {(host: PageHost, states: HostState[], isOpen: boolean, onToggle: (isOpen: boolean) => void) => HTMLElement}
 */
export function hostRows(host, states, isOpen, onToggle) {
  const rows = states.map((state) => make("tr", {}, ...cellsOf(state)));
  const body = make("tbody", {}, ...rows);
  const known = host.states.filter(({ tiles }) => tiles.includes("all"));
  const hasPast = data.hasHistory && known.length > 0;
  const button = make("button", { type: "button", ariaExpanded: "false" }, host.name);
  const name = hasPast ? button : host.name;
  rows[0]?.prepend(make("th", { scope: "rowgroup", rowSpan: rows.length }, name));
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
