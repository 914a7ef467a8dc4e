import { countsOf, coverageByGroup, coverageOf } from "../model/coverage.js";
import type { Evidence } from "../model/evidence.js";
import { withProblems } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import { limitFinder } from "../model/policy.js";
import type { Prior } from "../model/prior.js";
import { byImportance, failure, isError, warning } from "../model/problem.js";
import type { Host, Problem, Report } from "../model/report/report.js";
import { isReached, isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { withConsequences } from "./consequences.js";
import { uncheckedDeadlineProblems } from "./deadline.js";
import { exitProblems, withCrashFirst } from "./exit-code.js";
import { absentHosts, NONE_ABSENT, withLikelyMatches, withUnlisted } from "./expected-hosts.js";
import { failureProblems, gapProblems, recapProblems } from "./host-problems.js";
import { RequiredWork } from "./required-work.js";
import { sameMachineProblems, withoutStrays } from "./same-machine.js";
import { summarizeTasks } from "./task-summary.js";
import { applyThresholds, sizeProblems } from "./thresholds.js";
import { unmatchedPlayProblems } from "./unmatched-plays.js";
import { unaskedLocalProblems, updateProblems } from "./update-problems.js";
import { beforeCheck, judgeUpdates } from "./updates.js";
import type { Waived } from "./waivers.js";
import { applyWaivers, policyUpkeep } from "./waivers.js";
import {
  allowedMissProblems,
  changeProblems,
  localWorkProblems,
  ownWorkProblems,
  undoneProblems,
  unmatchedTermProblems,
} from "./work-problems.js";
import { judgeWork } from "./work-status.js";

export type Judgement = Pick<
  Report,
  | "verdict"
  | "coverage"
  | "counts"
  | "ansible"
  | "problems"
  | "groups"
  | "hosts"
  | "tasks"
  | "work_format"
  | "on_change"
>;

/** A run with no target fails. Where another error already says why there was no target, that is enough. */
function targetProblems(evidence: Evidence, errors: readonly Problem[]): Problem[] {
  if (evidence.allowsNoTarget || evidence.hosts.some(isTargeted) || errors.length > 0) return [];
  const why = evidence.roster?.hosts.size === 0 ? " The inventory is empty." : "";
  return [
    failure(
      "no-targets",
      `No remote host was targeted, so nothing was proved.${why}`,
      "Check the inventory, the limit and the host patterns.",
    ),
  ];
}

function enforced(problems: Problem[], policy: Policy): Problem[] {
  if (policy.enforce || !problems.some(isError)) return problems;
  return [
    ...problems.map((problem) => ({ ...problem, severity: "warning" as const })),
    warning(
      "not-enforced",
      "Gaps or undone work would fail this step, but `enforce` is false.",
      "Remove `enforce: false` when the trial period is over.",
    ),
  ];
}

/** Problems that follow from the hosts and the policy alone, so that a merge can work them out again. */
function fromPolicy(problems: Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, origin: "policy" }));
}

/**
 * Something else patches the hosts of a scan, so an update may be missing for a while. Where the scan judges a host's
 * deadline, that deadline decides, and the check only warns.
 */
function heldToThresholds({ kind }: Evidence, hosts: Host[], policy: Policy, prior?: Prior): Host[] {
  if (kind !== "scan" || !prior?.isJobOfScope) return hosts;
  const deadlineOf = limitFinder(policy, "max_unconverged");
  return hosts.map((host) => (Number.isFinite(deadlineOf(host)) ? beforeCheck(host) : host));
}

