// Which hosts the controls ask for, and in what order.
/** @import { HostState, PageHost } from "./page-data.js" */
import { data, daysBetween, lacksOf, scopeOf, stateValue } from "./elements.js";
import { periodsOf } from "./timeline.js";

/** A host that was never reached, or never converged, counts as the oldest. */
const LONG_AGO = "0000-01-01T00:00:00Z";
/** @type {(state: HostState) => string} */
const lastReached = (state) => state.reached ?? LONG_AGO;
/** @type {(state: HostState) => string | undefined} */
const lastConverged = (state) => (scopeOf(state).isPlayed ? (state.converged ?? LONG_AGO) : undefined);
/** @type {(time: string | undefined) => number} */
const earliestFirst = (time) => (time ? Date.parse(time) : Number.MAX_SAFE_INTEGER);

/** @type {Record<string, (state: HostState) => number>} */
const SORT_KEYS = {
  reached: (state) => earliestFirst(lastReached(state)),
  converged: (state) => earliestFirst(lastConverged(state)),
  due: (state) => earliestFirst(state.due),
  streak: (state) => -state.streak,
};
const byName = new Intl.Collator("en", { numeric: true }).compare;

/**
 * With the statuses of its past, as the page words them.
 * @type {(host: PageHost, state: HostState) => string}
 */
function searchText({ name }, state) {
  const { status, labels, groups, waiver = "", values = {} } = state;
  const past = periodsOf(state).flatMap(({ mark, text }) => (mark === "." || text === "ok" ? [] : text));
  const states = Object.entries(values).map(([key, value]) => `${key}: ${value}`);
  const updates = [state.updates?.text, state.updates?.basis, ...lacksOf(state).map(({ text }) => text)];
  return [name, status, ...labels, ...past, waiver, ...states, ...updates, ...groups.map((index) => data.groups[index])]
    .join(" ")
    .toLowerCase();
}

/** @type {(time: string | undefined, days: string) => boolean} */
const isOlder = (time, days) => !days || (time !== undefined && daysBetween(time, data.now) >= Number(days));

/**
 * A number must be equal, or compare as in ">0". A text need only hold what is asked for, unless that starts with "=".
 * @type {(value: string | number | boolean | undefined, asked: string) => boolean}
 */
function fits(value, asked) {
  const [, sign = "", text = ""] = /^\s*([<>]=?|=)?\s*(.*?)\s*$/.exec(asked.toLowerCase()) ?? [];
  const own = String(value).toLowerCase();
  if (value === undefined || text === "") return value !== undefined;
  if (sign === "" && typeof value === "string") return own.includes(text);
  const order = typeof value === "number" ? Math.sign(value - Number(text)) : Math.sign(byName(own, text));
  return (sign || "=").includes(["<", "=", ">"][order + 1] ?? "?");
}

/**
 * The largest value first, and hosts without one last.
 * @type {(name: string) => (a: HostState[], b: HostState[]) => number}
 */
function byState(name) {
  return (...both) => {
    const [a, b] = both.map((states) =>
      states.map((state) => stateValue(state, name)).find((one) => one !== undefined),
    );
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return typeof a === "number" && typeof b === "number" ? b - a : byName(String(b), String(a));
  };
}

/**
 * Each host comes with its states in the chosen scopes.
 * @param {Record<string, string>} values
 */
export function matchingHosts(values) {
  const {
    find = "",
    show,
    group,
    scope,
    lacks,
    unreached = "",
    unconverged = "",
    sort = "",
    state: name,
    value = "",
  } = values;
  const words = find.toLowerCase().split(/\s+/).filter(Boolean);
  const tile = show || "all";
  const sortKey = SORT_KEYS[sort] ?? (() => 0);
  const inState = sort.startsWith("state:") ? byState(sort.slice("state:".length)) : () => 0;
  /** @type {(host: PageHost, state: HostState) => boolean} */
  const isFound = (host, state) => {
    const text = words.length > 0 ? searchText(host, state) : "";
    return words.every((word) => text.includes(word));
  };
  return data.hosts
    .map((host) => ({ host, states: host.states.filter((state) => !scope || scopeOf(state).name === scope) }))
    .filter(({ host, states }) => (scope ? states[0] : host)?.tiles.includes(tile))
    .filter(({ host, states }) =>
      states.some(
        (state) =>
          (!group || state.groups.some((index) => data.groups[index] === group)) &&
          (!lacks || lacksOf(state).some((update) => update.name === lacks && !update.isWaived)) &&
          isOlder(lastReached(state), unreached) &&
          isOlder(lastConverged(state), unconverged) &&
          (!(name || value) || (name ? [name] : data.stateNames).some((one) => fits(stateValue(state, one), value))) &&
          isFound(host, state),
      ),
    )
    .map((match) => ({ ...match, key: Math.min(...match.states.map(sortKey)) }))
    .sort(
      (a, b) =>
        Number(b.host.name === find) - Number(a.host.name === find) ||
        inState(a.states, b.states) ||
        (sort === "name" ? byName(a.host.name, b.host.name) : a.key - b.key),
    );
}
