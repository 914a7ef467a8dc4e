import type { Reading } from "../history/stores/scope-store.js";
import type { Evidence } from "../model/evidence.js";
import type { Session } from "../system/session.js";

/** What the job offers a mode, beside its session. */
export interface JobContext {
  /** The history as it was when the job began. Unset if there is none, or it could not be read. */
  history?: Reading;
  /** Whether the job would pass, if it ended with this evidence. */
  wouldPass(evidence: Evidence): boolean;
}

export type Gatherer = (session: Session, job: JobContext) => Promise<Evidence>;
