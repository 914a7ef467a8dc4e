import { isMiss, NOT_TARGETED } from "../../history/format/stored-status.js";
import { countReach, leastCoveredFirst, shownCoverage } from "../../model/coverage.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import { indexBy } from "../../util/collections.js";
import { count, number } from "../../util/words.js";
import { oneLine, statusText } from "../view/headline.js";
import { darkHosts } from "../view/history-text.js";
import { escaped } from "../view/html-text.js";
import type { PageData } from "./browser/page-data.js";
import { missStrip } from "./chart.js";
import { label, listLink, scrolling, table, timeTag } from "./markup.js";
import { timelineRuns } from "./stops.js";
import { isPlayed, shownTiles, TILES, type Tile } from "./tiles.js";

const MOST_DARK = 10;
const MOST_GROUPS = 200;
/** A longer table of groups scrolls. */
const GROUPS_IN_VIEW = 15;
const ALARMING: readonly Tile[] = ["dark", "unconverged", "overdue"];

export function tileList(data: PageData): string {
  const hostsOf = (tile: Tile): number => data.hosts.filter(({ tiles }) => tiles.includes(tile)).length;
  const items = shownTiles(data).map((tile) => {
    const hosts = hostsOf(tile);
    const percent = shownCoverage({ targeted: hostsOf("all"), reached: hosts });
    const part = percent && (tile === "reached" || tile === "converged") ? ` <small>${percent}%</small>` : "";
    const link = listLink(`${TILES[tile]} <b>${number(hosts)}${part}</b>`, tile === "all" ? {} : { show: tile });
    return `<li${hosts > 0 && ALARMING.includes(tile) ? ' class="fail"' : ""}>${link}</li>`;
  });
  return `<ul class="tiles">${items.join("")}</ul>`;
}

export function darkSection(history: History): string {
  // Waived hosts can be dark for months, and must not crowd out the rest.
  const dark = darkHosts(history).sort((a, b) => Number(a.waived) - Number(b.waived));
  const rows = dark
    .slice(0, MOST_DARK)
    .map((host) => [
      listLink(escaped(oneLine(host.name)), { find: host.name, open: host.name }),
      statusText(host) + (host.waived ? ` ${label("waived")}` : ""),
      number(host.streak),
      timeTag(host.dark_since),
    ]);
  const content =
    rows.length > 0
      ? table("dark", ["Host", "Status", "Missed in a row", "Dark since"], rows)
      : "<p>No host is dark.</p>";
  const all = listLink(`All ${count(dark.length, "dark host")}`, { show: "dark", sort: "reached" });
  return `<section><h2>Longest dark</h2>${content}${dark.length > MOST_DARK ? `<p>${all}</p>` : ""}</section>`;
}

/** The share of these hosts that a run missed, of those that it targeted. */
function missedShare(hosts: readonly KnownHost[], run: number): number | undefined {
  let [targeted, missed] = [0, 0];
  for (const { timeline } of hosts) {
    const letter = timeline.charAt(run);
    if (letter !== NOT_TARGETED) targeted += 1;
    if (isMiss(letter)) missed += 1;
  }
  return targeted > 0 ? missed / targeted : undefined;
}

export function groupSection(history: History, now: string): string {
  const groups = [...indexBy(history.hosts, (host) => host.groups)]
    .map(([name, members]) => ({
      name,
      members,
      ...countReach(members),
      converged: members.filter((host) => host.converged).length,
    }))
    .sort(leastCoveredFirst)
    .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
  if (groups.length === 0) return "";
  const runs = timelineRuns(history, now);
  const columns: Record<string, (group: (typeof groups)[number]) => string> = {
    Group: ({ name }) => listLink(escaped(oneLine(name)), { group: name }),
    Reached: ({ reached, targeted }) => `${number(reached)} of ${number(targeted)}`,
  };
  if (isPlayed(history)) columns.Converged = ({ converged }) => number(converged);
  if (runs.length > 0)
    columns["Share missed, by run"] = ({ members }) =>
      missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
  const rows = groups.slice(0, MOST_GROUPS).map((group) => Object.values(columns).map((cellOf) => cellOf(group)));
  const content = table("groups", Object.keys(columns), rows);
  if (groups.length <= GROUPS_IN_VIEW) return `<section><h2>By group</h2>${content}</section>`;
  const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${count(groups.length, "group")}`;
  return `<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}
