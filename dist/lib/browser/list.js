// The list of hosts. It draws one page at a time, so a large fleet costs no more than a small one.
// All its state is in the address, after the #. So Back, a reload and a copied link all give the same list.
/** @import { HostState, PageHost } from "./page-data.js" */
import { byId, count, data, daysBetween, scopeOf } from "./elements.js";
import { hostRows } from "./rows.js";

const PAGE = 50;
const form = /** @type {HTMLFormElement} */ (byId("controls"));
const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.querySelectorAll("[name]")]);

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

const address = () => new URLSearchParams(location.hash.slice(1));

/** @type {(host: PageHost, state: HostState) => string} */
function searchText({ name }, { status, labels, notes = {}, groups }) {
  return [name, status, ...labels, ...Object.keys(notes), ...groups.map((index) => data.groups[index])]
    .join(" ")
    .toLowerCase();
}

/** @type {(time: string | undefined, days: string) => boolean} */
const isOlder = (time, days) => !days || (time !== undefined && daysBetween(time, data.now) >= Number(days));

/** The hosts that the controls ask for, in order, each with its states in the chosen scopes. */
function matchingHosts() {
  const values = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
  const { find = "", show, group, scope, unreached = "", unconverged = "", sort = "" } = values;
  const words = find.toLowerCase().split(/\s+/).filter(Boolean);
  const tile = show || "all";
  const sortKey = SORT_KEYS[sort] ?? (() => 0);
  return data.hosts
    .map((host) => ({ host, states: host.states.filter((state) => !scope || scopeOf(state).name === scope) }))
    .filter(({ host, states }) => (scope ? states[0] : host)?.tiles.includes(tile))
    .filter(({ host, states }) =>
      states.some(
        (state) =>
          (!group || state.groups.some((index) => data.groups[index] === group)) &&
          isOlder(lastReached(state), unreached) &&
          isOlder(lastConverged(state), unconverged) &&
          words.every((word) => searchText(host, state).includes(word)),
      ),
    )
    .map((match) => ({ ...match, key: Math.min(...match.states.map(sortKey)) }))
    .sort(
      (a, b) =>
        Number(b.host.name === find) - Number(a.host.name === find) ||
        (sort === "name" ? byName(a.host.name, b.host.name) : a.key - b.key),
    );
}

/** Paper has no controls, so it says which were set. */
function controlsText() {
  return controls
    .filter(({ value }) => value)
    .map((control) => {
      const value = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : control.value;
      return `${control.labels?.[0]?.firstChild?.textContent}: ${value}. `;
    })
    .join("");
}

/** @type {(name: string, isOpen: boolean) => void} */
function rememberOpen(name, isOpen) {
  const state = address();
  if (isOpen) state.append("open", name);
  else state.delete("open", name);
  history.replaceState(null, "", `#${state}`);
}

/** @type {(id: string, page: number, exists: boolean) => void} */
function linkToPage(id, page, exists) {
  const state = address();
  state.set("page", String(page));
  Object.assign(byId(id), { href: `#${state}`, hidden: !exists });
}

function drawList(perPage = PAGE) {
  const state = address();
  const matches = matchingHosts();
  const pages = Math.ceil(matches.length / perPage);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(state.get("page"))) || 1));
  const first = (page - 1) * perPage;
  const shown = matches.slice(first, first + perPage);
  const bodies = shown.map(({ host, states }) =>
    hostRows(host, states, state.has("open", host.name), (isOpen) => rememberOpen(host.name, isOpen)),
  );
  for (const body of byId("map").querySelectorAll("tbody")) body.remove();
  for (const body of bodies) byId("map").append(body);
  const [start, end, total] = [first + 1, first + shown.length, matches.length].map((n) => n.toLocaleString("en-US"));
  byId("count").textContent = shown.length > 0 ? `Hosts ${start} to ${end} of ${total}` : "No host matches";
  byId("chosen").textContent = controlsText();
  linkToPage("previous", page - 1, page > 1);
  linkToPage("next", page + 1, page < pages);
}

/** The control that was changed last. Typing a word into it is one step for Back, not one for each letter. */
let typedInto = /** @type {EventTarget | null} */ (null);

function followAddress() {
  const state = address();
  for (const control of controls) {
    control.value = state.get(control.name) ?? "";
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = "";
  }
  typedInto = null;
  drawList();
}

function focusList() {
  byId("hosts-title").focus({ preventScroll: true });
  byId("hosts-title").scrollIntoView();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const state = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  history[target === typedInto ? "replaceState" : "pushState"](null, "", `#${state}`);
  typedInto = target instanceof HTMLInputElement ? target : null;
  drawList();
});

// A link holds the whole state of the list, so it clears every filter that it does not name.
document.addEventListener("click", (event) => {
  const href = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : null;
  if (!href?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", href);
  followAddress();
  focusList();
});

addEventListener("popstate", followAddress);
addEventListener("beforeprint", () => drawList(data.hosts.length));
addEventListener("afterprint", () => drawList());

followAddress();
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (location.hash && arrival?.type === "navigate") focusList();

// A published page stays as it is when the job that makes it stops.
const pageAge = daysBetween(data.now, new Date().toISOString());
if (pageAge > 0) byId("page-age").textContent = `This page is ${count(pageAge, "day")} old.`;
