import type { Stop } from "../../history/fleet/stops.js";
import { scheduleStops } from "../../history/fleet/stops.js";
import type { History, PastRun } from "../../model/report/history-fields.js";
import { duration } from "../../util/words.js";
import { when } from "../view/history-text.js";

export function stopText({ from, to, seconds }: Stop): string {
  return `No run for ${duration(seconds)}, ${to ? `from ${when(from)} to ${when(to)}` : `since ${when(from)}`}`;
}

/** The runs that the hosts' timelines cover, each with the stop that follows it, in words. */
export function timelineRuns({ runs, hosts }: History, now: string): (PastRun & { stop?: string })[] {
  const stops = new Map(scheduleStops(runs, now).map((stop) => [stop.after, stopText(stop)]));
  const width = hosts[0]?.timeline.length ?? 0;
  return runs.map((run, index) => ({ ...run, stop: stops.get(index) })).slice(Math.max(0, runs.length - width));
}
