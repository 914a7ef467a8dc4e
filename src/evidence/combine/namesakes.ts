import { isAbsolute, relative } from "node:path";
import type { Evidence } from "../../model/evidence.js";
import { withLabel } from "../../model/host-name.js";
import { indexBy, unique } from "../../util/collections.js";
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

/**
 * Two inventories, such as those of staging and production, may give one name to different machines. Each then gets
 * its inventory added to its name, so that one cannot stand for the other. A host that the history has under such a
 * name keeps it, whichever other playbooks ran.
 */
export function withNamesakesApart(
  all: readonly Played[],
  start: string,
  stored: ReadonlySet<string> = new Set(),
): Played[] {
  const entries = all.flatMap((played) =>
    [...played.run.record.hosts.values()].map((host) => ({
      name: host.name,
      address: host.local ? undefined : whereIs(host),
      inventory: inventoryOf(played.launch, start),
    })),
  );
  const differ = (own: typeof entries, field: "address" | "inventory"): boolean =>
    unique(own.flatMap((entry) => entry[field] ?? [])).length > 1;
  const shared = new Set(
    [...indexBy(entries, ({ name }) => [name])].flatMap(([name, own]) =>
      differ(own, "address") && differ(own, "inventory") ? name : [],
    ),
  );
  return all.map((played) => {
    const { hosts, roster, withinLimit } = played.evidence;
    const inventory = inventoryOf(played.launch, start);
    const own = (name: string): string => {
      const long = withLabel(name, inventory);
      return shared.has(name) || stored.has(long) ? long : name;
    };
    const byOwnName = <T>(map: Iterable<[string, T]> = []): Map<string, T> =>
      new Map([...map].map(([name, value]) => [own(name), value]));
    const evidence: Evidence = {
      ...played.evidence,
      hosts: hosts.map((host) => ({ ...host, name: own(host.name) })),
      roster: roster && { ...roster, hosts: byOwnName(roster.hosts), addresses: byOwnName(roster.addresses) },
      withinLimit: withinLimit?.map(own),
    };
    return { ...played, evidence };
  });
}
