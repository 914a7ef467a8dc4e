import type { Host } from "../../model/report/report.js";
import { count, number } from "../../util/words.js";
import { dayOf } from "../view/history-text.js";
import { type MissingPackage, missingPackages, patchedText, updateWaivers } from "../view/updates.js";
import { type Content, cards, html, list, listLink, scrolling, words } from "./markup.js";
import type { Selections } from "./selections.js";

const MOST_PACKAGES = 200;
/** A longer table scrolls. */
const PACKAGES_IN_VIEW = 15;

/** The packages that hosts lack. Each leads to the list of its hosts. */
export function updateSection(
  hosts: readonly Pick<Host, "name" | "updates" | "overdue">[],
  selections: Selections,
): Content {
  const patched = patchedText(hosts);
  if (!patched) return undefined;
  const missing = missingPackages(hosts);
  const columns: Record<string, (row: MissingPackage) => Content> = {
    Update: ({ text }) => text,
    "Missing on": ({ name, hosts: own }) => listLink(count(own.length, "host"), { lacks: name }),
    "Held on": ({ held }) => (held > 0 ? number(held) : "none"),
    ...(missing.some(({ since }) => since) && { "First seen": ({ since }) => since && words(dayOf(since)) }),
  };
  const rows = missing.length > 0 && cards("updates", columns, missing.slice(0, MOST_PACKAGES));
  const rest =
    missing.length > MOST_PACKAGES &&
    html`<p class="muted">${MOST_PACKAGES} of ${count(missing.length, "package")}. The list of hosts finds any of them.</p>`;
  const waivers = updateWaivers(hosts).map(({ accepts, hosts: own, reason, owner, until }) => [
    `Waived: ${accepts}, on `,
    selections.link(count(own.length, "host"), `Waived updates: ${reason}`, own),
    ` (${[reason, owner, until && `until ${until}`].filter(Boolean).join(", ")})`,
  ]);
  return html`<section><h2>Updates</h2><p>${words(patched)}</p>${missing.length > PACKAGES_IN_VIEW ? scrolling("Updates", rows) : rows}${rest}${list("plain", waivers)}</section>`;
}
