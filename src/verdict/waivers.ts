import { unique } from "../model/collections.js";
import type { Roster } from "../model/evidence.js";
import { globToRegExp, isGlob } from "../model/glob.js";
import type { Past } from "../model/past.js";
import type { GroupPolicy, Policy, Waiver } from "../model/policy.js";
import { warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { fallsShort, isGap } from "../model/status.js";
import { count, didYouMean, duration, listed, namesOf } from "../model/words.js";

const DAY = 86_400_000;
const NOTICE_DAYS = 14;

function matcherOf(terms: readonly string[]): (name: string) => boolean {
  const plain = new Set(terms);
  const globs = terms.filter(isGlob).map(globToRegExp);
  return (name) => plain.has(name) || globs.some((glob) => glob.test(name));
}

function coverOf(waiver: Waiver): (host: Pick<Host, "name" | "groups">) => boolean {
  const matches = matcherOf(waiver.hosts);
  return (host) => waiver.hosts.includes("all") || matches(host.name) || host.groups.some(matches);
}

/** A host with nothing wrong has no cause, and any waiver that names it keeps it out of the thresholds. */
function coversCause({ causes }: Waiver, host: Host): boolean {
  return !causes?.length || !isWaivable(host) || (host.cause !== null && causes.includes(host.cause));
}

/** 1 on the last day on which the waiver holds. */
function daysLeft({ until }: Waiver, now: Date): number {
  return until === undefined ? Number.POSITIVE_INFINITY : Math.ceil((Date.parse(until) + DAY - now.getTime()) / DAY);
}

/** A waiver covers an absent host, one that did not get its work, and one that a probe finds not yet set up. It never covers a failed task. */
function isWaivable(host: Host): boolean {
  return fallsShort(host) || (host.status === "failed" && host.evidence === "probe");
}

/** Whether the host is absent now, and has been for longer than the waiver allows. */
function hasLapsed({ max_unseen }: Waiver, host: Host, now: Date, lastSeen?: Past["lastSeen"]): boolean {
  if (max_unseen === undefined || !isGap(host)) return false;
  const seen = lastSeen?.get(host.name);
  return seen !== undefined && now.getTime() - Date.parse(seen) > 1000 * max_unseen;
}

/** Finds the owners of the waivers that name a host, whether or not they still hold. */
export function waiverOwners({ waivers }: Policy): (host: Host) => string[] {
  const owned = waivers.flatMap((waiver) => (waiver.owner ? [{ owner: waiver.owner, covers: coverOf(waiver) }] : []));
  return (host) => owned.filter(({ covers }) => covers(host)).map(({ owner }) => owner);
}

export interface Waived {
  /** All hosts, with `waiver` set on those that need one and have one. */
  hosts: Host[];
  /** The hosts that no waiver covers, which are the ones that thresholds count. */
  uncovered: Host[];
}

/** The waivers that have not run out, each with a test of whether it names a host. */
export function currentWaivers(
  waivers: readonly Waiver[],
  now: Date,
): { waiver: Waiver; covers: ReturnType<typeof coverOf> }[] {
  return waivers.filter((waiver) => daysLeft(waiver, now) > 0).map((waiver) => ({ waiver, covers: coverOf(waiver) }));
}

export function applyWaivers(hosts: readonly Host[], policy: Policy, now: Date, lastSeen?: Past["lastSeen"]): Waived {
  const current = currentWaivers(policy.waivers, now);
  const waiverOf = (host: Host): Host["waiver"] => {
    const waiver = current.find(
      ({ waiver, covers }) => covers(host) && coversCause(waiver, host) && !hasLapsed(waiver, host, now, lastSeen),
    )?.waiver;
    if (waiver) return { reason: waiver.reason, owner: waiver.owner, until: waiver.until };
    return host.status === "untouched" && !host.undone && policy.on_untouched === "allow"
      ? { reason: "on_untouched: allow" }
      : undefined;
  };
  const waived: Waived = { hosts: [], uncovered: [] };
  for (const host of hosts) {
    const waiver = waiverOf(host);
    const marked = { ...host, waiver: isWaivable(host) ? waiver : undefined };
    waived.hosts.push(marked);
    if (!waiver) waived.uncovered.push(marked);
  }
  return waived;
}

function subjectOf({ hosts, owner }: Waiver): string {
  return `The waiver for \`${hosts.join(", ")}\`${owner ? ` (owner \`${owner}\`)` : ""}`;
}

function lapseProblems(waiver: Waiver, hosts: readonly Host[], now: Date, past?: Past): Problem[] {
  const { max_unseen, place } = waiver;
  if (max_unseen === undefined || daysLeft(waiver, now) <= 0) return [];
  const absent = hosts.filter(isGap).filter(coverOf(waiver));
  if (absent.length > 0 && !past) {
    const message = `${subjectOf(waiver)} has a \`max_unseen\`, which cannot be checked without the history.`;
    const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
    return [warning("unused-setting", message, fix, { place })];
  }
  const lapsed = namesOf(absent.filter((host) => !host.waiver && hasLapsed(waiver, host, now, past?.lastSeen)));
  if (lapsed.length === 0) return [];
  return [
    warning(
      "waiver-lapsed",
      `${subjectOf(waiver)} no longer covers ${count(lapsed.length, "host")} (${listed(lapsed)}), not reached for over ${duration(max_unseen)}.`,
      "Bring the hosts back or take them out of the inventory. If so long an absence is expected, raise `max_unseen`.",
      { hosts: lapsed, place },
    ),
  ];
}

