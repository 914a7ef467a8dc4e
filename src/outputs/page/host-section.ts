import { NOT_TARGETED } from "../../history/format/stored-status.js";
import { unique } from "../../util/collections.js";
import { count, namesOf } from "../../util/words.js";
import { printable } from "../view/text.js";
import { pageScript } from "./assets.js";
import type { PageData, PageHost } from "./browser/page-data.js";
import type { Markup } from "./markup.js";
import { html, list } from "./markup.js";
import { hasDeadline, shownTiles, TILES } from "./tiles.js";

const BATCH = 100;
/** In letters. A name over `whole` may wrap at a dot or a dash, and only a word over `most` breaks. */
const NAME_WIDTH = { least: 12, whole: 22, most: 32 };

const LEGEND = {
  o: "ok",
  a: "answered a probe",
  n: "ok, not converged",
  f: "failed or incomplete",
  U: "unreachable or lost",
  T: "untouched",
  M: "missing",
  [NOT_TARGETED]: "not targeted",
  stop: "no run",
};

type Option = [value: string, text: string];

function select(name: string, title: string, options: (Option | false)[]): Markup {
  const items = options.map((option) => option && html`<option value="${option[0]}">${option[1]}</option>`);
  return html`<label>${title}<select id="${name}" name="${name}">${items}</select></label>`;
}

function daysField(name: string, title: string): Markup {
  return html`<label>${title}<input id="${name}" name="${name}" type="number" min="0" inputmode="numeric" placeholder="at least"></label>`;
}

function controls(data: PageData, canConverge: boolean): Markup {
  const { hasHistory, scopes, groups, stateNames, selections } = data;
  const named = (name: string): Option => [name, name];
  const lacked = unique(namesOf(data.updates.filter(({ isWaived }) => !isWaived))).sort();
  const fields = [
    html`<label>Find<input id="find" name="find" type="search" placeholder="Name, cause, task, run or commit"></label>`,
    select("show", "Show", [
      ...shownTiles(data).map((tile): Option => (tile === "all" ? ["", "Every host"] : [tile, TILES[tile]])),
      hasHistory && ["missed", "Missed at least once"],
    ]),
    scopes.length > 1 && select("scope", "Scope", [["", "Every scope"], ...scopes.map(({ name }) => named(name))]),
    select("group", "Group", [["", "Every group"], ...groups.map(named)]),
    selections.length > 0 &&
      select("only", "Only", [["", "No filter"], ...selections.map(({ title }) => named(title))]),
    lacked.length > 0 && select("lacks", "Lacks", [["", "No filter"], ...lacked.map(named)]),
    select("sort", "Sort by", [
      ["", "Urgency"],
      ["name", "Name"],
      hasHistory && ["reached", "Days since reached"],
      hasHistory && canConverge && ["converged", "Days since converged"],
      hasDeadline(data) && ["due", "Due date"],
      hasHistory && ["streak", "Missed in a row"],
      ...stateNames.map((name): Option => [`state:${name}`, name]),
    ]),
    stateNames.length > 0 && [
      select("state", "State", [["", "Any"], ...stateNames.map(named)]),
      html`<label>Its value<input id="value" name="value" type="search" placeholder="true, &gt;0 or (none)"></label>`,
    ],
    hasHistory && daysField("unreached", "Days since reached"),
    hasHistory && canConverge && daysField("unconverged", "Days since converged"),
  ];
  return html`<form id="controls" class="controls" autocomplete="off">${fields}</form>`;
}

function runsHeading({ scopes }: PageData): Markup {
  const runs = scopes.length === 1 ? scopes[0]?.runs : undefined;
  const [first, last] = [runs?.[0]?.time.slice(0, 10), runs?.at(-1)?.time.slice(0, 10)];
  const title = runs ? `The last ${count(runs.length, "run")}` : "The last runs";
  return html`${title}<div class="span"><span>${first ?? "oldest"}</span> <span>${last ?? "newest"}</span></div>`;
}

function nameWidth(hosts: readonly PageHost[]): number {
  const { least, whole, most } = NAME_WIDTH;
  const widthOf = (name: string): number =>
    Math.max(Math.min(name.length, whole), ...name.split(/(?<=[._-])/).map((word) => Math.min(word.length, most)));
  return hosts.reduce((widest, { name }) => Math.max(widest, widthOf(name)), least);
}

/** The frame of the list of hosts. The page's script fills it, by the class of each heading. */
export function hostSection(data: PageData): Markup {
  const { hasHistory, scopes, hosts } = data;
  const canConverge = scopes.some(({ isPlayed }) => isPlayed);
  const columns = {
    host: "Host",
    scope: scopes.length > 1 && "Scope",
    status: "Status",
    groups: !hasHistory && "Groups",
    runs: hasHistory && runsHeading(data),
    reached: hasHistory && "Last reached",
    converged: hasHistory && canConverge && "Last converged",
    due: hasDeadline(data) && "Due",
  };
  const headings = Object.entries(columns).map(
    ([name, title]) => title && html`<th scope="col" class="${name}">${title}</th>`,
  );
  const legend = Object.entries(LEGEND).map(
    ([mark, meaning]) => html`<span class="cell" data-mark="${mark}"></span>${meaning}`,
  );
  const hint = html`<span class="muted hint on-screen">Select a host to see its past, with causes and dates.</span>`;
  return html`<section id="hosts"><h2 id="hosts-title" tabindex="-1">Hosts</h2>
${controls(data, canConverge)}
<p><span id="count" role="status"></span> <button id="save" type="button" class="on-screen">Save as CSV</button> <span id="chosen"></span>${hasHistory && hint}</p>
${hasHistory && list("legend", legend)}
<noscript><p>The list of hosts needs JavaScript.</p></noscript>
<table id="map" style="--name: ${nameWidth(hosts)}ch" aria-labelledby="hosts-title"><thead><tr>${headings}</tr></thead></table>
<nav class="pager" aria-label="Pages of hosts"><a id="previous" href="#" hidden>Previous hosts</a><a id="next" href="#" hidden>Next hosts</a></nav>
</section>`;
}

/** The list's data, in pieces, and its script. With no "<" in the data, no name can end the element. */
export function* hostScripts({ hosts, ...rest }: PageData): Generator<string> {
  const inside = (value: object): string => printable(JSON.stringify(value).slice(1, -1)).replaceAll("<", "\\u003c");
  yield `<script id="data" type="application/json">{${inside(rest)},"hosts":[`;
  for (let at = 0; at < hosts.length; at += BATCH) yield (at > 0 ? "," : "") + inside(hosts.slice(at, at + BATCH));
  yield `]}</script>\n${pageScript("list")}`;
}
