import { countReach, coverageOf, shownCoverage } from "../model/coverage.js";
import type { Roster } from "../model/evidence.js";
import { isInGroup, type Policy } from "../model/policy.js";
import { failure } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { fallsShort } from "../model/status.js";
import { count, namesOf } from "../util/words.js";

export interface Shortfall {
  /** The names of the hosts that fall short, and that the policy does not accept. */
  unaccepted: Set<string>;
  problems: Problem[];
}

/** Holds each group with a threshold of its own to that, and all other hosts to the overall one. */
export function applyThresholds(hosts: readonly Host[], policy: Policy): Shortfall {
  const own = policy.groups.filter((group) => group.min_coverage !== undefined);
  const pools = [
    ...own.map((group) => ({
      group,
      least: group.min_coverage ?? 100,
      members: hosts.filter((host) => isInGroup(host, group)),
    })),
    {
      group: undefined,
      least: policy.min_coverage,
      members: hosts.filter((host) => !own.some((group) => isInGroup(host, group))),
    },
  ];
  const shortfall: Shortfall = { unaccepted: new Set(), problems: [] };
  for (const { group, least, members } of pools) {
    const gaps = namesOf(members.filter(fallsShort));
    const { targeted } = countReach(members);
    const counts = { targeted, reached: targeted - gaps.length };
    if ((coverageOf(counts) ?? 100) >= least) continue;
    for (const name of gaps) shortfall.unaccepted.add(name);
    // Under the default threshold, the gaps themselves say it all.
    if (!group && least === 100) continue;
    const subject = group ? `Coverage of group \`${group.name}\`` : "Coverage";
    const undone = members.some((host) => host.undone) ? " Hosts that did not get their work count as gaps." : "";
    shortfall.problems.push(
      failure(
        "low-coverage",
        `${subject} is ${shownCoverage(counts)}% (${counts.reached} of ${count(counts.targeted, "host")} held to this threshold), below the ${least}% required.${undone}`,
        `Bring the hosts back, waive them, or lower ${group ? "the group's " : ""}\`min_coverage\`.`,
        { hosts: gaps, place: group?.place },
      ),
    );
  }
  return shortfall;
}

/** Without an inventory, the hosts that were heard of are all that is known to exist. */
export function inventoryNames(hosts: readonly Host[], roster: Roster | undefined): Set<string> {
  return new Set(roster ? roster.hosts.keys() : namesOf(hosts.filter((host) => host.status !== "missing")));
}

export function sizeProblems(hosts: readonly Host[], roster: Roster | undefined, { min_hosts }: Policy): Problem[] {
  if (min_hosts === undefined) return [];
  const { size } = inventoryNames(hosts, roster);
  if (size >= min_hosts) return [];
  const message = `The inventory has ${count(size, "host")}, fewer than the ${min_hosts} that \`min_hosts\` requires.`;
  return [failure("too-few-hosts", message, "Look for a source that lost hosts, or lower `min_hosts`.")];
}
