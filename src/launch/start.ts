import { randomUUID } from "node:crypto";
import { lastError } from "../evidence/ansible-errors.js";
import { type Ending, PlaybookRun } from "../evidence/playbook-run.js";
import { type FailedSurvey, NOT_LOADED, readSurvey, type Survey } from "../evidence/survey/survey.js";
import { InputError } from "../model/problem.js";
import type { Credentials } from "../ssh/credentials.js";
import type { Session } from "../system/session.js";
import { AnsibleCommand } from "./ansible-command.js";
import { commandLine, has, type Option, toWords, valuesOf, withoutVariables } from "./arguments/arguments.js";
import type { Invocation } from "./arguments/invocation.js";
import { type Prepared, refusal, surveyJob, takeSurvey, termsOf, unparsedSource } from "./take-survey.js";

const REJECTED_LIMIT = /no\s+hosts\s+to\s+target|^Could not match supplied host pattern/;

/** Lets the waiting ansible-playbook run, on the hosts that are left. Settles when its command has ended. */
export type RunPlaybooks = (prepared: Prepared) => Promise<{ run: PlaybookRun; ending: Ending }>;

export interface Started {
  command: AnsibleCommand;
  /** Undefined if Ansible ended before it had taken one. */
  survey?: Survey | FailedSurvey;
  run: RunPlaybooks;
}

interface Start {
  /** The variables that put the connecting settings in force. The survey sees the user's own ssh. */
  connectingEnv: NodeJS.ProcessEnv;
  /** No task may run without Rollcall's answer, even if Ansible does not load the plugin. */
  guarded: boolean;
  /** Leaves the limit off the command line, for the plugin to set. Only for a guarded start. */
  deferLimit?: boolean;
}

function optionsOf({ options, limit }: Invocation): Option[] {
  return [...options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
}

/** What turns one environment into the other. Null unsets a variable. */
function changes(from: NodeJS.ProcessEnv, to: NodeJS.ProcessEnv): Record<string, string | null> {
  const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
  return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}

/** Starts ansible-playbook, and reads its survey. It is stopped if the survey shows a mistake. */
async function start(
  session: Session,
  given: Invocation,
  { connectingEnv, guarded, deferLimit }: Start,
): Promise<Started> {
  const { pattern } = session.settings;
  const started = { ...given, env: { ...given.env, ...connectingEnv }, limit: deferLimit ? undefined : given.limit };
  // No task has this name, so Ansible skips them all unless the plugin takes the option away.
  const guard = guarded ? [{ name: "--start-at-task", value: `waiting-for-rollcall-${randomUUID()}` }] : [];
  const command = new AnsibleCommand(session, {
    argv: commandLine(given.playbooks, [...optionsOf(started), ...guard]),
    env: started.env,
    isOwnCommand: true,
    interactive: session.interactive,
    survey: { ...surveyJob(given, pattern), env: changes(started.env, given.env) },
    needsAnswer: true,
    // An inventory's errors may quote its secrets. An unguarded run may go on without the plugin, and so has to be seen.
    held: guarded ? ["stdout", "stderr"] : ["stderr"],
  });
  const waiting = await command.next();

  const run: RunPlaybooks = async ({ invocation, survey, whole }) => {
    const { playbooks, options, limit, env } = invocation;
    const start_at_task = valuesOf(options, "--start-at-task").at(-1) ?? null;
    const played = new PlaybookRun(session, {
      launch: { playbooks, check: has(options, "--check"), start_at_task },
      command: commandLine(playbooks, withoutVariables(optionsOf(invocation))),
      survey,
      whole,
    });
    await waiting?.start(played, {
      // A plugin that could not take the survey stays out of the run.
      record: played.known !== undefined,
      // A wrapper around Ansible may have dropped the connecting settings on their way.
      env: { ...(connectingEnv as Record<string, string>), ...changes(started.env, env) },
      limit: limit === started.limit ? undefined : limit?.argument,
      guard: toWords(guard),
      start_at_task,
    });
    await command.showOutput();
    return { run: played, ending: { ...(await command.ended), log: command.shown.parsers?.stdout } };
  };

  try {
    if (waiting) session.signal.throwIfAborted();
    return { command, run, survey: waiting && readSurvey(waiting.surveyEvents, termsOf(given, pattern)) };
  } catch (error) {
    await command.stop();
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
  rejected: Started,
): Promise<Required<Started>> {
  const { survey = NOT_LOADED, ...again } = await start(session, invocation, {
    connectingEnv,
    guarded: true,
    deferLimit: true,
  });
  if (!("failure" in survey) && survey.withinLimit.length > 0) return { ...again, survey };
  await again.command.stop();
  return { ...rejected, survey };
}

/** Starts ansible-playbook and reads its survey. Only if that Ansible ends early is a second one started, to learn why. */
export async function startPlaybooks(
  session: Session,
  invocation: Invocation,
  credentials: Credentials,
): Promise<Required<Started>> {
  const { preflight = "off", shard, catch_up, pattern } = session.settings;
  const connectingEnv = { ...credentials.env, ...credentials.wrap() };
  const guarded = credentials.protect || preflight !== "off" || shard !== undefined || catch_up === true;
  const first = await start(session, invocation, { connectingEnv, guarded });
  if (first.survey) return { ...first, survey: first.survey };

  const { status, stderr } = await first.command.ended;
  const log = first.command.shown.parsers?.stdout;
  const hasPlayed = log?.recap !== undefined || Boolean(log?.findings().size);
  if (credentials.protect && (hasPlayed || status.code === 0)) {
    throw new InputError(
      "Ansible did not load Rollcall's plugin, so the settings for keys and host keys may not have reached it. No task was run.",
      "Check that no wrapper around ansible-playbook drops its environment, and that Rollcall supports this Ansible.",
    );
  }
  // The playbooks ran without the plugin, and are judged by their output.
  if (hasPlayed) return { ...first, survey: NOT_LOADED };
  session.signal.throwIfAborted();
  const error = lastError(stderr, session.paths)?.message ?? "";
  if (unparsedSource(error)) throw refusal(stderr, session);
  if (invocation.limit && REJECTED_LIMIT.test(error)) return startPastLimit(session, invocation, connectingEnv, first);
  return { ...first, survey: await takeSurvey(session, invocation, pattern) };
}
