import { isMiss, NOT_TARGETED } from "../../history/format/stored-status.js";
import { countReach, leastCoveredFirst } from "../../model/coverage.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import { indexBy } from "../../util/collections.js";
import { count, number } from "../../util/words.js";
import { oneLine } from "../view/text.js";
import { missStrip } from "./chart.js";
import type { Content } from "./markup.js";
import { html, listLink, nameText, scrolling, table } from "./markup.js";
import { timelineRuns } from "./stops.js";
import { isPlayed, type Tile } from "./tiles.js";

const MOST_GROUPS = 200;
/** A longer table scrolls. */
const GROUPS_IN_VIEW = 15;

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

function countLink(hosts: number, group: string, show?: Tile): Content {
  return hosts > 0 ? listLink(number(hosts), { show, group }) : 0;
}

export function groupSection(history: History, now: string): Content {
  const groups = [...indexBy(history.hosts, (host) => host.groups)]
    .map(([name, members]) => ({
      name,
      members,
      ...countReach(members),
      converged: members.filter((host) => host.converged).length,
      overdue: members.filter((host) => host.overdue).length,
    }))
    .sort(leastCoveredFirst)
    .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
  if (groups.length === 0) return undefined;
  const runs = timelineRuns(history, now);
  const columns: Record<string, (group: (typeof groups)[number]) => Content> = {
    Group: ({ name }) => listLink(nameText(oneLine(name)), { group: name }),
    Hosts: ({ name, members }) => countLink(members.length, name),
    Reached: ({ name, reached }) => countLink(reached, name, "reached"),
  };
  if (isPlayed(history)) columns.Converged = ({ name, converged }) => countLink(converged, name, "converged");
  if (history.hosts.some(({ due }) => due))
    columns.Overdue = ({ name, overdue }) =>
      overdue > 0 ? html`<b class="fail">${countLink(overdue, name, "overdue")}</b>` : 0;
  if (runs.length > 0)
    columns["Share missed, by run"] = ({ members }) =>
      missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
  const content = table("groups", columns, groups.slice(0, MOST_GROUPS));
  if (groups.length <= GROUPS_IN_VIEW) return html`<section><h2>By group</h2>${content}</section>`;
  const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${count(groups.length, "group")}`;
  return html`<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}
