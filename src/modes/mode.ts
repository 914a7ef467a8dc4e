import type { Series } from "../history/format/schema.js";
import type { Reading } from "../history/stores/scope-store.js";
import type { Evidence } from "../model/evidence.js";
import type { Problem } from "../model/report/report.js";
import type { Session } from "../system/session.js";
import type { Judgement } from "../verdict/judge.js";

/** What the job offers a mode, beside its session. */
export interface JobContext {
  /** The history as it was when the job began. Unset if there is none, or it could not be read. */
  history?: Reading;
  /** Reads a scope of the job's store afresh. */
  readScope(scope: string): Promise<{ series: Series } | { problem: Problem }>;
  /** How the job would be judged if it ended after this probe. */
  judge(evidence: Evidence): Judgement;
}

export type Gatherer = (session: Session, job: JobContext) => Promise<Evidence>;
