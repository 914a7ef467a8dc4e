import type { Policy } from "../../model/policy.js";
import { unique } from "../../util/collections.js";
import { rotate } from "../fleet/rotate.js";
import { parseSeries } from "../format/parse.js";
import type { Archive, Series } from "../format/schema.js";
import { emptySeries, FORMAT, formatDocument } from "../format/series.js";
import { archivePath, livePath, scopeOf } from "./layout.js";
import { type Snapshot, type Store, StoreError } from "./store.js";

const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";

export interface Reading {
  series: Series;
  /** Every scope in the store. */
  scopes: string[];
  commit?: string;
  /** Writes a new series in place of this one. False, with nothing written, if another writer came first. */
  replace(series: Series, summary: string, policy?: Policy): Promise<boolean>;
}

function understood(content: string, path: string, isArchive = false): Series {
  const parsed = parseSeries(content, isArchive);
  if ("damage" in parsed)
    throw new StoreError(`\`${path}\` is damaged (${parsed.damage}), and is left as it is`, RESTORE);
  if ("newerFormat" in parsed) {
    throw new StoreError(
      `\`${path}\` has format ${parsed.newerFormat}, newer than the format ${FORMAT} of this release, and is left as it is`,
      "Use the release of Rollcall that wrote it, or a later one.",
    );
  }
  return parsed.series;
}

/** One scope in a store. What it cannot understand it reports, and never takes for empty or writes over. */
export class ScopeStore {
  readonly #store: Store;
  readonly #scope: string;
  readonly #path: string;
  #parsed: { content: string; series: Series } | undefined;

  constructor(store: Store, scope: string) {
    this.#store = store;
    this.#scope = scope;
    this.#path = livePath(scope);
  }

  get name(): string {
    return this.#store.name;
  }

  async read(): Promise<Reading> {
    const snapshot = await this.#store.read(this.#path);
    return {
      series: this.#seriesIn(snapshot),
      scopes: unique(snapshot.paths.flatMap((path) => scopeOf(path) ?? [])),
      commit: snapshot.commit,
      replace(next, summary, policy) {
        const { series, archive } = rotate(next, new Date(), policy);
        return snapshot.replace({
          content: formatDocument(series),
          archive: archive && { path: archivePath(archive), content: formatDocument(archive) },
          summary,
        });
      },
    };
  }

  /** Oldest first. */
  async readArchives(): Promise<Archive[]> {
    const { paths } = await this.#store.read(this.#path);
    const archives: Archive[] = [];
    for (const path of paths.filter((one) => one !== this.#path && scopeOf(one) === this.#scope).sort())
      archives.push(understood((await this.#store.read(path)).content ?? "", path, true));
    return archives;
  }

  #seriesIn({ content, paths }: Snapshot): Series {
    const file = `\`${this.#path}\``;
    if (content === undefined) {
      if (!paths.some((path) => scopeOf(path) === this.#scope)) return emptySeries(this.#scope);
      throw new StoreError(`${file} is gone, though the scope has archives`, RESTORE);
    }
    if (this.#parsed?.content === content) return this.#parsed.series;
    const series = understood(content, this.#path);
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
