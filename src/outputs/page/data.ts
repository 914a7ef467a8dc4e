import { isDeepStrictEqual } from "node:util";
import { LETTERS, missesIn, NOT_TARGETED } from "../../history/format/stored-status.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Host } from "../../model/report/report.js";
import type { Update } from "../../model/report/update-fields.js";
import type { State } from "../../model/state.js";
import { ensure, indexBy, unique } from "../../util/collections.js";
import { count, namesOf } from "../../util/words.js";
import { formerNamesText } from "../view/former-names.js";
import { isWebPage } from "../view/html-text.js";
import { stateNames } from "../view/states.js";
import { oneLine, statusText } from "../view/text.js";
import { basisText, lackText, updatesText } from "../view/updates.js";
import type { ConvergedBy, HostState, PageData, PageHost, PageScope, PageUpdate } from "./browser/page-data.js";
import { timelineRuns } from "./stops.js";
import { isPlayed, type Tile, tileFinder, tilesAcross } from "./tiles.js";

const NOT_CONVERGED = "not converged";

function lastTargeted(timeline: string): number {
  let at = timeline.length - 1;
  while (timeline[at] === NOT_TARGETED) at -= 1;
  return at;
}

function labelsOf(host: KnownHost): string[] {
  const skipped = host.timeline.length - 1 - lastTargeted(host.timeline);
  const labels = [
    host.overdue && "overdue",
    host.waived && "waived",
    host.no_longer_targeted && "no longer in the plays",
    host.converged === false && !host.overdue && (host.status === "ok" || host.status === "answered") && NOT_CONVERGED,
    skipped > 0 && `not in the last ${skipped === 1 ? "run" : count(skipped, "run")}`,
    host.flapping && "flapping",
  ];
  return labels.filter((label) => typeof label === "string");
}

function evidenceOf({ run, url, playbooks, commit, checked }: ConvergedBy): ConvergedBy {
  return {
    run: oneLine(run),
    url: isWebPage(url) ? url : undefined,
    playbooks: playbooks?.map(oneLine),
    commit: commit && oneLine(commit),
    checked,
  };
}

function valuesOf(state: State): State {
  return Object.fromEntries(
    Object.entries(state).map(([name, value]) => [name, typeof value === "string" ? oneLine(value) : value]),
  );
}

/** Names each update once, for all the hosts that lack it. */
class UpdateTable {
  readonly all: PageUpdate[] = [];
  readonly #byText = new Map<string, number>();
  readonly #byObject = new Map<Update, number>();

