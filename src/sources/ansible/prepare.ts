import type { Evidence } from "../../model/evidence.js";
import { warning } from "../../model/problem.js";
import { shardOf } from "../../model/shard.js";
import { count, listed, namesOf } from "../../model/words.js";
import { prepareCredentials } from "../../ssh/credentials.js";
import type { Session } from "../../system/session.js";
import { installRequirements } from "./command/galaxy.js";
import { prepareInvocation } from "./command/invocation.js";
import { isLocal } from "./survey/hosts.js";
import { narrow } from "./survey/narrow.js";
import { type Prepared, requireSurvey, takeSurvey } from "./survey/survey.js";
import { wasStopped, whatRan } from "./what-ran.js";

/** The start of every mode that uses Ansible: check the settings, install the requirements, survey the hosts. */
export async function prepare(
  session: Session,
  pattern?: string,
  invocation = prepareInvocation(session),
): Promise<Prepared> {
  const { shard } = session.settings;
  const credentials = prepareCredentials(session);
  Object.assign(invocation.env, credentials.env);
  await installRequirements(session, invocation);
  const survey = await takeSurvey(session, invocation, pattern);
  if ("failure" in survey) {
    if (shard) requireSurvey(survey);
    Object.assign(invocation.env, credentials.wrap());
    return { invocation, survey };
  }
  const wrapped = credentials.wrap(survey.hello.executables);
  Object.assign(invocation.env, wrapped);
  const bypassing = namesOf([...survey.hosts.values()].filter((host) => host.route?.ssh?.own_executable));
  if (wrapped.ANSIBLE_SSH_EXECUTABLE && bypassing.length > 0) {
    const message = `${count(bypassing.length, "host")} (${listed(bypassing)}) set \`ansible_ssh_executable\`, so \`known_hosts\`, \`ssh_config\` and a bastion's credentials do not apply to them.`;
    survey.problems.push(
      warning("unused-setting", message, "Set `ssh_executable` in ansible.cfg instead.", { hosts: bypassing }),
    );
  }
  if (!shard) return { invocation, survey, whole: survey };
  const own = narrow(survey, (name) => shardOf(name, shard.total) === shard.index, session);
  return { invocation: { ...invocation, limit: own.limit }, survey: own.survey, whole: survey };
}

/** Runs a mode's own part on the prepared hosts, and adds what the history and a later merge need. */
export async function withHosts(
  session: Session,
  pattern: string | undefined,
  gather: (prepared: Prepared) => Promise<Evidence>,
): Promise<Evidence> {
  const invocation = prepareInvocation(session);
  const prepared = await prepare(session, pattern, invocation);
  const evidence = await gather(prepared);
  const { whole } = prepared;
  if (invocation.playbooks.length > 0) {
    evidence.ran = { ...whatRan(session, invocation), stopped: wasStopped(evidence, session) || undefined };
    evidence.withinLimit = whole?.withinLimit ?? namesOf(evidence.hosts);
  }
  if (!whole) return evidence;
  const { shard } = session.settings;
  const allTargets = namesOf([...whole.hosts.values()].filter((host) => !isLocal(host, whole.hello.controller)));
  // A shard with no host of its own is no failure, so long as the whole job has some.
  const allowsNoTarget = evidence.allowsNoTarget || (shard !== undefined && allTargets.length > 0);
  return { ...evidence, shard, allTargets, allowsNoTarget };
}
