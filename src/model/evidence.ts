import { classify, essence } from "../verdict/classify.js";
import { CAUSES, type Cause, REASONS, type Reason } from "./causes.js";
import type { Host, Place, Problem, Report } from "./report.js";
import type { EvidenceKind, Status } from "./status.js";

/** The whole inventory, whatever the limit. */
export interface Roster {
  /** Each host's groups. */
  hosts: Map<string, string[]>;
  groups: string[];
}

/** What a mode gathers, and `judge` turns into a report. */
export interface Evidence {
  hosts: Host[];
  /** What is wrong whatever the policy says. */
  problems: Problem[];
  ansible: Report["ansible"];
  roster?: Roster;
  /** The error that stopped Ansible before the end of its playbooks. */
  fatalError?: { message: string; place?: Place };
  /** Plays whose pattern, or part of it, matches nothing in the inventory. */
  unmatchedPlays?: { name: string; terms: string[]; place?: Place; inShardOnly?: boolean }[];
  /** Set where rule 3 allows for no target: every play matched only local hosts, or other shards have the targets. */
  allowsNoTarget?: boolean;
  /** Where this job stands among others. It passes into the report unjudged. */
  outlook?: Pick<Report, "shard" | "inventory" | "parts" | "reach">;
}

export const NO_ANSIBLE: Report["ansible"] = { version: null, exit_code: null, command: [] };

/** The evidence of a job that ended before it learnt of any host. */
export function onlyProblem(problem: Problem): Evidence {
  return { hosts: [], problems: [problem], ansible: NO_ANSIBLE };
}

/** What was found out about one host, as opposed to what the inventory says of it. */
export type Finding = Pick<
  Host,
  "status" | "evidence" | "cause" | "step" | "reason" | "detail" | "task" | "probe" | "subnet" | "heartbeat"
>;

export function found(status: Status, evidence: EvidenceKind, detail?: string): Finding {
  return { status, evidence, cause: null, detail };
}

export function caused(status: Status, evidence: EvidenceKind, cause: Cause, message: string): Finding {
  return { status, evidence, cause, step: CAUSES[cause].step ?? undefined, detail: essence(message) || undefined };
}

/** A host that a connection error was the last word of. */
export function down(message: string, evidence: EvidenceKind, wasConnected: boolean): Finding {
  const cause = classify(message);
  if (cause === "remote-setup") return caused("failed", evidence, cause, message);
  if (!wasConnected) return caused("unreachable", evidence, cause, message);
  return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}

/** The run should have got to the host and did not, though a probe may have found it alive since. */
export function wasPassedOver({ reason }: Finding): boolean {
  return reason === "never-started" || reason === "failed-early";
}

export function untouched(reason: Reason, detail: string = REASONS[reason].why): Finding {
  return { ...found("untouched", "none", detail), reason };
}
