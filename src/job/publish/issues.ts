import type { JobResult } from "../../alerts/alert.js";
import { IssueChannel } from "../../alerts/issues/channel.js";
import type { Output, Published } from "../../outputs/output.js";
import type { Draft } from "../judge/draft.js";
import type { JobHistory } from "../record/job-history.js";
import { serviceProblem } from "../record/job-history.js";
import type { Job } from "../start/start.js";
import { resultsInHistory } from "./results.js";

/** The issues that `escalate_after` asks for, for a run that has been recorded. */
export function issuesOutput(job: Job, history: JobHistory, draft: Draft): Output[] {
  const { github, plan } = history;
  const { signal, secrets } = job.frontEnd;
  // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
  if (!github || plan.escalateAfter === undefined || signal.aborted) return [];
  const [result] = resultsInHistory(job, draft) as [JobResult];
  const channel = new IssueChannel(github, result, plan.escalateAfter, (text) => secrets.redactWritten(text));
  const what = "The issues for dark hosts could not be brought up to date";
  const publish = async (): Promise<Published> => {
    const problems = await channel.run().then(
      () => [],
      (error) => [serviceProblem("escalation-failed", what, error)],
    );
    return { problems: [...problems, ...channel.warnings, ...history.publicWarnings()], issues: channel.notes };
  };
  return [{ isReplaceable: false, publish }];
}
