import { problemOf } from "../../model/problem.js";
import type { Report } from "../../model/report/report.js";
import type { Output, Published } from "../../outputs/output.js";
import type { Draft } from "../judge/draft.js";

/**
 * Publishes the report to each output in turn. An output that fails makes the job fail, so every output that can be
 * replaced is then published again: all that is written gives one verdict.
 */
export async function publish(outputs: readonly Output[], draft: Draft): Promise<void> {
  const lastGiven = new Map<Output, Report>();
  const done = new Set<Output>();
  const isDue = (output: Output): boolean => !done.has(output) && lastGiven.get(output) !== draft.report;
  for (let output = outputs.find(isDue); output; output = outputs.find(isDue)) {
    lastGiven.set(output, draft.report);
    const { problems = [], issues } =
      (await output.publish(draft.report).catch((error): Published => ({ problems: [problemOf(error)] }))) ?? {};
    if (!output.isReplaceable || problems.length > 0) done.add(output);
    draft.addProblems(problems);
    if (issues) draft.note({ issues });
  }
}
