import { isDeepStrictEqual } from "node:util";
import { unique } from "../model/collections.js";
import type { Member } from "../model/past.js";
import { idsIn, toRanges } from "../model/ranges.js";
import type { Host } from "../model/report.js";
import { isGap, isReached } from "../model/status.js";
import { namesOf } from "../model/words.js";
import { type Audience, type Condition, conditionsIn, isDarkTopic, type Situation, wasCutShort } from "./conditions.js";
import { claimedBy, keyOf, ownerFinder } from "./outages.js";
import type { ToldEntry } from "./told.js";

export interface News {
  change: "began" | "joined" | "ended";
  /** Once it has ended, with the hosts that it had last. */
  condition: Condition;
  /** The entry as it is stored, or as it was before it ended. */
  entry: ToldEntry;
  joined: Member[];
}

/** What one job does to one condition of one channel. An entry that is unset is not stored. */
export interface Step {
  topic: ToldEntry["topic"];
  before?: ToldEntry;
  after?: ToldEntry;
  news?: News;
  /** What to store in place of `after`, if the news cannot be delivered. */
  ifUndelivered?: ToldEntry;
}

/** The hosts of an open condition that this job cannot clear, since it did not look at them as the first job did. */
function heldHosts(entry: ToldEntry, { members, tried, job }: Situation): Member[] {
  const claimed = claimedBy(entry, members);
  // Jobs may have different policies. A waiver or a deadline is new only to a job that has found the condition.
  const isStranger = !entry.found_by.includes(job);
  switch (entry.topic.kind) {
    case "overdue":
      return claimed.filter(({ host }) => isStranger && (host.last_converged ?? "") < entry.grown);
    case "changed": {
      const seen = new Set(namesOf(tried.filter(({ status, work }) => status === "ok" && work)));
      return claimed.filter(({ host }) => !seen.has(host.name));
    }
    case "failure": {
      const wasPlayed = (host: Host): boolean =>
        isReached(host) && !host.check_mode && (host.status !== "answered" || host.work !== undefined);
      const seen = new Set(namesOf(job === "preflight" || job === "check" ? tried : tried.filter(wasPlayed)));
      const isUnwell = ({ host }: Member): boolean => host.status === "failed" || host.converged === false;
      return claimed.filter((member) => !seen.has(member.host.name) && isUnwell(member));
    }
    default:
      return claimed.filter(({ host, playStreak }) =>
        isGap(host) ? isStranger && host.waiver !== undefined : playStreak > 0,
      );
  }
}

function speaksOf(situation: Situation, { kind, name }: ToldEntry["topic"]): boolean {
  if (kind === "failure") return name === situation.job;
  return !wasCutShort(situation) && (kind !== "changed" || name === situation.job);
}

function startOf({ topic, members }: Condition, now: string): string {
  const dates = members.flatMap(({ host }) =>
    topic.kind === "overdue" ? (host.due ?? []) : isDarkTopic(topic) ? (host.dark_since ?? []) : [],
  );
  return dates.sort()[0] ?? now;
}

const rangesOf = (members: readonly Member[]): string => toRanges(members.map(({ id }) => id));

function stepOfPresent(condition: Condition, before: ToldEntry | undefined, situation: Situation, after: number): Step {
  const { topic } = condition;
  const { time, job, runId } = situation;
  const known = idsIn(before?.ids);
  const joined = condition.members.filter(({ id }) => !known.has(id));
  const entry: ToldEntry = {
    topic,
    state: "told",
    ids: rangesOf([...condition.members, ...(before ? heldHosts(before, situation) : [])]),
    since: before?.since ?? startOf(condition, time),
    grown: before && joined.length === 0 ? before.grown : time,
    found_by: unique([...(before?.found_by ?? []), job]),
  };
  const step = { topic, before, after: entry };
  if (before?.state === "told") {
    if (joined.length === 0) return step;
    return { ...step, news: { change: "joined", condition, entry, joined }, ifUndelivered: before };
  }
  // A dark host has a streak, and is in a condition only once that is long enough.
  const runs = unique([...(before?.runs ?? []), runId]);
  if (before?.state !== "unsent" && !isDarkTopic(topic) && runs.length < after)
    return { ...step, after: { ...entry, state: "waiting", runs } };
  const news: News = { change: "began", condition, entry, joined: [] };
  return { ...step, news, ifUndelivered: { ...entry, state: "unsent" } };
}

function stepOfAbsent(before: ToldEntry, situation: Situation): Step {
  const { topic } = before;
  const held = heldHosts(before, situation);
  if (held.length > 0) return { topic, before, after: { ...before, ids: rangesOf(held) } };
  if (before.state === "waiting") return { topic, before };
  // Even if its start was never delivered: the request may have arrived, and people should hear that it happened.
  const members = claimedBy(before, situation.members);
  const ownersOf = ownerFinder(situation.policy);
  const condition = { topic, members, owners: unique(members.flatMap(({ host }) => ownersOf(host))) };
  return { topic, before, news: { change: "ended", condition, entry: before, joined: [] }, ifUndelivered: before };
}

/** Sets the conditions that hold now against those that a channel already has. Gives only the steps that do something. */
export function stepsFor(situation: Situation, open: readonly ToldEntry[], audience: Audience): Step[] {
  const present = conditionsIn(situation, open, audience);
  const entries = new Map(open.map((entry) => [keyOf(entry.topic), entry]));
  const presentKeys = new Set(present.map(({ topic }) => keyOf(topic)));
  const absent = open.filter(({ topic }) => !presentKeys.has(keyOf(topic)) && speaksOf(situation, topic));
  return [
    ...present.map((one) => stepOfPresent(one, entries.get(keyOf(one.topic)), situation, audience.after)),
    ...absent.map((entry) => stepOfAbsent(entry, situation)),
  ].filter(({ news, before, after }) => news || !isDeepStrictEqual(before, after));
}
