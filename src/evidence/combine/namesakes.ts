import { isAbsolute, relative } from "node:path";
import type { Evidence } from "../../model/evidence.js";
import { withLabel } from "../../model/host-name.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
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

/** Equal for two tries of the same playbooks, whatever their limits. */
export function jobOf(played: Played, start: string): string {
  const { playbooks, tags, skip_tags, start_at_task, variables } = played.evidence.ran ?? {};
  const inventory = inventoryOf(played.launch, start);
  return JSON.stringify([playbooks, tags, skip_tags, start_at_task, variables, played.launch.check, inventory]);
}

/** What one playbook knew of a host. */
interface Entry {
  name: string;
  address?: string;
  inventory: string;
  job: string;
}

function valuesOf(entries: readonly Entry[], field: "address" | "inventory"): string[] {
  return unique(entries.flatMap((entry) => entry[field] ?? []));
}

/**
 * Which of one inventory's machines of this name it is, from 1. The inventory may be a script that reads the stage
 * from its environment. Only the same job shows that, since a host may get a new address between two playbooks.
 */
function machineNumber(entries: readonly Entry[], inventory: string, address: string | undefined): number {
  const own = entries.filter((entry) => entry.inventory === inventory);
  const isShared = groupsOf(own, ({ job }) => job).some((tries) => valuesOf(tries, "address").length > 1);
  return isShared && address ? valuesOf(own, "address").indexOf(address) + 1 : 1;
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
  const addressOf = (host?: HostDescription): string | undefined => (host && !host.local ? whereIs(host) : undefined);
  const entries = all.flatMap((played): Entry[] => {
    const shared = { inventory: inventoryOf(played.launch, start), job: jobOf(played, start) };
    return [...played.run.record.hosts.values()].map((host) => ({
      name: host.name,
      address: addressOf(host),
      ...shared,
    }));
  });
  const namesakes = new Map(
    [...indexBy(entries, ({ name }) => [name])].filter(([, own]) => valuesOf(own, "address").length > 1),
  );
  const inSeveral = new Set(
    [...namesakes].flatMap(([name, own]) => (valuesOf(own, "inventory").length > 1 ? name : [])),
  );
  return all.map((played) => {
    const { hosts, roster, withinLimit } = played.evidence;
    const inventory = inventoryOf(played.launch, start);
    const own = (name: string): string => {
      const long = withLabel(name, inventory);
      const known = inSeveral.has(name) || stored.has(long) ? long : name;
      const number = machineNumber(namesakes.get(name) ?? [], inventory, addressOf(played.run.record.hosts.get(name)));
      return number > 1 ? withLabel(known, number) : known;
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
