import { missesIn, NOT_TARGETED } from "../../history/format/stored-status.js";
import { isPatched } from "../../model/patched.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Host } from "../../model/report/report.js";
import { isGap, isReached } from "../../model/status.js";
import { namesOf } from "../../util/words.js";
import type { PageData } from "./browser/page-data.js";

/** Each is a filter of the list of hosts, and the first few are counts at the top of the page. */
export const TILES = {
  all: "Hosts",
  reached: "Reached",
  converged: "Converged",
  patched: "Patched",
  unpatched: "Asked, and not patched",
  dark: "Dark",
  unconverged: "Not converged",
  overdue: "Overdue",
  waived: "Waived",
  skipped: "Not in the newest run",
  "newly-dark": "Newly dark",
  recovered: "Recovered",
  flapping: "Flapping",
  renamed: "Renamed",
  left: "Left the inventory",
} as const;

/** "missed" is offered only with a history. */
export type Tile = keyof typeof TILES | "missed";

/** The scope has had a real playbook run. One of only probes or checks converges nothing. */
export function isPlayed({ hosts }: History): boolean {
  return hosts.some(({ converged }) => converged !== undefined);
}

/** Finds the tiles that count a host of this scope. */
export function tileFinder(history: History): (host: KnownHost) => Tile[] {
  const [newlyDark, recovered] = [new Set(history.latest?.newly_dark), new Set(history.latest?.recovered)];
  const left = new Set(namesOf(history.left));
  const canConverge = isPlayed(history);
  return (host) => {
    const counts: Partial<Record<Tile, boolean>> = {
      all: true,
      ...countedTiles(host),
      unconverged: canConverge && !host.converged,
      waived: host.waived,
      skipped: host.timeline.endsWith(NOT_TARGETED),
      "newly-dark": newlyDark.has(host.name),
      recovered: recovered.has(host.name),
      flapping: host.flapping,
      renamed: Boolean(host.former_names?.length),
      left: left.has(host.name),
      missed: missesIn(host.timeline) > 0,
    };
    return (Object.keys(counts) as Tile[]).filter((tile) => counts[tile]);
  };
}

/** The tiles of the report's own counts. */
function countedTiles(
  host: Pick<Host, "status" | "converged" | "updates" | "overdue">,
): Partial<Record<Tile, boolean>> {
  return {
    reached: isReached(host),
    dark: isGap(host),
    converged: host.converged === true,
    patched: isPatched(host),
    unpatched: host.updates !== undefined && !isPatched(host),
    overdue: host.overdue === true,
  };
}

/** A host is in each tile of any of its scopes. Where the report has combined them, as for its headline, that decides. */
export function tilesAcross(scopes: readonly { tiles: string[] }[], combined?: Host): string[] {
  const tiles = new Set(scopes.flatMap((scope) => scope.tiles));
  for (const [tile, isIn] of Object.entries(combined ? countedTiles(combined) : {}))
    tiles[isIn ? "add" : "delete"](tile);
  if (tiles.has("converged")) tiles.delete("unconverged");
  return [...tiles];
}

export function hasDeadline({ hosts }: PageData): boolean {
  return hosts.some(({ states }) => states.some(({ due }) => due));
}

function wasAsked({ hosts }: PageData): boolean {
  return hosts.some(({ states }) => states.some(({ updates }) => updates));
}

/** The tiles that have a meaning on this page. "0 overdue" with no deadline would be a false comfort. */
export function shownTiles(data: PageData): (keyof typeof TILES)[] {
  const canConverge = data.scopes.some((scope) => scope.isPlayed);
  const isShown: Partial<Record<Tile, boolean>> = {
    all: true,
    reached: true,
    converged: canConverge,
    patched: wasAsked(data),
    unpatched: wasAsked(data),
    dark: true,
    unconverged: canConverge,
    overdue: hasDeadline(data),
    waived: true,
  };
  return (Object.keys(TILES) as (keyof typeof TILES)[]).filter((tile) => isShown[tile] ?? data.hasHistory);
}
