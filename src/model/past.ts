import type { Host, Problem } from "./report.js";

/** What the judge needs to know of the history. */
export interface Past {
  /** When each host was last reached or, if it never was, first missed. */
  lastSeen: ReadonlyMap<string, string>;
  /** Hosts that have left the inventory, in a shrink that nobody has accepted. */
  missing: Host[];
  /** What setting this job's inventory against the history showed. */
  problems: Problem[];
}
