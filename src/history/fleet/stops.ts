import type { PastRun } from "../../model/report/history-fields.js";

/** A time in which runs were to be expected, and none came. */
export interface Stop {
  /** The position of the run before it. */
  after: number;
  from: string;
  /** Unset while it lasts. */
  to?: string;
  seconds: number;
}

/** A weekend is three times the interval of a daily job, and is no stop. */
const STOP_FACTOR = 3.5;
const SHORTEST_STOP_SECONDS = 3600;
const FEWEST_INTERVALS = 2;

/** The history does not know the schedule, so it takes the usual interval from the runs. */
export function scheduleStops(runs: readonly Pick<PastRun, "time">[], now: string): Stop[] {
  const pauses = runs.map(({ time: from }, after): Stop => {
    const to = runs[after + 1]?.time;
    return { after, from, to, seconds: (Date.parse(to ?? now) - Date.parse(from)) / 1000 };
  });
  const intervals = pauses.slice(0, -1).map(({ seconds }) => seconds);
  if (intervals.length < FEWEST_INTERVALS) return [];
  // Runs started by hand shorten many intervals, so the median would be too low.
  const usual = intervals.sort((a, b) => a - b)[Math.floor(0.75 * (intervals.length - 1))] ?? 0;
  return pauses.filter(({ seconds }) => seconds > Math.max(STOP_FACTOR * usual, SHORTEST_STOP_SECONDS));
}
