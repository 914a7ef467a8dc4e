import { unique } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import type { Mode } from "../model/modes.js";
import type { Host } from "../model/report.js";
import { isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import { namesOf } from "../model/words.js";
import { droppedHosts } from "../verdict/full-run.js";
import type { Judgement } from "../verdict/judge.js";
import { append } from "./append.js";
import type { Attempt, Series } from "./format.js";
import { isGone } from "./host-state.js";
import type { Comparison } from "./past.js";
import type { RosterCheck } from "./shrink.js";

/** The run that is being recorded. */
export interface RunInfo extends RosterCheck {
  mode: Mode;
  url?: string;
  /** The series as it was when the job began, just before it read its inventory. */
  atStart?: Series;
}

/** A re-run checks out its old commit. Once later runs have begun, its inventory is out of date. */
function isOvertaken({ earlier, attempts }: Series, runId: string): boolean {
  const ids = unique([...earlier, ...attempts.filter(({ ran }) => !isCatchUp(ran))].map(({ id }) => id));
  return ids.includes(runId) && ids.at(-1) !== runId;
}

/** The hosts of an overtaken run, without those that it lacks or has only because its inventory is old. */
function stillCurrent(hosts: readonly Host[], { stored, past }: Comparison): Host[] {
  const outdated = new Set([...namesOf(past.missing), ...namesOf(stored.hosts.filter(isGone))]);
  return hosts.filter(({ name }) => !outdated.has(name));
}

/** The series with this run added. None where the run tried no host, and so has nothing to add. */
export function withRun(
  comparison: Comparison,
  evidence: Evidence,
  { verdict, hosts }: Judgement,
  run: RunInfo,
): Series | undefined {
  if (evidence.isFromHistory || !hosts.some(isTargeted)) return undefined;
  const head = {
    id: run.runId,
    time: run.time,
    verdict,
    url: run.url,
    mode: run.mode,
    check_mode: evidence.ansible.check_mode,
    inventory: evidence.roster?.hosts.size,
    ran: evidence.ran,
    shard: evidence.shard?.index,
    // A part's clock may be ahead.
    played: evidence.playedAt && evidence.playedAt < run.time ? evidence.playedAt : undefined,
    probe: evidence.merged?.parts?.every(({ mode }) => mode === "preflight") || undefined,
  };
  return isOvertaken(comparison.stored, run.runId)
    ? append(comparison.stored, head, stillCurrent(hosts, comparison))
    : append(comparison.updated, head, hosts, namesOf(droppedHosts(evidence, comparison.past)));
}

/** The series with the run's attempt marked as failed. */
export function withFailure(series: Series, { runId, time }: RunInfo): Series {
  const isOwn = (attempt: Attempt): boolean => attempt.id === runId && attempt.time === time;
  return {
    ...series,
    attempts: series.attempts.map((attempt) => (isOwn(attempt) ? { ...attempt, verdict: "fail" } : attempt)),
  };
}