/** A changed key is not an absence. It may be another machine. */
function hostKeyProblems(waiver: Waiver, hosts: readonly Host[]): Problem[] {
  const suspects = waiver.causes?.length
    ? []
    : hosts.filter((host) => host.cause === "host-key" && host.waiver?.reason === waiver.reason);
  const names = suspects.length > 0 ? namesOf(suspects.filter(coverOf(waiver))) : [];
  if (names.length === 0) return [];
  return [
    warning(
      "waived-host-key",
      `${subjectOf(waiver)} covers ${count(names.length, "host")} (${listed(names)}) that answered with an unknown or changed host key.`,
      "Verify the key. To cover only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`; listing `host-key` there accepts this.",
      { hosts: names, place: waiver.place },
    ),
  ];
}

function expiryProblems(waiver: Waiver, hosts: readonly Host[], now: Date): Problem[] {
  const left = daysLeft(waiver, now);
  if (left > NOTICE_DAYS) return [];
  const subject = subjectOf(waiver);
  const extras = { place: waiver.place, hosts: namesOf(hosts.filter(isWaivable).filter(coverOf(waiver))) };
  const fix = "Bring the hosts back and remove the waiver, or move its `until`.";
  return left > 0
    ? [warning("waiver-expiring", `${subject} ends on ${waiver.until}: ${count(left, "day")} left.`, fix, extras)]
    : [warning("waiver-expired", `${subject} ended on ${waiver.until}, and waives nothing.`, fix, extras)];
}

/** Warns of waivers and groups that have no effect any more, or soon will have none. */
export function policyUpkeep(
  hosts: readonly Host[],
  roster: Roster | undefined,
  policy: Policy,
  now: Date,
  past?: Past,
): Problem[] {
  const problems = policy.waivers.flatMap((waiver) => [
    ...expiryProblems(waiver, hosts, now),
    ...lapseProblems(waiver, hosts, now, past),
    ...hostKeyProblems(waiver, hosts),
  ]);
  if (!roster) return problems;
  const groups = unique([...roster.groups, ...hosts.flatMap((host) => host.groups)]);
  const names = new Set(["all", ...groups, ...roster.hosts.keys(), ...namesOf(hosts)]);
  const fix = "Correct the name in the policy, or remove it.";
  for (const { hosts: terms, place } of policy.waivers) {
    for (const term of terms) {
      if (names.has(term) || (isGlob(term) && [...names].some(matcherOf([term])))) continue;
      const message = `The waiver for \`${term}\` matches no host or group.${didYouMean(term, names)}`;
      problems.push(warning("unmatched-policy", message, fix, { place }));
    }
  }
  const populated = new Set(["all", ...[...roster.hosts.values()].flat(), ...hosts.flatMap((host) => host.groups)]);
  // A dynamic inventory drops a group along with its last host.
  const isScaledToZero = ({ ephemeral, min_coverage }: GroupPolicy): boolean =>
    ephemeral === true && min_coverage === undefined;
  for (const { name, place } of policy.groups.filter((group) => !populated.has(group.name) && !isScaledToZero(group))) {
    const message = `The policy's group \`${name}\` has no host in the inventory.${didYouMean(name, populated)}`;
    problems.push(warning("unmatched-policy", message, fix, { place }));
  }
  return problems;
}
