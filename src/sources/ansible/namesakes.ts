import { isAbsolute, relative } from "node:path";
import type { Evidence } from "../../model/evidence.js";
import { indexBy, unique } from "../../util/collections.js";
import type { LaunchedPlaybooks } from "./launched.js";

/** One playbook command, with its evidence. */
export interface Played {
  run: LaunchedPlaybooks;
  evidence: Evidence;
}

/**
 * Two inventories, such as those of staging and production, may give one name to different machines. Each then gets
 * its inventory added to its name, so that one cannot stand for the other.
 */
export function withNamesakesApart(all: readonly Played[]): Evidence[] {
  const inventoryOf = ({ launch }: LaunchedPlaybooks): string =>
    launch.inventory
      .map((source) => (isAbsolute(source) ? relative(launch.directory ?? "/", source) : source))
      .join(" ");
  const entries = all.flatMap(({ run }) =>
    [...run.record.hosts.values()].map(({ name, address, local }) => ({
      name,
      address: local ? undefined : address,
      inventory: inventoryOf(run),
    })),
  );
  const differ = (own: typeof entries, field: "address" | "inventory"): boolean =>
    unique(own.flatMap((entry) => entry[field] ?? [])).length > 1;
  const shared = new Set(
    [...indexBy(entries, ({ name }) => [name])].flatMap(([name, own]) =>
      differ(own, "address") && differ(own, "inventory") ? name : [],
    ),
  );
  return all.map(({ run, evidence }) => {
    const { hosts, roster, withinLimit } = evidence;
    const own = (name: string): string => (shared.has(name) ? `${name} (${inventoryOf(run)})` : name);
    return {
      ...evidence,
      hosts: hosts.map((host) => ({ ...host, name: own(host.name) })),
      roster: roster && { ...roster, hosts: new Map([...roster.hosts].map(([name, groups]) => [own(name), groups])) },
      withinLimit: withinLimit?.map(own),
    };
  });
}
