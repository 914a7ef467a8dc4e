import { indexBy, unique } from "../model/collections.js";
import type { Member } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import { isError, stopsTheJob } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { type Claim, claimedBy, isDark, ownerFinder, planOutages } from "./outages.js";
import type { ToldEntry } from "./told.js";

/** What one job knows of one scope. */
export interface Situation {
  scope?: string;
  /** The kind of job: its mode, `check` or `catch-up`. Only a job of the same kind can clear a failure. */
  job: string;
  runId: string;
  time: string;
  policy: Policy;
  /** All the hosts of the scope, each as it was last seen. */
  members: readonly Member[];
  /** The hosts that this job tried. */
  tried: readonly Host[];
  problems: readonly Problem[];
}

/** Who is to be told, and how soon. */
export interface Audience {
  owner?: string;
  after: number;
}

/** Something that people should know of. */
export interface Condition {
  topic: ToldEntry["topic"];
  members: Member[];
  owners: string[];
  /** What the hosts of a dark segment have in common. */
  finding?: string;
  /** The errors of a failure. */
  problems?: Problem[];
}

/** The errors that dark hosts bring with them. */
const OF_GAPS = new Set(["unreachable", "lost", "missing", "untouched", "low-coverage", "exit-code"]);

export function isDarkTopic(topic: ToldEntry["topic"]): topic is Claim["topic"] {
  return !["overdue", "changed", "failure"].includes(topic.kind);
}

/** A job that was refused or cancelled says nothing of the hosts, only that it failed. */
export function wasCutShort({ problems }: Situation): boolean {
  return problems.some((problem) => stopsTheJob(problem) || problem.code === "cancelled");
}

function unexplainedErrors(situation: Situation): Problem[] {
  const errors = situation.problems.filter(isError);
  if (wasCutShort(situation)) return errors;
  const dark = new Set(situation.members.filter(isDark).map(({ host }) => host.name));
  const isExplained = ({ code, hosts }: Problem): boolean =>
    code === "overdue" ||
    code === "changed" ||
    (code === "not-started" && dark.size > 0) ||
    (OF_GAPS.has(code) && hosts.some((name) => dark.has(name)));
  return errors.filter((error) => !isExplained(error));
}

/** The conditions that hold now. `open` are those that the audience already has. */
export function conditionsIn(
  situation: Situation,
  open: readonly ToldEntry[],
  { owner, after }: Audience,
): Condition[] {
  const { members, policy, problems, job } = situation;
  const ownersOf = ownerFinder(policy);
  const isOwn = ({ host }: Member): boolean => owner === undefined || ownersOf(host).includes(owner);
  const namedIn = (some: readonly Problem[]): Member[] => {
    const names = new Set(some.flatMap(({ hosts }) => hosts));
    return members.filter((member) => names.has(member.host.name) && isOwn(member));
  };
  const namedBy = (code: string): Member[] => namedIn(problems.filter((problem) => problem.code === code));
  const condition = (kind: Condition["topic"]["kind"], name: string, own: Member[]): Condition => ({
    topic: { kind, name },
    members: own,
    owners: unique(own.flatMap(({ host }) => ownersOf(host))),
  });

  const errors = unexplainedErrors(situation);
  const failed = namedIn(errors);
  const failedNames = new Set(failed.map(({ host }) => host.name));
  const ownErrors = errors
    .map((error) => (owner ? { ...error, hosts: error.hosts.filter((name) => failedNames.has(name)) } : error))
    .filter(({ hosts }) => !owner || hosts.length > 0);
  const failure = ownErrors.length > 0 ? [{ ...condition("failure", job, failed), problems: ownErrors }] : [];
  if (wasCutShort(situation)) return failure;

  // An issue lists an overdue host with its dark segment. Here the deadline is news of its own.
  const withoutDeadline = members.map((member) => ({
    ...member,
    host: { ...member.host, overdue: false, streak: Math.max(member.host.streak, member.playStreak) },
  }));
  const claims = open.flatMap(({ topic, ids }) => (isDarkTopic(topic) ? [{ topic, ids }] : []));
  const stillOverdue = open
    .flatMap((entry) => (entry.topic.kind === "overdue" ? claimedBy(entry, members) : []))
    .filter((member) => member.host.overdue && isOwn(member));
  const overdue = indexBy(unique([...namedBy("overdue"), ...stillOverdue]), ({ host }) => [
    owner ?? ownersOf(host)[0] ?? "",
  ]);
  const changed = namedBy("changed");
  return [
    ...failure,
    ...planOutages(withoutDeadline, claims, policy, after, isOwn),
    ...[...overdue].map(([name, own]) => condition("overdue", name, own)),
    ...(changed.length > 0 ? [condition("changed", job, changed)] : []),
  ];
}
