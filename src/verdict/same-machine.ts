import { REASONS } from "../model/causes.js";
import { untouched } from "../model/evidence.js";
import { isInGroup, type Policy } from "../model/policy.js";
import type { Prior } from "../model/prior.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { isReached } from "../model/status.js";
import { groupsOf, indexBy, unique } from "../util/collections.js";
import { countAndNames, listed, namesOf } from "../util/words.js";

const MOST_FINDINGS = 20;

function withoutAliases<T extends Pick<Host, "groups">>(hosts: readonly T[], policy: Policy): T[] {
  const aliases = policy.groups.filter((group) => group.aliases);
  return hosts.filter((host) => !aliases.some((group) => isInGroup(host, group)));
}

/** The sets of names that lead to one account on one machine, less the names that the policy calls aliases. */
export function sharingMachines<T extends Pick<Host, "groups" | "machine">>(
  hosts: readonly T[],
  policy: Policy,
): T[][] {
  const own = withoutAliases(hosts, policy);
  return [...indexBy(own, ({ machine }) => (machine ? [machine] : [])).values()].filter(({ length }) => length > 1);
}

export function sameMachineProblems(
  hosts: readonly Pick<Host, "name" | "groups" | "machine">[],
  policy: Policy,
): Problem[] {
  const sets = sharingMachines(hosts, policy).entries();
  return groupsOf(sets, ([index]) => Math.min(index, MOST_FINDINGS - 1)).map((group) => {
    const names = group.flatMap(([, set]) => namesOf(set));
    const what = group.length > 1 ? "share machines and accounts" : "lead to the same machine and account";
    return warning(
      "same-machine",
      `${listed(names)} ${what}. If they are meant to be different machines, one is never played.`,
      "Correct the address in the inventory, the ssh configuration or DNS. If it is deliberate, `aliases: true` on their group in the policy accepts it.",
      { hosts: names },
    );
  });
}

/**
 * Makes a gap of each host whose route has changed, and now leads to the machine of another. One that was found so
 * stays a gap while the other host is listed, also in a run that leaves the other out.
 */
export function withoutStrays(
  hosts: readonly Host[],
  policy: Policy,
  known: Prior["machines"],
): { hosts: Host[]; problems: Problem[] } {
  const ownOf = ({ name }: Host): string | undefined => known.get(name)?.own;
  const taken = indexBy(known, ([, { own }]) => (own ? [own] : []));
  const reached = withoutAliases(hosts.filter(isReached), policy);
  const wereApart = sharingMachines(reached, policy).filter(
    (set) => unique(set.flatMap((host) => ownOf(host) ?? [])).length > 1,
  );
  const strays = new Set([
    ...wereApart.flat().filter((host) => ownOf(host) && ownOf(host) !== host.machine),
    ...reached.filter(({ name, machine = "" }) => known.get(name)?.strayedTo === machine && taken.has(machine)),
  ]);
  const problems = groupsOf(strays, ({ machine }) => machine)
    .slice(0, MOST_FINDINGS)
    .map((alike) => {
      const owners = (taken.get(alike[0].machine ?? "") ?? []).map(([name]) => name);
      const where = owners.length > 0 ? `the machine of ${listed(owners)}` : "one machine";
      const message = `The route of ${countAndNames(alike)} has changed, and leads to ${where}. The machine that was played before is not played any more.`;
      return failure("same-machine", message, REASONS["other-machine"].fix, { hosts: namesOf(alike) });
    });
  const asGap = ({ name, groups, kind, observed, machine, subnet, via, source }: Host): Host => ({
    name,
    ...untouched("other-machine"),
    kind,
    observed,
    groups,
    source,
    machine,
    subnet,
    via,
  });
  return { hosts: hosts.map((host) => (strays.has(host) ? asGap(host) : host)), problems };
}
