// One name may stand for several machines, as in the inventories of staging and production. One must not count for another.

import { isAbsolute, relative } from "node:path";
import { type Evidence, withProblems } from "../../model/evidence.js";
import { inventoryName, withLabel } from "../../model/host-name.js";
import type { Policy } from "../../model/policy.js";
import { failure, warning } from "../../model/problem.js";
import type { Host } from "../../model/report/report.js";
import { isDown } from "../../model/status.js";
import { keysWith, stepsOf } from "../../model/steps.js";
import { strongestDoubt } from "../../model/work.js";
import type { Session } from "../../system/session.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
import { listed, namesOf } from "../../util/words.js";
import { termFinder } from "../../verdict/required-work.js";
import { DONE } from "../../verdict/work-rules.js";
import type { HostDescription, LaunchFacts } from "../events.js";
import type { Played } from "../launched.js";

/** The name of a playbook's inventory, as seen from the folder in which the whole command started. */
export function inventoryOf(launch: LaunchFacts, start: string): string {
  return launch.inventory
    .map((source) => (isAbsolute(source) && launch.directory ? relative(start, source) : source))
    .join(" ");
}

const PROXY = /(?:Proxy(?:Jump|Command)[= ]|(?<!\S)-[JF]) *("[^"]*"|'[^']*'|\S+)/gi;

/** Equal for one machine. Behind two bastions, one address is two machines. */
export function whereIs({ address, route }: Pick<HostDescription, "address" | "route">): string | undefined {
  const { ssh_args, ssh_common_args, ssh_extra_args } = route?.ssh ?? {};
  const proxies = [...[ssh_args, ssh_common_args, ssh_extra_args].join(" ").matchAll(PROXY)].map(([, value]) => value);
  return address && [address, ...proxies].join(" ");
}

/** The names that two inventories give to different machines. */
function namesInTwoInventories(all: readonly Played[], start: string): Set<string> {
  const entries = all.flatMap((played) =>
    [...played.run.record.hosts.values()].map((host) => ({
      name: host.name,
      address: host.local ? undefined : whereIs(host),
      inventory: inventoryOf(played.launch, start),
    })),
  );
  const differ = (own: typeof entries, field: "address" | "inventory"): boolean =>
    unique(own.flatMap((entry) => entry[field] ?? [])).length > 1;
  return new Set(
    [...indexBy(entries, ({ name }) => [name])].flatMap(([name, own]) =>
      differ(own, "address") && differ(own, "inventory") ? name : [],
    ),
  );
}

/** A host that gets a new name keeps its old one as a group, so that a policy can name it in either way. */
function renamed(evidence: Evidence, nameOf: (name: string) => string): Evidence {
  const { hosts, roster, withinLimit } = evidence;
  const groupsFor = (name: string, groups: string[]): string[] =>
    nameOf(name) === name ? groups : unique([...groups, name]);
  return {
    ...evidence,
    hosts: hosts.map((host) => ({ ...host, name: nameOf(host.name), groups: groupsFor(host.name, host.groups) })),
    roster: roster && {
      ...roster,
      hosts: new Map([...roster.hosts].map(([name, groups]) => [nameOf(name), groupsFor(name, groups)])),
      addresses: new Map([...(roster.addresses ?? [])].map(([name, address]) => [nameOf(name), address])),
    },
    withinLimit: withinLimit?.map(nameOf),
  };
}

/** The hosts that one playbook found at two addresses, and for which it did other tasks at each. */
function hostsAtTwoAddresses(all: readonly Played[]): Host[] {
  const entries = all.flatMap(({ evidence: { hosts, tasks, ran }, run }) =>
    hosts.flatMap((host) => {
      const address = whereIs(run.record.hosts.get(inventoryName(host)) ?? {});
      // Trouble at either address shows in the host's status.
      if (!address || isDown(host) || host.status === "failed" || host.check_mode) return [];
      return { host, tasks, address, job: [host.name, ran?.playbooks, ran?.tags, ran?.skip_tags] };
    }),
  );
  const doneIn = (own: typeof entries): string => {
    const steps = own.flatMap(({ host, tasks }) => stepsOf(host, tasks));
    const work = steps.filter(({ task }) => task.kind === "task" && !task.rescue_of);
    return [...keysWith(work, ...DONE)].sort().join();
  };
  const differing = groupsOf(entries, ({ job }) => job).filter((own) => {
    const machines = groupsOf(own, ({ address }) => address);
    return machines.length > 1 && new Set(machines.map(doneIn)).size > 1;
  });
  return differing.flat().map(({ host }) => host);
}

/** One inventory may give a name to several machines in turn, as a script does that reads the stage from its environment. */
function withDuplicatesInDoubt(all: readonly Played[], policy: Policy): readonly Played[] {
  const duplicates = all.length > 1 ? hostsAtTwoAddresses(all) : [];
  if (duplicates.length === 0) return all;
  const names = new Set(namesOf(duplicates));
  const termsOf = termFinder(policy);
  const problem = (policy.enforce && duplicates.some((host) => termsOf(host)?.length) ? failure : warning)(
    "duplicate-name",
    `One inventory gave ${listed([...names])} another address when the playbook ran again, and the two machines did not get the same work.`,
    "Give each stage an inventory path of its own, such as a copy of its script, or a job of its own.",
    { hosts: [...names] },
  );
  const inDoubt = (host: Host): Host =>
    names.has(host.name) ? { ...host, doubt: strongestDoubt([host, { doubt: "duplicate-name" }]) } : host;
  return all.map(({ evidence, ...played }) => ({
    ...played,
    evidence: withProblems({ ...evidence, hosts: evidence.hosts.map(inDoubt) }, [problem]),
  }));
}

/**
 * Adds the inventory's path to each shared name. A host that the history has `stored` under such a name keeps it,
 * whichever other playbooks ran. Namesakes of one inventory cannot be told apart, so they are put in doubt.
 */
export function withNamesakesApart(
  all: readonly Played[],
  { paths, policy }: Session,
  stored: ReadonlySet<string> = new Set(),
): readonly Played[] {
  const shared = namesInTwoInventories(all, paths.directory);
  const labelled = all.map((played) => {
    const inventory = inventoryOf(played.launch, paths.directory);
    const nameOf = (name: string): string => {
      const long = withLabel(name, inventory);
      return shared.has(name) || stored.has(long) ? long : name;
    };
    return { ...played, evidence: renamed(played.evidence, nameOf) };
  });
  return withDuplicatesInDoubt(labelled, policy);
}
