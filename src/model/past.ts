import type { HostHistory } from "./history-fields.js";
import type { Host, Problem } from "./report.js";
import type { WhatRan } from "./what-ran.js";

export interface PastHost extends Pick<Host, "name" | "groups"> {
  firstTargeted: string;
  lastConverged: string | null;
  /** The plays of a full run have had it, and none has left it out since. */
  isInPlays: boolean;
}

/** A host of the scope, as the last run that targeted it found it. */
export interface Member {
  /** Its id in the store. */
  id: number;
  host: Host & HostHistory;
  lastRunUrl?: string;
  isOnlyProbed: boolean;
  /** Its streak without the probes, which neither lengthen it nor end it. */
  playStreak: number;
}

/** What the judge needs to know of the history. */
export interface Past {
  /** When each host was last reached or, if it never was, first missed. */
  lastSeen: ReadonlyMap<string, string>;
  /** Hosts that have left the inventory, in a shrink that nobody has accepted. */
  missing: Host[];
  /** The hosts that the scope has targeted, and that the inventory still has. */
  members: PastHost[];
  /** The newest full run, where the history says what it ran. */
  fullRun?: WhatRan;
  /** What setting this job's inventory against the history showed. */
  problems: Problem[];
}
