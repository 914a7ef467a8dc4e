import type { History } from "../../model/report/history-fields.js";
import { count } from "../../util/words.js";
import { staleStateText, stateTally, type Tally } from "../view/states.js";
import type { Content } from "./markup.js";
import { cards, html, list, listLink, nameText } from "./markup.js";
import type { Selections } from "./selections.js";

const MOST_VALUES = 4;

type Row = Tally & { scope?: string };

/** The counts add up to all the hosts of the scope. */
function countsOf({ name, scope, values, aboveZero, without }: Row, selections: Selections): Content {
  const link = (hosts: readonly string[], value: string): Content =>
    listLink(count(hosts.length, "host"), { scope, state: name, value });
  const items: Content[] = values
    .slice(0, MOST_VALUES)
    .map(([text, hosts]) =>
      text === aboveZero
        ? html`${link(hosts, ">0")} with a value ${text}`
        : html`${link(hosts, `=${text}`)} with <code>${text}</code>`,
    );
  const others = values.slice(MOST_VALUES).flatMap(([, hosts]) => hosts);
  if (others.length > 0) {
    const title = `A rare value of ${name}${scope ? ` in ${scope}` : ""}`;
    const hosts = selections.link(count(others.length, "host"), title, others, { scope, sort: `state:${name}` });
    items.push(html`${hosts} with ${count(values.length - MOST_VALUES, "other value")}`);
  }
  if (without.length > 0) items.push(html`${link(without, "(none)")} did not report it`);
  return list("plain", items);
}

/** What the hosts' `rollcall_state` says. Each scope keeps a state of its own. */
export function stateSection(histories: readonly History[], now: string, selections: Selections): Content {
  const isOfMany = histories.length > 1;
  const rows = histories.flatMap(({ scope, hosts }) =>
    stateTally(hosts).map((row): Row => ({ ...row, scope: isOfMany ? scope : undefined })),
  );
  if (rows.length === 0) return undefined;
  const columns: Record<string, (row: Row) => Content> = {
    Name: ({ name, scope }) => listLink(nameText(name), { scope, state: name, sort: `state:${name}` }),
    ...(isOfMany && { Scope: ({ scope }) => scope }),
    Values: (row) => countsOf(row, selections),
  };
  const stale = histories.map(({ scope, hosts }) => {
    const text = staleStateText(hosts, now);
    return text && html`<p class="muted">${isOfMany && `In ${scope}: `}${text}</p>`;
  });
  return html`<section><h2>State</h2>${cards("states", columns, rows)}${stale}</section>`;
}
