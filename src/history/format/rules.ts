// The deadlines and waivers of the time, as an attempt stores them. The policy file keeps only today's.

import { isDeepStrictEqual } from "node:util";
import type { Policy } from "../../model/policy.js";
import { limitFinder } from "../../model/policy.js";
import { indexBy } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { waiverFinder } from "../../verdict/waivers.js";
import type { Attempt, HostEntry, StoredRules } from "./schema.js";

type Deadline = StoredRules["deadlines"][number]["max_unconverged"];

function stored(seconds: number): Deadline {
  return Number.isFinite(seconds) ? seconds : "never";
}

export function secondsOf(deadline: Deadline | undefined): number | undefined {
  return deadline === "never" ? Number.POSITIVE_INFINITY : deadline;
}

/** What a policy says of these hosts, given the groups that they have now. */
export function rulesFor(hosts: readonly Pick<HostEntry, "id" | "name" | "groups">[], policy: Policy): StoredRules {
  const rangesOf = (some: typeof hosts): string => toRanges(some.map(({ id }) => id));
  const deadlineOf = limitFinder(policy, "max_unconverged");
  const byDeadline = indexBy(hosts, (host) => [deadlineOf(host) ?? []].flat());
  return {
    hosts: rangesOf(hosts),
    deadlines: [...byDeadline].map(([seconds, own]) => ({ max_unconverged: stored(seconds), hosts: rangesOf(own) })),
    waivers: [...indexBy(hosts, waiverFinder(policy.waivers))].map(
      ([{ reason, owner, until, max_unconverged, packages }, own]) => ({
        reason,
        owner,
        until,
        max_unconverged: max_unconverged === undefined ? undefined : stored(max_unconverged),
        packages,
        hosts: rangesOf(own),
      }),
    ),
  };
}

/** Most runs have the rules of the run before, which then are not written again. */
export function unlessSame(rules: StoredRules, attempts: readonly Attempt[]): Attempt["rules"] {
  const last = attempts.findLast((attempt) => typeof attempt.rules === "object")?.rules;
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  return last && isDeepStrictEqual(plain(last), plain(rules)) ? "same" : rules;
}
