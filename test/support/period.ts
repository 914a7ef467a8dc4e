import { withEarlierRenames } from "../../src/history/format/migrations/renames.js";
import { parseSeries } from "../../src/history/format/parse.js";
import type { Archive, Series } from "../../src/history/format/schema.js";
import { formatDocument } from "../../src/history/format/series.js";
import { decideTrend, type TrendSettings } from "../../src/job/judge/trend.js";
import { DEFAULT_POLICY, type Policy } from "../../src/model/policy.js";
import type { Story } from "./history.js";

export const midnight = (nth: number) => new Date(Date.UTC(2024, 0, 1 + nth)).toISOString();

/** The trend of a story, at the end of its nth day. */
export function trendOf(
  story: Story,
  today: number,
  settings: TrendSettings,
  policy: Partial<Policy> = {},
  archives = story.archives,
) {
  // Through the stored text, as a later job reads it.
  const reread = (document: Archive) => (parseSeries(formatDocument(document), true) as { series: Series }).series;
  const series = withEarlierRenames(reread(story.series), story.policy);
  const source = { store: "the folder history", settings: {} };
  const store = {
    source,
    scope: series,
    all: [series],
    isWhole: true,
    archives: new Map([["prod", archives.map(reread)]]),
  };
  const decision = decideTrend(store, [], { ...DEFAULT_POLICY, ...policy }, new Date(midnight(today)), settings);
  return {
    ...decision,
    codes: decision.judgement.problems.map(({ code }) => code),
    of: (name: string) => decision.period?.hosts.find((host) => host.name === name),
  };
}
