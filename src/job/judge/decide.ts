import { datesOf, describeFleet } from "../../history/fleet/describe.js";
import type { Fleet } from "../../history/fleet/fleet.js";
import { fleetOf } from "../../history/fleet/fleet.js";
import { owedIn } from "../../history/fleet/owed.js";
import type { RunInfo } from "../../history/fleet/record.js";
import { Recording } from "../../history/fleet/record.js";
import type { Series } from "../../history/format/schema.js";
import { withFirstSeen } from "../../history/updates/known.js";
import type { Evidence } from "../../model/evidence.js";
import type { Policy } from "../../model/policy.js";
import type { History } from "../../model/report/history-fields.js";
import type { Host, Problem, Report } from "../../model/report/report.js";
import { namesOf } from "../../util/words.js";
import { answeredFor, deadlineProblems } from "../../verdict/deadline.js";
import type { Judgement } from "../../verdict/judge.js";
import { assess, conclude } from "../../verdict/judge.js";

/** A series, and the run that is to be added to it. */
export interface Basis {
  series: Series;
  run: RunInfo;
}

/** One scope as a job leaves it, and what that job found wrong with it. */
export interface JudgedScope extends Pick<Report, "verdict" | "problems"> {
  fleet: Fleet;
  history: History;
}

export interface Decision extends Pick<Report, "period" | "past" | "still_owed"> {
  judgement: Judgement;
  /** The job's own scope, or in a trend with no `scope` all of them. Empty where there is no history. */
  scopes: JudgedScope[];
  /** In a trend with no `scope`: the problems that belong to none. */
  unscoped?: Problem[];
  /** The series to store. None where there is no history, or the run adds nothing to it. */
  next?: Series;
}

/** Judges the evidence, folds the run into the fleet, and judges the deadlines on the result. It is pure. */
export function decide(evidence: Evidence, policy: Policy, now: Date, basis: Basis): Decision {
  const recording = new Recording(basis.series, evidence, policy, basis.run);
  const assessed = assess(evidence, policy, now, recording.prior);
  const { attempt, problems } = recording.add(assessed.hosts, assessed.absent);
  const fleet = fleetOf(recording.fold, policy);
  const own = answeredFor({ ...evidence, hosts: assessed.hosts });
  const members = new Map(fleet.members.map((member) => [member.host.name, member]));
  const hosts = assessed.hosts.map((host): Host => {
    const member = members.get(host.name);
    if (!member) return host;
    // The history keeps only the state that the scope's job has set.
    const known = {
      ...datesOf(member),
      updates: host.updates && withFirstSeen(host.updates, member.host.updates),
      ...(host.state && {
        state: host.state,
        state_observed: host.state_observed ?? host.observed,
        state_stale: undefined,
      }),
    };
    // A job that does not judge the deadlines, such as a probe, does not show them on its hosts either.
    if (!own) return { ...host, ...known, due: undefined, overdue: undefined };
    return { ...host, ...known, converged: host.converged && !member.host.overdue };
  });
  const late = deadlineProblems(fleet.members.filter(({ host }) => own?.has(host.name)).map(({ due }) => due));
  const judgement = conclude(
    { ...assessed, hosts, problems: [...assessed.problems, ...problems, ...late] },
    evidence,
    policy,
  );
  if (attempt) attempt.verdict = judgement.verdict;
  const scope = {
    verdict: judgement.verdict,
    problems: judgement.problems,
    fleet,
    history: describeFleet(fleet, evidence.kind === "catch-up" ? (evidence.catchUp?.answered ?? []) : undefined),
  };
  return {
    judgement,
    scopes: [scope],
    still_owed: evidence.kind === "catch-up" ? namesOf(owedIn(fleet.fold)).sort() : undefined,
    next: attempt || recording.endsDebts ? recording.fold.series : undefined,
  };
}
