import { isInFuture } from "../model/clock.js";
import type { Evidence } from "../model/evidence.js";
import { isReal } from "../model/kind.js";
import { warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { isReached } from "../model/status.js";
import type { JobOf } from "../model/what-ran.js";
import { isFullRun, isSameJob, jobText } from "../model/what-ran.js";
import { count, countAndNames, listed, namesOf } from "../util/words.js";
import { answeredFor } from "./deadline.js";

function otherJobProblem(ran: JobOf | undefined, job: JobOf): Problem {
  const [what, way] = ran
    ? [
        `This run ${ran.scan ? "is" : "plays"} ${jobText(ran)}`,
        "If this job replaces the other, `accept_job: true` accepts it.",
      ]
    : ["The log does not say what ran", "If it is of that job, name the job's work in `must_run`."];
  const message = `${what}, and the job of the scope is ${jobText(job)}. So it converges no host in the history.`;
  return warning("other-job", message, `Give each job a \`scope\` of its own. ${way}`, { origin: "policy" });
}

/** The hosts as the history is to take them. A result that is not of the scope's job, at a known time, counts as a probe. */
export function setAgainstJob(
  { kind, ran, merged }: Evidence,
  hosts: readonly Host[],
  job: JobOf | undefined,
  now: Date,
): { hosts: Host[]; isOtherJob: boolean; problems: Problem[] } {
  const isVouchedFor = (host: Host): boolean => Boolean(host.must_run?.length) || host.evidence === "heartbeat";
  const isUnnamed = (host: Host): boolean =>
    job !== undefined &&
    host.evidence === "log" &&
    isReached(host) &&
    isReal(host.kind ?? kind) &&
    (!ran || merged !== undefined) &&
    !isVouchedFor(host);
  const isLogAlone = !ran && hosts.some(({ evidence }) => evidence === "log") && !hosts.some(isVouchedFor);
  const isOtherJob = job !== undefined && isReal(kind) && (ran ? !isSameJob(ran, job) : isLogAlone);
  const ahead = new Set(hosts.filter(({ observed }) => observed && isInFuture(observed, now)));
  const problems =
    job && (isOtherJob || hosts.some(isUnnamed)) ? [otherJobProblem(isOtherJob ? ran : undefined, job)] : [];
  if (ahead.size > 0) {
    const message = `The results of ${countAndNames([...ahead])} are dated in the future, so they converge no host in the history.`;
    problems.push(
      warning("future-clock", message, "Correct the clock of this runner, or of the one that ran Ansible.", {
        origin: "policy",
      }),
    );
  }
  const taken = hosts.map((host): Host => {
    if (!isOtherJob && !isUnnamed(host) && !ahead.has(host)) return host;
    const status = host.status === "ok" ? "answered" : host.status;
    return { ...host, status, kind: "probe", converged: false, observed: ahead.has(host) ? undefined : host.observed };
  });
  return { hosts: taken, isOtherJob, problems };
}

/** Those of the hosts that earlier full runs had in their plays, and that this full run's plays leave out. */
export function droppedHosts(evidence: Evidence, inPlays: readonly string[]): string[] {
  const { ran, kind, hosts } = evidence;
  // A run that stopped may not have come to their play.
  if (!isFullRun(ran, kind) || ran.stopped) return [];
  const [targets, own] = [new Set(namesOf(hosts)), answeredFor(evidence)];
  return inPlays.filter((name) => own?.has(name) && !targets.has(name));
}

export function droppedProblems(hosts: string[]): Problem[] {
  if (hosts.length === 0) return [];
  const message = `No play matches ${count(hosts.length, "host")} (${listed(hosts)}) any more, though earlier runs had ${hosts.length === 1 ? "it" : "them"} and the inventory still does.`;
  const fix = "Check the hosts' groups and the plays' `hosts`. If they are retired, take them out of the inventory.";
  return [warning("no-longer-targeted", message, fix, { hosts })];
}