  /** `combined` is the host over all its scopes. */
  of(host: KnownHost, combined?: Host): HostState["updates"] {
    if (!host.updates) return undefined;
    const { pending, reboot_waiver } = host.updates;
    const basis =
      basisText(host.updates) + (reboot_waiver ? `; the kernel's reboot is waived: ${reboot_waiver.reason}` : "");
    const lacks = pending.map((update) => ensure(this.#byObject, update, () => this.#positionOf(update)));
    const isReplaced = combined && !isDeepStrictEqual(combined.updates, host.updates);
    return { text: updatesText(host) ?? "", basis: oneLine(basis), lacks, isReplaced };
  }

  #positionOf(update: Update): number {
    const text = oneLine(lackText(update));
    return ensure(
      this.#byText,
      text,
      () => this.all.push({ name: update.name, text, isWaived: update.waiver !== undefined }) - 1,
    );
  }
}

interface NamedState {
  name: string;
  state: HostState;
}

/** What all the scopes of a page share. */
interface Shared {
  now: string;
  /** The position of each group. */
  groups: ReadonlyMap<string, number>;
  updates: UpdateTable;
  combined: ReadonlyMap<string, Host>;
}

function readScope(
  history: History,
  scope: number,
  { now, groups, updates, combined }: Shared,
): { about: PageScope; states: NamedState[] } {
  const tilesOf = tileFinder(history);
  const convergedBy: ConvergedBy[] = [];
  const positions = new Map<string, number>();
  const positionOf = (by: ConvergedBy): number =>
    ensure(
      positions,
      `${by.run} ${by.commit} ${by.playbooks} ${by.checked}`,
      () => convergedBy.push(evidenceOf(by)) - 1,
    );
  const members = history.hosts.map((host): NamedState => {
    const notes = host.not_converged ? { [NOT_CONVERGED]: host.not_converged, ...host.causes } : host.causes;
    const state = {
      scope,
      groups: host.groups.flatMap((name) => groups.get(oneLine(name)) ?? []),
      tiles: tilesOf(host),
      status: statusText(host),
      labels: labelsOf(host),
      streak: host.streak,
      reached: host.last_reached ?? undefined,
      converged: host.last_converged ?? undefined,
      convergedBy: host.converged_by && positionOf(host.converged_by),
      due: host.due,
      timeline: host.timeline,
      notes,
      failedTasks: host.failed_tasks?.map(({ name, runs }) => ({ name: oneLine(name), runs })),
      formerNames: host.former_names && oneLine(formerNamesText(host) ?? ""),
      waiver:
        host.waiver &&
        oneLine(
          [host.waiver.reason, host.waiver.owner, host.waiver.until && `until ${host.waiver.until}`]
            .filter(Boolean)
            .join(", "),
        ),
      updates: updates.of(host, combined.get(host.name)),
      values: host.state && valuesOf(host.state),
      valuesFrom: host.state_stale ? host.state_observed : undefined,
    };
    return { name: host.name, state };
  });
  // A host that is `missing` has left, and is still a member.
  const names = new Set(namesOf(members));
  const left = history.left
    .filter(({ name }) => !names.has(name))
    .map(({ name, time }): NamedState => {
      const status = `left the inventory on ${time.slice(0, 10)}`;
      return { name, state: { scope, groups: [], tiles: ["left"], status, labels: [], streak: 0, timeline: "" } };
    });
  const runs = timelineRuns(history, now).map(({ id, time, url, commit, stop }) => ({
    id: oneLine(id),
    commit: commit && oneLine(commit),
    time,
    url: isWebPage(url) ? url : undefined,
    stop,
  }));
  const about: PageScope = {
    name: oneLine(history.scope),
    isPlayed: isPlayed(history),
    totalRuns: history.total_runs,
    runs,
    convergedBy,
  };
  return { about, states: [...members, ...left] };
}

/** Higher numbers need attention sooner, and earlier numbers count for more. */
function urgency({ tiles, states }: PageHost): number[] {
  const isUnwaived = (tile: Tile): boolean =>
    states.some((state) => state.tiles.includes(tile) && !state.tiles.includes("waived"));
  return [
    tiles.includes("overdue"),
    isUnwaived("dark"),
    isUnwaived("unconverged"),
    tiles.includes("dark"),
    -Math.min(...states.map(({ reached }) => (reached ? Date.parse(reached) : 0))),
    states.reduce((sum, { timeline }) => sum + missesIn(timeline), 0),
  ].map(Number);
}

/** What the page's script is given. With several scopes, `acrossScopes` has each host as the report combines them. */
export function dataOf(
  histories: readonly History[],
  { now, hasHistory, acrossScopes }: { now: string; hasHistory: boolean; acrossScopes: readonly Host[] },
): PageData {
  const groups = unique(histories.flatMap(({ hosts }) => hosts.flatMap((host) => host.groups.map(oneLine)))).sort();
  const shared: Shared = {
    now,
    groups: new Map(groups.map((name, index) => [name, index])),
    updates: new UpdateTable(),
    combined: new Map(acrossScopes.map((host) => [host.name, host])),
  };
  const scopes = histories.map((history, index) => readScope(history, index, shared));
  const byName = indexBy(
    scopes.flatMap(({ states }) => states),
    ({ name }) => [name],
  );
  const hosts = [...byName]
    .map(([name, named]) => {
      const states = named.map(({ state }) => state);
      const host = { name: oneLine(name), tiles: tilesAcross(states, shared.combined.get(name)), states };
      return { host, keys: urgency(host) };
    })
    .sort((a, b) => b.keys.map((key, at) => key - (a.keys[at] ?? 0)).find(Boolean) ?? 0);
  return {
    now,
    hasHistory,
    statuses: {
      ...Object.fromEntries(Object.entries(LETTERS).map(([status, letter]) => [letter, status])),
      [NOT_TARGETED]: "not targeted",
    },
    groups,
    stateNames: stateNames(histories.flatMap((history) => history.hosts)),
    updates: shared.updates.all,
    selections: [],
    scopes: scopes.map(({ about }) => about),
    hosts: hosts.map(({ host }) => host),
  };
}
