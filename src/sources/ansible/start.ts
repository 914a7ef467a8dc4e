import { InputError } from "../../model/problem.js";
import type { Credentials } from "../../ssh/credentials.js";
import type { Session } from "../../system/session.js";
import { lastError } from "./command/errors.js";
import type { Invocation } from "./command/invocation.js";
import { WaitingPlaybooks } from "./playbook-run.js";
import {
  type FailedSurvey,
  NOT_LOADED,
  readSurvey,
  refusal,
  type Survey,
  takeSurvey,
  unparsedSource,
} from "./survey/survey.js";

const REJECTED_LIMIT = /no\s+hosts\s+to\s+target|^Could not match supplied host pattern/;

export interface Started {
  playbooks: WaitingPlaybooks;
  survey: Survey | FailedSurvey;
}

/** Undefined if Ansible ended before the survey. It is stopped if the survey shows a mistake. */
async function surveyOf(
  session: Session,
  invocation: Invocation,
  playbooks: WaitingPlaybooks,
): Promise<Survey | FailedSurvey | undefined> {
  try {
    const events = await playbooks.surveyed();
    if (events) session.signal.throwIfAborted();
    return events && readSurvey(events, invocation, session.settings.pattern);
  } catch (error) {
    await playbooks.stop();
    throw error;
  }
}

/**
 * Ansible rejects a limit that matches no host of the inventory before the plugin is loaded. The limit may have a
 * typing mistake to point out, or be a retry's that leaves only localhost and the hosts that it will add.
 */
async function startPastLimit(
  session: Session,
  invocation: Invocation,
  connectingEnv: NodeJS.ProcessEnv,
  rejected: WaitingPlaybooks,
): Promise<Started> {
  const playbooks = new WaitingPlaybooks(session, invocation, { connectingEnv, guarded: true, deferLimit: true });
  const survey = (await surveyOf(session, invocation, playbooks)) ?? NOT_LOADED;
  if (!("failure" in survey) && survey.withinLimit.length > 0) return { playbooks, survey };
  await playbooks.stop();
  return { playbooks: rejected, survey };
}

/** Starts ansible-playbook and reads its survey. Only if that Ansible ends early is a second one started, to learn why. */
export async function startPlaybooks(
  session: Session,
  invocation: Invocation,
  credentials: Credentials,
): Promise<Started> {
  const { preflight = "off", shard, catch_up, pattern } = session.settings;
  const connectingEnv = { ...credentials.env, ...credentials.wrap() };
  const guarded = credentials.protect || preflight !== "off" || shard !== undefined || catch_up === true;
  const playbooks = new WaitingPlaybooks(session, invocation, { connectingEnv, guarded });
  const survey = await surveyOf(session, invocation, playbooks);
  if (survey) return { playbooks, survey };

  const hasPlayed = playbooks.log.recap !== undefined || playbooks.log.findings().size > 0;
  if (credentials.protect && (hasPlayed || (await playbooks.ending).code === 0)) {
    throw new InputError(
      "Ansible did not load Rollcall's plugin, so the settings for keys and host keys may not have reached it. No task was run.",
      "Check that no wrapper around ansible-playbook drops its environment, and that Rollcall supports this Ansible.",
    );
  }
  // The playbooks ran without the plugin, and are judged by their output.
  if (hasPlayed) return { playbooks, survey: NOT_LOADED };
  session.signal.throwIfAborted();
  const error = lastError(playbooks.stderr.text, session.paths)?.message ?? "";
  if (unparsedSource(error)) throw refusal(playbooks.stderr.text, session);
  if (invocation.limit && REJECTED_LIMIT.test(error))
    return startPastLimit(session, invocation, connectingEnv, playbooks);
  return { playbooks, survey: await takeSurvey(session, invocation, pattern) };
}
