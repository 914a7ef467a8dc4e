import { byImportance, isError } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import type { Judgement } from "./judge.js";

/** Adds what went wrong after the evidence was judged. It can only make the verdict worse. */
export function amended<T extends Judgement>(judgement: T, problems: readonly Problem[]): T {
  return {
    ...judgement,
    verdict: problems.some(isError) ? "fail" : judgement.verdict,
    problems: [...judgement.problems, ...problems].sort(byImportance),
  };
}
