import { countsOf, coverageByGroup, coverageOf } from "../model/coverage.js";
import type { Evidence } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import { byImportance, failure, isError, provisional, warning } from "../model/problem.js";
import type { Problem, Report } from "../model/report.js";
import { isTargeted } from "../model/status.js";
import { didYouMean } from "../model/words.js";
import { exitProblems } from "./exit-code.js";
import { gapProblems, inferenceProblems, recapProblems, workProblems } from "./host-problems.js";
import { absentHosts, applyThresholds, sizeProblems } from "./thresholds.js";
import { applyWaivers, policyUpkeep } from "./waivers.js";

export type Judgement = Pick<Report, "verdict" | "coverage" | "counts" | "ansible" | "problems" | "groups" | "hosts"> &
  Evidence["outlook"];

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
      "Coverage would fail this step, but `enforce` is false.",
      "Remove `enforce: false` when the trial period is over.",
    ),
  ];
}

/** The one place where evidence becomes a verdict, whatever the mode. */
export function judge(evidence: Evidence, policy: Policy, now: Date): Judgement {
  const { roster } = evidence;
  // A job that ended before it saw an inventory says nothing about the inventory's size.
  const sawHosts = roster !== undefined || evidence.hosts.length > 0;
  const absent = sawHosts ? absentHosts(evidence.hosts, roster, policy) : [];
  const { hosts, uncovered } = applyWaivers([...evidence.hosts, ...absent], policy, now);
  const shortfall = applyThresholds(uncovered, policy);
  const unconditional = [...evidence.problems, ...exitProblems(evidence, hosts), ...workProblems(hosts)];
  const coverage = [
    ...gapProblems(hosts, shortfall.unaccepted),
    ...shortfall.problems,
    ...(sawHosts ? sizeProblems(evidence.hosts, roster, policy) : []),
  ];
  const problems = [
    ...unconditional,
    ...targetProblems(evidence, unconditional.filter(isError)),
    ...enforced(coverage, policy),
    ...unmatchedPlayProblems(evidence, policy),
    ...recapProblems(hosts),
    ...inferenceProblems(hosts),
    ...policyUpkeep(hosts, roster, policy, now),
  ].sort(byImportance);
  const counts = countsOf(hosts);
  return {
    verdict: problems.some(isError) ? "fail" : "pass",
    coverage: coverageOf(counts),
    counts,
    ansible: evidence.ansible,
    problems,
    groups: coverageByGroup(hosts),
    hosts,
    ...evidence.outlook,
  };
}
