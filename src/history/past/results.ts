import type { StatusChange } from "../../model/report/period-fields.js";
import { isGap, isHealthy } from "../../model/status.js";
import type { UpdateStatus } from "../../model/updates.js";
import type { Rename } from "../format/schema.js";
import type { StoredStatus } from "../format/stored-status.js";

/** One result, as the past takes it. */
export interface PastResult extends StoredStatus {
  time: number;
  run: string;
  task?: string;
  /** It comes from a real run of the scope's job. */
  isPlayed: boolean;
  /** It was recorded after later evidence. */
  isLate: boolean;
  hasConverged: boolean;
  /** Set where it was asked for its updates. */
  updates?: UpdateStatus;
  /** It lacks only what the check of this time did not find, and so had converged then. */
  convergedAsOf?: number;
}

/** Adds a result to a host's list of changes, if it differs from the last one there. */
export function noteChange(changes: StatusChange[], result: PastResult, renames: readonly Rename[]): void {
  const { time, status, cause, task, isPlayed, hasConverged, updates, run } = result;
  const last = changes.at(-1);
  // That a host answers a probe is news only after an outage.
  if (last && !isPlayed && isHealthy({ status }) && last.status !== "left" && !isGap({ status: last.status })) return;
  const former_name = renames.find((rename) => rename.run !== run && Date.parse(rename.time) > time)?.from;
  const converged = isPlayed && (status === "ok" || (status === "answered" && updates)) ? hasConverged : undefined;
  const shown = { status, former_name, cause, task, converged, updates };
  if (Object.entries(shown).some(([key, value]) => last?.[key as keyof typeof shown] !== value))
    changes.push({ time: new Date(time).toISOString(), ...shown, run });
}
