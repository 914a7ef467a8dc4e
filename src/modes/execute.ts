import { retryTerms } from "../ansible/retry.js";
import { Paths } from "../config/paths.js";
import { loadPolicy } from "../config/policy-file.js";
import { type Job, parseRequest, type Request } from "../config/request.js";
import { SETTINGS, type Settings } from "../config/settings.js";
import { type Evidence, onlyProblem } from "../core/evidence.js";
import { judge } from "../core/judge.js";
import { DEFAULT_POLICY, type Policy } from "../core/policy.js";
import { failure, InputError, isError } from "../core/problem.js";
import type { Problem, Report } from "../core/report.js";
import { scrub } from "../core/scrub.js";
import { messageOf } from "../core/words.js";
import { Scratch } from "../system/scratch.js";
import type { Surface } from "../system/session.js";
import { GATHERERS } from "./gatherers.js";
import { checkDestinations, writeFiles } from "./publish.js";
import { reproduction } from "./reproduce.js";

export interface Outcome {
  report: Report;
  settings: Settings;
  /** The settings whose file could not be written. */
  unwritten: string[];
  /** The lines of a limit for a second attempt. */
  retry: string[];
}

function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  return failure("internal-error", `Rollcall went wrong: ${messageOf(error)}`, "Please report this, with the detail.", {
    detail: error instanceof Error ? error.stack : undefined,
  });
}

async function gather(job: Job, surface: Surface): Promise<{ evidence: Evidence; policy: Policy }> {
  const { settings } = job;
  const refusal = [...job.problems, ...checkDestinations(settings, surface.root)].find(isError);
  if (refusal) return { evidence: onlyProblem(refusal), policy: DEFAULT_POLICY };
  let scratch: Scratch | undefined;
  try {
    const paths = new Paths(surface.root, settings.directory);
    const policy = loadPolicy(settings, paths);
    scratch = new Scratch(surface.env, surface.root, surface.announce);
    const colour = surface.colour && !settings.no_color;
    const evidence = await GATHERERS[job.mode]({ ...surface, colour, settings, policy, paths, scratch });
    return { evidence: { ...evidence, problems: [...job.problems, ...evidence.problems] }, policy };
  } catch (error) {
    const evidence = onlyProblem(problemOf(error));
    return { evidence: surface.signal.aborted ? { ...evidence, problems: [] } : evidence, policy: DEFAULT_POLICY };
  } finally {
    scratch?.remove();
  }
}

/** Runs one job to its report. Whatever happens on the way becomes a problem in that report. */
export async function execute(request: Request, surface: Surface): Promise<Outcome> {
  const started = new Date();
  for (const [name, values] of request.values) {
    if (SETTINGS.get(name)?.content === "secret") for (const value of values) surface.secrets.add(value);
  }
  const job = parseRequest(request);
  const { evidence, policy } = await gather(job, surface);
  if (surface.signal.aborted) {
    evidence.problems.push(
      failure(
        "cancelled",
        `Rollcall was stopped by ${surface.signal.reason}, so this report is partial.`,
        "Run it again. If a time limit stopped it, raise the limit.",
      ),
    );
  }
  const { verdict, coverage, counts, ansible, ...rest } = judge(evidence, policy, new Date());
  const report: Report = {
    schema: 1,
    mode: job.mode,
    verdict,
    coverage,
    counts,
    started: started.toISOString(),
    seconds: (Date.now() - started.getTime()) / 1000,
    ansible,
    reproduce: reproduction(job),
    ...rest,
  };
  return {
    ...writeFiles(scrub(report, surface.secrets), job.settings, surface.root),
    settings: job.settings,
    retry: retryTerms(report.hosts, evidence.roster),
  };
}
