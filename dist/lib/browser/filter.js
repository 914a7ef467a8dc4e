// Which hosts the controls ask for, and in what order.
/** @import { HostState, PageHost } from "./page-data.js" */
import { data, daysBetween, lacksOf, scopeOf, stateValue } from "./elements.js";
import { byName, hasValue, isFound, parseSearch } from "./search.js";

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

/** @type {(time: string | undefined, days: string) => boolean} */
const isOlder = (time, days) => !days || (time !== undefined && daysBetween(time, data.now) >= Number(days));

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
 * The host's states that put it into a tile, in one scope or in all.
 * @type {(host: PageHost, tile: string, scope?: string) => HostState[]}
 */
function statesIn(host, tile, scope) {
  const own = host.states.filter(({ tiles }) => tiles.includes(tile));
  if (scope) return own.filter((state) => scopeOf(state).name === scope);
  if (!host.tiles.includes(tile)) return [];
  // It may take two scopes to put it there: one that found no update, and one in which it is overdue.
  return own.length > 0 ? own : host.states;
}

/**
 * Each host comes with those of its states that match. A scope in which it is well is no part of a list of troubles.
 * @param {Record<string, string>} controls
 */
export function matchingHosts(controls) {
  const { find = "", show, only, group, scope, lacks, state: name, value = "", sort = "" } = controls;
  const { unreached = "", unconverged = "" } = controls;
  const search = parseSearch(find);
  const selected = only && new Set(data.selections.find(({ title }) => title === only)?.hosts);
  const sortKey = SORT_KEYS[sort] ?? (() => 0);
  const inState = sort.startsWith("state:") ? byState(sort.slice("state:".length)) : () => 0;
  /** @param {HostState} state */
  const isLacking = (state) =>
    (scope || !state.updates?.isReplaced) && lacksOf(state).some((update) => update.name === lacks && !update.isWaived);
  /** @type {(host: PageHost, state: HostState) => boolean} */
  const matches = (host, state) =>
    (!group || state.groups.some((index) => data.groups[index] === group)) &&
    (!lacks || Boolean(isLacking(state))) &&
    isOlder(lastReached(state), unreached) &&
    isOlder(lastConverged(state), unconverged) &&
    (!(name || value) || hasValue(state, name, value)) &&
    isFound(search, host, state);
  return data.hosts
    .filter((host) => !selected || selected.has(host.name))
    .map((host) => ({ host, states: statesIn(host, show || "all", scope).filter((state) => matches(host, state)) }))
    .filter(({ states }) => states.length > 0)
    .map((match) => ({ ...match, key: Math.min(...match.states.map(sortKey)) }))
    .sort(
      (a, b) =>
        Number(b.host.name === find) - Number(a.host.name === find) ||
        inState(a.states, b.states) ||
        (sort === "name" ? byName(a.host.name, b.host.name) : a.key - b.key),
    );
}
