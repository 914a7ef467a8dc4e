import { ensure } from "../../util/collections.js";
import { renamesByRun } from "../fleet/renames.js";
import type { Rename, Series } from "../format/schema.js";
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

/** What the renames of one run do to the hosts, at the `time` of its first result. */
export function noteRenames(byName: ReadonlyMap<string, Holders>, renames: readonly Rename[], time: number): void {
  const before = (name: string, rename: Rename): HostPast | undefined =>
    holderAt(byName.get(name), Date.parse(rename.time) - 1);
  const moved = new Set(renames.map(({ from }) => from));
  const oldest = renames.map((rename) =>
    Math.min(...(rename.aliases ?? []).map((name) => before(name, rename)?.since ?? time)),
  );
  for (const [at, rename] of renames.entries()) {
    before(rename.from, rename)?.setBack(time, oldest[at] as number);
    // A host that was held as missing has lost its name for good.
    if (!moved.has(rename.to)) before(rename.to, rename)?.leave(time, rename.run);
  }
}
