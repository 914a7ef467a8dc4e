import { ensure, indexBy, unique } from "../model/collections.js";
import type { Member } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import { idsIn } from "../model/ranges.js";
import type { Host, Segment } from "../model/report.js";
import { isGap } from "../model/status.js";
import { darkSegments } from "../verdict/segments.js";
import { waiverOwners } from "../verdict/waivers.js";

/** For one scope. The last of them takes every segment that is left over. */
export const MOST_OPEN_ISSUES = 10;

/** What an issue is about: a segment, one owner's hosts that are in no segment, one owner's overdue hosts, or all that did not fit. */
export interface Topic {
  kind: Segment["kind"] | "owner" | "overdue" | "overflow";
  name: string;
}

/** What an issue says of itself. */
export interface Claim {
  topic: Topic;
  /** The ids of its hosts, as ranges. */
  ids: string;
}

export interface Outage {
  topic: Topic;
  members: Member[];
  owners: string[];
  /** What the hosts have in common, while it holds for the whole segment. */
  finding?: string;
}

/** What became of the hosts of an issue that has none left. */
export interface HostChanges {
  recovered: number;
  converged: number;
  /** They are no longer overdue, since their deadline has moved. */
  extended: number;
  waived: number;
  moved: number;
  gone: number;
}

const OVERFLOW: Topic = { kind: "overflow", name: "" };

export function keyOf({ kind, name }: { kind: string; name: string }): string {
  return `${kind}:${name}`;
}

export function claimedBy({ ids }: Pick<Claim, "ids">, members: readonly Member[]): Member[] {
  const claimed = idsIn(ids);
  return members.filter(({ id }) => claimed.has(id));
}

function liesIn({ groups, subnet, via }: Host, { kind, name }: Topic): boolean {
  return kind === "group" ? groups.includes(name) : name === (kind === "subnet" ? subnet : kind === "bastion" && via);
}

export function isDark({ host }: Pick<Member, "host">): boolean {
  return isGap(host) && !host.waiver;
}

/** The owners of the host's groups; failing those, of a waiver that has stopped covering it; failing that, of `all`. */
export function ownerFinder(policy: Policy): (host: Host) => string[] {
  const ofWaivers = waiverOwners(policy);
  const ofGroups = (groups: readonly string[]): string[] =>
    policy.groups.flatMap(({ name, owner }) => (owner && groups.includes(name) ? [owner] : []));
  return (host) =>
    [ofGroups(host.groups.filter((name) => name !== "all")), ofWaivers(host), ofGroups(["all"])].find(
      (owners) => owners.length > 0,
    ) ?? [];
}

/** The issues that should be open, given those that are. Segments are found among all hosts, and only those that `isWanted` takes are listed. */
export function planOutages(
  members: readonly Member[],
  open: readonly Claim[],
  policy: Policy,
  after: number,
  isWanted: (member: Member) => boolean = () => true,
): Outage[] {
  const ownersOf = ownerFinder(policy);
  const segments = darkSegments(members.map(({ host }) => host));
  const segmentOf = new Map(segments.flatMap(({ segment, hosts }) => hosts.map((host) => [host, segment] as const)));
  const dark = members.filter((member) => (isDark(member) || member.host.overdue) && isWanted(member));
  const homeOf = new Map(open.flatMap((claim) => claimedBy(claim, dark).map(({ id }) => [id, claim.topic] as const)));
  const topicOf = (member: Member): Topic | undefined => {
    const { id, host } = member;
    const known = homeOf.get(id);
    const home = known?.kind === "overdue" ? undefined : known;
    if (!isDark(member) || (!home && host.streak < after)) {
      if (!host.overdue) return undefined;
      return home?.kind === "overflow" ? home : { kind: "overdue", name: ownersOf(host)[0] ?? "" };
    }
    // A segment that has partly recovered is a segment no more, but its issue must stay until the rest have.
    if (home && home.kind !== "owner" && home.kind !== "runner") return home;
    const around = open.find(({ topic }) => liesIn(host, topic))?.topic;
    return segmentOf.get(host) ?? around ?? { kind: "owner", name: ownersOf(host)[0] ?? "" };
  };
  const wanted = new Map<string, Pick<Outage, "topic" | "members">>();
  for (const member of dark) {
    const topic = topicOf(member);
    if (topic) ensure(wanted, keyOf(topic), () => ({ topic, members: [] })).members.push(member);
  }

  // Issues that are open keep their place; of the new ones, the largest go first.
  const isOpen = new Set(open.map(({ topic }) => keyOf(topic)));
  const rank = ({ topic }: Pick<Outage, "topic">): number => Number(isOpen.has(keyOf(topic)));
  const ordered = [...wanted.values()]
    .filter(({ topic }) => topic.kind !== "overflow")
    .sort((a, b) => rank(b) - rank(a) || b.members.length - a.members.length);
  const spilled = [wanted.get(keyOf(OVERFLOW)), ...ordered.splice(MOST_OPEN_ISSUES - 1)].flatMap(
    (outage) => outage?.members ?? [],
  );
  if (spilled.length > 0) ordered.push({ topic: OVERFLOW, members: spilled.sort((a, b) => a.id - b.id) });
  return ordered.map(({ topic, members: own }) => ({
    topic,
    members: own,
    owners: unique(own.flatMap(({ host }) => ownersOf(host))),
    finding: segments.find(({ segment }) => keyOf(segment) === keyOf(topic))?.claim,
  }));
}

/** Whether only a probe has reached some of the hosts. Closing the issue now would let the playbook that follows open it again, on every run. */
export function awaitsProof(claim: Claim, members: readonly Member[]): boolean {
  return claimedBy(claim, members).some(({ isOnlyProbed }) => isOnlyProbed);
}

/** The hosts of an outage that its issue does not list yet. */
export function newcomers(claim: Claim, { members }: Outage): Member[] {
  const listed = new Set(claimedBy(claim, members));
  return members.filter((member) => !listed.has(member));
}

export function hostChangesOf(claim: Claim, members: readonly Member[]): HostChanges {
  const known = claimedBy(claim, members);
  const changeOf = ({ host }: Member): keyof HostChanges => {
    if (claim.topic.kind === "overdue") return host.overdue ? "moved" : host.converged ? "converged" : "extended";
    if (isDark({ host }) || (host.overdue && isGap(host))) return "moved";
    return isGap(host) ? "waived" : "recovered";
  };
  const byChange = indexBy(known, (member) => [changeOf(member)]);
  const all = idsIn(claim.ids).size;
  const amountOf = (change: keyof HostChanges): number => byChange.get(change)?.length ?? 0;
  return {
    recovered: amountOf("recovered"),
    converged: amountOf("converged"),
    extended: amountOf("extended"),
    waived: amountOf("waived"),
    moved: amountOf("moved"),
    gone: all - known.length,
  };
}
