import { isReal } from "../history/convergence.js";
import type { Series } from "../history/format.js";
import { freshnessProblems } from "../history/freshness.js";
import { viewOf } from "../history/view.js";
import { groupsOf, indexBy } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import { NO_ANSIBLE, onlyProblems } from "../model/evidence.js";
import { withoutDeadlines } from "../model/policy.js";
import { failure } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { worse } from "../model/status.js";
import { listed } from "../model/words.js";
import type { Session } from "../system/session.js";
import type { JobContext } from "./mode.js";

/** Each host as the last run that targeted it found it, and whether the runs still come. */
function lastSeen({ policy }: Session, series: Series, otherScopes: readonly string[]): Evidence {
  const now = new Date();
  return {
    hosts: viewOf(series, policy, now).members.map(({ host }) => host),
    problems: freshnessProblems(series, otherScopes, policy.max_age, now),
    ansible: NO_ANSIBLE,
    isFromHistory: true,
  };
}

/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts: readonly Host[]): Host {
  const overdue = hosts.find((host) => host.overdue);
  const worst = hosts.reduce(worse);
  const played = hosts.filter(({ converged }) => converged !== undefined);
  const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
  const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
  return { ...worst, converged, last_converged, converged_by, due, overdue: overdue?.overdue ?? worst.overdue };
}

async function everyScope(session: Session, job: JobContext, names: readonly string[]): Promise<Evidence> {
  const scopes: NonNullable<Evidence["scopes"]> = [];
  const hosts: Host[][] = [];
  const found: { scope: string; problem: Problem }[] = [];
  for (const scope of names.toSorted()) {
    const reading = await job.readScope?.(scope);
    if (!reading || "problem" in reading) {
      if (reading) found.push({ scope, problem: reading.problem });
      continue;
    }
    const { series } = reading;
    const evidence = lastSeen(session, series, []);
    // A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it.
    const isPlayed = series.attempts.some(isReal) || evidence.hosts.some(({ converged }) => converged !== undefined);
    const judged = job.preview(evidence, {
      series,
      policy: isPlayed ? session.policy : withoutDeadlines(session.policy),
    });
    const { verdict, history, members, problems } = judged;
    if (history) scopes.push({ verdict, history, members, problems });
    hosts.push(judged.hosts);
    for (const problem of problems) found.push({ scope, problem });
  }
  const problems = groupsOf(found, ({ problem }) => problem.message).map((alike) => {
    const [{ problem }] = alike;
    return { ...problem, message: `In ${listed(alike.map(({ scope }) => `\`${scope}\``))}: ${problem.message}` };
  });
  if (names.length === 0)
    problems.push(
      failure("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."),
    );
  const byName = indexBy(hosts.flat(), (host) => [host.name]);
  return { ...onlyProblems(problems), hosts: [...byName.values()].map(acrossScopes), scopes, isFromHistory: true };
}

export async function trend(session: Session, job: JobContext): Promise<Evidence> {
  const { history } = job;
  // The job reports a store that cannot be read.
  if (!history) return { ...onlyProblems([]), isFromHistory: true };
  if (session.settings.scope === undefined) return everyScope(session, job, history.scopes);
  return lastSeen(session, history.series, history.scopes);
}
