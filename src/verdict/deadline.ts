import type { NonEmpty } from "../model/collections.js";
import { groupsOf } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import type { Past, PastHost } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import { isInGroup } from "../model/policy.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { shardOf } from "../model/shard.js";
import { countAndNames, duration, namesOf } from "../model/words.js";
import { currentWaivers, waiverFinder } from "./waivers.js";

/** The part of the time after which a host that has not converged warns. */
const WARN_AFTER = 0.8;

export interface Deadline {
  /** The host's `max_unconverged`. */
  seconds: number;
  due: Date;
  state: "in-time" | "near" | "overdue";
}

function withDeadline<T extends { max_unconverged?: number }>(rules: readonly T[]): T[] {
  return rules.filter(({ max_unconverged }) => max_unconverged !== undefined);
}

export function hasDeadlines(policy: Policy): boolean {
  return withDeadline([policy, ...policy.groups, ...policy.waivers]).length > 0;
}

/** Finds when a host must have converged again. Where several deadlines apply to it, the longest holds. */
export function deadlineFinder(policy: Policy, now: Date): (host: Omit<PastHost, "isInPlays">) => Deadline | undefined {
  const groups = withDeadline(policy.groups);
  const waiversOf = waiverFinder(currentWaivers(withDeadline(policy.waivers), now));
  return (host) => {
    const own = groups.filter((group) => isInGroup(host, group));
    const rules = [...(own.length > 0 ? own : [policy]), ...waiversOf(host)];
    const seconds = Math.max(...rules.map(({ max_unconverged = 0 }) => max_unconverged));
    const since = Date.parse(host.lastConverged ?? host.firstTargeted);
    const due = new Date(since + 1000 * seconds);
    // `never` is infinite, which is no date.
    if (seconds === 0 || !(due.getUTCFullYear() < 10_000)) return undefined;
    const used = (now.getTime() - since) / (1000 * seconds);
    return { seconds, due, state: used >= 1 ? "overdue" : used >= WARN_AFTER ? "near" : "in-time" };
  };
}

/** The hosts of the scope that this job answers for. */
export function membersWithinLimit(
  { withinLimit = [], shard, isFromHistory }: Evidence,
  { members }: Past,
): PastHost[] {
  if (isFromHistory) return members;
  const names = new Set(withinLimit);
  return members.filter(({ name }) => names.has(name) && (!shard || shardOf(name, shard.total) === shard.index));
}

function lateProblem(late: NonEmpty<Deadline & { host: PastHost }>): Problem {
  const hosts = late.toSorted((a, b) => +a.due - +b.due);
  const { seconds, state, due, host } = hosts[0] ?? late[0];
  const [subject, have] = [countAndNames(hosts.map((one) => one.host)), hosts.length === 1 ? "has" : "have"];
  const last = host.lastConverged
    ? `last converged on ${host.lastConverged.slice(0, 10)}`
    : `has not converged since it was first targeted, on ${host.firstTargeted.slice(0, 10)}`;
  const fix =
    "Run the playbook on these hosts, and check that a play gives them work. If they need longer, give their group or waiver its own `max_unconverged`, or `never`.";
  const extras = { hosts: hosts.map((one) => one.host.name) };
  return state === "overdue"
    ? failure(
        "overdue",
        `${subject} ${have} not converged for ${duration(seconds)} or more, and ${hosts.length === 1 ? "is" : "are"} overdue. ${host.name} ${last}.`,
        fix,
        extras,
      )
    : warning(
        "nearly-overdue",
        `${subject} will be overdue from ${due.toISOString().slice(0, 16).replace("T", " ")} UTC, after ${duration(seconds)} without converging. ${host.name} ${last}.`,
        fix,
        extras,
      );
}

/** Hosts that have not converged within `max_unconverged`, or soon will not have. */
export function deadlineProblems(
  evidence: Evidence,
  hosts: readonly Host[],
  policy: Policy,
  now: Date,
  past?: Past,
): Problem[] {
  if (!hasDeadlines(policy) || !(evidence.withinLimit || evidence.isFromHistory)) return [];
  if (!past) {
    const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
    return [
      {
        ...warning("unused-setting", "`max_unconverged` was not checked, since that needs the history.", fix),
        origin: "policy",
      },
    ];
  }
  const deadlineOf = deadlineFinder(policy, now);
  const converged = new Set(evidence.isFromHistory ? [] : namesOf(hosts.filter((host) => host.converged)));
  const { playedAt = now.toISOString() } = evidence;
  const late = membersWithinLimit(evidence, past).flatMap((known) => {
    const isRenewed = converged.has(known.name) && playedAt > (known.lastConverged ?? "");
    const host = isRenewed ? { ...known, lastConverged: playedAt } : known;
    const deadline = deadlineOf(host);
    return deadline && deadline.state !== "in-time" ? [{ ...deadline, host }] : [];
  });
  return groupsOf(late, ({ state, seconds }) => [state, seconds]).map(lateProblem);
}
