import type { Member } from "../history/fleet/fleet.js";
import type { LogEntry, Topic } from "../history/format/notification-log.js";
import type { Policy } from "../model/policy.js";
import { isError } from "../model/problem.js";
import { hasTrait } from "../model/problem-table.js";
import type { Host, Problem } from "../model/report/report.js";
import { isGap } from "../model/status.js";
import { idsIn } from "../util/ranges.js";
import type { DarkSegment } from "../verdict/segments.js";
import { waiverOwners } from "../verdict/waivers.js";

/** Something wrong that has a start and an end. */
export interface Alert {
  topic: Topic;
  members: Member[];
  owners: string[];
  /** Of dark hosts: what they have in common, while that holds for the whole segment. */
  segment?: DarkSegment;
  /** Of a failure: its errors, and those that follow from them. */
  problems?: Problem[];
}

/** Starts the name of a job that is not the scope's own. A digest of what it played follows. */
export const OTHER_JOB = "other-";

/** What one job found in one scope. */
export interface JobResult {
  scope?: string;
  /** Names the job among those of its scope. A failure, or a change, is resolved only by the job that found it. */
  job: string;
  /** The other names whose alerts it resolves: the one that it had as another job, and that of its catch-up. */
  alsoFor?: string[];
  /** Its limit left out the plays for the controller. */
  isWithoutController?: boolean;
  /** Its settings make it a probe or a check. */
  onlyLooks: boolean;
  runId: string;
  time: string;
  policy: Policy;
  /** All the hosts of the scope, each as it was last seen. */
  members: readonly Member[];
  /** The hosts that this job tried. */
  tried: readonly Host[];
  problems: readonly Problem[];
}

/** Which alerts a channel gets, and how soon. */
export interface Route {
  owner?: string;
  after: number;
  /** It gets no failure or change, and each host is in at most one alert. */
  isForHosts?: boolean;
}

export function keyOf({ kind, name, code, task }: Topic): string {
  return [kind, name, ...(code === undefined ? [] : [code, task ?? ""])].join(":");
}

export function isDarkTopic({ kind }: Topic): boolean {
  return kind !== "overdue" && kind !== "changed" && kind !== "failure";
}

/** Runs keep missing it, and should not. A host that a failure held back has no streak. */
export function isDark({ host, state }: Member): boolean {
  return isGap(host) && host.streak > 0 && !host.waiver && state.plays !== "dropped";
}

export function membersOf({ ids }: Pick<LogEntry, "ids">, members: readonly Member[]): Member[] {
  const listed = idsIn(ids);
  return members.filter(({ id }) => listed.has(id));
}

/** A job that was refused or cancelled says nothing of the hosts, only that it failed. */
export function wasCutShort({ problems }: JobResult): boolean {
  return problems.some((problem) => isError(problem) && hasTrait(problem, "cuts-short"));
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
