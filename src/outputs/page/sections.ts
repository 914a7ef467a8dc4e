import { isMiss, NOT_TARGETED } from "../../history/stored-status.js";
import { indexBy } from "../../model/collections.js";
import { countReach, leastCoveredFirst, shownCoverage } from "../../model/coverage.js";
import type { History, KnownHost } from "../../model/history-fields.js";
import { count } from "../../model/words.js";
import { oneLine, statusText } from "../headline.js";
import { darkHosts, when } from "../history-text.js";
import { escaped, link } from "../html-text.js";
import { coverageChart, missStrip } from "./chart.js";

const MOST_DARK = 50;
const MOST_GROUPS = 200;
const MOST_RUNS = 100;

const LEGEND = {
  o: "ok",
  a: "answered a probe",
  f: "failed or incomplete",
  U: "unreachable or lost",
  T: "untouched",
  M: "missing",
  [NOT_TARGETED]: "not targeted",
};

function head(headings: string[]): string {
  return `<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join("")}</tr></thead>`;
}

/** Takes cells that are already HTML. */
function table(id: string, headings: string[], rows: string[][]): string {
  const body = rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
  return `<div class="scroll" tabindex="0"><table id="${id}">${head(headings)}<tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function more(total: number, most: number, noun: string): string {
  return total > most ? `<p class="muted">${most} of ${count(total, noun)}. The heat map below has them all.</p>` : "";
}

export function figures({ hosts, latest, left }: History): string {
  const counts = countReach(hosts);
  const overTime = latest && {
    "Newly dark": latest.newly_dark.length,
    Recovered: latest.recovered.length,
    Flapping: hosts.filter(({ flapping }) => flapping).length,
    "Left the inventory": left.length,
  };
  const all = {
    Hosts: counts.targeted,
    [latest ? "Reached when last targeted" : "Reached"]: `${shownCoverage(counts)}%`,
    Dark: counts.targeted - counts.reached,
    ...overTime,
  };
  const items = Object.entries(all).map(
    ([label, value]) => `<div><dt>${label}</dt><dd>${value.toLocaleString("en-US")}</dd></div>`,
  );
  return `<dl class="figures">${items.join("")}</dl>`;
}

export function coverageSection({ runs }: History): string {
  const rows = runs
    .slice(-MOST_RUNS)
    .reverse()
    .map((run) => [
      link(escaped(run.id), run.url),
      when(run.time),
      run.verdict,
      `${run.reached} of ${run.targeted}`,
      `${shownCoverage(run)}%`,
      ...[run.inventory ?? "", run.newly_dark, run.still_dark, run.recovered].map(String),
    ]);
  const headings = [
    "Run",
    "Time",
    "Verdict",
    "Reached",
    "Coverage",
    "Inventory",
    "Newly dark",
    "Still dark",
    "Recovered",
  ];
  return `<section><h2>Coverage over time</h2>
<p class="muted">One step for each run. A dot passed and a cross failed.</p>
<div class="scroll">${coverageChart(runs)}</div>
<details><summary>The last ${count(rows.length, "run")} as a table</summary>${table("runs", headings, rows)}</details>
</section>`;
}

export function darkSection(history: History): string {
  const dark = darkHosts(history);
  const rows = dark
    .slice(0, MOST_DARK)
    .map((host) => [
      escaped(host.name),
      statusText(host) + (host.waived ? ", waived" : ""),
      String(host.streak),
      when(host.dark_since),
    ]);
  const content =
    rows.length > 0 ? table("dark", ["Host", "Status", "Missed runs", "Dark since"], rows) : "<p>No host is dark.</p>";
  return `<section><h2>Longest dark</h2>${content}${more(dark.length, MOST_DARK, "dark host")}</section>`;
}

/** For each run, the share of these hosts that it missed, of those that it targeted. */
function missedShares(hosts: readonly KnownHost[]): number[] {
  return Array.from(hosts[0]?.timeline ?? "", (_, run) => {
    let [targeted, missed] = [0, 0];
    for (const { timeline } of hosts) {
      const letter = timeline.charAt(run);
      if (letter !== NOT_TARGETED) targeted += 1;
      if (isMiss(letter)) missed += 1;
    }
    return missed && missed / targeted;
  });
}

export function groupSection({ hosts }: History): string {
  const groups = [...indexBy(hosts, (host) => host.groups)]
    .map(([name, members]) => ({ name, members, ...countReach(members) }))
    .sort(leastCoveredFirst);
  if (groups.length === 0) return "";
  const rows = groups
    .slice(0, MOST_GROUPS)
    .map((group) => [
      `<button class="link" type="button">${escaped(oneLine(group.name))}</button>`,
      `${group.reached} of ${group.targeted}`,
      `${shownCoverage(group)}%`,
      missStrip(missedShares(group.members)),
    ]);
  const content = table("groups", ["Group", "Reached", "Coverage", "Share missed, by run"], rows);
  return `<section><h2>By group</h2>${content}${more(groups.length, MOST_GROUPS, "group")}</section>`;
}

/** The frame of the heat map. The page's script fills it. */
export function mapSection({ hosts, runs }: History, hasDates: boolean): string {
  const width = hosts[0]?.timeline.length ?? 0;
  const legend = Object.entries(LEGEND).map(
    ([mark, meaning]) => `<li><span class="cell" data-mark="${mark}"></span>${meaning}</li>`,
  );
  const span = `<div class="span"><span>${count(width, "run")} from ${when(runs.at(-width)?.time)}</span><span>newest</span></div>`;
  const dates = hasDates ? ["Last reached", "Last converged"] : [];
  return `<section id="hosts"><h2>Hosts by run</h2>
<div class="controls">
<label>Filter <input id="filter" type="search" placeholder="Name, group or status"></label>
<label>Group <select id="group"><option>Every group</option></select></label>
<label>Show <select id="view"><option value="all">Every host</option><option value="dark">Dark now</option><option value="missed">Ever missed</option><option value="flapping">Flapping</option></select></label>
<button id="previous" type="button">Previous</button><button id="next" type="button">Next</button>
<span id="count" role="status"></span>
</div>
<ul class="legend">${legend.join("")}</ul>
<noscript><p>The heat map needs JavaScript.</p></noscript>
<div class="scroll" tabindex="0"><table id="map" style="--runs: ${width}">${head(["Host", width > 1 ? span : "Run", "Status", "Missed runs", ...dates])}<tbody id="rows"></tbody></table></div>
</section>`;
}
