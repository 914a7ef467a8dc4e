import { LETTERS } from "../../history/stored-status.js";
import type { History } from "../../model/history-fields.js";
import type { Report } from "../../model/report.js";
import { isGap, isTargeted } from "../../model/status.js";

/** A report with no history, as the history of a scope that has this run's hosts and no dates. */
export function singleRun({ mode, ansible, parts, hosts }: Report): History {
  const isProbe = mode === "preflight" || parts?.every((part) => part.mode === "preflight");
  return {
    scope: "",
    recorded: false,
    total_runs: 0,
    left: [],
    runs: [],
    hosts: hosts.filter(isTargeted).map((host) => ({
      name: host.name,
      groups: host.groups,
      status: host.status,
      cause: host.cause,
      waived: host.waiver !== undefined,
      converged: isProbe || ansible.check_mode ? undefined : host.converged,
      streak: isGap(host) ? 1 : 0,
      dark_since: null,
      last_reached: null,
      last_converged: null,
      flapping: false,
      timeline: LETTERS[host.status],
    })),
  };
}
