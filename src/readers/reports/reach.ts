import { countReach } from "../../model/coverage.js";
import type { Host, Report } from "../../model/report/report.js";
import { isReached, isTargeted } from "../../model/status.js";
import { ensure, indexBy } from "../../util/collections.js";
import type { Part } from "./part.js";

/** Which part reaches which group and subnet, those that none reaches first. Shards, which share no host, get none. */
export function reachOf(parts: readonly Part[], merged: readonly Host[]): Report["reach"] {
  const targets = merged.filter(isTargeted);
  if (parts.reduce((sum, { hosts }) => sum + hosts.filter(isTargeted).length, 0) <= targets.length) return undefined;
  const reachers = new Map<string, string[]>();
  for (const part of parts)
    for (const { name } of part.hosts.filter(isReached)) ensure(reachers, name, () => []).push(part.name);
  const segments = { group: (host: Host) => host.groups, subnet: (host: Host) => (host.subnet ? [host.subnet] : []) };
  return (["group", "subnet"] as const)
    .flatMap((kind) =>
      [...indexBy(targets, segments[kind])].map(([name, hosts]) => {
        const by = [...indexBy(hosts, (host) => reachers.get(host.name) ?? [])].map(([part, reached]) => ({
          part,
          reached: reached.length,
        }));
        return { kind, name, ...countReach(hosts), by: by.sort((a, b) => b.reached - a.reached) };
      }),
    )
    .sort((a, b) => a.reached / a.targeted - b.reached / b.targeted);
}
