import { isError } from "../../model/problem.js";
import { hasTrait } from "../../model/problem-table.js";
import type { Problem, Report } from "../../model/report/report.js";
import { unique } from "../../util/collections.js";
import { count, listed } from "../../util/words.js";
import { isOfHeldBack } from "../../verdict/consequences.js";

const IN_ONE_SHARD = " That is in this shard; the merge judges the whole.";

/** The hosts that the first error kept from their play, or from its end. */
export function heldBackIn(problems: readonly Problem[]): string[] {
  return unique(problems.filter(isOfHeldBack).flatMap(({ hosts }) => hosts));
}

/** The problems as people see them. What only follows from another is no finding beside it. */
export function shownProblems({ problems }: Pick<Report, "problems">): Problem[] {
  const held = heldBackIn(problems);
  const cause = problems.find((problem) => !problem.follows && isError(problem) && hasTrait(problem, "stops-others"));
  return problems
    .filter(({ follows }) => !follows)
    .map((problem) => {
      const effect =
        problem === cause && held.length > 0 ? ` That held back ${count(held.length, "host")} (${listed(held)}).` : "";
      return { ...problem, message: problem.message + effect + (problem.if_unanimous ? IN_ONE_SHARD : "") };
    });
}
