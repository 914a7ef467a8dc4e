import { inventorySummary } from "../../src/job/judge/inventory-summary.js";
import { type Evidence, NO_ANSIBLE, onlyProblems } from "../../src/model/evidence.js";
import { DEFAULT_POLICY, type Policy } from "../../src/model/policy.js";
import type { Host, Report } from "../../src/model/report/report.js";
import type { Status } from "../../src/model/status.js";
import { judge } from "../../src/verdict/judge.js";

const NOW = new Date("2026-06-15T12:00:00Z");

export function host(name: string, status: Status, more: Partial<Host> = {}): Host {
  return {
    name,
    status,
    evidence: "connection",
    cause: status === "unreachable" ? "timeout" : null,
    groups: [],
    ...more,
  };
}

export function hosts(size: number, prefix: string, status: Status, more: Partial<Host> = {}): Host[] {
  return Array.from({ length: size }, (_, index) => host(`${prefix}${index + 1}`, status, more));
}

export function reportOf(evidence: Partial<Evidence>, policy: Partial<Policy> = {}, now = NOW): Report {
  const judged = judge(
    { hosts: [], problems: [], ansible: NO_ANSIBLE, ...evidence },
    { ...DEFAULT_POLICY, ...policy },
    now,
  );
  const inventory = inventorySummary({ ...onlyProblems([]), ...evidence }, judged.hosts, DEFAULT_POLICY);
  return {
    schema: 1,
    mode: "run",
    kind: evidence.kind ?? "play",
    started: now.toISOString(),
    seconds: 1,
    reproduce: ["rollcall", "run"],
    ...judged,
    ...evidence.merged,
    shard: evidence.shard,
    inventory,
  };
}
