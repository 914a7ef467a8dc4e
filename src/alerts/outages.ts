import type { Member } from "../history/fleet/fleet.js";
import type { LogEntry, Topic } from "../history/format/notification-log.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report/report.js";
import { isGap } from "../model/status.js";
import { ensure, indexBy, unique } from "../util/collections.js";
import { idsIn } from "../util/ranges.js";
import { darkSegments } from "../verdict/segments.js";
import type { Alert } from "./alert.js";
import { isDark, keyOf, membersOf, ownerFinder } from "./alert.js";

/** For one scope. The last of them takes every segment that is left over. */
export const MOST_ALERTS = 10;

/** What became of the hosts of an alert that has none left. */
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

function liesIn({ groups, subnet, via }: Host, { kind, name }: Topic): boolean {
  return kind === "group" ? groups.includes(name) : name === (kind === "subnet" ? subnet : kind === "bastion" && via);
}

/** The alerts for dark and overdue hosts, given those that are open. Segments are found among all hosts, and only those that `isWanted` takes are listed. */
export function planOutages(
  members: readonly Member[],
  open: readonly LogEntry[],
  policy: Policy,
  after: number,
  isWanted: (member: Member) => boolean = () => true,
): Alert[] {
  const ownersOf = ownerFinder(policy);
  const segments = darkSegments(members.map(({ host }) => host));
  const segmentOf = new Map(segments.flatMap(({ segment, hosts }) => hosts.map((host) => [host, segment] as const)));
  const dark = members.filter((member) => (isDark(member) || member.host.overdue) && isWanted(member));
  const homeOf = new Map(open.flatMap((entry) => membersOf(entry, dark).map(({ id }) => [id, entry.topic] as const)));
  const topicOf = (member: Member): Topic | undefined => {
    const { id, host } = member;
    const known = homeOf.get(id);
    const home = known?.kind === "overdue" ? undefined : known;
    if (!isDark(member) || (!home && Math.max(host.streak, member.state.playStreak) < after)) {
      if (!host.overdue) return undefined;
      return home?.kind === "overflow" ? home : { kind: "overdue", name: ownersOf(host)[0] ?? "" };
    }
    // A segment that has partly recovered is a segment no more, but its alert must stay until the rest have.
    if (home && home.kind !== "owner" && home.kind !== "runner") return home;
    const around = open.find(({ topic }) => liesIn(host, topic))?.topic;
    return segmentOf.get(host) ?? around ?? { kind: "owner", name: ownersOf(host)[0] ?? "" };
  };
  const wanted = new Map<string, Pick<Alert, "topic" | "members">>();
  for (const member of dark) {
    const topic = topicOf(member);
    if (topic) ensure(wanted, keyOf(topic), () => ({ topic, members: [] })).members.push(member);
  }

  // Alerts that are open keep their place; of the new ones, the largest go first.
  const isOpen = new Set(open.map(({ topic }) => keyOf(topic)));
  const rank = ({ topic }: Pick<Alert, "topic">): number => Number(isOpen.has(keyOf(topic)));
  const ordered = [...wanted.values()]
    .filter(({ topic }) => topic.kind !== "overflow")
    .sort((a, b) => rank(b) - rank(a) || b.members.length - a.members.length);
  const spilled = [wanted.get(keyOf(OVERFLOW)), ...ordered.splice(MOST_ALERTS - 1)].flatMap(
    (outage) => outage?.members ?? [],
  );
  if (spilled.length > 0) ordered.push({ topic: OVERFLOW, members: spilled.sort((a, b) => a.id - b.id) });
  return ordered.map(({ topic, members: own }) => ({
    topic,
    members: own,
    owners: unique(own.flatMap(({ host }) => ownersOf(host))),
    segment: segments.find(({ segment }) => keyOf(segment) === keyOf(topic)),
  }));
}

export function hostChangesOf(entry: LogEntry, members: readonly Member[]): HostChanges {
  const known = membersOf(entry, members);
  const changeOf = (member: Member): keyof HostChanges => {
    const { host } = member;
    if (entry.topic.kind === "overdue") return host.overdue ? "moved" : host.converged ? "converged" : "extended";
    if (isDark(member) || (host.overdue && isGap(host))) return "moved";
    if (member.state.plays === "dropped") return "gone";
    return isGap(host) ? "waived" : "recovered";
  };
  const byChange = indexBy(known, (member) => [changeOf(member)]);
  const all = idsIn(entry.ids).size;
  const amountOf = (change: keyof HostChanges): number => byChange.get(change)?.length ?? 0;
  return {
    recovered: amountOf("recovered"),
    converged: amountOf("converged"),
    extended: amountOf("extended"),
    waived: amountOf("waived"),
    moved: amountOf("moved"),
    gone: all - known.length + amountOf("gone"),
  };
}
