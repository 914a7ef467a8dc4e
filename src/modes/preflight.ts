import { type Evidence, type Finding, found, NO_ANSIBLE } from "../model/evidence.js";
import type { Invocation } from "../sources/ansible/command/invocation.js";
import { withHosts } from "../sources/ansible/prepare.js";
import { isLocal, localHostProblems, toHosts } from "../sources/ansible/survey/hosts.js";
import { requireSurvey, type Survey } from "../sources/ansible/survey/survey.js";
import { withBastions } from "../sources/probe/bastions.js";
import { probeHosts } from "../sources/probe/probe.js";
import type { Session } from "../system/session.js";

/** Probes every target of a survey. */
export async function probeTargets(
  session: Session,
  invocation: Invocation,
  survey: Survey,
): Promise<{ evidence: Evidence; findings: Map<string, Finding> }> {
  const { controller, version } = survey.hello;
  const targets = [...survey.hosts.values()];
  const probed = await probeHosts(
    session,
    invocation,
    survey,
    targets.filter((host) => !isLocal(host, controller)),
  );
  const findings = new Map(targets.map(({ name }) => [name, probed.get(name) ?? found("local", "none")]));
  const hosts = await withBastions(session, invocation, toHosts(findings, survey.hosts, session), targets);
  const problems = [...survey.problems, ...localHostProblems(hosts, controller)];
  return { findings, evidence: { hosts, problems, roster: survey.roster, ansible: { ...NO_ANSIBLE, version } } };
}

export function preflight(session: Session): Promise<Evidence> {
  return withHosts(session, session.settings.pattern ?? "all", async ({ invocation, survey }) => {
    const { evidence } = await probeTargets(session, invocation, requireSurvey(survey));
    return evidence;
  });
}
