import type { History, PastRun } from "../../model/report/history-fields.js";

type Counts = NonNullable<PastRun["fleet"]>;

/** The whole fleet at one time. */
export interface FleetPoint {
  time: string;
  /** The size of the whole inventory. */
  size: number;
  overdue?: number;
  /** In percent, as is `convergence`. */
  coverage: number;
  /** Unset until the scope has had a real playbook run. */
  convergence?: number;
}

function pointOf(time: string, { hosts, reached, converged, overdue }: Counts, size = hosts): FleetPoint {
  const percent = (amount: number): number => (hosts === 0 ? 0 : (100 * amount) / hosts);
  const convergence = converged === undefined ? undefined : percent(converged);
  return { time, size, overdue, coverage: percent(reached), convergence };
}

/** The fleet after each run. */
export function fleetPoints({ runs }: Pick<History, "runs">): FleetPoint[] {
  return runs.flatMap(({ time, fleet, inventory }) => (fleet ? pointOf(time, fleet, inventory) : []));
}

/** The fleet's counts, if they have changed since the newest run: hosts become overdue while nothing runs. */
export function countsSinceLastRun({ runs, fleet }: History): Counts | undefined {
  const last = runs.at(-1)?.fleet;
  // Under a limit, the runs still count the whole fleet, and the two cannot be compared.
  if (!fleet || fleet.hosts !== last?.hosts) return undefined;
  const isSame =
    fleet.reached === last.reached && fleet.converged === last.converged && fleet.overdue === (last.overdue ?? 0);
  return isSame ? undefined : fleet;
}

/** The fleet after each run, and now if that differs. So a chart ends at the figures of the headline. */
export function pointsUpToNow(history: History, now: string): FleetPoint[] {
  const [points, counts] = [fleetPoints(history), countsSinceLastRun(history)];
  return counts ? [...points, pointOf(now, counts, points.at(-1)?.size)] : points;
}
