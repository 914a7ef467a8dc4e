import type { History } from "../../model/report/history-fields.js";
import { groupsOf, unique } from "../../util/collections.js";
import { count, namesOf } from "../../util/words.js";
import type { Content } from "./markup.js";
import { cards, html, words } from "./markup.js";
import type { Selections } from "./selections.js";

const MOST_WAIVERS = 50;

/** The waivers that hosts need now. */
export function waiverSection(histories: readonly History[], selections: Selections): Content {
  const waived = histories.flatMap(({ hosts }) => hosts.filter(({ waiver }) => waiver));
  const rows = groupsOf(waived, ({ waiver }) => waiver).map((hosts) => ({
    reason: "",
    ...hosts[0].waiver,
    names: unique(namesOf(hosts)),
  }));
  if (rows.length === 0) return undefined;
  const columns: Record<string, (row: (typeof rows)[number]) => Content> = {
    Reason: ({ reason }) => reason,
    Owner: ({ owner }) => owner ?? "none",
    Until: ({ until }) => words(until ?? "no end"),
    "Covers now": ({ names, reason }) =>
      selections.link(count(names.length, "host"), `Waived: ${reason}`, names, { show: "waived" }),
  };
  const rest =
    rows.length > MOST_WAIVERS && html`<p class="muted">${MOST_WAIVERS} of ${count(rows.length, "waiver")}.</p>`;
  return html`<section><h2>Waivers</h2>${cards("waivers", columns, rows.slice(0, MOST_WAIVERS))}${rest}</section>`;
}
