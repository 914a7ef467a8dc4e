import { groupsOf, indexBy } from "../model/collections.js";
import { isInGroup, type Policy } from "../model/policy.js";
import { warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { listed, namesOf } from "../model/words.js";

const MOST_FINDINGS = 20;

/** The sets of names that lead to one account on one machine, less the names that the policy calls aliases. */
export function sharingMachines<T extends Pick<Host, "groups" | "machine">>(
  hosts: readonly T[],
  policy: Policy,
): T[][] {
  const aliases = policy.groups.filter((group) => group.aliases);
  const own = hosts.filter((host) => !aliases.some((group) => isInGroup(host, group)));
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
