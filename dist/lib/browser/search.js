// What the text in "Find" and in "Its value" asks for.
/** @import { HostState, PageHost } from "./page-data.js" */
import { convergedBy, data, lacksOf, stateValue } from "./elements.js";
import { periodsOf, resultsOf } from "./timeline.js";

/** A shorter word, such as the host db1, may be the start of a commit by chance. */
const SHORTEST_COMMIT = 7;
/** "pending_updates: 4" or "free_gb<10". */
const STATE_TERM = /([\w.-]+)\s*(?::|(?=[<>=]))\s*((?:[<>]?=?)\s*[^\s<>=]\S*)/g;

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/**
 * A text with a dot is a version, since "6.10" is above "6.9".
 * @param {string | number | boolean} value
 */
const isNumber = (value) => typeof value === "number" || /^-?\d+$/.test(String(value));

/**
 * Numbers have an order, and so have versions and dates. For other texts and switches it is NaN.
 * @type {(value: string | number | boolean, asked: string) => number}
 */
function orderOf(value, asked) {
  if (isNumber(value)) return Math.sign(Number(value) - Number(asked));
  return [value, asked].every((one) => /^v?\d/.test(String(one)))
    ? Math.sign(byName(String(value), asked))
    : Number.NaN;
}

/**
 * A number or a switch must be equal, or compare as in ">0". A text need only hold what is asked for, unless that
 * starts with "=". "(none)" asks for the hosts that have no value.
 * @type {(value: string | number | boolean | undefined, asked: string) => boolean}
 */
function fits(value, asked) {
  if (asked === "(none)" || value === undefined) return asked === "(none)" && value === undefined;
  if (asked.startsWith("=")) return String(value) === asked.slice(1);
  const [, sign = "", text = ""] = /^\s*([<>]=?)?\s*(.*?)\s*$/.exec(asked.toLowerCase()) ?? [];
  const own = String(value).toLowerCase();
  if (text === "") return true;
  if (sign) return sign.includes(["<", "=", ">"][orderOf(value, text) + 1] ?? "?");
  if (isNumber(value)) return orderOf(value, text) === 0;
  return typeof value === "boolean" ? own === text : own.includes(text);
}

/**
 * With no name, any value may fit. Only a number is then compared, since every version is above 0.
 * @type {(state: HostState, name: string | undefined, asked: string) => boolean}
 */
export function hasValue(state, name, asked) {
  if (name) return fits(stateValue(state, name), asked);
  const values = Object.values(state.values ?? {});
  if (values.length === 0) return fits(undefined, asked);
  return values.some((value) => (isNumber(value) || !/^\s*[<>]/.test(asked)) && fits(value, asked));
}

/** @type {(word: string, id: string, commit?: string) => boolean} */
const namesRun = (word, id, commit = "") =>
  word === id.toLowerCase() || (word.length >= SHORTEST_COMMIT && commit.toLowerCase().startsWith(word));

/** @param {string} word */
const isRun = (word) =>
  data.scopes.some(
    (scope) =>
      scope.runs.some(({ id, commit }) => namesRun(word, id, commit)) ||
      scope.convergedBy.some(({ run, commit }) => namesRun(word, run, commit)),
  );

/**
 * A search is a number of terms, all of which must match.
 * @typedef {{ words: string[], runs: string[], values: [name: string, asked: string][] }} Search
 * @param {string} text
 * @returns {Search}
 */
export function parseSearch(text) {
  /** @type {Search["values"]} */
  const values = [];
  const rest = text.replace(STATE_TERM, (term, typed, asked) => {
    const name = data.stateNames.find((one) => one.toLowerCase() === typed.toLowerCase());
    if (name) values.push([name, asked.replace(/^=\s+/, "=")]);
    return name ? " " : term;
  });
  const all = rest.toLowerCase().split(/\s+/).filter(Boolean);
  const runs = all.filter(isRun);
  // The page writes "run 58" and "commit 9fceb02", and a search may do so too.
  const words = all.filter((word, at) => !(/^(run|commit)$/.test(word) && runs.includes(all[at + 1] ?? "")));
  return { words, runs, values };
}

/**
 * What the run that this word names found of the host. Of a commit's runs, it is the newest that targeted the host.
 * @type {(state: HostState, word: string) => ReturnType<typeof resultsOf>[number] | undefined}
 */
export const resultIn = (state, word) =>
  resultsOf(state).findLast(({ run, mark }) => mark !== "." && namesRun(word, run.id, run.commit));

/** @type {(state: HostState, word: string) => boolean} */
function wasInRun(state, word) {
  const by = convergedBy(state);
  return Boolean(resultIn(state, word) || (by && namesRun(word, by.run, by.commit)));
}

/**
 * With the statuses of its past, as the page words them.
 * @type {(host: PageHost, state: HostState) => string}
 */
function searchText({ name }, state) {
  const { status, labels, waiver, formerNames, values = {} } = state;
  const past = periodsOf(state).flatMap(({ mark, text }) => (mark === "." || text === "ok" ? [] : text));
  const states = Object.entries(values).map(([key, value]) => `${key}: ${value}`);
  const updates = [state.updates?.text, state.updates?.basis, ...lacksOf(state).map(({ text }) => text)];
  const groups = state.groups.map((index) => data.groups[index]);
  const playbooks = convergedBy(state)?.playbooks;
  return [name, formerNames, status, labels, past, waiver, states, updates, groups, playbooks]
    .flat()
    .join(" ")
    .toLowerCase();
}

/** @type {(search: Search, host: PageHost, state: HostState) => boolean} */
export function isFound({ words, runs, values }, host, state) {
  const text = words.length > 0 ? searchText(host, state) : "";
  /** @param {string} word */
  const matches = (word) =>
    runs.includes(word) ? word === host.name.toLowerCase() || wasInRun(state, word) : text.includes(word);
  return words.every(matches) && values.every(([name, asked]) => hasValue(state, name, asked));
}
