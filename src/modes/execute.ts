import { retryTerms } from "../ansible/retry.js";
import { Paths } from "../config/paths.js";
import { loadPolicy } from "../config/policy-file.js";
import { type Job, parseRequest, type Request } from "../config/request.js";
import { SETTINGS, type Settings } from "../config/settings.js";
import { amended } from "../core/amend.js";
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
import { planHistory } from "./history-plan.js";
import type { Conclusion, Memory } from "./memory.js";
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

interface Gathered {
  evidence: Evidence;
  policy: Policy;
  /** Set where the job has a history. */
  memory?: Memory;
}

async function gather(job: Job, surface: Surface): Promise<Gathered> {
  const { settings } = job;
  const refusal = [...job.problems, ...checkDestinations(settings, surface.root)].find(isError);
  if (refusal) return { evidence: onlyProblem(refusal), policy: DEFAULT_POLICY };
  let scratch: Scratch | undefined;
  try {
    const paths = new Paths(surface.root, settings.directory);
    const written = loadPolicy(settings, paths);
    const { plan, warnings } = planHistory(job, written, surface);
    // Imported only here, since it brings zod and Octokit with it.
    const memory = plan && (await (await import("./memory.js")).openMemory(plan, written, surface));
    const policy = memory?.policy ?? written;
    scratch = new Scratch(surface.env, surface.root, surface.announce);
    const colour = surface.colour && !settings.no_color;
    const evidence = await GATHERERS[job.mode]({ ...surface, colour, settings, policy, paths, scratch });
    return {
      evidence: { ...evidence, problems: [...job.problems, ...warnings, ...evidence.problems] },
      policy,
      memory,
    };
  } catch (error) {
    const evidence = onlyProblem(problemOf(error));
    return { evidence: surface.signal.aborted ? { ...evidence, problems: [] } : evidence, policy: DEFAULT_POLICY };
  } finally {
    scratch?.remove();
  }
}

async function conclude({ evidence, policy, memory }: Gathered): Promise<Conclusion> {
  if (!memory) return judge(evidence, policy, new Date());
  try {
    return await memory.conclude(evidence);
  } catch (error) {
    // No fault in the history may cost the run its own results.
    return amended(judge(evidence, policy, new Date()), [problemOf(error)]);
  }
}

/** Runs one job to its report. Whatever happens on the way becomes a problem in that report. */
export async function execute(request: Request, surface: Surface): Promise<Outcome> {
  const started = new Date();
  for (const [name, values] of request.values) {
    if (SETTINGS.get(name)?.content === "secret") for (const value of values) surface.secrets.add(value);
  }
  const job = parseRequest(request);
  const gathered = await gather(job, surface);
  const { evidence } = gathered;
  if (surface.signal.aborted) {
    evidence.problems.push(
      failure(
        "cancelled",
        `Rollcall was stopped by ${surface.signal.reason}, so this report is partial.`,
        "Run it again. If a time limit stopped it, raise the limit.",
      ),
    );
  }
  const { verdict, coverage, counts, ansible, ...rest } = await conclude(gathered);
  const report: Report = {
    schema: 1,
    mode: job.mode,
    scope: job.settings.scope,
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
