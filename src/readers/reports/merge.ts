import { combineHosts } from "../../evidence/combine/hosts.js";
import { mergeWhatRan } from "../../evidence/combine/what-ran.js";
import type { Evidence, Roster } from "../../model/evidence.js";
import { strongestKind } from "../../model/kind.js";
import { confirmed, failure, isError } from "../../model/problem.js";
import { hasTrait } from "../../model/problem-table.js";
import type { Host, Problem, Report } from "../../model/report/report.js";
import { isCatchUp } from "../../model/what-ran.js";
import { groupsOf, unique } from "../../util/collections.js";
import { listed, namesOf } from "../../util/words.js";
import { explainsExit } from "../../verdict/exit-code.js";
import { absentShards, mismatchProblems } from "./completeness.js";
import type { Leaf } from "./part.js";
import { connects, labelOf, leavesOf, type Part } from "./part.js";
import { reachOf } from "./reach.js";
import { mergeWork, strictestOnChange, untargetedIn } from "./work.js";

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
    isError(problem) && hasTrait(problem, "cuts-short") ? { ...problem, code: "part-cut-off" } : problem,
  );
}

/** Each problem once, with the parts that had it. While a shard is absent, no vote of the shards is final. */
function carriedProblems(parts: readonly Part[], hasAllShards: boolean): Problem[] {
  const all = parts.flatMap((part) => problemsOf(part).map((problem) => ({ part, problem })));
  const votes = ({ mode, shard, targeted }: Leaf): boolean => mode === "run" && shard !== undefined && targeted > 0;
  const voters = parts.filter((part) => leavesOf(part).some(votes));
  return groupsOf(all, ({ problem }) => [problem.code, problem.severity, problem.message]).flatMap((alike) => {
    const [{ problem }] = alike;
    const having = unique(alike.map(({ part }) => part));
    if (problem.if_unanimous && !voters.every((voter) => having.includes(voter))) return [];
    if (problem.if_unanimous && !hasAllShards) return [problem];
    return [{ ...confirmed(problem), message: `In ${listed(having.map(labelOf))}: ${problem.message}` }];
  });
}

function rosterOf(parts: readonly Part[]): Roster | undefined {
  // Logs and heartbeats may come from several inventories, and then no one of them is the fleet's.
  const isOneInventory = unique(parts.map(({ inventory }) => inventory?.digest)).length === 1;
  const part = parts.find((one) => one.inventory && (isOneInventory || leavesOf(one).some(connects)));
  if (!part?.inventory) return undefined;
  const added = new Set(part.inventory.added);
  const own = part.hosts.filter(({ name }) => !added.has(name));
  const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
  for (const { names, groups } of part.inventory.others) for (const name of names) hosts.set(name, groups);
  const addresses = new Map(parts.flatMap(({ inventory }) => Object.entries(inventory?.addresses ?? {})));
  return { hosts, groups: unique([...hosts.values()].flat()), local: part.inventory.local, addresses };
}

/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
function mergeLimits(parts: readonly Part[]): string[] | undefined {
  const judging = parts.filter(({ kind, ran }) => kind !== "probe" && !isCatchUp(ran));
  const namesIn = ({ hosts, inventory }: Part): string[] => [
    ...namesOf(hosts),
    ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
  ];
  return judging.length > 0 ? unique(judging.flatMap(namesIn)) : undefined;
}

function ansibleOf(parts: readonly Part[]): Report["ansible"] {
  const all = parts.map(({ ansible }) => ansible);
  const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
  const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
  const version = all.find(({ version }) => version)?.version ?? null;
  return {
    version,
    exit_code,
    signal,
    command: [],
    check_mode: all.some(({ check_mode }) => check_mode) || undefined,
  };
}

/** The evidence of many reports as one. `isWhole` is false where some report could not be read. */
export function mergeParts(given: readonly Part[], isWhole = true): Evidence {
  const { parts, tasks, work } = mergeWork(given);
  const absent = absentShards(parts);
  const leaves = parts.flatMap(leavesOf);
  const mismatches = mismatchProblems(leaves);
  const carried = carriedProblems(parts, absent.problems.length === 0);
  const problems = [...absent.problems, ...mismatches, ...carried];
  const reported = [...parts.flatMap((part) => part.hosts), ...absent.hosts];
  const hosts = combineHosts(reported, work, "parts");
  const heard = (some: readonly Host[]): Host[] => some.filter(({ status }) => status !== "missing");
  const lacksNone =
    isWhole && absent.problems.length + mismatches.length === 0 && !carried.some(({ code }) => code === "part-cut-off");
  return {
    hosts,
    kind: strongestKind(parts),
    // Parts that disagree on the inventory must not tell the history that hosts have left.
    roster: mismatches.length > 0 ? undefined : rosterOf(parts),
    ansible: ansibleOf(parts),
    ran: mergeWhatRan(leaves, lacksNone),
    withinLimit: mergeLimits(parts),
    tasks,
    untargeted: untargetedIn(parts),
    onChange: strictestOnChange(parts),
    problems,
    // A part that had no target, and needed one, brings its problem along.
    allowsNoTarget: parts.some(({ verdict }) => verdict === "pass"),
    merged: {
      parts: leaves,
      reach: reachOf(
        parts.map((part) => ({ ...part, hosts: heard(part.hosts) })),
        heard(hosts),
      ),
    },
  };
}