/** The problems of hosts that this job has just tried. */
function runProblems(
  evidence: Evidence,
  { hosts, uncovered }: Waived,
  policy: Policy,
  required: RequiredWork,
  prior?: Prior,
): Problem[] {
  const { tasks = [], ansible } = evidence;
  const shortfall = applyThresholds(heldToThresholds(evidence, uncovered, policy, prior), policy);
  const coverage = [
    ...gapProblems(hosts, shortfall.unaccepted, ansible.exit_code).map((problem) =>
      withLikelyMatches(problem, evidence, policy),
    ),
    ...undoneProblems(hosts, tasks, shortfall.unaccepted, required),
    ...updateProblems(hosts, shortfall.unaccepted),
    ...localWorkProblems(evidence, hosts, policy, required),
    ...shortfall.problems,
    ...(sawHosts(evidence) ? sizeProblems(evidence.hosts, evidence.roster, policy) : []),
  ];
  const failures = [...exitProblems(evidence, hosts), ...fromPolicy(failureProblems(hosts, ansible.exit_code))];
  return [
    ...failures,
    ...targetProblems(evidence, [...evidence.problems, ...failures].filter(isError)),
    ...unmatchedPlayProblems(evidence, policy),
    ...fromPolicy([
      ...enforced(coverage, policy),
      ...unmatchedTermProblems(evidence, hosts, policy, required),
      ...changeProblems(hosts, tasks, policy.on_change ?? evidence.onChange),
      ...allowedMissProblems(hosts, tasks),
      ...ownWorkProblems(hosts, tasks, policy, required),
      ...sameMachineProblems(hosts.filter(isReached), policy),
      ...unaskedLocalProblems(evidence, policy),
      ...recapProblems(hosts),
    ]),
  ];
}

/** Whether the job speaks for the inventory. A catch-up does not, nor a job that ended before it saw any host. */
function sawHosts({ roster, hosts, ran, isPartial }: Evidence): boolean {
  return !isCatchUp(ran) && !isPartial && (roster !== undefined || hosts.length > 0);
}

/** The hosts of one job, and what is wrong with them, before any deadline. */
export interface Assessment {
  hosts: Host[];
  problems: Problem[];
  absent?: ReturnType<typeof absentHosts>;
}

/** Holds the evidence to the policy, whatever the mode. `prior` is set where there is a history. */
export function assess(gathered: Evidence, policy: Policy, now: Date, prior?: Prior): Assessment {
  const departed = (sawHosts(gathered) && prior?.missing) || [];
  const own = withoutStrays(gathered.hosts, policy, prior?.machines ?? new Map());
  const evidence = {
    ...withProblems(gathered, [...(prior?.problems ?? []), ...own.problems]),
    hosts: [...own.hosts, ...departed],
  };
  const absent = sawHosts(evidence) ? absentHosts(evidence, policy, now) : NONE_ABSENT;
  const required = new RequiredWork(evidence.tasks ?? [], evidence.hosts);
  const worked = judgeWork(
    { ...evidence, hosts: judgeUpdates([...evidence.hosts, ...absent.hosts], policy, now) },
    policy,
    required,
  );
  const waived = applyWaivers(worked, policy, now, prior?.lastSeen);
  const problems = [
    ...evidence.problems,
    ...absent.problems,
    ...runProblems(evidence, waived, policy, required, prior),
    ...fromPolicy(prior ? [] : uncheckedDeadlineProblems(evidence, policy)),
    ...fromPolicy(policyUpkeep(waived.hosts, evidence.roster, policy, now, prior?.lastSeen)),
  ];
  return { hosts: waived.hosts, problems, absent };
}

/** The one place where a verdict is made. */
export function conclude(
  { hosts, problems, absent = NONE_ABSENT }: Assessment,
  { ansible, tasks, onChange }: Pick<Evidence, "ansible" | "tasks" | "onChange">,
  policy: Policy,
): Judgement {
  const counts = withUnlisted(countsOf(hosts), absent);
  return {
    verdict: problems.some(isError) ? "fail" : "pass",
    coverage: coverageOf(counts),
    counts,
    ansible,
    problems: withCrashFirst(withConsequences(problems, hosts, ansible.exit_code).sort(byImportance), ansible),
    groups: coverageByGroup(hosts),
    hosts,
    work_format: tasks && 2,
    tasks: tasks && summarizeTasks(tasks, hosts),
    on_change: policy.on_change ?? onChange,
  };
}

/** Judges a job that has no history. */
export function judge(evidence: Evidence, policy: Policy, now: Date): Judgement {
  return conclude(assess(evidence, policy, now), evidence, policy);
}
