import { newScopeProblems } from "../../history/fleet/freshness.js";
import type { RunInfo } from "../../history/fleet/record.js";
import { hasAttempt, withFailure } from "../../history/fleet/record.js";
import { withEarlierRenames } from "../../history/format/migrations/renames.js";
import type { Archive, Series } from "../../history/format/schema.js";
import type { Reading } from "../../history/stores/scope-store.js";
import { untilWritten } from "../../history/stores/until-written.js";
import { shownCoverage } from "../../model/coverage.js";
import type { Report } from "../../model/report/report.js";
import type { Output } from "../../outputs/output.js";
import type { Draft } from "../judge/draft.js";
import { basisSettings } from "../judge/period.js";
import { decideTrend, needsArchives } from "../judge/trend.js";
import { issuesOutput } from "../publish/issues.js";
import type { Job } from "../start/start.js";
import type { JobHistory } from "./job-history.js";

/** Writes the run to the store. Each time another writer comes first, the run is judged again on what it wrote. */
async function write({ policy }: Job, history: JobHistory, draft: Draft): Promise<boolean> {
  let verb: "read" | "written" = "read";
  let sent: RunInfo | undefined;
  // A write may have been stored though its answer was lost.
  const hasLanded = ({ series }: Reading): boolean => sent !== undefined && hasAttempt(series, sent);
  try {
    await untilWritten(history.signal, async () => {
      const reading = await history.store.read();
      if (hasLanded(reading)) return true;
      verb = "written";
      draft.useHistory(reading.series);
      const { next, judgement } = draft.decision;
      sent = undefined;
      // A pull request's inventory is not yet the real one.
      if (!next || history.plan.workflow.isPullRequest) return true;
      const { counts } = judgement;
      const reached = `${counts.reached} of ${counts.targeted} hosts reached (${shownCoverage(counts)}%).`;
      sent = draft.run && hasAttempt(next, draft.run) ? draft.run : undefined;
      const body = sent ? reached : "Hosts that have left the inventory are no longer owed.";
      return reading.replace(next, history.commitMessage("Record", body), policy);
    });
    return sent !== undefined;
  } catch (error) {
    if (sent && (await history.store.read().then(hasLanded, () => false))) return true;
    draft.addProblems([history.unusable(verb, error)]);
    return false;
  }
}

/** A trend records nothing. It reads every scope, since a host that one leaves out may be another's. */
async function readForTrend({ settings, policy }: Job, history: JobHistory, draft: Draft): Promise<void> {
  const { atStart, plan } = history;
  if (!atStart) return draft.addProblems([history.unusable("read", history.loadError)]);
  const all: Series[] = [];
  for (const scope of atStart.scopes.toSorted()) {
    const reading = scope === plan.scope ? atStart : await history.read(scope);
    if ("series" in reading) all.push(withEarlierRenames(reading.series, policy));
    else if (plan.scope === undefined)
      draft.addProblems([{ ...reading.problem, message: `In \`${scope}\`: ${reading.problem.message}` }]);
  }
  const scope = plan.scope === undefined ? undefined : (all.find((one) => one.scope === plan.scope) ?? atStart.series);
  const shown = scope ? [scope] : all;
  const archives = needsArchives(settings, shown) ? new Map<string, Archive[]>() : undefined;
  for (const series of archives ? shown : []) {
    const reading = await history.readArchives(series.scope);
    if ("problem" in reading) draft.addProblems([reading.problem]);
    else archives?.set(series.scope, reading.archives);
  }
  const source = { store: history.store.name, commit: atStart.commit, settings: basisSettings(settings, policy) };
  const store = { source, scope, all, isWhole: all.length === atStart.scopes.length, archives };
  draft.useTrend((own, now) => decideTrend(store, own, policy, now, settings));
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

/** Adds the run to the history. Returns the outputs that only a recorded run has. */
export async function record(job: Job, history: JobHistory, draft: Draft): Promise<Output[]> {
  if (job.mode === "trend") {
    if (job.paths) await readForTrend(job, history, draft);
    return [];
  }
  const { atStart } = history;
  if (atStart) draft.addProblems(newScopeProblems(atStart.series, atStart.scopes));
  // With nobody played, there is nothing to record, and no need to read the store again.
  if (atStart && job.settings.catch_up && !draft.decision.next) return [];
  const recorded = await write(job, history, draft);
  const { judgement } = draft.decision;
  draft.addProblems(history.publicWarnings());
  draft.note({ recorded });
  if (!recorded || !draft.run) return [];
  return [...issuesOutput(job, history, draft), storedVerdict(history, draft.run, judgement.verdict)];
}
