import type { Evidence } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import { limitFinder } from "../model/policy.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { shardOf } from "../model/shard.js";
import type { NonEmpty } from "../util/collections.js";
import { groupsOf } from "../util/collections.js";
import { countAndNames, duration, namesOf } from "../util/words.js";
import { currentWaivers, waiverFinder } from "./waivers.js";

/** The part of the time after which a host that has not converged warns. */
const WARN_AFTER = 0.8;

interface Dated extends Pick<Host, "name" | "groups" | "updates"> {
  firstTargeted: string;
  lastConverged: string | null;
}

/** When a host must have converged again. */
export interface Due {
  host: Dated;
  /** The host's `max_unconverged`. */
  seconds: number;
  time: Date;
  state: "in-time" | "near" | "overdue";
}

function withDeadline<T extends { max_unconverged?: number }>(rules: readonly T[]): T[] {
  return rules.filter(({ max_unconverged }) => max_unconverged !== undefined);
}

export function hasDeadlines(policy: Policy): boolean {
  return withDeadline([policy, ...policy.groups, ...policy.waivers]).length > 0;
}

/** Finds how many seconds a host may go without converging, or 0 if nothing says. A waiver can only add to them. */
export function allowanceFinder(policy: Policy, now: Date): (host: Pick<Host, "name" | "groups">) => number {
  const deadlineOf = limitFinder(policy, "max_unconverged");
  const waiversOf = waiverFinder(currentWaivers(withDeadline(policy.waivers), now));
  return (host) =>
    Math.max(deadlineOf(host) ?? 0, ...waiversOf(host).map(({ max_unconverged = 0 }) => max_unconverged));
}

/** Finds when a host must have converged again. */
export function dueFinder(policy: Policy, now: Date): (host: Dated) => Due | undefined {
  const allowanceOf = allowanceFinder(policy, now);
  return (host) => {
    const seconds = allowanceOf(host);
    const since = Date.parse(host.lastConverged ?? host.firstTargeted);
    const time = new Date(since + 1000 * seconds);
    // `never` is infinite, which is no date.
    if (seconds === 0 || !(time.getUTCFullYear() < 10_000)) return undefined;
    const used = (now.getTime() - since) / (1000 * seconds);
    return { host, seconds, time, state: used >= 1 ? "overdue" : used >= WARN_AFTER ? "near" : "in-time" };
  };
}

/** The hosts whose deadline this job answers for. Unset where it judges no deadline. */
export function answeredFor({ withinLimit, shard, hosts }: Evidence): Set<string> | undefined {
  const isOwn = (name: string): boolean => !shard || shardOf(name, shard.total) === shard.index;
  return withinLimit && new Set([...withinLimit.filter(isOwn), ...namesOf(hosts)]);
}

function lateProblem(late: NonEmpty<Due>): Problem {
  const hosts = late.toSorted((a, b) => +a.time - +b.time);
  const { seconds, state, time, host } = hosts[0] ?? late[0];
  const [subject, have] = [countAndNames(hosts.map((one) => one.host)), hosts.length === 1 ? "has" : "have"];
  const last = host.lastConverged
    ? `last converged on ${host.lastConverged.slice(0, 10)}`
    : `has not converged since it was first targeted, on ${host.firstTargeted.slice(0, 10)}`;
  const next = host.updates
    ? "Install what these hosts lack, and reboot them where that is due. `rollcall trend --limit HOST` says what it is."
    : "Run the playbook on these hosts, and check that a play gives them work.";
  const fix = `${next} If they need longer, give their group or waiver its own \`max_unconverged\`, or \`never\`.`;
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
        `${subject} will be overdue from ${time.toISOString().slice(0, 16).replace("T", " ")} UTC, after ${duration(seconds)} without converging. ${host.name} ${last}.`,
        fix,
        extras,
      );
}

/** Hosts that have not converged within `max_unconverged`, or soon will not have. */
export function deadlineProblems(dues: readonly (Due | undefined)[]): Problem[] {
  const late = dues.flatMap((due) => (due && due.state !== "in-time" ? [due] : []));
  return groupsOf(late, ({ state, seconds }) => [state, seconds]).map(lateProblem);
}

/** For a job with no history. */
export function uncheckedDeadlineProblems({ withinLimit }: Evidence, policy: Policy): Problem[] {
  if (!withinLimit || !hasDeadlines(policy)) return [];
  const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
  return [warning("unused-setting", "`max_unconverged` was not checked, since that needs the history.", fix)];
}
