import { groupsOf, indexBy, unique } from "../../model/collections.js";
import { countReach } from "../../model/coverage.js";
import type { Evidence, Roster } from "../../model/evidence.js";
import { confirmed, failure, type ProblemCode } from "../../model/problem.js";
import type { Host, Problem, Report } from "../../model/report.js";
import { isDown, isReached, isTargeted, worse } from "../../model/status.js";
import { listed } from "../../model/words.js";
import { explainsExit } from "../../verdict/exit-code.js";
import { absentShards, mismatchProblems } from "./completeness.js";
import { labelOf, type Part } from "./part.js";
import { reachOf } from "./reach.js";

/** What the merge judges afresh, from the hosts and its own policy. Any other problem of a part stands. */
const JUDGED_AFRESH = new Set<string>([
  "unreachable",
  "lost",
  "missing",
  "untouched",
  "failed",
  "incomplete",
  "low-coverage",
  "too-few-hosts",
  "recap-disagrees",
  "inferred",
  "waiver-expired",
  "waiver-expiring",
  "waiver-lapsed",
  "unmatched-policy",
  "not-enforced",
  "unused-setting",
] satisfies ProblemCode[]);

/** Of a part, these mean that it was cut off, not that the merge itself could not run. */
const CUT_OFF = new Set<string>(["bad-input", "internal-error", "cancelled"] satisfies ProblemCode[]);

interface Sighting {
  host: Host;
  /** The part meant to run a playbook on it. */
  wasDue: boolean;
}

/** One host from all that the parts say of it. */
function mergeHost(sightings: Sighting[]): Host {
  const all = sightings.map(({ host }) => host);
  const isProbe = (host: Host): boolean => host.evidence === "probe" || host.status === "answered";
  const targeted = all.filter(isTargeted);
  const played = targeted.filter((host) => !isProbe(host) && host.status !== "missing" && host.reason !== "unprovable");
  const leftOut = sightings.filter(({ host, wasDue }) => wasDue && isDown(host)).map(({ host }) => host);
  // What a playbook found stands over any probe, and so does its having had to leave the host out.
  // Among probes, one runner that gets through is enough.
  const [standing = all] = [played, leftOut, targeted.filter(isReached), targeted].filter((some) => some.length > 0);
  const merged = standing.reduce(worse);
  return { ...merged, subnet: merged.subnet ?? all.find((host) => host.subnet)?.subnet };
}

function problemsOf(part: Part): Problem[] {
  const kept = part.problems.filter(({ code }) => !JUDGED_AFRESH.has(code));
  const { exit_code, signal } = part.ansible;
  const isUnexplained = (exit_code || signal) && !kept.some(explainsExit);
  const exit = failure(
    "exit-code",
    signal ? `Ansible died by ${signal}.` : `Ansible exited ${exit_code}.`,
    "Read that job's log.",
  );
  return [...kept, ...(isUnexplained ? [exit] : [])].map((problem) =>
    CUT_OFF.has(problem.code) ? { ...problem, code: "part-cut-off" } : problem,
  );
}

/** Each problem once, with the parts that had it. */
function carriedProblems(parts: readonly Part[]): Problem[] {
  const all = parts.flatMap((part) => problemsOf(part).map((problem) => ({ part, problem })));
  const voters = parts.filter(({ mode, shard, hosts }) => mode === "run" && shard && hosts.some(isTargeted));
  return groupsOf(all, ({ problem }) => [problem.code, problem.severity, problem.message]).flatMap((alike) => {
    const having = unique(alike.map(({ part }) => part));
    if (alike[0].problem.if_unanimous && !voters.every((voter) => having.includes(voter))) return [];
    const problem = confirmed(alike[0].problem);
    return [{ ...problem, message: `In ${listed(having.map(labelOf))}: ${problem.message}` }];
  });
}

function rosterOf(parts: readonly Part[]): Roster | undefined {
  const part = parts.find(({ inventory }) => inventory);
  if (!part?.inventory) return undefined;
  const added = new Set(part.inventory.added);
  const own = part.hosts.filter(({ name, status }) => !added.has(name) && status !== "missing");
  const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
  for (const { names, groups } of part.inventory.others) for (const name of names) hosts.set(name, groups);
  return { hosts, groups: unique([...hosts.values()].flat()) };
}

function ansibleOf(parts: readonly Part[]): Report["ansible"] {
  const all = parts.map(({ ansible }) => ansible);
  const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
  const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
  const version = all.find(({ version }) => version)?.version ?? null;
  return { version, exit_code, signal, command: [], check_mode: ran.some(({ check_mode }) => check_mode) || undefined };
}

/** The evidence of many reports as one. */
export function mergeParts(parts: readonly Part[]): Evidence {
  const absent = absentShards(parts);
  const mismatches = mismatchProblems(parts);
  const sightings = [...parts, { mode: "merge", hosts: absent.hosts }].flatMap(({ mode, hosts }) =>
    hosts.map((host) => ({ host, wasDue: mode === "run" })),
  );
  const hosts = [...indexBy(sightings, ({ host }) => [host.name]).values()].map(mergeHost);
  const heard = hosts.filter(({ status }) => status !== "missing");
  return {
    hosts,
    // Parts that disagree on the inventory must not tell the history that hosts have left.
    roster: mismatches.length > 0 ? undefined : rosterOf(parts),
    ansible: ansibleOf(parts),
    problems: [...absent.problems, ...mismatches, ...carriedProblems(parts)],
    // Each part has answered for rule 3 itself, and its answer is carried over.
    allowsNoTarget: hosts.length > 0 && parts.every(({ mode }) => mode === "run"),
    outlook: {
      parts: parts.map(({ name, mode, shard, ansible, hosts }) => ({
        name,
        mode,
        shard,
        exit_code: ansible.exit_code,
        ...countReach(hosts),
      })),
      reach: reachOf(
        parts.map((part) => ({ ...part, hosts: part.hosts.filter(({ status }) => status !== "missing") })),
        heard,
      ),
    },
  };
}
