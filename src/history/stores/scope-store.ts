import { setTimeout as sleep } from "node:timers/promises";
import { unique } from "../../model/collections.js";
import { rotate } from "../append.js";
import { emptySeries, FORMAT, formatDocument, parseSeries, type Series } from "../format.js";
import { archivePath, livePath, scopeOf } from "./layout.js";
import { type Snapshot, type Store, StoreError } from "./store.js";

/** Each lost race is another writer's success, so this many writers all land however they collide. */
const MOST_RACES = 50;
/** Writers that collide keep apart by up to this many times the length of their last try. */
const WIDEST_SPREAD = 16;
const LONGEST_PAUSE_MS = 30_000;

const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";

export interface Reading {
  series: Series;
  /** Every scope in the store. */
  scopes: string[];
}

/** A series to write in place of the one that was read, if there is anything to write. */
export type Revise = (series: Series) => { series: Series; summary: string } | undefined;

/** One scope in a store. What it cannot understand it reports, and never takes for empty or writes over. */
export class ScopeStore {
  readonly #store: Store;
  readonly #scope: string;
  readonly #path: string;
  readonly #signal: AbortSignal;
  #parsed: { content: string; series: Series } | undefined;

  constructor(store: Store, scope: string, signal: AbortSignal) {
    this.#store = store;
    this.#scope = scope;
    this.#path = livePath(scope);
    this.#signal = signal;
  }

  get name(): string {
    return this.#store.name;
  }

  async read(): Promise<Reading> {
    const snapshot = await this.#store.read(this.#path);
    return { series: this.#seriesIn(snapshot), scopes: unique(snapshot.paths.flatMap((path) => scopeOf(path) ?? [])) };
  }

  /** Reads, revises and writes, and starts again from the reading whenever another writer comes first. */
  async update(revise: Revise): Promise<void> {
    for (let race = 1; race <= MOST_RACES; race += 1) {
      const start = performance.now();
      const snapshot = await this.#store.read(this.#path);
      const revised = revise(this.#seriesIn(snapshot));
      if (!revised) return;
      const { series, archive } = rotate(revised.series);
      const landed = await snapshot.replace({
        content: formatDocument(series),
        archive: archive && { path: archivePath(archive), content: formatDocument(archive) },
        summary: revised.summary,
      });
      if (landed) return;
      const spread = (performance.now() - start) * Math.min(2 ** race, WIDEST_SPREAD);
      await sleep(Math.random() * Math.min(spread, LONGEST_PAUSE_MS), undefined, { signal: this.#signal });
    }
    throw new StoreError(`other writers came first ${MOST_RACES} times`, "Let fewer jobs write to this store at once.");
  }

  #seriesIn({ content, paths }: Snapshot): Series {
    const file = `\`${this.#path}\``;
    if (content === undefined) {
      if (!paths.some((path) => scopeOf(path) === this.#scope)) return emptySeries(this.#scope);
      throw new StoreError(`${file} is gone, though the scope has archives`, RESTORE);
    }
    if (this.#parsed?.content === content) return this.#parsed.series;
    const parsed = parseSeries(content);
    if ("damage" in parsed)
      throw new StoreError(`${file} is damaged (${parsed.damage}), and is left as it is`, RESTORE);
    if ("newerFormat" in parsed) {
      throw new StoreError(
        `${file} has format ${parsed.newerFormat}, newer than the format ${FORMAT} of this release, and is left as it is`,
        "Use the release of Rollcall that wrote it, or a later one.",
      );
    }
    const { series } = parsed;
    if (series.scope !== this.#scope) {
      throw new StoreError(
        `${file} belongs to the scope \`${series.scope}\``,
        "Correct `scope`. If the folder was renamed, change the `scope` in the file to match.",
      );
    }
    this.#parsed = { content, series };
    return series;
  }
}
