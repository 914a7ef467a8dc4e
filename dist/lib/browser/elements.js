// Names only ever go into text nodes and properties, never into markup.
/** @import { HostState } from "./page-data.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import("./page-data.js").PageData} */
export const data = JSON.parse(byId("data").textContent);

/** Some host was asked for its updates. */
export const wasAnyAsked = data.hosts.some(({ states }) => states.some(({ updates }) => updates));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A long name may break after a dot or an underscore, so that it need not break inside a word.
 * @param {string} name
 */
export const nameNodes = (name) =>
  name.split(/(?<=[._])/).flatMap((part, at) => (at > 0 ? [make("wbr", {}), part] : part));

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {string} time */
export const when = (time) => `${time.slice(0, 10)} ${time.slice(11, 16)}`;

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => Math.max(0, Math.floor((Date.parse(to) - Date.parse(from)) / 86_400_000));

/** @type {(id: string, url?: string) => Node | string} */
export const runLink = (id, url) => (url ? make("a", { href: url }, id) : id);

/** @param {HostState} state */
export const scopeOf = (state) => /** @type {import("./page-data.js").PageScope} */ (data.scopes[state.scope]);

/**
 * The run in which the host last converged.
 * @param {HostState} state
 */
export const convergedBy = (state) => scopeOf(state).convergedBy[state.convergedBy ?? -1];

/** @type {(state: HostState, name: string) => string | number | boolean | undefined} */
export const stateValue = ({ values = {} }, name) => (Object.hasOwn(values, name) ? values[name] : undefined);

/**
 * The updates that a host lacks, waived ones too.
 * @param {HostState} state
 */
export function lacksOf({ updates }) {
  return (updates?.lacks ?? []).flatMap((position) => data.updates[position] ?? []);
}
