// The list of hosts. It draws one page at a time, so a large fleet costs no more than a small one.
// All its state is in the address, after the #. So Back, a reload and a copied link all give the same list.
import { saveCsv } from "./csv.js";
import { byId, count, data, daysBetween } from "./elements.js";
import { matchingHosts } from "./filter.js";
import { hostRows } from "./rows.js";
import { parseSearch } from "./search.js";

const PAGE = 50;
const form = /** @type {HTMLFormElement} */ (byId("controls"));
const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.querySelectorAll("[name]")]);

/** Typing after a pause this long is a new search, and a step of its own for Back. */
const PAUSE_MS = 1500;

const address = () => new URLSearchParams(location.hash.slice(1));

/** What the address asks for that this page does not have. To show every host instead would mislead. */
function unknownFilters() {
  return [...address()]
    .filter(
      ([name, value]) =>
        name !== "page" && name !== "open" && controls.find((one) => one.name === name)?.value !== value,
    )
    .map(([name, value]) => `${name}=${value}`);
}

function chosenHosts() {
  return unknownFilters().length > 0
    ? []
    : matchingHosts(Object.fromEntries(controls.map(({ name, value }) => [name, value])));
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
  // The links to other pages keep the hosts open.
  for (const link of [byId("previous"), byId("next")])
    linkToPage(link.id, Number(new URLSearchParams(link.getAttribute("href")?.slice(1)).get("page")), !link.hidden);
}

/** @type {(id: string, page: number, exists: boolean) => void} */
function linkToPage(id, page, exists) {
  const state = address();
  state.set("page", String(page));
  Object.assign(byId(id), { href: `#${state}`, hidden: !exists });
}

function drawList(perPage = PAGE) {
  const state = address();
  const matches = chosenHosts();
  const pages = Math.ceil(matches.length / perPage);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(state.get("page"))) || 1));
  const first = (page - 1) * perPage;
  const shown = matches.slice(first, first + perPage);
  const soughtRuns = parseSearch(state.get("find") ?? "").runs;
  const bodies = shown.map((match) =>
    hostRows(match, {
      soughtRuns,
      isOpen: state.has("open", match.host.name),
      onToggle: (isOpen) => rememberOpen(match.host.name, isOpen),
    }),
  );
  for (const body of byId("map").querySelectorAll("tbody")) body.remove();
  for (const body of bodies) byId("map").append(body);
  const [start, end, total] = [first + 1, first + shown.length, matches.length].map((n) => n.toLocaleString("en-US"));
  const unknown = unknownFilters().join(", ");
  const none = unknown
    ? `The link asks for ${unknown}, which this page does not have. Change a filter to go on.`
    : "No host matches";
  byId("count").textContent = shown.length > 0 ? `Hosts ${start} to ${end} of ${total}` : none;
  byId("save").hidden = shown.length === 0;
  byId("chosen").textContent = controlsText();
  // Whoever prints a filtered list wants that list.
  byId("overview").classList.toggle(
    "on-screen",
    controls.some(({ name, value }) => value && name !== "sort"),
  );
  linkToPage("previous", page - 1, page > 1);
  linkToPage("next", page + 1, page < pages);
}

/** The control that was changed last. Typing a word into it is one step for Back, not one for each letter. */
let typedInto = /** @type {EventTarget | null} */ (null);
let typedAt = 0;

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
form.addEventListener("change", () => {
  typedInto = null;
});
byId("save").addEventListener("click", () => saveCsv(chosenHosts()));
form.addEventListener("input", ({ target }) => {
  const state = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  for (const name of address().getAll("open")) state.append("open", name);
  // Text that is deleted or typed over ends a search, as a pause does.
  const before = target instanceof HTMLInputElement ? (address().get(target.name) ?? "") : "";
  const goesOn =
    target === typedInto &&
    before !== "" &&
    state.get(/** @type {HTMLInputElement} */ (target).name)?.startsWith(before);
  history[goesOn && Date.now() - typedAt < PAUSE_MS ? "replaceState" : "pushState"](null, "", `#${state}`);
  typedAt = Date.now();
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
