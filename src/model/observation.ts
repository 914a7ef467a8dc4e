import type { Cause, Reason } from "./causes.js";
import type { Host } from "./report/report.js";
import type { EvidenceKind } from "./status.js";

export type TaskOutcome = "ok" | "changed" | "skipped" | "failed" | "unreachable";

export interface TaskFailure {
  message?: string;
  task?: Host["task"];
}

/** What a live run or a log showed of one host. `statusOf` turns it into a status. */
export interface Observation {
  /** How it is known that a connection to the host worked. Unset if none did. */
  contact?: EvidenceKind;
  /** The host is the controller, or the inventory gives it a local connection. */
  isLocal?: boolean;
  /** The host's last connection attempt failed. Without a `cause`, the message gives it. */
  outage?: { message: string; evidence: EvidenceKind; wasConnected: boolean; cause?: Cause };
  /** The login worked, but Ansible could not start its tasks, and none has worked since. */
  setupFailure?: TaskFailure & { evidence: EvidenceKind };
  /** A task failed, and the playbook neither ignored nor rescued it. With `isSetup`, its module never started. */
  failure?: TaskFailure & { isSetup?: boolean };
  /** Why the host was not played to the end, if it was not. */
  unfinished?: string;
  /** Set where that was not the host's own doing. */
  heldBack?: "never-started" | "interrupted";
  /** Why nothing connected to the host. Used only where nothing did. */
  noContact?: { reason: Reason; detail?: string };
}
