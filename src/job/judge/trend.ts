import type { Settings } from "../../config/settings.js";
import { describeFleet } from "../../history/fleet/describe.js";
import { fleetOf, lastSeenIn } from "../../history/fleet/fleet.js";
import { Fold } from "../../history/fleet/fold.js";
import { freshnessProblems, futureRunProblems } from "../../history/fleet/freshness.js";
import type { Archive, Series } from "../../history/format/schema.js";
import type { Past } from "../../history/past/past.js";
import { replayPast } from "../../history/past/past.js";
import { NO_ANSIBLE } from "../../model/evidence.js";
import { isReal } from "../../model/kind.js";
import { standingUpdates } from "../../model/patched.js";
import { spanOf } from "../../model/period.js";
import type { Policy } from "../../model/policy.js";
import { withoutKey } from "../../model/policy.js";
import { byImportance, failure, isError, warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { isGap, worse } from "../../model/status.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
import { eachId } from "../../util/ranges.js";
import { count, listed, namesOf } from "../../util/words.js";
import { deadlineProblems } from "../../verdict/deadline.js";
import { conclude } from "../../verdict/judge.js";
import type { HostTest } from "../../verdict/limit.js";
import { limitTest, unknownLimitProblems } from "../../verdict/limit.js";
import { hostWaivers, policyUpkeep, waiverFinder } from "../../verdict/waivers.js";
import type { Decision, JudgedScope } from "./decide.js";
import { judgePeriod, lostArchiveProblems, type Source } from "./period.js";

/** All that a trend has read from the store. */
export interface StoreContent {
  source?: Source;
  /** The scope that was asked for, if one was. */
  scope?: Series;
  /** Every scope that could be read. */
  all: Series[];
  /** Whether that is all of them. */
  isWhole: boolean;
  /** By scope. They are read only for a period, or for the past of a few hosts. */
  archives?: Map<string, Archive[]>;
}

/** With a limit that leaves no more hosts than this, a trend tells each one's past. */
const FEW_HOSTS = 10;

export type TrendSettings = Pick<Settings, "period" | "limit" | "max_unconverged">;

export function needsArchives({ period, limit = "all" }: TrendSettings, shown: readonly Series[]): boolean {
  return period !== undefined || (limit !== "all" && isFew(shown, limit));
}

function isFew(files: readonly Archive[], limit: string): boolean {
  return unique(namesOf(files.flatMap(({ hosts }) => hosts).filter(limitTest(limit)))).length <= FEW_HOSTS;
}

function pastsOf(
  shown: readonly Series[],
  archives: Map<string, Archive[]>,
  { period, limit = "all" }: TrendSettings,
  policy: Policy,
  now: Date,
): Map<string, Past> {
  const tells = limit !== "all" && isFew([...shown, ...[...archives.values()].flat()], limit);
  const request = {
    period: period ? spanOf(period) : { from: 0, to: 0 },
    policy,
    now,
    isWanted: limitTest(limit),
    tells,
    earlierRuns: 0,
  };
  const pasts = new Map<string, Past>();
  for (const series of shown) {
    const past = replayPast(series, archives.get(series.scope) ?? [], request);
    request.earlierRuns += past.runs.length;
    pasts.set(series.scope, past);
  }
  return pasts;
}

function judgeScope(fold: Fold, policy: Policy, otherScopes: readonly string[], isShown: HostTest): JudgedScope {
  const fleet = fleetOf(fold, policy);
  const members = fleet.members.filter(({ host }) => isShown(host));
  const hosts = members.map(({ host }) => host);
  const problems = [
    ...freshnessProblems(fold, otherScopes, policy.max_age),
    ...futureRunProblems(fold),
    ...deadlineProblems(members.map(({ due }) => due)),
    ...policyUpkeep(hosts, undefined, policy, fold.now, lastSeenIn(fold)),
  ].sort(byImportance);
  // The alerts need the whole fleet, whatever the limit.
  const history = describeFleet({ fold, members }, undefined, isShown);
  return { verdict: problems.some(isError) ? "fail" : "pass", problems, fleet, history };
}

/** A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it. */
function isPlayed({ attempts, hosts }: Series): boolean {
  return attempts.some(({ kind }) => isReal(kind)) || hosts.some(({ before }) => before?.played);
}

/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts: readonly Host[]): Host {
  const overdue = hosts.find((host) => host.overdue);
  // A failed task ranks worse than silence, but a host that one scope lacks has not been reached by all.
  const gaps = hosts.filter(isGap);
  const worst = (gaps.length > 0 ? gaps : hosts).reduce(worse);
  const played = hosts.filter(({ converged }) => converged !== undefined);
  const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
  const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
  const updates = standingUpdates(hosts);
  return {
    ...worst,
    updates,
    converged,
    last_converged,
    converged_by,
    due,
    overdue: overdue?.overdue ?? worst.overdue,
  };
}

