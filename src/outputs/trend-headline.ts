import { shownCoverage } from "../model/coverage.js";
import type { Report } from "../model/report.js";
import { count, duration } from "../model/words.js";

/** Completes "Passed: ..." in mode `trend`. */
export function trendHeadline({ history, counts, started }: Report): string {
  if (!history) return "the history could not be read";
  if (!history.latest) return "the history has no run";
  const age = Math.max(0, Date.parse(started) - Date.parse(history.latest.time)) / 1000;
  const reached = `${counts.reached.toLocaleString("en-US")} of ${count(counts.targeted, "host")}`;
  return `the newest run is ${duration(age)} old; ${reached} reached when last targeted (${shownCoverage(counts)}%)`;
}
