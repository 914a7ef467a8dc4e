import type { HostTally } from "./host-tally.js";
import { detached } from "./text/lines.js";

/** Why a task did not connect to its host. */
export type Bypass = "delegated" | "controller-tasks" | "failed-early";

/** What the task lines of one run say of one host. */
export class HostResults {
  readonly name: string;
  /** Its work in this run. Looking that up for each line would be a large part of an audit's time. */
  tally?: HostTally;
  /** It had a result of its own, and was not only a delegate. */
  isTarget = false;
  /** The recap must have a row for it. A skipped `meta` task makes none. */
  needsRow = false;
  /** The least that the recap's `ok` can be. */
  ok = 0;
  /** Some task succeeded that may have needed this host. */
  worked = false;
  /** It gave its facts or was changed, which is as near as a log comes to showing a connection. */
  wasUp = false;
  /** How many of its tasks ran somewhere else, and the last such. */
  bypasses = 0;
  bypass?: { why: Bypass; task: number };
  /** How many failures and outages were shown. */
  errors = 0;
  /** Includes that found no file. The recap counts them as failures even where a `rescue` took over. */
  failedIncludes = 0;
  /** It `mayBeReboot` while it is one broken session of a host that was up, with no failed attempt since. */
  outage?: { message: string; wasUp: boolean; worked: boolean; mayBeReboot: boolean };
  cameBack = false;
  /** A delegate of one of its tasks was down. */
  delegateWasDown = false;
  failure?: { task: string; message: string; moduleRan: boolean; isLast: boolean };
  /** The last play that it had a result in. */
  play = 0;
  /** So far it has been seen only in plays that a task may have printed. */
  mayBeQuoted = false;
  /** A recap that a task printed has confirmed that. */
  isQuoted = false;

  constructor(name: string) {
    this.name = detached(name);
  }
}
