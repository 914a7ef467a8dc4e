import type { PeriodHost } from "../../../model/report/period-fields.js";
import { count, duration } from "../../../util/words.js";
import { formerNamesText } from "../../view/former-names.js";
import { dayOf } from "../../view/history-text.js";
import { daysText } from "../../view/period-text.js";
import type { Content, Markup } from "../markup.js";
import { cards, html, nameText, words } from "../markup.js";

// What the sections of a period's page share. Whatever is folded is still in the page, and is printed.

const NAMES_IN_VIEW = 8;

export interface Section {
  id: string;
  title: string;
  /** What it comes to, in a few words, for the contents. */
  outcome: string;
  content: Content;
  isFolded?: boolean;
}

export function folded(label: Content, content: Content): Markup {
  return html`<details><summary>${label}</summary>${content}</details>`;
}

export function note(content: Content): Markup {
  return html` <span class="muted note">${content}</span>`;
}

/** Names in a row. Many are folded behind their number. */
export function nameList(names: readonly Content[]): Content {
  const all = names.map((name, index) => html`<span class="name">${name}${index < names.length - 1 && ","}</span> `);
  if (names.length <= NAMES_IN_VIEW) return all;
  return folded(
    html`${count(names.length, "host")} <span class="muted sample">${names[0]}, ${names[1]}, …</span>`,
    all,
  );
}

/** A table, of which the rows past `inView` are folded. */
export function foldedCards<Row>(
  id: string,
  columns: Record<string, (row: Row) => Content>,
  rows: readonly Row[],
  inView: number,
): Content {
  const rest = rows.slice(inView);
  return html`<div id="${id}">${cards(`${id}-first`, columns, rows.slice(0, inView))}${rest.length > 0 && folded(count(rest.length, "more row"), cards(`${id}-rest`, columns, rest))}</div>`;
}

/** With its former names, and the day on which it left. */
export function hostText(host: PeriodHost): Content {
  const former = formerNamesText(host);
  const remarks = [former && `was ${former}`, host.left && `left on ${dayOf(host.left)}`].filter(Boolean).join("; ");
  return [nameText(host.name), remarks && html` <span class="muted">(${words(remarks)})</span>`];
}

export function longestText({ longest }: PeriodHost): Content {
  return [longest.seconds > 0 ? duration(longest.seconds) : "none", note(words(daysText(longest)))];
}
