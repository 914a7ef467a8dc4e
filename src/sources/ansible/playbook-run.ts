import { requiresWork } from "../../model/policy.js";
import type { ExitStatus } from "../../system/child.js";
import type { Session } from "../../system/session.js";
import { Tail } from "../../system/tail.js";
import { LogParser } from "../logs/log-parser.js";
import type { WorkRecorder } from "../work-recorder.js";
import { withoutVariables } from "./command/arguments.js";
import type { Invocation } from "./command/invocation.js";
import { commandLine, launch } from "./command/launch.js";
import { exactTerm, limitOf } from "./command/limit.js";
import { showOutput } from "./command/output.js";
import { RunRecord } from "./events/run-record.js";
import { LiveWork } from "./events/work.js";
import type { FailedSurvey, Survey } from "./survey/survey.js";

/** All that was seen of one ansible-playbook. */
export interface PlaybookRun {
  /** With the values of -e redacted. */
  command: string[];
  ending: ExitStatus;
  record: RunRecord;
  work: WorkRecorder;
  log: LogParser;
  stderr: string;
}

/**
 * Ansible will not start with a limit that leaves only the implicit localhost and hosts yet to be added, as an empty
 * shard's or a retry's may. It then starts with any one host, and the plugin puts the real limit back before any play.
 */
function standInFor({ roster, withinLimit }: Survey): string | undefined {
  const isStuck = withinLimit.length > 0 && !withinLimit.some((name) => roster.hosts.has(name));
  return isStuck ? roster.hosts.keys().next().value : undefined;
}

export async function runPlaybooks(
  session: Session,
  invocation: Invocation,
  survey: Survey | FailedSurvey,
): Promise<PlaybookRun> {
  const known = "failure" in survey ? undefined : survey;
  const { playbooks, limit } = invocation;
  const options = [...invocation.options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
  const standIn = known && limit && standInFor(known);
  const starting = standIn
    ? [...invocation.options, { name: "--limit", value: limitOf([exactTerm(standIn)], session).argument }]
    : options;
  const record = new RunRecord(known?.hosts.values() ?? [], known?.plays ?? []);
  const work = new LiveWork(session.paths);
  const log = new LogParser();
  const stderr = new Tail(64 * 1024);
  const shown = showOutput(session);
  const ending = await launch(session, {
    job: {
      kind: "run",
      playbooks,
      described: [...record.hosts.keys()],
      limit: standIn && limit.argument,
      lists_tasks: requiresWork(session.policy),
    },
    playbooks,
    options: starting,
    env: invocation.env,
    startupEnv: shown.env,
    callbackPaths: known?.hello.callback_paths,
    interactive: session.interactive,
    onEvent(event) {
      record.add(event);
      work.add(event);
    },
    onOutput: (text, stream) => {
      if (stream === "stdout") log.push(text);
      else stderr.add(text);
      return shown.write(text, stream);
    },
  });
  await shown.end();
  log.end();
  return {
    command: commandLine({ playbooks, options: withoutVariables(options) }),
    ending,
    record,
    work: work.finish(),
    log,
    stderr: stderr.text,
  };
}
