import type { Situation } from "../history/conditions.js";
import type { Member } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import type { Report } from "../model/report.js";
import { isGap, isTargeted } from "../model/status.js";
import { asksForCheck } from "../sources/ansible/command/arguments.js";
import type { Draft } from "./draft.js";
import type { Job } from "./start.js";

/** From the settings, so that a job which was refused is of the same kind as one that ran. */
function kindOf({ mode, settings }: Job): string {
  if (settings.catch_up) return "catch-up";
  return mode === "run" && asksForCheck(settings) ? "check" : mode;
}

function common(job: Job, report: Report): Pick<Situation, "job" | "runId" | "time" | "policy" | "tried"> {
  const redacted = <T extends { owner?: string }>(rule: T): T => ({
    ...rule,
    owner: rule.owner && job.frontEnd.secrets.redactWritten(rule.owner),
  });
  const policy: Policy = {
    ...job.policy,
    groups: job.policy.groups.map(redacted),
    waivers: job.policy.waivers.map(redacted),
  };
  return {
    job: kindOf(job),
    runId: job.frontEnd.secrets.redactWritten(job.history?.plan.runId ?? ""),
    time: new Date().toISOString(),
    policy,
    tried: job.mode === "trend" ? [] : report.hosts,
  };
}

/** With no history, the hosts of this job are all that is known. */
export function situationAlone(job: Job, report: Report): Situation {
  const members = report.hosts.filter(isTargeted).map((host, id): Member => {
    const past = { dark_since: null, last_reached: null, last_converged: null, flapping: false };
    return { id, host: { ...past, ...host, streak: Number(isGap(host)) }, isOnlyProbed: false, playStreak: 0 };
  });
  return { ...common(job, report), scope: job.settings.scope, members, problems: report.problems };
}

/** One for the job's scope. A trend of every scope has one for each, and one for what belongs to none. */
export function situationsInHistory(job: Job, { report, decision, evidence }: Draft): Situation[] {
  const base = common(job, report);
  const { scope } = job.settings;
  if (scope !== undefined)
    return [{ ...base, scope, members: decision.view?.members ?? [], problems: report.problems }];
  const { scopes = [] } = evidence;
  const ofScopes = scopes.flatMap(({ problems }) => problems);
  const others = report.problems.filter(({ message }) => !ofScopes.some((known) => message.endsWith(known.message)));
  return [
    ...scopes.map(({ history, members, problems }) => ({ ...base, scope: history.scope, members, problems })),
    { ...base, members: [], problems: others },
  ];
}
