import { Paths } from "../config/paths.js";
import { loadPolicy } from "../config/policy-file.js";
import { type Job, parseRequest, type Request } from "../config/request.js";
import { SETTINGS, type Settings } from "../config/settings.js";
import { type Evidence, onlyProblem } from "../model/evidence.js";
import { DEFAULT_POLICY, type Policy } from "../model/policy.js";
import { failure, InputError, isError } from "../model/problem.js";
import type { Problem, Report } from "../model/report.js";
import { messageOf } from "../model/words.js";
import { checkDestinations, writeFiles } from "../outputs/files/files.js";
import { retryTerms } from "../sources/ansible/command/retry.js";
import { Scratch } from "../system/scratch.js";
import type { FrontEnd } from "../system/session.js";
import { amended } from "../verdict/amend.js";
import { judge } from "../verdict/judge.js";
import { GATHERERS } from "./gatherers.js";
import { planHistory } from "./history-plan.js";
import type { Conclusion, Memory } from "./job-history.js";
import { redactReport } from "./redact-report.js";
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

async function gather(job: Job, frontEnd: FrontEnd): Promise<Gathered> {
  const { settings } = job;
  const refusal = [...job.problems, ...checkDestinations(settings, frontEnd.root)].find(isError);
  if (refusal) return { evidence: onlyProblem(refusal), policy: DEFAULT_POLICY };
  let scratch: Scratch | undefined;
  try {
    const paths = new Paths(frontEnd.root, settings.directory);
    const written = loadPolicy(settings, paths);
    const { plan, warnings } = planHistory(job, written, frontEnd);
    // Imported only here, since it brings zod and Octokit with it.
    const memory = plan && (await (await import("./job-history.js")).openMemory(plan, written, frontEnd));
    const policy = memory?.policy ?? written;
    scratch = new Scratch(frontEnd.env, frontEnd.root, frontEnd.announce);
    const colour = frontEnd.colour && !settings.no_color;
    const evidence = await GATHERERS[job.mode]({ ...frontEnd, colour, settings, policy, paths, scratch });
    return {
      evidence: { ...evidence, problems: [...job.problems, ...warnings, ...evidence.problems] },
      policy,
      memory,
    };
  } catch (error) {
    const evidence = onlyProblem(problemOf(error));
    return { evidence: frontEnd.signal.aborted ? { ...evidence, problems: [] } : evidence, policy: DEFAULT_POLICY };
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
export async function execute(request: Request, frontEnd: FrontEnd): Promise<Outcome> {
  const started = new Date();
  for (const [name, values] of request.values) {
    if (SETTINGS.get(name)?.content === "secret") for (const value of values) frontEnd.secrets.add(value);
  }
  const job = parseRequest(request);
  const gathered = await gather(job, frontEnd);
  const { evidence } = gathered;
  if (frontEnd.signal.aborted) {
    evidence.problems.push(
      failure(
        "cancelled",
        `Rollcall was stopped by ${frontEnd.signal.reason}, so this report is partial.`,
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
    ...writeFiles(redactReport(report, frontEnd.secrets), job.settings, frontEnd.root),
    settings: job.settings,
    retry: retryTerms(report.hosts, evidence.roster),
  };
}
