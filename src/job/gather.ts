import { setFlagsFromString } from "node:v8";
import type { Evidence } from "../model/evidence.js";
import { onlyProblems, withProblems } from "../model/evidence.js";
import type { Mode } from "../model/modes.js";
import { failure, isError, problemOf } from "../model/problem.js";
import type { Gatherer, JobContext } from "../modes/mode.js";
import { Scratch } from "../system/scratch.js";
import { Draft } from "./judge/draft.js";
import { withProvenance } from "./provenance.js";
import type { JobHistory } from "./record/job-history.js";
import type { Job } from "./start/start.js";

/** A job loads only its own mode, which keeps its start short. */
const GATHERERS: Record<Mode | "catchUp", () => Promise<Gatherer>> = {
  run: async () => (await import("../modes/run.js")).run,
  watch: async () => (await import("../modes/watch.js")).watch,
  catchUp: async () => (await import("../modes/catch-up.js")).catchUp,
  preflight: async () => (await import("../modes/preflight.js")).preflight,
  audit: async () => (await import("../modes/audit.js")).audit,
  heartbeats: async () => (await import("../modes/heartbeats.js")).heartbeats,
  merge: async () => (await import("../modes/merge.js")).merge,
  // A trend gathers nothing. It judges what the history already has.
  trend: async () => async () => onlyProblems([]),
};

function contextOf(job: Job): JobContext {
  const { history } = job;
  return {
    history: history?.atStart,
    // A job that needs the history is refused without one.
    readScope: (scope) => (history as JobHistory).read(scope),
    judge: (probed) => new Draft(job, { ...probed, kind: "probe" }).decision.judgement,
  };
}

async function runMode(job: Job): Promise<Evidence> {
  const { frontEnd, settings, policy, paths } = job;
  if (!paths) return onlyProblems(job.problems);
  let scratch: Scratch | undefined;
  try {
    scratch = new Scratch(frontEnd.env, frontEnd.root, frontEnd.announce);
    const colour = frontEnd.colour && !settings.no_color;
    const gatherer = await GATHERERS[settings.catch_up ? "catchUp" : job.mode]();
    // Streaming makes short-lived garbage fast, and V8 would answer by growing its young heap past 100 MB.
    // It is set this late because a changed flag makes Node compile its own modules from source.
    setFlagsFromString("--semi-space-growth-factor=1");
    const evidence = await gatherer({ ...frontEnd, colour, settings, policy, paths, scratch }, contextOf(job));
    return { ...evidence, problems: [...job.problems, ...scratch.diskProblems(), ...evidence.problems] };
  } catch (error) {
    if (frontEnd.signal.aborted) return onlyProblems([]);
    // After a lost write, what was thrown is only a consequence.
    const lostWrites = scratch?.diskProblems().filter(isError) ?? [];
    return onlyProblems(lostWrites.length > 0 ? lostWrites : [problemOf(error)]);
  } finally {
    scratch?.remove();
  }
}

/** Runs the job's mode. Whatever goes wrong in it becomes a problem in the evidence. */
export async function gather(job: Job): Promise<Evidence> {
  const evidence = withProvenance(await runMode(job), job, new Date());
  const { signal } = job.frontEnd;
  if (!signal.aborted) return evidence;
  const message = `Rollcall was stopped by ${signal.reason}, so this report is partial.`;
  return withProblems({ ...evidence, ran: evidence.ran && { ...evidence.ran, stopped: true } }, [
    failure("cancelled", message, "Run it again. If a time limit stopped it, raise the limit."),
  ]);
}
