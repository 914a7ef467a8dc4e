// The probes around a playbook: before it, to leave dead hosts out, and after it, of the hosts that it never touched.

import type { PlaybookRun } from "../../evidence/playbook-run.js";
import type { Survey } from "../../evidence/survey/survey.js";
import type { Invocation } from "../../launch/arguments/invocation.js";
import { type Evidence, type Finding, found, untouched, withProblems } from "../../model/evidence.js";
import { failure, InputError, provisional, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isDown, isTargeted } from "../../model/status.js";
import { deadCanaryProblem, wronglyProbed } from "../../probe/before-run.js";
import { probeHosts } from "../../probe/probe.js";
import { probeTargets } from "../../probe/targets.js";
import type { Session } from "../../system/session.js";
import { listed, namesOf } from "../../util/words.js";
import type { JobContext } from "../mode.js";

/** What a preflight has decided. */
export interface Clearance {
  /** Set if the playbook must not start. It is then all the evidence. */
  stopped?: Evidence;
  leftOut: [string, Finding][];
  problems: Problem[];
  ofDelegates: Problem[];
}

const ALL_DOWN = failure(
  "not-started",
  "Every target is down, so the playbook was not started.",
  "Look first at this runner's network and credentials.",
);

const ALL_WAIVED = warning(
  "not-started",
  "Every host that was probed is down, and a waiver accepts that. None of them was played.",
  "Run it again when the hosts are back. With a history, a catch-up does that for you.",
);

/** Whether the playbook may start after this preflight. */
function clearance(
  { settings }: Session,
  job: Pick<JobContext, "judge">,
  survey: Survey,
  probed: Evidence,
  untrusted: ReadonlySet<string>,
): Pick<Clearance, "stopped" | "problems"> {
  const assuming = (finding: Finding): Evidence => ({
    ...probed,
    hosts: probed.hosts.map((host) =>
      untrusted.has(host.name) ? { name: host.name, groups: host.groups, ...finding } : host,
    ),
  });
  // Plays may still find their hosts at run time, so having none yet is no objection.
  const { verdict, hosts } = job.judge({ ...assuming(found("answered", "none")), allowsNoTarget: true });
  const problem =
    settings.preflight === "gate" && verdict === "fail"
      ? failure(
          "not-started",
          "The preflight did not meet the policy, so the playbook was not started.",
          "Fix the hosts. To run without them, accept them with a waiver or `min_coverage`, or set `preflight: skip`.",
        )
      : deadCanaryProblem(survey, hosts);
  if (problem)
    return {
      stopped: { ...withProblems(assuming(untouched("never-started")), [problem]), wasAborted: true },
      problems: [],
    };
  const targets = hosts.filter((host) => isTargeted(host) && host.status !== "missing");
  if (targets.length === 0 || !targets.every(isDown)) return { problems: [] };
  // One small shard may well be all asleep.
  const overAllShards = (own: Problem): Problem => (settings.shard ? provisional(own) : own);
  // The playbook still starts, for the plays of the controller and the hosts that they add.
  if (targets.every(({ waiver }) => waiver)) return { problems: [overAllShards(ALL_WAIVED)] };
  return { stopped: withProblems(probed, [overAllShards(ALL_DOWN)]), problems: [] };
}

function unprobedProblems({ plays, unloadable }: Survey): Problem[] {
  const names = [...namesOf(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
  if (names.length === 0) return [];
  const message = `The preflight did not cover ${listed(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
  return [
    warning(
      "not-probed",
      message,
      "The run itself still judges them. To probe them first, name them in a `preflight` step.",
    ),
  ];
}

/** `earlier` has what the probes for a command's earlier playbooks found, by host and route. It gets this probe's too. */
export async function probeFirst(
  session: Session,
  job: Pick<JobContext, "judge">,
  invocation: Invocation,
  survey: Survey,
  earlier = new Map<string, Finding>(),
): Promise<Clearance> {
  const keyOf = (name: string): string => JSON.stringify([name, survey.hosts.get(name)?.route]);
  const { evidence, findings, ofDelegates } = await probeTargets(session, invocation, survey, {
    known: (name) => earlier.get(keyOf(name)),
  });
  const untrusted = new Set(wronglyProbed(survey, findings));
  // This playbook may mend those, so the next one asks again.
  for (const [name, finding] of findings)
    if (untrusted.has(name)) earlier.delete(keyOf(name));
    else earlier.set(keyOf(name), finding);
  const { stopped, problems } = session.signal.aborted
    ? { stopped: evidence, problems: [] }
    : clearance(session, job, survey, evidence, untrusted);
  return {
    stopped,
    // Leaving out a host that shares its name with a group would leave out the group.
    leftOut: [...findings].filter(
      ([name, finding]) => isDown(finding) && !untrusted.has(name) && !survey.roster.groups.includes(name),
    ),
    problems: [...problems, ...unprobedProblems(survey)],
    ofDelegates,
  };
}

/** Keeps the reason, since being alive does not mean that a host got its work. */
export async function probeUntouched(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  { record }: PlaybookRun,
  findings: Map<string, Finding>,
): Promise<Problem[]> {
  const hosts = [...findings].flatMap(([name, { status }]) =>
    status === "untouched" ? (record.hosts.get(name) ?? []) : [],
  );
  try {
    for (const [name, probed] of await probeHosts(session, invocation, survey, hosts)) {
      findings.set(name, { reason: findings.get(name)?.reason, ...probed });
    }
    return [];
  } catch (error) {
    // The playbook has run, and its results must not be lost with the probe.
    if (!(error instanceof InputError)) throw error;
    return [{ ...error.problem, code: "evidence-incomplete" }];
  }
}
