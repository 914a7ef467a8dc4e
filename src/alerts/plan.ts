import type { Member } from "../history/fleet/fleet.js";
import type { LogEntry } from "../history/format/notification-log.js";
import type { NotificationEvent } from "../model/notification.js";
import type { Host } from "../model/report/report.js";
import { isGap, isReached } from "../model/status.js";
import { unique } from "../util/collections.js";
import { idsIn, toRanges } from "../util/ranges.js";
import { namesOf } from "../util/words.js";
import type { Alert, JobResult, Route } from "./alert.js";
import { isDarkTopic, keyOf, membersOf, ownerFinder, wasCutShort } from "./alert.js";
import { firing } from "./firing.js";

/** What one job does to one alert of one channel. */
export interface Step {
  /** Once it is resolved, with the hosts that it had last. */
  alert: Alert;
  isFiring: boolean;
  /** Its entry in the notification log, as it was and as it is to be. */
  before?: LogEntry;
  after?: LogEntry;
  /** What the channel is to be sent, if anything. */
  change?: NotificationEvent["change"];
  joined: Member[];
  /** Its entry for as long as that message may not have arrived. */
  untilSent?: LogEntry;
}

/** The hosts of an open alert that this job cannot clear, since it did not look at them as the first job did. */
function heldHosts(entry: LogEntry, { members, tried, job, onlyLooks }: JobResult): Member[] {
  const listed = membersOf(entry, members);
  const inPlays = listed.filter(({ state }) => state.plays !== "dropped");
  // Another job may have a laxer policy, which must not end this alert.
  const raisedByOtherJob = !entry.found_by.includes(job);
  const unseen = (isSeen: (host: Host) => boolean): Member[] => {
    const seen = new Set(namesOf(tried.filter(isSeen)));
    // No waiver covers a failed task.
    return inPlays.filter(
      ({ host, isWaived }) =>
        !seen.has(host.name) && !(isWaived && entry.topic.code !== "failed" && host.status !== "failed"),
    );
  };
  switch (entry.topic.kind) {
    case "overdue":
      return listed.filter(
        ({ host }) => raisedByOtherJob && (!host.converged || (host.last_converged ?? "") < entry.grown),
      );
    case "changed":
      return unseen(({ status, work }) => status === "ok" && work !== undefined);
    case "failure": {
      const wasPlayed = (host: Host): boolean =>
        isReached(host) &&
        !host.check_mode &&
        (host.status !== "answered" || (host.work ?? host.updates) !== undefined);
      return unseen((host) => onlyLooks || wasPlayed(host)).filter(
        ({ host }) => host.status === "failed" || host.converged === false,
      );
    }
    default:
      return inPlays.filter(({ host, state, isWaived }) =>
        isGap(host)
          ? raisedByOtherJob && host.waiver !== undefined
          : state.playStreak > 0 && (raisedByOtherJob || !isWaived),
      );
  }
}

function canResolve(result: JobResult, { topic: { kind, name, code }, ids }: LogEntry): boolean {
  if (wasCutShort(result)) return false;
  if (kind !== "failure" && kind !== "changed") return true;
  // A failed task with no host of the fleet is the controller's.
  if (code === "failed" && ids === "" && result.isWithoutController) return false;
  return [result.job, ...(result.alsoFor ?? [])].includes(name);
}

function startOf({ topic, members }: Alert, now: string): string {
  const dates = members.flatMap(({ host }) =>
    topic.kind === "overdue" ? (host.due ?? []) : isDarkTopic(topic) ? (host.dark_since ?? []) : [],
  );
  return dates.sort()[0] ?? now;
}

const rangesOf = (members: readonly Member[]): string => toRanges(members.map(({ id }) => id));

function stepOfFiring(alert: Alert, before: LogEntry | undefined, result: JobResult, route: Route): Step {
  const { topic } = alert;
  const { time, job, runId } = result;
  const known = idsIn(before?.ids);
  const joined = alert.members.filter(({ id }) => !known.has(id));
  const after: LogEntry = {
    topic,
    key: before?.key ?? keyOf(topic),
    state: "sent",
    ids: rangesOf([...alert.members, ...(before ? heldHosts(before, result) : [])]),
    since: before?.since ?? startOf(alert, time),
    grown: before && joined.length === 0 ? before.grown : time,
    found_by: unique([...(before?.found_by ?? []), job]),
  };
  const step = { alert, isFiring: true, before, after, joined: [] };
  if (before?.state === "sent")
    return joined.length === 0 ? step : { ...step, change: "joined", joined, untilSent: before };
  // A dark host has a streak, and fires only once that is long enough.
  const runs = unique([...(before?.runs ?? []), runId]);
  if (before?.state !== "sending" && !isDarkTopic(topic) && !route.isForHosts && runs.length < route.after)
    return { ...step, after: { ...after, state: "pending", runs } };
  return { ...step, change: "began", untilSent: { ...after, state: "sending" } };
}

function stepOfQuiet(before: LogEntry, result: JobResult): Step {
  const members = membersOf(before, result.members);
  const ownersOf = ownerFinder(result.policy);
  const alert = { topic: before.topic, members, owners: unique(members.flatMap(({ host }) => ownersOf(host))) };
  const step = { alert, isFiring: false, before, joined: [] };
  const held = heldHosts(before, result);
  if (held.length > 0) return { ...step, after: { ...before, ids: rangesOf(held) } };
  // Even if its start was never delivered: the request may have arrived, and people should hear that it happened.
  return before.state === "pending" ? step : { ...step, change: "ended", untilSent: before };
}

/** An entry with no code stands for whatever failure its job had. It is the same alert as one on the same hosts. */
function standsFor({ topic, ids }: LogEntry, alert: Alert): boolean {
  if (
    topic.kind !== "failure" ||
    topic.code !== undefined ||
    keyOf(topic) !== keyOf({ ...alert.topic, code: undefined })
  )
    return false;
  return ids === "" ? alert.members.length === 0 : membersOf({ ids }, alert.members).length > 0;
}

/** Sets what is firing against what a channel has been sent. Those that fire come first. */
export function plan(result: JobResult, open: readonly LogEntry[], route: Route): Step[] {
  const quiet = new Set(open);
  const steps = firing(result, open, route).map((alert) => {
    const before =
      open.find(({ topic }) => keyOf(topic) === keyOf(alert.topic)) ??
      [...quiet].find((entry) => standsFor(entry, alert));
    if (before) quiet.delete(before);
    return stepOfFiring(alert, before, result, route);
  });
  return [
    ...steps,
    ...[...quiet].filter((entry) => canResolve(result, entry)).map((entry) => stepOfQuiet(entry, result)),
  ];
}