/** The hosts that the inventories of these scopes list, and that no scope of the store has ever targeted. */
function neverTargetedProblems(shown: readonly Series[], all: readonly Series[], policy: Policy, now: Date): Problem[] {
  const known = new Set<string>();
  for (const { hosts, attempts } of all) {
    const ids = new Set<number>();
    // The newest attempt mostly has every host.
    for (const attempt of attempts.toReversed())
      if (ids.size < hosts.length) eachId(Object.values(attempt.hosts).join(","), (id) => ids.add(id));
    for (const { id, name, before, local } of hosts) if (before || local || ids.has(id)) known.add(name);
  }
  const waiversOf = waiverFinder(hostWaivers(policy, now));
  const entries = shown.flatMap(({ hosts }) => hosts);
  const hosts = unique(
    namesOf(
      entries.filter(
        (entry) => entry.inventory === "present" && !known.has(entry.name) && waiversOf(entry).length === 0,
      ),
    ),
  );
  if (hosts.length === 0) return [];
  const message = `The inventory has ${count(hosts.length, "host")} (${listed(hosts)}) that no job has ever targeted.`;
  const fix =
    "Give the hosts a play, or take them out of the inventory. If another tool manages them, a waiver accepts it.";
  return [warning("never-targeted", message, fix, { hosts })];
}

/** Judges the fleet as earlier runs left it. `own` are the problems of this job itself. */
export function decideTrend(
  { source, scope, all, isWhole, archives }: StoreContent,
  own: readonly Problem[],
  policy: Policy,
  now: Date,
  settings: TrendSettings = {},
): Decision {
  const { limit = "all" } = settings;
  const isShown = limitTest(limit);
  const names = all.map((series) => series.scope);
  const shown = scope ? [scope] : all;
  const known = [...shown, ...[...(archives?.values() ?? [])].flat()].flatMap(({ hosts }) => hosts);
  const unscoped = [...own, ...(limit === "all" || known.length === 0 ? [] : unknownLimitProblems(limit, known))];
  if (isWhole && shown.length === 0)
    unscoped.push(
      failure("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."),
    );
  const scopes = shown.map((series) => {
    const own = scope || isPlayed(series) ? policy : withoutKey(policy, "max_unconverged");
    return judgeScope(new Fold(series, now, own), own, names, isShown);
  });
  // A period is about convergence, and a scope of probes or checks has none.
  const told = shown.filter((series) => scope || !settings.period || isPlayed(series));
  const pasts = archives && pastsOf(told, archives, settings, policy, now);
  const changes = [...(pasts ?? [])].flatMap(([name, { hosts }]) =>
    hosts.flatMap((host) => (host.changes?.length ? { name: host.name, scope: name, changes: host.changes } : [])),
  );
  const past = changes.length > 0 ? changes : undefined;
  const narrowed = shown.map((series) => ({ ...series, hosts: series.hosts.filter(isShown) }));
  if (isWhole) unscoped.push(...neverTargetedProblems(narrowed, all, policy, now));
  if (settings.period && pasts) {
    const { period, hosts, problems } = judgePeriod(settings.period, settings, pasts, now, source);
    const judgement = conclude({ hosts, problems: [...unscoped, ...problems] }, { ansible: NO_ANSIBLE }, policy);
    // It is one report, whatever its scopes, and says nothing of how they are today.
    return { judgement, scopes: scope ? scopes : [], unscoped: scope ? undefined : judgement.problems, period, past };
  }
  const everything = { from: now.getTime(), to: now.getTime() };
  unscoped.push(...[...(pasts ?? [])].flatMap(([name, own]) => lostArchiveProblems(name, own, everything)));
  const found = scopes.flatMap(({ history, problems }) =>
    problems.map((problem) => ({ name: `\`${history.scope}\``, problem })),
  );
  const problems = groupsOf(found, ({ problem }) => problem.message).map((alike) => {
    const [{ problem }] = alike;
    return scope ? problem : { ...problem, message: `In ${listed(namesOf(alike))}: ${problem.message}` };
  });
  const everyHost = scopes.flatMap(({ fleet }) => fleet.members.map(({ host }) => host)).filter(isShown);
  const hosts = [...indexBy(everyHost, ({ name }) => [name]).values()].map(acrossScopes);
  const judgement = conclude({ hosts, problems: [...unscoped, ...problems] }, { ansible: NO_ANSIBLE }, policy);
  return { judgement, scopes, unscoped: scope ? undefined : unscoped, past };
}
