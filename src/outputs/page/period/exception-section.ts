import type { Period, PeriodHost } from "../../../model/report/period-fields.js";
import { groupsOf, type NonEmpty, unique } from "../../../util/collections.js";
import { count, duration, namesOf } from "../../../util/words.js";
import { daysText, exceptionsIn, hasManyScopes, missText, waiverText } from "../../view/period-text.js";
import type { Content } from "../markup.js";
import { html, list, words } from "../markup.js";
import { foldedCards, hostText, longestText, nameList, note, type Section } from "./parts.js";

const ROWS_IN_VIEW = 20;

/** Hosts share a row only if it is true of each, word for word. */
function rowKey({ scope, longest, missed, waivers }: PeriodHost): unknown {
  return [scope, duration(longest.seconds), daysText(longest), missed.map(missText), waivers.map(waiverText)];
}

export function exceptionSection(period: Period): Section {
  const exceptions = exceptionsIn(period);
  const about = { id: "exceptions", title: "Exceptions" };
  if (exceptions.length === 0) return { ...about, outcome: "none", content: html`<p>No host missed a deadline.</p>` };
  const isOfMany = hasManyScopes(period);
  const columns: Record<string, (hosts: NonEmpty<PeriodHost>) => Content> = {
    Hosts: (hosts) => [nameList(hosts.map(hostText)), isOfMany && note(`in ${hosts[0].scope}`)],
    "Longest without converging": ([host]) => longestText(host),
    "Missed deadlines": ([{ missed }]) => list("plain", missed.map(missText).map(words)),
    "Waivers at that time": ([{ waivers }]) => list("plain", waivers.map(waiverText).map(words)) || "none",
  };
  const hosts = unique(namesOf(exceptions)).length;
  const twice =
    hosts < exceptions.length && html`<p>A host is listed once for each scope in which it missed a deadline.</p>`;
  return {
    ...about,
    outcome: `${count(hosts, "host")} missed a deadline`,
    content: [twice, foldedCards("exception-table", columns, groupsOf(exceptions, rowKey), ROWS_IN_VIEW)],
  };
}
