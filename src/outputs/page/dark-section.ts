import type { History } from "../../model/report/history-fields.js";
import { namesOf } from "../../util/words.js";
import { darkSinceText, streakText } from "../view/dark-text.js";
import { oneLine } from "../view/text.js";
import type { Trouble } from "../view/troubles.js";
import { darkSegmentsOf, whoText } from "../view/troubles.js";
import type { Content, Markup } from "./markup.js";
import { cards, html, label, listLink, nameText, words } from "./markup.js";
import type { Selections } from "./selections.js";

const MOST_DARK = 10;

/** A link to the hosts of a trouble. One host alone is shown with its past open. */
export function troubleLink(
  selections: Selections,
  content: Content,
  title: string,
  trouble: Trouble,
  scope?: string,
): Markup {
  const names = namesOf(trouble.hosts);
  return selections.link(content, title, names, { scope, open: names.length === 1 ? names[0] : undefined });
}

export function darkSection(history: History, selections: Selections): Markup {
  const segments = darkSegmentsOf(history);
  const columns: Record<string, (segment: Trouble) => Content> = {
    Hosts: (segment) =>
      troubleLink(
        selections,
        nameText(oneLine(whoText(segment))),
        `Dark: ${whoText(segment)}, ${segment.why}`,
        segment,
      ),
    Cause: ({ why, waiver }) => [why, waiver && html` ${label("waived")}`],
    "Missed in a row": ({ hosts }) => streakText(hosts),
    "Dark since": ({ hosts }) => words(darkSinceText(hosts)),
  };
  const content =
    segments.length > 0 ? cards("dark", columns, segments.slice(0, MOST_DARK)) : html`<p>No host is dark.</p>`;
  const all =
    segments.length > MOST_DARK && html`<p>${listLink("All dark hosts", { show: "dark", sort: "reached" })}</p>`;
  return html`<section><h2>Longest dark</h2>${content}${all}</section>`;
}
