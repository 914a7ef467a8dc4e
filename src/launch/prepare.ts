import { isLocal } from "../evidence/survey/hosts.js";
import { type FailedSurvey, requireSurvey, type Survey } from "../evidence/survey/survey.js";
import { wasStopped } from "../evidence/what-ran.js";
import type { Evidence } from "../model/evidence.js";
import { InputError, warning } from "../model/problem.js";
import { shardOf } from "../model/shard.js";
import type { WhatRan } from "../model/what-ran.js";
import { type Credentials, prepareCredentials } from "../ssh/credentials.js";
import { findProgram } from "../system/child.js";
import type { Session } from "../system/session.js";
import { count, listed, namesOf } from "../util/words.js";
import { has } from "./arguments/arguments.js";
import { type Invocation, prepareInvocation } from "./arguments/invocation.js";
import { installRequirements } from "./galaxy.js";
import { narrow } from "./narrow.js";
import { type RunPlaybooks, startPlaybooks } from "./start.js";
import { type Prepared, takeSurvey } from "./take-survey.js";

async function setUp(session: Session, invocation: Invocation): Promise<Credentials> {
  if (!findProgram("ansible-playbook", session.env)) {
    throw new InputError(
      "ansible-playbook is not on PATH.",
      "Install Ansible in an earlier step, for example with `pipx install --include-deps ansible`. " +
        "GitHub's ubuntu-latest has it; ubuntu-slim, macOS runners and most containers do not. See docs/launchers.md.",
    );
  }
  const credentials = prepareCredentials(session);
  Object.assign(invocation.env, credentials.env);
  await installRequirements(session, invocation);
  return credentials;
}

/** Puts the credentials in force for the user's own ssh, and keeps a shard to its hosts. */
function applySurvey(
  session: Session,
  invocation: Invocation,
  credentials: Credentials,
  survey: Survey | FailedSurvey,
): Prepared {
  const { shard } = session.settings;
  if ("failure" in survey) {
    if (shard) requireSurvey(survey);
    Object.assign(invocation.env, credentials.wrap());
    return { invocation, survey };
  }
  session.secrets.keepHosts(["localhost", ...survey.roster.hosts.keys(), ...survey.roster.groups]);
  session.secrets.keepWritten(invocation.limit?.terms ?? []);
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

/** The start of a mode that runs no playbook: check the settings, install the requirements, survey the hosts. */
export async function prepare(session: Session, pattern?: string, checked?: Invocation): Promise<Prepared> {
  const invocation = checked ?? (await prepareInvocation(session));
  const credentials = await setUp(session, invocation);
  return applySurvey(session, invocation, credentials, await takeSurvey(session, invocation, pattern));
}

/** The same for a playbook run. Ansible waits after its survey, and is stopped if `use` does not let it run. */
export async function withPlaybooks(
  session: Session,
  invocation: Invocation,
  use: (prepared: Prepared, run: RunPlaybooks) => Promise<Evidence>,
): Promise<Evidence> {
  const credentials = await setUp(session, invocation);
  const { command, survey, run } = await startPlaybooks(session, invocation, credentials);
  try {
    return await use(applySurvey(session, invocation, credentials, survey), run);
  } finally {
    await command.stop();
  }
}

/** Adds what the history and a later merge need. `invocation` is the user's own, with no limit of Rollcall's. */
export function withTargets(
  session: Session,
  invocation: Invocation,
  { whole }: Prepared,
  evidence: Evidence,
  ran?: WhatRan,
): Evidence {
  if (ran) {
    evidence.ran = { ...ran, stopped: wasStopped(evidence) || undefined };
    // Also where the playbook never started: a check is never a full run.
    evidence.ansible = { ...evidence.ansible, check_mode: has(invocation.options, "--check") || undefined };
    evidence.withinLimit = whole?.withinLimit ?? namesOf(evidence.hosts);
  }
  if (!whole) return evidence;
  const { shard } = session.settings;
  const allTargets = namesOf([...whole.hosts.values()].filter((host) => !isLocal(host, whole.hello.controller)));
  // A shard with no host of its own is no failure, so long as the whole job has some.
  const allowsNoTarget = evidence.allowsNoTarget || (shard !== undefined && allTargets.length > 0);
  return { ...evidence, shard, allTargets, allowsNoTarget };
}
