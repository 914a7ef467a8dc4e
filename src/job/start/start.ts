import { Paths } from "../../config/paths.js";
import { loadPolicy } from "../../config/policy-file.js";
import type { ParsedRequest, Request } from "../../config/request.js";
import { addSecrets, parseRequest } from "../../config/request.js";
import type { Workflow } from "../../github/workflow.js";
import { readsSavedResults } from "../../model/modes.js";
import type { Policy } from "../../model/policy.js";
import { DEFAULT_POLICY, withoutKey } from "../../model/policy.js";
import { isError, problemOf } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { type FileOutput, fileOutputs } from "../../outputs/files/files.js";
import { removeAbandonedFolders } from "../../system/scratch-lock.js";
import type { FrontEnd } from "../../system/session.js";
import type { JobHistory } from "../record/job-history.js";
import { type Channels, readChannels, unknownOwners } from "./channels.js";
import { ciRunOf } from "./ci-run.js";
import { type HistoryPlan, planHistory } from "./history-plan.js";
import { unusedSettings } from "./unused-settings.js";

/** A job whose settings have been read, and whose history has been loaded. */
export interface Job extends ParsedRequest {
  frontEnd: FrontEnd;
  workflow: Workflow;
  started: Date;
  files: FileOutput[];
  policy: Policy;
  /** Unset where the job is refused. */
  paths?: Paths;
  history?: JobHistory;
  channels?: Channels;
}

async function historyOf(plan: HistoryPlan | undefined, frontEnd: FrontEnd): Promise<JobHistory | undefined> {
  // Imported only here, since it brings zod with it.
  return plan && (await import("../record/job-history.js")).loadHistory(plan, frontEnd);
}

/** A refusal is an alert too. Without the history, every run would send it again. */
async function refused(job: Job, refusal: Problem): Promise<Job> {
  let plan: HistoryPlan | undefined;
  try {
    plan = job.channels && planHistory(job, job.policy, job.frontEnd).plan;
  } catch {
    // The settings of the history are wrong too, or are the reason for the refusal.
  }
  return { ...job, problems: [refusal], history: await historyOf(plan, job.frontEnd) };
}

/** Checks the settings and loads the history. A refusal is an error among the job's `problems`. */
export async function startJob(request: Request, frontEnd: FrontEnd): Promise<Job> {
  const started = new Date();
  await addSecrets(request, frontEnd.secrets);
  await removeAbandonedFolders(frontEnd.env);
  const parsed = parseRequest(request);
  const files = fileOutputs(parsed.settings, frontEnd.root);
  const workflow = await ciRunOf(frontEnd.env);
  const { channels, problems } = await readChannels(parsed.settings.notify, workflow, frontEnd.signal);
  const job: Job = { ...parsed, frontEnd, workflow, started, files, channels, policy: DEFAULT_POLICY };
  const refusal = [...parsed.problems, ...problems, ...files.flatMap((file) => file.check())].find(isError);
  if (refusal) return refused(job, refusal);
  try {
    const paths = new Paths(frontEnd.root, parsed.settings.directory);
    const loaded = await loadPolicy(parsed.settings, paths, frontEnd.signal);
    const policy = readsSavedResults(parsed.mode) ? withoutKey(loaded, "check_updates") : loaded;
    const unused = [...unusedSettings(parsed, loaded), ...unknownOwners(channels, policy)];
    const { plan, warnings } = planHistory(job, policy, frontEnd);
    const history = await historyOf(plan, frontEnd);
    return { ...job, problems: [...parsed.problems, ...unused, ...warnings], paths, policy, history };
  } catch (error) {
    // With no `paths` the job runs nothing, and reports the signal.
    return frontEnd.signal.aborted ? job : refused(job, problemOf(error));
  }
}
