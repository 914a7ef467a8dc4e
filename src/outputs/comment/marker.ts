// A comment says on its first line whose it is, so that finding it again needs no history.
import { createHash } from "node:crypto";
import type { Workflow } from "../../github/workflow.js";
import type { Report } from "../../model/report/report.js";

const MARKER = /^<!-- rollcall comment job=(\w+) settings=(\w+) run=(\d*) -->/;

export interface Marker {
  /** A digest of the workflow, the job, the scope and the shard. */
  job: string;
  /** A digest of the settings. It tells apart the legs of a matrix, which GitHub gives one job name. */
  settings: string;
  /** The workflow run that last wrote the comment. Later runs have greater ids. */
  run?: number;
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** `reproduce` has the settings without their secrets, so the digest gives none away. */
export function markerOf({ names, runId }: Workflow, { scope, shard, reproduce }: Report): Marker {
  const run = Number(runId);
  return {
    job: digestOf([names, scope, shard?.index]),
    settings: digestOf(reproduce),
    run: Number.isSafeInteger(run) && run > 0 ? run : undefined,
  };
}

export function markerLine({ job, settings, run }: Marker): string {
  return `<!-- rollcall comment job=${job} settings=${settings} run=${run ?? ""} -->`;
}

export function markerIn(body: string): Marker | undefined {
  const [, job, settings, run] = MARKER.exec(body) ?? [];
  return job && settings ? { job, settings, run: run ? Number(run) : undefined } : undefined;
}

export function isFromLaterRun(found: Marker, own: Marker): boolean {
  return found.run !== undefined && own.run !== undefined && found.run > own.run;
}

/**
 * Picks the job's comment to edit: the one with the same settings or, since a push may change the settings, one that
 * another run left. One from this run with other settings belongs to another leg or step.
 */
export function pickComment<T extends { marker: Marker }>(ofJob: readonly T[], own: Marker): T | undefined {
  return (
    ofJob.find(({ marker }) => marker.settings === own.settings) ??
    ofJob.find(({ marker }) => marker.run === undefined || marker.run !== own.run)
  );
}
