import { isMiss, NOT_TARGETED } from "../../history/format/stored-status.js";
import { countReach, leastCoveredFirst, shownCoverage } from "../../model/coverage.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
import { count, namesOf, number } from "../../util/words.js";
import { staleStateText, stateTally } from "../view/states.js";
import { oneLine } from "../view/text.js";
import type { Trouble } from "../view/troubles.js";
import { darkSegmentsOf, whoText } from "../view/troubles.js";
import type { PageData } from "./browser/page-data.js";
import { missStrip } from "./chart.js";
import type { Content, Markup } from "./markup.js";
import { html, label, list, listLink, scrolling, table, timeTag, words } from "./markup.js";
import { timelineRuns } from "./stops.js";
import type { Tile } from "./tiles.js";
import { isPlayed, shownTiles, TILES } from "./tiles.js";

const MOST_DARK = 10;
const MOST_GROUPS = 200;
const MOST_WAIVERS = 50;
/** A longer table of groups scrolls. */
const GROUPS_IN_VIEW = 15;
/** The other filters are in the list's own menu. */
const AT_THE_TOP = ["all", "reached", "converged", "patched", "dark", "overdue"];

export function tileList(data: PageData): Markup {
  const hostsOf = (...wanted: Tile[]): number =>
    data.hosts.filter(({ tiles }) => wanted.every((tile) => tiles.includes(tile))).length;
  const items = shownTiles(data)
    .filter((tile) => AT_THE_TOP.includes(tile))
    .map((tile) => {
      const hosts = hostsOf(tile);
      const waived = tile === "dark" ? hostsOf("dark", "waived") : 0;
      const percent = shownCoverage({ targeted: hostsOf("all"), reached: hosts });
      const part =
        waived > 0
          ? `${number(waived)} waived`
          : percent && ["reached", "converged", "patched"].includes(tile) && `${percent}%`;
      const isAlarming = hosts > waived && (tile === "dark" || tile === "overdue");
      const content = html`${TILES[tile]} <b>${number(hosts)}${part && html` <small>${part}</small>`}</b>`;
      return html`<li class="${isAlarming && "fail"}">${listLink(content, tile === "all" ? {} : { show: tile })}</li>`;
    });
  return html`<ul class="tiles">${items}</ul>`;
}

/** A link to the hosts of a trouble, or to a list that has them all. */
export function troubleLink(content: Content, { kind, group, hosts }: Trouble, scope?: string): Markup {
  const [only] = hosts.length === 1 ? namesOf(hosts) : [];
  return listLink(content, only === undefined ? { show: kind, group, scope } : { find: only, open: only, scope });
}

export function darkSection(history: History): Markup {
  const segments = darkSegmentsOf(history);
  const columns: Record<string, (segment: Trouble) => Content> = {
    Hosts: (segment) => troubleLink(oneLine(whoText(segment)), segment),
    Cause: ({ why, waiver }) => [why, waiver && html` ${label("waived")}`],
    "Missed in a row": ({ hosts }) => number(hosts.reduce((most, { streak }) => Math.max(most, streak), 0)),
    "Dark since": ({ since }) => timeTag(since),
  };
  const content =
    segments.length > 0
      ? html`<div class="cards">${table("dark", columns, segments.slice(0, MOST_DARK))}</div>`
      : html`<p>No host is dark.</p>`;
  const all =
    segments.length > MOST_DARK && html`<p>${listLink("All dark hosts", { show: "dark", sort: "reached" })}</p>`;
  return html`<section><h2>Longest dark</h2>${content}${all}</section>`;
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

export function groupSection(history: History, now: string): Content {
  const groups = [...indexBy(history.hosts, (host) => host.groups)]
    .map(([name, members]) => ({
      name,
      members,
      ...countReach(members),
      converged: members.filter((host) => host.converged).length,
    }))
    .sort(leastCoveredFirst)
    .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
  if (groups.length === 0) return undefined;
  const runs = timelineRuns(history, now);
  const columns: Record<string, (group: (typeof groups)[number]) => Content> = {
    Group: ({ name }) => listLink(oneLine(name), { group: name }),
    Reached: ({ reached, targeted }) => `${number(reached)} of ${number(targeted)}`,
  };
  if (isPlayed(history)) {
    columns.Converged = ({ converged, members }) => {
      const overdue = members.filter((host) => host.overdue).length;
      return [number(converged), overdue > 0 && html` <span class="fail">${number(overdue)} overdue</span>`];
    };
  }
  if (runs.length > 0)
    columns["Share missed, by run"] = ({ members }) =>
      missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
  const content = table("groups", columns, groups.slice(0, MOST_GROUPS));
  if (groups.length <= GROUPS_IN_VIEW) return html`<section><h2>By group</h2>${content}</section>`;
  const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${count(groups.length, "group")}`;
  return html`<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}

export function waiverSection(histories: readonly History[]): Content {
  const waived = histories.flatMap(({ hosts }) => hosts.filter(({ waiver }) => waiver));
  const rows = groupsOf(waived, ({ waiver }) => waiver).map((hosts) => ({
    reason: "",
    ...hosts[0].waiver,
    names: unique(namesOf(hosts)),
  }));
  const columns: Record<string, (row: (typeof rows)[number]) => Content> = {
    Reason: ({ reason }) => reason,
    Owner: ({ owner }) => owner ?? "none",
    Until: ({ until }) => words(until ?? "no end"),
    "Covers now": ({ names, reason }) => listLink(count(names.length, "host"), { show: "waived", find: reason }),
  };
  return (
    rows.length > 0 &&
    html`<section><h2>Waivers</h2><div class="cards">${table("waivers", columns, rows.slice(0, MOST_WAIVERS))}</div></section>`
  );
}

export function stateSection({ hosts, history, started }: Report): Content {
  const all = history?.hosts ?? hosts;
  const rows = stateTally(all);
  const columns: Record<string, (row: (typeof rows)[number]) => Content> = {
    Name: ({ name }) => listLink(name, { state: name, sort: `state:${name}` }),
    Hosts: ({ name, values }) => [
      list(
        "plain",
        values
          .slice(0, 4)
          .map(
            ([text, own]) =>
              html`${text}: ${listLink(count(own.length, "host"), { state: name, value: text.startsWith("above 0,") ? ">0" : `=${text}` })}`,
          ),
      ),
      values.length > 4 && count(values.length - 4, "other value"),
    ],
  };
  const stale = staleStateText(all, started);
  return (
    rows.length > 0 &&
    html`<section><h2>State</h2>${table("states", columns, rows)}${stale && html`<p class="muted">${stale}</p>`}</section>`
  );
}
