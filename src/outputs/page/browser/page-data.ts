// What the page's script is given, as JSON. Groups and runs are named once, and hosts refer to them by position.

export interface PageData {
  /** When the page was made. Ages are counted up to this time. */
  now: string;
  hasHistory: boolean;
  /** The status for each letter of a timeline. */
  statuses: Record<string, string>;
  groups: string[];
  /** The names in the hosts' `rollcall_state`. */
  stateNames: string[];
  /** The updates that hosts lack. */
  updates: PageUpdate[];
  scopes: PageScope[];
  selections: Selection[];
  /** Those that most need attention come first. */
  hosts: PageHost[];
}

/** Hosts that the page counts together, such as those of one outage. */
export interface Selection {
  title: string;
  hosts: string[];
}

export interface PageUpdate {
  name: string;
  /** With its versions, its obstacle and its date. */
  text: string;
  isWaived: boolean;
}

export interface PageScope {
  name: string;
  /** It has had a real playbook run, so its hosts can converge. */
  isPlayed: boolean;
  /** In the whole history, which may be longer than the timelines. */
  totalRuns: number;
  /** One for each letter of a timeline. */
  runs: PageRun[];
  convergedBy: ConvergedBy[];
}

export interface PageRun {
  id: string;
  time: string;
  url?: string;
  commit?: string;
  /** The stop in the schedule that follows the run, in words. */
  stop?: string;
}

export interface ConvergedBy {
  run: string;
  url?: string;
  playbooks?: string[];
  commit?: string;
  /** Which updates the host was asked for. */
  checked?: string;
}

export interface PageHost {
  name: string;
  /** The tiles that count the host, over all its scopes. */
  tiles: string[];
  states: HostState[];
}

/** A host in one scope. */
export interface HostState {
  scope: number;
  groups: number[];
  tiles: string[];
  status: string;
  /** What the status leaves out, such as "waived". */
  labels: string[];
  streak: number;
  reached?: string;
  converged?: string;
  convergedBy?: number;
  due?: string;
  timeline: string;
  /** For each cause, and for "not converged", the positions in the timeline that had it, such as 0-3,7. */
  notes?: Record<string, string>;
  /** Each task that failed, with its positions in the timeline. */
  failedTasks?: { name: string; runs: string }[];
  /** With the date until which it had each. */
  formerNames?: string;
  /** Its reason, owner and end. */
  waiver?: string;
  /** What its package manager said, and when. */
  updates?: {
    text: string;
    basis: string;
    /** Positions in the page's `updates`. */
    lacks: number[];
    /** Over all scopes, the answer that another scope got is the one that counts. */
    isReplaced?: boolean;
  };
  /** Its `rollcall_state`, and when that was set, if the newest run did not renew it. */
  values?: Record<string, string | number | boolean>;
  valuesFrom?: string;
}
