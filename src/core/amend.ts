import type { Judgement } from "./judge.js";
import { byImportance, isError } from "./problem.js";
import type { Problem } from "./report.js";

/** Adds what went wrong after the evidence was judged. It can only make the verdict worse. */
export function amended<T extends Judgement>(judgement: T, problems: readonly Problem[]): T {
  return {
    ...judgement,
    verdict: problems.some(isError) ? "fail" : judgement.verdict,
    problems: [...judgement.problems, ...problems].sort(byImportance),
  };
}
