import { scheduleStops } from "../../history/fleet/stops.js";
import type { History } from "../../model/report/history-fields.js";
import { duration } from "../../util/words.js";
import { fleetPoints } from "./fleet-trend.js";
import { when } from "./history-text.js";

const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";
const UNKNOWN = "·";
const STOP = " ⋯ ";
const MOST_STOPS = 3;

/** The fleet's last runs as text, one block for each run. */
export interface Sparklines {
  /** The percentage at the foot of the blocks. Their top is 100. */
  floor: number;
  reached: string;
  converged?: string;
  /** A sentence for each of the last stops in the schedule, which the lines show as gaps. */
  stops: string[];
}

/** Lines that stand side by side need one `highestFloor`, which is 0. */
export function sparklines(
  { runs: all }: Pick<History, "runs">,
  most: number,
  now: string,
  highestFloor = 90,
): Sparklines {
  const runs = all.slice(-most);
  const points = fleetPoints({ runs });
  const stops = scheduleStops(runs, now);
  const lowest = Math.min(
    highestFloor,
    ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]),
  );
  const floor = 10 * Math.floor(lowest / 10);
  // Only 100% gets a full block.
  const blockOf = (percent?: number): string =>
    percent === undefined
      ? UNKNOWN
      : (BLOCKS[Math.floor((BLOCKS.length * (percent - floor)) / (100 - floor))] ?? FULL_BLOCK);
  const line = (values: (number | undefined)[]): string =>
    values
      .map((value, at) => blockOf(value) + (stops.some(({ after }) => after === at) ? STOP : ""))
      .join("")
      .trimEnd();
  const convergence = points.map((point) => point.convergence);
  return {
    floor,
    reached: line(points.map(({ coverage }) => coverage)),
    converged: convergence.some((value) => value !== undefined) ? line(convergence) : undefined,
    stops: stops
      .slice(-MOST_STOPS)
      .map(
        ({ from, to, seconds }) =>
          `No run for ${duration(seconds)}, ${to ? `from ${when(from)} to ${when(to)}` : `since ${when(from)}`} UTC.`,
      ),
  };
}
