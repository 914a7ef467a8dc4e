import type { History, PastRun } from "../../model/report/history-fields.js";

/** The whole fleet after one run, in percent. */
export interface FleetPoint {
  run: PastRun;
  coverage: number;
  /** Unset until the scope has had a real playbook run. */
  convergence?: number;
}

export function fleetPoints({ runs }: Pick<History, "runs">): FleetPoint[] {
  return runs.flatMap((run) => {
    if (!run.fleet) return [];
    const { hosts, reached, converged } = run.fleet;
    const percent = (amount: number): number => (hosts === 0 ? 0 : (100 * amount) / hosts);
    return { run, coverage: percent(reached), convergence: converged === undefined ? undefined : percent(converged) };
  });
}
