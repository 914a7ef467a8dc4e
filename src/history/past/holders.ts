import { ensure } from "../../util/collections.js";
import { renamesByRun } from "../fleet/renames.js";
import type { Series } from "../format/schema.js";
import type { HostPast } from "./host-past.js";

/** The hosts that have had one name, the newest first, each with the time from which it had it. */
export type Holders = { from: number; host?: HostPast }[];

export function holderAt(holders: Holders | undefined, time: number): HostPast | undefined {
  return holders?.length === 1 ? holders[0]?.host : holders?.find(({ from }) => from <= time)?.host;
}

/** Makes one past for each host, under its last name, and files it under every name that it has had. */
export function holdersByName(
  names: Iterable<string>,
  series: Series,
  newPast: (name: string) => HostPast,
): Map<string, Holders> {
  const byName = new Map<string, Holders>([...names].map((name) => [name, [{ from: 0, host: newPast(name) }]]));
  const earliest = (name: string): Holders[number] =>
    ensure(byName, name, () => [{ from: 0, host: newPast(name) }]).at(-1) as Holders[number];
  for (const renames of renamesByRun(series).reverse()) {
    const before = new Map(renames.map(({ to }) => [to, newPast(to)]));
    for (const rename of renames) {
      const host = earliest(rename.to).host as HostPast;
      host.renames.unshift(rename);
      before.set(rename.from, host);
    }
    for (const [name, host] of before) {
      const later = earliest(name);
      later.from = Date.parse(renames[0].time);
      // Until the rename was found, the guard against a shrinking inventory may have held the old name as missing.
      if (later.host?.renames.length === 0) later.host.isGivenUp = true;
      byName.get(name)?.push({ from: 0, host });
    }
  }
  return byName;
}
