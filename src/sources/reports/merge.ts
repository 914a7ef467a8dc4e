import { groupsOf, indexBy, unique } from "../../model/collections.js";
import { countReach } from "../../model/coverage.js";
import type { Evidence, Roster } from "../../model/evidence.js";
import { worseOf } from "../../model/evidence.js";
import { confirmed, failure, stopsTheJob } from "../../model/problem.js";
import type { Host, Problem, Report } from "../../model/report.js";
import { isDown, isReached, isTargeted } from "../../model/status.js";
import { listed } from "../../model/words.js";
import { explainsExit } from "../../verdict/exit-code.js";
import type { HostWork } from "../work-recorder.js";
import { absentShards, mismatchProblems } from "./completeness.js";
import { connects, labelOf, type Part } from "./part.js";
import { reachOf } from "./reach.js";
import { mergeLimits, mergeWhatRan } from "./what-ran.js";
import { hostWork, mergeWork, strictestOnChange, untargetedIn } from "./work.js";

interface PartHost {
  host: Host;
  /** The part meant to run a playbook on it. */
  wasDue: boolean;
}

/** One host from all that the parts say of it. */
function mergeHost(reported: PartHost[], work: HostWork | undefined): Host {
  const all = reported.map(({ host }) => host);
  const isProbe = (host: Host): boolean => !host.undone && (host.evidence === "probe" || host.status === "answered");
  const targeted = all.filter(isTargeted);
  const played = targeted.filter((host) => !isProbe(host) && host.status !== "missing" && host.reason !== "unprovable");
  const leftOut = reported.filter(({ host, wasDue }) => wasDue && isDown(host)).map(({ host }) => host);
  // A playbook's result wins over any probe. So does a run that had to leave the host out.
  // Among probes, one runner that gets through is enough.
  const [standing = all] = [played, leftOut, targeted.filter(isReached), targeted].filter((some) => some.length > 0);
  const merged = standing.reduce(worseOf);
  return {
    ...merged,
    ...hostWork(merged, standing, work),
    subnet: merged.subnet ?? all.find((host) => host.subnet)?.subnet,
  };
}

function problemsOf(part: Part): Problem[] {
  const kept = part.problems.filter(({ origin }) => origin !== "policy");
  const { exit_code, signal } = part.ansible;
  const isUnexplained = (exit_code || signal) && !kept.some(explainsExit);
  const exit = failure(
    "exit-code",
    signal ? `Ansible died by ${signal}.` : `Ansible exited ${exit_code}.`,
    "Read that job's log.",
  );
  // That a part could not run, or was cancelled, must not read as if the merge itself was.
  return [...kept, ...(isUnexplained ? [exit] : [])].map((problem) =>
    stopsTheJob(problem) || problem.code === "cancelled" ? { ...problem, code: "part-cut-off" } : problem,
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
  // Logs and heartbeats may come from several inventories, and then no one of them is the fleet's.
  const isOneInventory = unique(parts.map(({ inventory }) => inventory?.digest)).length === 1;
  const part = parts.find((one) => one.inventory && (isOneInventory || connects(one)));
  if (!part?.inventory) return undefined;
  const added = new Set(part.inventory.added);
  const own = part.hosts.filter(({ name }) => !added.has(name));
  const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
  for (const { names, groups } of part.inventory.others) for (const name of names) hosts.set(name, groups);
  return { hosts, groups: unique([...hosts.values()].flat()) };
}

function ansibleOf(parts: readonly Part[]): Report["ansible"] {
  const all = parts.map(({ ansible }) => ansible);
  const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
  const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
  const version = all.find(({ version }) => version)?.version ?? null;
  const played = [...ran, ...parts.filter(({ mode }) => mode === "run").map(({ ansible }) => ansible)];
  return {
    version,
    exit_code,
    signal,
    command: [],
    check_mode: played.some(({ check_mode }) => check_mode) || undefined,
  };
}

/** The evidence of many reports as one. `isWhole` is false where some report could not be read. */
export function mergeParts(given: readonly Part[], isWhole = true): Evidence {
  const { parts, tasks, work } = mergeWork(given);
  const absent = absentShards(parts);
  const mismatches = mismatchProblems(parts);
  const reported = [...parts, { mode: "merge", hosts: absent.hosts }].flatMap(({ mode, hosts }) =>
    hosts.map((host) => ({ host, wasDue: mode === "run" })),
  );
  const hosts = [...indexBy(reported, ({ host }) => [host.name])].map(([name, own]) => mergeHost(own, work.get(name)));
  const heard = hosts.filter(({ status }) => status !== "missing");
  return {
    hosts,
    // Parts that disagree on the inventory must not tell the history that hosts have left.
    roster: mismatches.length > 0 ? undefined : rosterOf(parts),
    ansible: ansibleOf(parts),
    ran: mergeWhatRan(parts, isWhole && absent.problems.length + mismatches.length === 0),
    withinLimit: mergeLimits(parts),
    playedAt: parts.flatMap(({ mode, started }) => (mode === "preflight" ? [] : (started ?? []))).sort()[0],
    tasks,
    untargeted: untargetedIn(parts),
    onChange: strictestOnChange(parts),
    problems: [...absent.problems, ...mismatches, ...carriedProblems(parts)],
    // Each part has been held to rule 3 already, and a part that broke it brings its problem along.
    allowsNoTarget: parts.some(({ verdict }) => verdict === "pass"),
    merged: {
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
