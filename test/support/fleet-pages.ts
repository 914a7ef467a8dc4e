import type { Page } from "playwright-core";
import type { Series } from "../../src/history/format/schema.js";
import { formatDocument } from "../../src/history/format/series.js";
import { livePath } from "../../src/history/stores/layout.js";
import { when } from "../../src/outputs/view/history-text.js";
import { open } from "./browser.js";
import { auditedFleet, timeOfRun } from "./history-fleet.js";
import { patchedQuarter, youngScope } from "./history-quarter.js";
import { Workspace } from "./workspace.js";

export const DAY = 86_400_000;
export const NEWEST = Date.now() - DAY / 4;
const POLICY =
  "max_unconverged: 14d\nmax_age: 2d\nwaivers:\n  - { hosts: laptop, reason: off at night, owner: '@acme/desktop' }\n";

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export const fleetStore = once(() => [auditedFleet(NEWEST)]);
export const quarterStore = once(() => [patchedQuarter(NEWEST), youngScope(NEWEST)]);
export const timeOf = (run: number): string => when(timeOfRun(run, NEWEST));

const trends = new Map<string, { html: string; csv: string }>();

/** The page and the CSV that the packaged `rollcall trend` makes of a store. */
export async function trendFiles(store: Series[], ...flags: string[]): Promise<{ html: string; csv: string }> {
  const files = Object.fromEntries(
    store.map((series) => [`history/${livePath(series.scope)}`, formatDocument(series)]),
  );
  const key = JSON.stringify([files, flags]);
  const known = trends.get(key);
  if (known) return known;
  const workspace = new Workspace({ ...files, "rollcall.yml": POLICY });
  await workspace.cli(["trend", "--history-dir", "history", "--html", "index.html", "--csv", "hosts.csv", ...flags]);
  const made = { html: workspace.read("index.html"), csv: workspace.read("hosts.csv") };
  trends.set(key, made);
  return made;
}

export async function openTrend(store: Series[], width: number, ...flags: string[]): Promise<Page> {
  return open("trend.html", (await trendFiles(store, ...flags)).html, width);
}

export const openFleet = (width: number): Promise<Page> => openTrend(fleetStore(), width, "--scope", "prod");
export const openQuarter = (width: number): Promise<Page> => openTrend(quarterStore(), width, "--scope", "prod");
