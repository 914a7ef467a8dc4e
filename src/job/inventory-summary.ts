import { createHash } from "node:crypto";
import { groupsOf } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import type { Shard } from "../model/shard.js";
import { namesOf } from "../model/words.js";
import { isLocal } from "../sources/ansible/survey/hosts.js";
import type { Survey } from "../sources/ansible/survey/survey.js";

function digestOf(names: Iterable<string>): string {
  return createHash("sha256")
    .update(JSON.stringify([...names].sort()))
    .digest("hex")
    .slice(0, 16);
}

/** Adds what a merge needs in order to tell that its parts belong together, and which hosts an absent one had. */
export function withOutlook(evidence: Evidence, whole: Survey, shard: Shard | undefined): Evidence {
  const reported = new Set(namesOf(evidence.hosts));
  const targets = new Set(namesOf([...whole.hosts.values()].filter((host) => !isLocal(host, whole.hello.controller))));
  const others = groupsOf(
    [...whole.roster.hosts].filter(([name]) => !reported.has(name)),
    ([name, groups]) => [groups, targets.has(name)],
  ).map((alike) => ({ groups: alike[0][1], targeted: targets.has(alike[0][0]), names: alike.map(([name]) => name) }));
  const added = [...reported].filter((name) => !whole.roster.hosts.has(name));
  const inventory = { digest: digestOf(whole.roster.hosts.keys()), targets_digest: digestOf(targets), others, added };
  // A shard with no host of its own is no failure, so long as the whole job has some.
  return {
    ...evidence,
    outlook: { shard, inventory },
    allowsNoTarget: evidence.allowsNoTarget || (shard !== undefined && targets.size > 0),
  };
}
