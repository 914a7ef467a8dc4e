import type { Series } from "../history/format.js";
import type { Reading } from "../history/stores/scope-store.js";
import type { Evidence } from "../model/evidence.js";
import type { Member } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import type { Problem, Report } from "../model/report.js";
import type { Session } from "../system/session.js";

/** What the job offers a mode, beside its session. */
export interface JobContext {
  /** The history as it was when the job began. Unset if there is none, or it could not be read. */
  history?: Reading;
  /** Reads a scope of the job's store afresh. */
  readScope?(scope: string): Promise<{ series: Series } | { problem: Problem }>;
  /** The judgement that the job would give if it ended with this evidence, in its own scope or in another. */
  preview(
    evidence: Evidence,
    other?: { series: Series; policy: Policy },
  ): Pick<Report, "verdict" | "problems" | "hosts" | "history"> & { members: Member[] };
  wouldPass(evidence: Evidence): boolean;
}

export type Gatherer = (session: Session, job: JobContext) => Promise<Evidence>;
