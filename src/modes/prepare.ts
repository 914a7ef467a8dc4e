import { installRequirements } from "../ansible/galaxy.js";
import { type Invocation, prepareInvocation } from "../ansible/invocation.js";
import { type NoSurvey, type Survey, takeSurvey } from "../ansible/survey.js";
import { warning } from "../core/problem.js";
import { count, listed, namesOf } from "../core/words.js";
import { prepareCredentials } from "../ssh/credentials.js";
import type { Session } from "../system/session.js";

export interface Prepared {
  invocation: Invocation;
  survey: Survey | NoSurvey;
}

/** The start of every mode that uses Ansible: check the settings, install the requirements, survey the hosts. */
export async function prepare(session: Session, pattern?: string): Promise<Prepared> {
  const credentials = prepareCredentials(session);
  const invocation = prepareInvocation(session);
  Object.assign(invocation.env, credentials.env);
  await installRequirements(session, invocation);
  const survey = await takeSurvey(session, invocation, pattern);
  if ("blind" in survey) {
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
  return { invocation, survey };
}
