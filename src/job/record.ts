import { newScopeProblems } from "../history/freshness.js";
import type { RunInfo } from "../history/record.js";
import { withFailure } from "../history/record.js";
import { untilWritten } from "../history/stores/until-written.js";
import { shownCoverage } from "../model/coverage.js";
import type { Member } from "../model/past.js";
import type { Report } from "../model/report.js";
import { Escalator } from "../outputs/issues/escalator.js";
import type { Output, Published } from "../outputs/output.js";
import type { Draft } from "./draft.js";
import { type JobHistory, serviceProblem } from "./job-history.js";
import type { Job } from "./start.js";

/** Writes the run to the store. Each time another writer comes first, the run is judged again on what it wrote. */
async function write(history: JobHistory, draft: Draft): Promise<boolean> {
  let verb: "read" | "written" = "read";
  let isRecorded = false;
  try {
    await untilWritten(history.signal, async () => {
      const reading = await history.store.read();
      verb = "written";
      draft.useHistory(reading.series);
      const { next, judgement } = draft.decision;
      // A pull request's inventory is not yet the real one.
      if (!next || history.plan.workflow.isPullRequest) return true;
      const { counts } = judgement;
      const reached = `${counts.reached} of ${counts.targeted} hosts reached (${shownCoverage(counts)}%).`;
      isRecorded = await reading.replace(next, history.commitMessage("Record", reached));
      return isRecorded;
    });
  } catch (error) {
    draft.addProblems([history.unusable(verb, error)]);
  }
  return isRecorded;
}

/** Keeps the stored verdict true, where an output fails after the run was recorded as passed. */
function storedVerdict(history: JobHistory, run: RunInfo, recorded: Report["verdict"]): Output {
  let stored = recorded;
  return {
    isReplaceable: true,
    async publish({ verdict }) {
      if (verdict === stored) return undefined;
      stored = verdict;
      try {
        await untilWritten(history.signal, async () => {
          const { series, replace } = await history.store.read();
          return replace(withFailure(series, run), history.commitMessage("Fail", "An output could not be published."));
        });
        return undefined;
      } catch (error) {
        return { problems: [history.unusable("written", error)] };
      }
    },
  };
}

function issues({ policy, frontEnd }: Job, history: JobHistory, members: readonly Member[]): Output[] {
  const { github, plan } = history;
  const { scope, escalateAfter: after } = plan;
  // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
  if (!github || after === undefined || scope === undefined || frontEnd.signal.aborted) return [];
  const redact = (text: string): string => frontEnd.secrets.redactWritten(text);
  const escalator = new Escalator(github, { scope, members, policy, after, redact });
  const what = "The issues for dark hosts could not be brought up to date";
  const publish = async (): Promise<Published> => {
    const problems = await escalator.run().then(
      () => [],
      (error) => [serviceProblem("escalation-failed", what, error)],
    );
    return { problems: [...problems, ...history.publicWarnings()], issues: escalator.notes };
  };
  return [{ isReplaceable: false, publish }];
}

/** Adds the run to the history. Returns the outputs that only a recorded run has. */
export async function record(job: Job, history: JobHistory, draft: Draft): Promise<Output[]> {
  if (job.mode === "trend") {
    if (!history.atStart) draft.addProblems([history.unusable("read", history.loadError)]);
    return [];
  }
  const { atStart } = history;
  if (atStart) draft.addProblems(newScopeProblems(atStart.series, atStart.scopes));
  // With nobody played, there is nothing to record, and no need to read the store again.
  if (atStart && job.settings.catch_up && !draft.decision.next) return [];
  const recorded = await write(history, draft);
  const { judgement, view } = draft.decision;
  draft.addProblems(history.publicWarnings());
  draft.note({ recorded });
  if (!recorded || !view || !draft.run) return [];
  return [...issues(job, history, view.members), storedVerdict(history, draft.run, judgement.verdict)];
}
