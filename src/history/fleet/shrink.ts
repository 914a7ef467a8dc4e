import { found } from "../../model/evidence.js";
import { DEFAULT_MAX_SHRINK, isEphemeral, type Policy } from "../../model/policy.js";
import { warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { count, listed, namesOf, number } from "../../util/words.js";
import { HostTable } from "../format/append.js";
import type { HostEntry, Series } from "../format/schema.js";

export interface RosterCheck {
  runId: string;
  time: string;
  acceptShrink?: number;
  /** The workflow, job and mode that this run belongs to. */
  source: string;
}

export interface CheckedRoster {
  series: Series;
  problems: Problem[];
  /** How large the loss is, and what follows from it, in sentences. */
  loss?: string;
}

const MOST_FORMER_GROUPS = 20;

type Spent = NonNullable<Series["roster"]>["spent"];

/** Gone from the inventory, and not yet accepted as gone. */
export function hasLeft({ inventory }: HostEntry): boolean {
  return inventory === "left" || inventory === "missing";
}

/** Ephemeral hosts are left out: they would lower the percentage that has left, and keep changing the count to accept. */
function sizeOf(hosts: readonly HostEntry[], policy: Policy): number {
  return hosts.filter((entry) => entry.inventory === "present" && !isEphemeral(entry, policy)).length;
}

function formerGroups(entry: HostEntry, groups: readonly string[], until: string): HostEntry["former_groups"] {
  const left = entry.groups.filter((group) => !groups.includes(group)).map((group) => ({ group, until }));
  const all = [...(entry.former_groups ?? []), ...left].filter(({ group }) => !groups.includes(group));
  return all.length > 0 ? all.slice(-MOST_FORMER_GROUPS) : undefined;
}

function retire(entry: HostEntry): void {
  entry.inventory = "retired";
}

/**
 * An `accept_shrink` works once. It is held as spent for each job that goes on giving it, and is freed when that job
 * runs without it, so that the same count can be accepted again on purpose.
 */
function spend(spent: Spent, { acceptShrink, source }: RosterCheck, isAccepted: boolean): Spent {
  const others = spent.filter(({ by }) => by !== source);
  const isSpent = isAccepted || spent.some(({ count }) => count === acceptShrink);
  return acceptShrink !== undefined && isSpent ? [...others, { count: acceptShrink, by: source }] : others;
}

function refusalOf({ acceptShrink }: RosterCheck, size: number, isSpent: boolean): string {
  if (acceptShrink === undefined) return "";
  if (acceptShrink !== size || !isSpent)
    return ` \`accept_shrink: ${acceptShrink}\` is not the inventory's host count, so it accepts nothing.`;
  return ` \`accept_shrink: ${acceptShrink}\` has accepted an earlier roster, and accepts no other until this job has run once without it.`;
}

/** Notes the hosts that have joined the inventory, and those that have left it. */
export function withRoster(
  series: Series,
  inventory: ReadonlyMap<string, string[]>,
  policy: Policy,
  check: RosterCheck,
  local: readonly string[] = [],
): Series {
  const table = new HostTable(series.hosts);
  const isLocal = new Set(local);
  const run = { run: check.runId, time: check.time };
  const leaving = table.entries.filter((entry) => entry.inventory === "present" && !inventory.has(entry.name));
  for (const entry of leaving) Object.assign(entry, { inventory: "left", left: run, joined: undefined });
  for (const [name, groups] of inventory) {
    const entry = table.entry(name);
    Object.assign(entry, {
      former_groups: formerGroups(entry, groups, check.time),
      groups,
      local: isLocal.has(name) || undefined,
      joined: entry.inventory !== "present" && leaving.length > 0 ? run : entry.joined,
      inventory: "present",
      left: undefined,
    });
  }
  for (const entry of table.entries) if (hasLeft(entry) && isEphemeral(entry, policy)) retire(entry);
  return { ...series, hosts: table.entries };
}

/** Sets the hosts that have left against the size of the inventory since it was last accepted. */
export function checkShrink(series: Series, policy: Policy, check: RosterCheck): CheckedRoster {
  const hosts = new HostTable(series.hosts).entries;
  const whole = hosts.filter((entry) => entry.inventory === "present").length;
  const gone = hosts.filter(hasLeft);
  const size = sizeOf(hosts, policy);
  const before = series.roster ?? { accepted: check.time, peak: size, spent: [] };
  const isSpent = before.spent.some(({ count, by }) => count === check.acceptShrink && by === check.source);
  const isAccepted = !isSpent && (check.acceptShrink === size || check.acceptShrink === whole);
  const spent = spend(before.spent, check, isAccepted);
  if (isAccepted) {
    gone.forEach(retire);
    return {
      series: { ...series, hosts, roster: { ...before, accepted: check.time, peak: size, spent } },
      problems: [],
    };
  }

  // The peak falls only where a group has since been declared ephemeral.
  const peak = Math.min(Math.max(before.peak, size), size + gone.length);
  const most = policy.max_shrink ?? DEFAULT_MAX_SHRINK;
  const isTripped = 100 * gone.length > most * peak || gone.some((entry) => entry.inventory === "missing");
  if (isTripped) for (const entry of gone) entry.inventory = "missing";
  const checked = { ...series, hosts, roster: { ...before, peak, spent } };
  const named = namesOf(isTripped ? gone : gone.filter(({ left }) => left?.run === check.runId));
  if (named.length === 0) return { series: checked, problems: [] };

  const share = `${number(gone.length)} of ${number(peak)} since the roster was accepted on ${before.accepted.slice(0, 10)}`;
  // A loss that went above the limit stands until it is accepted, though some of its hosts may be back.
  const effect = !isTripped
    ? `Above \`max_shrink\` (${most}%) they will count as missing.`
    : 100 * gone.length > most * peak
      ? `That is above \`max_shrink\` (${most}%), so they count as missing.`
      : `They count as missing, since an earlier loss went above \`max_shrink\` (${most}%) and has not been accepted.`;
  const loss = `that makes ${share}. ${effect}${refusalOf(check, size, isSpent)}`;
  const problem = warning(
    "hosts-left",
    `${count(named.length, "host")} (${listed(named)}) ${named.length === 1 ? "has" : "have"} left the inventory: ${loss}`,
    `Look for an inventory source that lost them. If they are gone for good, \`accept_shrink: ${size}\` accepts it.`,
    { hosts: named },
  );
  return { series: checked, problems: [problem], loss };
}

/** The hosts that the shrink guard holds as missing, without any that this run has heard from. */
export function missingHosts({ series, loss }: CheckedRoster, heardOf: ReadonlySet<string>, policy: Policy): Host[] {
  const accept = `\`accept_shrink: ${sizeOf(series.hosts, policy)}\``;
  const finding = found(
    "missing",
    "none",
    `gone from the inventory${loss ? `, and ${loss}` : "."} If they are gone for good, ${accept} accepts it`,
  );
  return series.hosts
    .filter((entry) => entry.inventory === "missing" && !heardOf.has(entry.name) && !isEphemeral(entry, policy))
    .map(({ name, groups }) => ({ name, ...finding, groups }));
}
