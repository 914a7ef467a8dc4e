import { vaultRefusal } from "../evidence/ansible-errors.js";
import { sureToBeLeftOut } from "../evidence/selection/tags.js";
import { duplicateProblems, isLocal, localHostProblems, toHosts } from "../evidence/survey/hosts.js";
import type { Survey } from "../evidence/survey/survey.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import type { Evidence, Finding } from "../model/evidence.js";
import { found, NO_ANSIBLE } from "../model/evidence.js";
import type { Problem } from "../model/report/report.js";
import type { Session } from "../system/session.js";
import { withBastions } from "./bastions.js";
import { delegateProblems, fixedDelegations } from "./delegates.js";
import { waysOf, withMachines } from "./machines.js";
import { probeHosts } from "./probe.js";
import type { Probing } from "./probing.js";

export interface Preflight {
  evidence: Evidence;
  findings: Map<string, Finding>;
  /** The problems of delegates. They are in the evidence too, and still hold if the run goes ahead. */
  ofDelegates: Problem[];
}

interface Shortcuts extends Pick<Probing, "askFirst"> {
  known?(name: string): Finding | undefined;
}

/** Probes every target of a survey, and the hosts that its tasks delegate to by a fixed name, but for those that are `known`. */
export async function probeTargets(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  { known = () => undefined, askFirst }: Shortcuts = {},
): Promise<Preflight> {
  const { controller, version } = survey.hello;
  const leftOut = sureToBeLeftOut(survey);
  const targets = [...survey.hosts.values()].filter(({ name, in_pattern }) => in_pattern || !leftOut.has(name));
  const remote = targets.filter((host) => !isLocal(host, controller));
  for (const { unresolved } of remote) {
    const refusal = vaultRefusal(unresolved);
    if (refusal) throw refusal;
  }
  const delegations = fixedDelegations(survey);
  const isProbed = new Set(remote.map(({ name }) => name));
  const delegates = survey.delegates.filter(({ name }) => delegations.has(name) && !isProbed.has(name));
  const probed = await probeHosts(
    session,
    invocation,
    survey,
    [...remote.filter(({ name }) => !known(name)), ...delegates],
    askFirst,
  );
  for (const { name } of remote) probed.set(name, (known(name) ?? probed.get(name)) as Finding);
  const findings = new Map(
    targets.map(({ name }) => [name, (isProbed.has(name) && probed.get(name)) || found("local", "none")]),
  );
  const located = await withMachines(session, invocation, toHosts(findings, survey.hosts, session), waysOf(remote));
  const hosts = await withBastions(session, invocation, located, targets);
  const ofDelegates = delegateProblems(delegations, probed, session);
  const problems = [
    ...survey.problems,
    ...localHostProblems(hosts, controller),
    ...ofDelegates,
    ...duplicateProblems(survey, findings, session),
  ];
  const evidence = { hosts, problems, roster: survey.roster, ansible: { ...NO_ANSIBLE, version } };
  return { evidence, findings, ofDelegates };
}
