import type { Roster } from "../model/evidence.js";
import type { GroupPolicy, Policy, Waiver } from "../model/policy.js";
import type { Prior } from "../model/prior.js";
import { warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { fallsShort, isGap } from "../model/status.js";
import { indexBy, unique, withFields } from "../util/collections.js";
import { TermIndex } from "../util/term-index.js";
import { count, didYouMean, duration, listed, namesOf } from "../util/words.js";

const DAY = 86_400_000;
const NOTICE_DAYS = 14;
/** A hint compares a name with every host, so only the first unmatched names get one. */
const MOST_HINTS = 20;

/** Finds the waivers that name a host or one of its groups, in the policy's order. */
export function waiverFinder(waivers: readonly Waiver[]): (host: Pick<Host, "name" | "groups">) => Waiver[] {
  if (waivers.length === 0) return () => [];
  const byTerm = indexBy(waivers.entries(), ([, waiver]) => waiver.hosts);
  const index = new TermIndex(byTerm.keys());
  return ({ name, groups }) => {
    const terms = ["all", ...[name, ...groups].flatMap((one) => index.matching(one))];
    const entries = unique(terms.flatMap((term) => byTerm.get(term) ?? []));
    return entries.sort(([a], [b]) => a - b).map(([, waiver]) => waiver);
  };
}

/** A host with nothing wrong has no cause, and any waiver that names it keeps it out of the thresholds. */
function coversCause({ causes }: Waiver, host: Host): boolean {
  return !causes?.length || !isWaivable(host) || (host.cause !== null && causes.includes(host.cause));
}

/** The moment at which a waiver stops holding. */
export function endOf({ until }: Pick<Waiver, "until">): number {
  return until === undefined ? Number.POSITIVE_INFINITY : Date.parse(until) + DAY;
}

/** 1 on the last day on which the waiver holds. */
function daysLeft(waiver: Waiver, now: Date): number {
  return Math.ceil((endOf(waiver) - now.getTime()) / DAY);
}

/** A waiver covers an absent host, one that did not get its work, and one that a probe finds not yet set up. It never covers a failed task. */
function isWaivable(host: Host): boolean {
  return fallsShort(host) || (host.status === "failed" && host.evidence === "probe");
}

/** Whether the host is absent now, and has been for longer than the waiver allows. */
function hasLapsed({ max_unseen }: Waiver, host: Host, now: Date, lastSeen?: Prior["lastSeen"]): boolean {
  if (max_unseen === undefined || !isGap(host)) return false;
  const seen = lastSeen?.get(host.name);
  return seen !== undefined && now.getTime() - Date.parse(seen) > 1000 * max_unseen;
}

/** Finds the owners of the waivers that name a host, whether or not they still hold. */
export function waiverOwners({ waivers }: Policy): (host: Host) => string[] {
  const waiversOf = waiverFinder(waivers.filter(({ owner, packages }) => owner && !packages));
  return (host) => waiversOf(host).flatMap(({ owner }) => owner ?? []);
}

export interface Waived {
  /** All hosts, with `waiver` set on those that need one and have one. */
  hosts: Host[];
  /** The hosts that no waiver covers, which are the ones that thresholds count. */
  uncovered: Host[];
}

/** The waivers that have not run out. */
export function currentWaivers(waivers: readonly Waiver[], now: Date): Waiver[] {
  return waivers.filter((waiver) => daysLeft(waiver, now) > 0);
}

/** The waivers that cover whole hosts now. One with `packages` covers only those. */
export function hostWaivers({ waivers }: Policy, now: Date): Waiver[] {
  return currentWaivers(waivers, now).filter(({ packages }) => !packages);
}

export function applyWaivers(hosts: readonly Host[], policy: Policy, now: Date, lastSeen?: Prior["lastSeen"]): Waived {
  const waiversOf = waiverFinder(hostWaivers(policy, now));
  const waiverOf = (host: Host): Host["waiver"] => {
    const waiver = waiversOf(host).find((one) => coversCause(one, host) && !hasLapsed(one, host, now, lastSeen));
    if (waiver) return { reason: waiver.reason, owner: waiver.owner, until: waiver.until };
    return host.status === "untouched" && !host.undone && policy.on_untouched === "allow"
      ? { reason: "on_untouched: allow" }
      : undefined;
  };
  const waived: Waived = { hosts: [], uncovered: [] };
  for (const host of hosts) {
    const waiver = waiverOf(host);
    const marked = withFields(host, { waiver: isWaivable(host) ? waiver : undefined });
    waived.hosts.push(marked);
    if (!waiver) waived.uncovered.push(marked);
  }
  return waived;
}

function subjectOf({ hosts, owner, packages }: Waiver): string {
  return `The waiver for ${packages ? `\`${packages.join(", ")}\` on ` : ""}\`${hosts.join(", ")}\`${owner ? ` (owner \`${owner}\`)` : ""}`;
}

function lapseProblems(waiver: Waiver, named: readonly Host[], now: Date, lastSeen?: Prior["lastSeen"]): Problem[] {
  const { max_unseen, place } = waiver;
  if (max_unseen === undefined || daysLeft(waiver, now) <= 0) return [];
  const absent = named.filter(isGap);
  if (absent.length > 0 && !lastSeen) {
    const message = `${subjectOf(waiver)} has a \`max_unseen\`, which cannot be checked without the history.`;
    const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
    return [warning("unused-setting", message, fix, { place })];
  }
  const lapsed = namesOf(absent.filter((host) => !host.waiver && hasLapsed(waiver, host, now, lastSeen)));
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
function hostKeyProblems(waiver: Waiver, named: readonly Host[]): Problem[] {
  const suspects =
    waiver.causes?.length || waiver.packages
      ? []
      : named.filter((host) => host.cause === "host-key" && host.waiver?.reason === waiver.reason);
  const names = namesOf(suspects);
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

function expiryProblems(waiver: Waiver, named: readonly Host[], now: Date): Problem[] {
  const left = daysLeft(waiver, now);
  if (left > NOTICE_DAYS) return [];
  const subject = subjectOf(waiver);
  const extras = { place: waiver.place, hosts: namesOf(named.filter(isWaivable)) };
  const fix = `${waiver.packages ? "Install the updates" : "Bring the hosts back"} and remove the waiver, or move its \`until\`.`;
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
  lastSeen?: Prior["lastSeen"],
): Problem[] {
  const hostsOf = indexBy(hosts, waiverFinder(policy.waivers));
  const problems = policy.waivers.flatMap((waiver) => {
    const named = hostsOf.get(waiver) ?? [];
    return [
      ...expiryProblems(waiver, named, now),
      ...lapseProblems(waiver, named, now, lastSeen),
      ...hostKeyProblems(waiver, named),
    ];
  });
  if (!roster || policy.waivers.length + policy.groups.length === 0) return problems;
  const groups = unique([...roster.groups, ...hosts.flatMap((host) => host.groups)]);
  const names = new Set(["all", ...groups, ...roster.hosts.keys(), ...namesOf(hosts)]);
  const fix = "Correct the name in the policy, or remove it.";
  const index = new TermIndex(policy.waivers.flatMap((waiver) => waiver.hosts));
  const matched = new Set(policy.waivers.length > 0 ? [...names].flatMap((name) => index.matching(name)) : []);
  let hints = 0;
  const hint = (name: string, known: Set<string>): string => (++hints > MOST_HINTS ? "" : didYouMean(name, known));
  for (const { hosts: terms, place } of policy.waivers) {
    for (const term of terms.filter((one) => !matched.has(one))) {
      const message = `The waiver for \`${term}\` matches no host or group.${hint(term, names)}`;
      problems.push(warning("unmatched-policy", message, fix, { place }));
    }
  }
  const populated = new Set(["all", ...[...roster.hosts.values()].flat(), ...hosts.flatMap((host) => host.groups)]);
  // A dynamic inventory drops a group along with its last host.
  const isScaledToZero = ({ ephemeral, min_coverage }: GroupPolicy): boolean =>
    ephemeral === true && min_coverage === undefined;
  for (const { name, place } of policy.groups.filter((group) => !populated.has(group.name) && !isScaledToZero(group))) {
    const message = `The policy's group \`${name}\` has no host in the inventory.${hint(name, populated)}`;
    problems.push(warning("unmatched-policy", message, fix, { place }));
  }
  return problems;
}
