import { shownCoverage } from "../../model/coverage.js";
import { number } from "../../util/words.js";
import type { PageData, PageHost } from "./browser/page-data.js";
import type { Markup } from "./markup.js";
import { html, listLink } from "./markup.js";
import type { Tile } from "./tiles.js";
import { shownTiles, TILES } from "./tiles.js";

/** The other filters are in the list's own menu. */
const AT_THE_TOP = ["all", "reached", "converged", "patched", "dark", "overdue"];

function isWaivedWhereverDark({ states }: PageHost): boolean {
  return states.every(({ tiles }) => tiles.includes("waived") || !tiles.includes("dark"));
}

/** The fleet's counts. Each leads to the list of its hosts. */
export function tileList(data: PageData): Markup {
  const hostsOf = (tile: Tile): PageHost[] => data.hosts.filter(({ tiles }) => tiles.includes(tile));
  const items = shownTiles(data)
    .filter((tile) => AT_THE_TOP.includes(tile))
    .map((tile) => {
      const hosts = hostsOf(tile);
      const waived = tile === "dark" ? hosts.filter(isWaivedWhereverDark).length : 0;
      const percent = shownCoverage({ targeted: hostsOf("all").length, reached: hosts.length });
      const part =
        waived > 0
          ? `(${number(waived)} waived)`
          : percent && ["reached", "converged", "patched"].includes(tile) && `(${percent}%)`;
      const isAlarming = hosts.length > waived && (tile === "dark" || tile === "overdue");
      const content = html`${TILES[tile]} <b>${number(hosts.length)}${part && html` <small>${part}</small>`}</b>`;
      return html`<li class="${isAlarming && "fail"}">${listLink(content, tile === "all" ? {} : { show: tile })}</li>`;
    });
  return html`<ul class="tiles">${items}</ul>`;
}
