import { createHash } from "node:crypto";
import type { JobResult } from "../../alerts/alert.js";
import { OTHER_JOB } from "../../alerts/alert.js";
import { fleetOfOneJob } from "../../history/fleet/fleet.js";
import { isReal } from "../../model/kind.js";
import { isSameJob, jobText } from "../../model/what-ran.js";
import type { Draft } from "../judge/draft.js";
import { kindOf } from "../provenance.js";
import type { Job } from "../start/start.js";

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
}

/** From the settings where it can be, so that a job which was refused has the name of one that ran. */
function namesOfPlay(job: Job, { decision, evidence: { ran, kind } }: Draft): Pick<JobResult, "job" | "alsoFor"> {
  if (job.settings.catch_up) return { job: "catch-up" };
  if (job.settings.period) return { job: "period" };
  if ((job.mode === "run" || job.mode === "watch") && kind === "check") return { job: "check" };
  const asOther = OTHER_JOB + digestOf(ran ? jobText(ran) : job.mode);
  const ofScope = decision.scopes[0]?.history.job;
  const isOther = ran && ofScope ? isReal(kind) && !isSameJob(ran, ofScope) : decision.next?.attempts.at(-1)?.other_job;
  return isOther ? { job: asOther } : { job: job.mode, alsoFor: ran && isReal(kind) ? [asOther, "catch-up"] : [] };
}

/** A command that fails before its first playbook has not shown whether it is a check. Any pass of it ends that alert. */
function namesOfJob(job: Job, draft: Draft): Pick<JobResult, "job" | "alsoFor"> {
  const names = namesOfPlay(job, draft);
  const { ran } = draft.evidence;
  if (ran?.command === undefined) return names;
  const own = `command ${digestOf(ran.command)}`;
  return ran.playbooks.length === 0 ? { job: own } : { ...names, alsoFor: [...(names.alsoFor ?? []), own] };
}

function common(job: Job, draft: Draft): Omit<JobResult, "members" | "problems"> {
  const redact = (text: string): string => job.frontEnd.secrets.redactWritten(text);
  // Owners end up in keys and markers as well as in text, so they are redacted before either is made.
  const redacted = <T extends { owner?: string }>(rule: T): T => ({ ...rule, owner: rule.owner && redact(rule.owner) });
  return {
    scope: job.settings.scope,
    ...namesOfJob(job, draft),
    isWithoutController: draft.evidence.ran?.without_controller,
    onlyLooks: !isReal(job.mode === "watch" || job.mode === "preflight" ? draft.evidence.kind : kindOf(job)),
    runId: redact(job.history?.plan.runId ?? ""),
    time: new Date().toISOString(),
    policy: { ...job.policy, groups: job.policy.groups.map(redacted), waivers: job.policy.waivers.map(redacted) },
    tried: job.mode === "trend" ? [] : draft.report.hosts,
  };
}

export function resultAlone(job: Job, draft: Draft): JobResult {
  const { report } = draft;
  return { ...common(job, draft), members: fleetOfOneJob(report, job.policy).members, problems: report.problems };
}

/** One for the job's scope. A trend of every scope has one for each, and one for what belongs to none. */
export function resultsInHistory(job: Job, draft: Draft): JobResult[] {
  const base = common(job, draft);
  const { scopes, unscoped } = draft.decision;
  if (!unscoped) return [{ ...base, members: scopes[0]?.fleet.members ?? [], problems: draft.report.problems }];
  return [
    ...scopes.map(({ history, fleet, problems }) => ({
      ...base,
      scope: history.scope,
      members: fleet.members,
      problems,
    })),
    { ...base, members: [], problems: unscoped },
  ];
}
