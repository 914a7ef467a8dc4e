import type { Request } from "../config/request.js";
import { retryTerms } from "../launch/arguments/retry.js";
import type { Report } from "../model/report/report.js";
import type { FileOutput } from "../outputs/files/files.js";
import type { Output } from "../outputs/output.js";
import { timed } from "../system/debug.js";
import type { FrontEnd } from "../system/session.js";
import { gather } from "./gather.js";
import { Draft } from "./judge/draft.js";
import { commentOutput } from "./publish/comment-output.js";
import { publish } from "./publish/publish.js";
import { type Job, startJob } from "./start/start.js";

/** What a front end needs in order to make outputs of its own. */
export interface Ended {
  files: FileOutput[];
  /** The lines of a limit for a second attempt. */
  retry: string[];
}

/** The one sequence of every mode: load the history, gather, judge, record, publish. */
export async function runJob(
  request: Request,
  frontEnd: FrontEnd,
  frontEndOutputs: (ended: Ended) => Output[] = () => [],
): Promise<Pick<Job, "settings"> & { report: Report }> {
  const job = await timed("Reading the settings and the history", () => startJob(request, frontEnd));
  const { history, files } = job;
  const evidence = await timed(`Gathering, in mode ${job.mode},`, () => gather(job));
  const draft = new Draft(job, evidence);
  const ofHistory = history
    ? await timed("Recording", async () => (await import("./record/record.js")).record(job, history, draft))
    : [];
  const { judgement } = await timed("Judging", () => draft.decision);
  const retry = retryTerms(judgement.hosts, evidence.roster);
  // A pipe cannot be written twice, so it comes after all that may still fail.
  const [replaceable, pipes] = [
    files.filter((file) => file.isReplaceable),
    files.filter((file) => !file.isReplaceable),
  ];
  // The comment follows the files, so that it is seldom seen with a verdict that a full disk then overturns.
  const comment = await commentOutput(job, draft);
  const alerts = job.channels ? (await import("./publish/notify.js")).notifications(job, draft, job.channels) : [];
  const outputs = [...ofHistory, ...replaceable, ...frontEndOutputs({ files, retry }), ...comment, ...alerts, ...pipes];
  await timed("Publishing", () => publish(outputs, draft));
  return { report: draft.report, settings: job.settings };
}
