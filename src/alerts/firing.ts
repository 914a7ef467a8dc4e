import type { Member } from "../history/fleet/fleet.js";
import type { LogEntry, Topic } from "../history/format/notification-log.js";
import { isError } from "../model/problem.js";
import { hasTrait, rowOf } from "../model/problem-table.js";
import type { Problem } from "../model/report/report.js";
import { groupsOf, indexBy, unique } from "../util/collections.js";
import { isOfHeldBack } from "../verdict/consequences.js";
import type { Alert, JobResult, Route } from "./alert.js";
import { isDark, isDarkTopic, membersOf, ownerFinder, wasCutShort } from "./alert.js";
import { planOutages } from "./outages.js";

/** The errors of the job that no alert for dark, overdue or changed hosts covers. So every failing job has an alert. */
function uncoveredErrors(result: JobResult): Problem[] {
  const errors = result.problems.filter((problem) => isError(problem) && !problem.follows);
  // What it saw of its hosts is for the next job to confirm.
  if (wasCutShort(result)) return errors.filter((error) => !rowOf(error).alert);
  const known = new Set(result.members.map(({ host }) => host.name));
  const dark = new Set(result.members.filter(isDark).map(({ host }) => host.name));
  return errors.filter((error) => {
    const { alert } = rowOf(error);
    if (error.code === "not-started") return dark.size === 0;
    return !alert || !error.hosts.some((name) => (alert === "dark" ? dark : known).has(name));
  });
}

/** The alerts that are firing now. `open` are those that the channel already has. */
export function firing(result: JobResult, open: readonly LogEntry[], { owner, after, isForHosts }: Route): Alert[] {
  const { members, policy, problems, job } = result;
  if (isForHosts) return planOutages(members, open, policy, after);
  const ownersOf = ownerFinder(policy);
  const isOwn = ({ host }: Member): boolean => owner === undefined || ownersOf(host).includes(owner);
  const byName = new Map(members.filter(isOwn).map((member) => [member.host.name, member]));
  const namedIn = (some: readonly Problem[]): Member[] =>
    unique(some.flatMap(({ hosts }) => hosts)).flatMap((name) => byName.get(name) ?? []);
  const namedFor = (kind: Topic["kind"]): Member[] =>
    namedIn(problems.filter((problem) => rowOf(problem).alert === kind));
  const alertOf = (topic: Topic, own: Member[]): Alert => ({
    topic,
    members: own,
    owners: unique(own.flatMap(({ host }) => ownersOf(host))),
  });

  const errors = uncoveredErrors(result);
  const cause = errors.find((error) => hasTrait(error, "stops-others"));
  const failures = groupsOf(errors, ({ code, task }) => [code, task]).flatMap((alike): Alert[] => {
    const [{ code, task }] = alike;
    const all = [...alike, ...(cause && alike.includes(cause) ? problems.filter(isOfHeldBack) : [])];
    const own = namedIn(all);
    return owner && own.length === 0
      ? []
      : [{ ...alertOf({ kind: "failure", name: job, code, task }, own), problems: all }];
  });
  if (wasCutShort(result)) return failures;

  // A dark host that becomes overdue is an alert of its own.
  const inTime = members.map((member) => ({ ...member, host: { ...member.host, overdue: false } }));
  const stillOverdue = open
    .flatMap((entry) => (entry.topic.kind === "overdue" ? membersOf(entry, members) : []))
    .filter((member) => member.host.overdue && isOwn(member));
  const overdue = indexBy(unique([...namedFor("overdue"), ...stillOverdue]), ({ host }) => [
    owner ?? ownersOf(host)[0] ?? "",
  ]);
  const changed = namedFor("changed");
  return [
    ...failures,
    ...planOutages(
      inTime,
      open.filter(({ topic }) => isDarkTopic(topic)),
      policy,
      after,
      isOwn,
    ),
    ...[...overdue].map(([name, own]) => alertOf({ kind: "overdue", name }, own)),
    ...(changed.length > 0 ? [alertOf({ kind: "changed", name: job }, changed)] : []),
  ];
}
