import type { Host, Problem } from "./report/report.js";

/** What the judge needs to know of the runs before this one. */
export interface Prior {
  /** When each host was last reached or, if it never was, first missed. */
  lastSeen: ReadonlyMap<string, string>;
  /** Hosts that have left the inventory, in a shrink that nobody has accepted. */
  missing: Host[];
  /** By name: the machine on which a host was last reached, and another host's to which its route has led since. */
  machines: ReadonlyMap<string, { own?: string; strayedTo?: string }>;
  /** This job is the one by which the hosts of the scope converge. */
  isJobOfScope: boolean;
  /** What setting this job's inventory against the history showed. */
  problems: Problem[];
}
