import type { Evidence, Finding } from "../../model/evidence.js";
import { found, NO_ANSIBLE } from "../../model/evidence.js";
import type { Session } from "../../system/session.js";
import type { Invocation } from "../ansible/command/invocation.js";
import { isLocal, localHostProblems, toHosts } from "../ansible/survey/hosts.js";
import type { Survey } from "../ansible/survey/survey.js";
import { withBastions } from "./bastions.js";
import { probeHosts } from "./probe.js";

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
