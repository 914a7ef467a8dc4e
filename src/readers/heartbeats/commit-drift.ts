import { warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { isReached } from "../../model/status.js";
import { groupsOf, indexBy } from "../../util/collections.js";
import { count, listed, namesOf } from "../../util/words.js";

/** One node may give a commit in full and the next abbreviate it, as git does to seven digits. */
function commitOf({ heartbeat }: Host): string {
  const commit = heartbeat?.commit ?? "";
  return /^[\da-f]{7,}$/i.test(commit) ? commit.slice(0, 7).toLowerCase() : commit;
}

function groupsWith({ groups }: Host): string[] {
  const named = groups.filter((group) => group !== "all");
  return named.length > 0 ? named : ["ungrouped"];
}

/**
 * Holds each node to the smallest of its groups that has a majority, so that a group which follows another branch
 * is not blamed by a parent. Only fresh heartbeats count: a stale node is behind as a matter of course.
 */
export function driftProblems(hosts: readonly Host[]): Problem[] {
  const nodes = hosts.filter((host) => isReached(host) && commitOf(host));
  const judged = new Set<Host>();
  const smallestFirst = [...indexBy(nodes, groupsWith)].sort(([, a], [, b]) => a.length - b.length);
  return smallestFirst.flatMap(([group, members]) => {
    const most = groupsOf(members, commitOf).find(({ length }) => length > 1 && length > members.length / 2);
    if (!most) return [];
    const usual = commitOf(most[0]);
    const others = members.filter((host) => !judged.has(host) && commitOf(host) !== usual);
    for (const host of members) judged.add(host);
    if (others.length === 0) return [];
    return [
      warning(
        "commit-drift",
        `Most of group \`${group}\` (${most.length} of ${members.length}) is on commit ${usual}, but not ${count(others.length, "node")}: ${listed(others.map((host) => `${host.name} on ${commitOf(host)}`))}.`,
        "Just after a push, wait an interval. If it lasts, check the branch and the repository that they pull.",
        { hosts: namesOf(others) },
      ),
    ];
  });
}
