import { countsOf, coverageByGroup, coverageOf } from "../model/coverage.js";
import type { Evidence } from "../model/evidence.js";
import { withProblems } from "../model/evidence.js";
import type { Past } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import { byImportance, failure, isError, provisional, warning } from "../model/problem.js";
import type { Host, Problem, Report } from "../model/report.js";
import { isReached, isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { didYouMean } from "../model/words.js";
import { deadlineProblems } from "./deadline.js";
import { exitProblems } from "./exit-code.js";
import { absentHosts, NONE_ABSENT, withLikelyMatches, withUnlisted } from "./expected-hosts.js";
import { fullRunProblems } from "./full-run.js";
import { failureProblems, gapProblems, inferenceProblems, recapProblems } from "./host-problems.js";
import { RequiredWork } from "./required-work.js";
import { sameMachineProblems } from "./same-machine.js";
import { summarizeTasks } from "./task-summary.js";
import { applyThresholds, sizeProblems } from "./thresholds.js";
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

function unmatchedPlayProblems({ unmatchedPlays = [], roster }: Evidence, policy: Policy): Problem[] {
  const names = roster ? [...roster.groups, ...roster.hosts.keys()] : [];
  const [raise, accept] =
    policy.on_unmatched_play === "fail"
      ? [failure, "If it is deliberate, `on_unmatched_play: warn` accepts it."]
      : [warning, "`on_unmatched_play: fail` makes this an error."];
  return unmatchedPlays.map(({ name, terms, place, inShardOnly }) => {
    const hints = terms.map((term) => didYouMean(term.replace(/^&/, ""), names)).join("");
    const what = terms.length > 0 ? `asks for \`${terms.join(", ")}\`, which matches no host` : "matches no host";
    const problem = raise(
      "unmatched-play",
      `The play \`${name}\` ${what}.${hints}`,
      `Check its \`hosts\` and the inventory. ${accept}`,
      { place },
    );
    return inShardOnly ? provisional(problem) : problem;
  });
}

/** Rule 3. Where another error already says why there was no target, that is enough. */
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

/** The problems of hosts that this job has just tried. */
function runProblems(
  evidence: Evidence,
  { hosts, uncovered }: Waived,
  policy: Policy,
  required: RequiredWork,
): Problem[] {
  const { tasks = [], ansible } = evidence;
  const shortfall = applyThresholds(uncovered, policy);
  const coverage = [
    ...gapProblems(hosts, shortfall.unaccepted, ansible.exit_code).map((problem) =>
      withLikelyMatches(problem, evidence, policy),
    ),
    ...undoneProblems(hosts, tasks, shortfall.unaccepted),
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
      ...recapProblems(hosts),
      ...inferenceProblems(hosts),
    ]),
  ];
}

function overTimeProblems(
  evidence: Evidence,
  hosts: readonly Host[],
  policy: Policy,
  now: Date,
  past?: Past,
): Problem[] {
  return [
    ...deadlineProblems(evidence, hosts, policy, now, past),
    ...fromPolicy(policyUpkeep(hosts, evidence.roster, policy, now, past)),
  ];
}

/** Whether the job speaks for the inventory. A catch-up does not, nor a job that ended before it saw any host. */
function sawHosts({ roster, hosts, isFromHistory, ran }: Evidence): boolean {
  return !isFromHistory && !isCatchUp(ran) && (roster !== undefined || hosts.length > 0);
}

/** The one place where evidence becomes a verdict, whatever the mode. `past` is set where there is a history. */
export function judge(gathered: Evidence, policy: Policy, now: Date, past?: Past): Judgement {
  const departed = (sawHosts(gathered) && past?.missing) || [];
  const evidence = { ...withProblems(gathered, past?.problems ?? []), hosts: [...gathered.hosts, ...departed] };
  const absent = sawHosts(evidence) ? absentHosts(evidence, policy, now) : NONE_ABSENT;
  const required = new RequiredWork(evidence.tasks ?? [], evidence.hosts);
  const worked = judgeWork({ ...evidence, hosts: [...evidence.hosts, ...absent.hosts] }, policy, required);
  // The history has applied the waivers to its own hosts.
  const waived = evidence.isFromHistory
    ? { hosts: worked, uncovered: [] }
    : applyWaivers(worked, policy, now, past?.lastSeen);
  const { hosts } = waived;
  const problems = [
    ...evidence.problems,
    ...absent.problems,
    ...(evidence.isFromHistory ? [] : runProblems(evidence, waived, policy, required)),
    ...(past ? fullRunProblems(evidence, past) : []),
    // Where there are several scopes, each has been judged by itself.
    ...(evidence.scopes ? [] : overTimeProblems(evidence, hosts, policy, now, past)),
  ].sort(byImportance);
  const counts = withUnlisted(countsOf(hosts), absent);
  return {
    verdict: problems.some(isError) ? "fail" : "pass",
    coverage: coverageOf(counts),
    counts,
    ansible: evidence.ansible,
    problems,
    groups: coverageByGroup(hosts),
    hosts,
    work_format: evidence.tasks && 2,
    tasks: evidence.tasks && summarizeTasks(evidence.tasks, hosts),
    on_change: policy.on_change ?? evidence.onChange,
  };
}
