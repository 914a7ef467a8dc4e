import { isError } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report/report.js";
import { unique } from "../../util/collections.js";
import { listed } from "../../util/words.js";
import { shownProblems } from "./shown-problems.js";

/** Where a failed job's first error is explained. */
export interface HowToAsk {
  /** A sentence, in which backticks mark code. */
  text: string;
  /** The same explanation on the web, for a reader who has no CLI. */
  url?: string;
}

function othersText(problems: readonly Problem[], first: Problem): string {
  const others = unique(problems.map(({ code }) => code)).filter((code) => code !== first.code);
  if (others.length === 0) return "";
  return ` This job also has ${listed(others.map((code) => `\`${code}\``))}.`;
}

/** `page` is the address of the manual's page of problems, where that is known. */
export function howToAsk(report: Pick<Report, "problems">, page?: string): HowToAsk | undefined {
  const problems = shownProblems(report);
  const first = problems.find(isError);
  return (
    first && {
      text: `For an example and the fix, run \`rollcall explain ${first.code}\`.${othersText(problems, first)}`,
      url: page && `${page}#${encodeURIComponent(first.code)}`,
    }
  );
}
