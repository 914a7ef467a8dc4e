import { type Evidence, found, type Roster } from "../model/evidence.js";
import { inventoryName } from "../model/host-name.js";
import type { ExpectedHosts, Policy } from "../model/policy.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem, Report } from "../model/report/report.js";
import { indexBy, unique } from "../util/collections.js";
import { count, listed } from "../util/words.js";
import { inventoryNames } from "./thresholds.js";
import { currentWaivers, waiverFinder } from "./waivers.js";

/** A listed host takes memory in every output, so any beyond this many are only counted. */
const MOST_LISTED = 10_000;
const BATCH = 1000;
const MOST_HINTS = 3;

/** The hosts that `expected_hosts` names and the inventory does not. */
export interface Absent {
  /** The inventory was held against a list. */
  wasChecked?: boolean;
  hosts: Host[];
  unlisted: { missing: number; waived: number };
  problems: Problem[];
}

export const NONE_ABSENT: Absent = { hosts: [], unlisted: { missing: 0, waived: 0 }, problems: [] };

/** Only the inventory can tell a table with no header from a list with several names on a line. */
function tableProblem(
  { wideRows = [], place }: ExpectedHosts,
  present: ReadonlySet<string>,
  { enforce }: Policy,
): Problem | undefined {
  const columns = (wideRows[0] ?? []).map((_, index) => wideRows.flatMap((cells) => cells[index] ?? []));
  const foreign = columns.find((cells) => cells.length === wideRows.length && !cells.some((cell) => present.has(cell)));
  return (
    foreign &&
    (enforce ? failure : warning)(
      "missing",
      `The \`expected_hosts\` file ${place.file} looks like a table with no header: one of its columns (${listed(unique(foreign), 3)}) has no host of the inventory.`,
      "Head the column of host names `hostname`, or list one name a line.",
      { place },
    )
  );
}

/** An unlisted host has no cause, and the history keeps no dates for it. */
function countWaived(names: readonly string[], policy: Policy, now: Date): number {
  const waivers = currentWaivers(policy.waivers, now).filter(
    ({ causes, max_unseen }) => !causes?.length && !max_unseen,
  );
  let waived = 0;
  for (let start = 0; start < names.length && waivers.length > 0; start += BATCH) {
    // A finder remembers every name that it has seen.
    const waiversOf = waiverFinder(waivers);
    waived += names.slice(start, start + BATCH).filter((name) => waiversOf({ name, groups: [] }).length > 0).length;
  }
  return waived;
}

function unlistedProblem({ missing, waived }: Absent["unlisted"], policy: Policy): Problem {
  const raise = missing > waived && policy.enforce ? failure : warning;
  return raise(
    "missing",
    `${count(MOST_LISTED + missing, "host")} in \`expected_hosts\` are not in the inventory. Only the first ${count(MOST_LISTED, "host")} are listed.`,
    "Check that the file is meant for this inventory. A waiver accepts the hosts that are not listed; `min_coverage` does not.",
    { place: policy.expected?.place },
  );
}

/** The listed hosts that the inventory has under another name: each address leads to one host on either side. */
function matchedByAddress({ addresses }: ExpectedHosts, roster?: Roster): Set<string> {
  if (!addresses || !roster?.addresses) return new Set();
  const inInventory = indexBy(roster.addresses, ([, address]) => [address]);
  const matched = [...indexBy(addresses, ([, address]) => [address])].flatMap(([address, listed]) => {
    const own = inInventory.get(address) ?? [];
    // A host that the list has by name is not also another one.
    const isFree = own.length === 1 && !own.some(([name]) => addresses.has(name));
    return isFree && listed.length === 1 ? listed.map(([name]) => name) : [];
  });
  return new Set(matched);
}

export function absentHosts({ hosts, roster }: Evidence, policy: Policy, now: Date): Absent {
  const { expected } = policy;
  if (!expected) return NONE_ABSENT;
  const inRoster = [...(roster?.hosts ?? [])].map(([name, groups]) => ({ name, groups }));
  const known = [...inRoster, ...hosts].flatMap((host) => [host.name, inventoryName(host)]);
  const present = new Set([...known, ...matchedByAddress(expected, roster)]);
  const ambiguity = tableProblem(expected, present, policy);
  if (ambiguity) return { ...NONE_ABSENT, problems: [ambiguity] };

  const names = expected.names.filter((name) => !present.has(name));
  const finding = found("missing", "none", "listed in `expected_hosts`, but not in the inventory");
  const listedHosts = names
    .splice(0, MOST_LISTED)
    .map((name) => ({ name, ...finding, groups: [], source: expected.place }));
  const unlisted = { missing: names.length, waived: countWaived(names, policy, now) };
  const problems = names.length > 0 ? [unlistedProblem(unlisted, policy)] : [];
  return { wasChecked: true, hosts: listedHosts, unlisted, problems };
}

export function withUnlisted(counts: Report["counts"], { unlisted }: Absent): Report["counts"] {
  return {
    ...counts,
    targeted: counts.targeted + unlisted.missing,
    missing: counts.missing + unlisted.missing,
    waived: counts.waived + unlisted.waived,
  };
}

/** A name without its case and domain. An IPv4 address stays whole. */
function shortName(name: string): string {
  return /^[\d.]+$/.test(name) ? name : name.toLowerCase().replace(/\..*/s, "");
}

/** Adds to a problem of missing hosts the names in the inventory that differ from theirs only in case or domain. */
export function withLikelyMatches(problem: Problem, { hosts, roster }: Evidence, { expected }: Policy): Problem {
  if (problem.code !== "missing" || !expected) return problem;
  const inventory = inventoryNames(hosts, roster);
  const absent = problem.hosts.filter((name) => !inventory.has(name));
  // A host that the file also names is not another one's match.
  for (const name of expected.names) inventory.delete(name);
  const alike = indexBy(inventory, (name) => [shortName(name)]);
  const hints = absent.flatMap((name) => {
    const candidates = alike.get(shortName(name)) ?? [];
    const match = candidates.find((other) => other.toLowerCase() === name.toLowerCase()) ?? candidates[0];
    return match === undefined ? [] : `\`${match}\` for \`${name}\``;
  });
  if (hints.length === 0) return problem;
  return {
    ...problem,
    message: `${problem.message} Did you mean ${listed(hints, MOST_HINTS)}?`,
    fix: `Write the names as the inventory does, with the same case and domain. If they are other hosts: ${problem.fix}`,
  };
}
