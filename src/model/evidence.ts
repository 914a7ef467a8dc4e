import { REASONS, type Reason } from "./causes.js";
import type { Kind } from "./kind.js";
import type { Host, ObservedHost, Place, Problem, Report } from "./report/report.js";
import type { Shard } from "./shard.js";
import type { EvidenceKind, Status } from "./status.js";
import { isHealthy, worse } from "./status.js";
import type { WhatRan } from "./what-ran.js";
import type { TaskInfo } from "./work.js";

/** The whole inventory, whatever the limit. */
export interface Roster {
  /** Each host's groups. */
  hosts: Map<string, string[]>;
  groups: string[];
  /** The controller, and the hosts whose own entry or group gives them a local connection. */
  local?: string[];
  /** By name, a digest of the address of each target, and of every host where `expected_hosts` has addresses. */
  addresses?: Map<string, string>;
}

/** A play whose pattern, or part of it, matches nothing in the inventory. */
export interface UnmatchedPlay {
  name: string;
  terms: string[];
  place?: Place;
  inShardOnly?: boolean;
  /** The tasks that it would have run. Set only if it had no host, and no task that ran could have given it one. */
  tasks?: TaskInfo[];
  /** A `group_by` or `add_host` that would have given it hosts, and that the tags left out. */
  leftOut?: { action: string; place?: Place };
}

/** What a mode gathers, and `judge` turns into a verdict. */
export interface Evidence {
  hosts: Host[];
  /** A source sets it only where it knows better than the job's settings. */
  kind?: Kind;
  /** What is wrong whatever the policy says. */
  problems: Problem[];
  ansible: Report["ansible"];
  roster?: Roster;
  /** Further playbooks, with other inventories, may follow or never ran. So it says nothing of who is missing. */
  isPartial?: boolean;
  /** The error that stopped Ansible before the end of its playbooks. */
  fatalError?: { message: string; place?: Place };
  unmatchedPlays?: UnmatchedPlay[];
  /** Set where a run may have no target: every play matched only local hosts, or other shards have the targets. */
  allowsNoTarget?: boolean;
  /** What the hosts' `results` refer to. Unset where the source shows no work. */
  tasks?: TaskInfo[];
  /** How many hosts of the inventory, within the limit, no play targets. */
  untargeted?: number;
  /** In a merge: the strictest `on_change` of its parts. */
  onChange?: Report["on_change"];
  ran?: WhatRan;
  /** Ansible gave up on a play, or a gate kept the playbook from starting. */
  wasAborted?: boolean;
  /** The hosts whose deadline this job answers for, over all shards. Unset where it judges no deadline, as in a probe. */
  withinLimit?: string[];
  shard?: Shard;
  /** The targets of all shards together. */
  allTargets?: string[];
  catchUp?: {
    /** The owed hosts that answered its probe. */
    answered: string[];
    /** The owed hosts that its inventory has lost, each with the time of its debt. */
    lost: Map<string, string>;
  };
  /** What a merge says of its parts. It goes into the report unchanged. */
  merged?: Pick<Report, "parts" | "reach">;
}

export const NO_ANSIBLE: Report["ansible"] = { version: null, exit_code: null, command: [] };

/** The evidence of a job that ended before it learnt of any host. */
export function onlyProblems(problems: Problem[]): Evidence {
  return { hosts: [], problems, ansible: NO_ANSIBLE };
}

export function withProblems(evidence: Evidence, problems: readonly Problem[]): Evidence {
  return { ...evidence, problems: [...evidence.problems, ...problems] };
}

/** A host's status with its details, without what the inventory says of the host. */
export type Finding = Omit<ObservedHost, "name" | "groups" | "source" | "via">;

export function found(status: Status, evidence: EvidenceKind, detail?: string): Finding {
  return { status, evidence, cause: null, detail };
}

export function untouched(reason: Reason, detail: string = REASONS[reason].why): Finding {
  return { ...found("untouched", "none", detail), reason };
}

/** The run should have got to the host and did not, though a probe may have found it alive since. */
export function wasPassedOver({ reason }: Pick<Finding, "reason">): boolean {
  return reason === "never-started" || reason === "failed-early";
}

/** The worse of two findings for one host. A failed task is kept from either, so that no waiver can hide it. */
export function worseOf<T extends Finding>(first: T, second: T): T {
  const worst = worse(first, second);
  const task = worst.task ?? (worst.status === "failed" ? undefined : (first.task ?? second.task));
  return task === worst.task ? worst : { ...worst, task };
}

/** The date of a result that rests on several. Success is as old as its oldest part, and trouble as new as its newest. */
export function observedAt(host: Pick<Host, "status">, times: readonly (string | undefined)[]): string | undefined {
  return times
    .filter(Boolean)
    .sort()
    .at(isHealthy(host) ? 0 : -1);
}
