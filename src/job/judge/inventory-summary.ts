import { createHash } from "node:crypto";
import type { Evidence } from "../../model/evidence.js";
import type { Policy } from "../../model/policy.js";
import type { Host, Report } from "../../model/report/report.js";
import { isTargeted } from "../../model/status.js";
import { groupsOf } from "../../util/collections.js";
import { namesOf } from "../../util/words.js";

function digestOf(names: Iterable<string>): string {
  return createHash("sha256")
    .update(JSON.stringify([...names].sort()))
    .digest("hex")
    .slice(0, 16);
}

/** What a merge needs in order to tell that its parts belong together, and which hosts an absent part had. */
export function inventorySummary(
  { roster, allTargets, withinLimit, shard }: Evidence,
  hosts: readonly Host[],
  { expected }: Policy,
): Report["inventory"] {
  if (!roster) return undefined;
  const reported = new Set(namesOf(hosts));
  const targets = new Set(allTargets ?? namesOf(hosts.filter(isTargeted)));
  const allowed = new Set(withinLimit);
  const others = groupsOf(
    [...roster.hosts].filter(([name]) => !reported.has(name)),
    ([name, groups]) => [groups, targets.has(name), allowed.has(name)],
  ).map((alike) => ({
    groups: alike[0][1],
    targeted: targets.has(alike[0][0]),
    within_limit: withinLimit && allowed.has(alike[0][0]),
    names: alike.map(([name]) => name),
  }));
  const local = roster.local?.length ? roster.local : undefined;
  const added = [...reported].filter((name) => !roster.hosts.has(name));
  const addresses = shard || expected?.addresses ? Object.fromEntries(roster.addresses ?? []) : undefined;
  return { digest: digestOf(roster.hosts.keys()), targets_digest: digestOf(targets), others, local, added, addresses };
}
