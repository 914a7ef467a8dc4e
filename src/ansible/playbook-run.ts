import { RunLog } from "../logs/run-log.js";
import type { Ending } from "../system/child.js";
import type { Session } from "../system/session.js";
import { Tail } from "../system/tail.js";
import { withoutVariables } from "./arguments.js";
import type { Invocation } from "./invocation.js";
import { commandLine, launch } from "./launch.js";
import { Ledger } from "./ledger.js";
import { showOutput } from "./output.js";
import type { NoSurvey, Survey } from "./survey.js";

/** All that was seen of one ansible-playbook. */
export interface PlaybookRun {
  /** With the values of -e redacted. */
  command: string[];
  ending: Ending;
  ledger: Ledger;
  log: RunLog;
  stderr: string;
}

export async function runPlaybooks(
  session: Session,
  invocation: Invocation,
  survey: Survey | NoSurvey,
): Promise<PlaybookRun> {
  const known = "blind" in survey ? undefined : survey;
  const { playbooks, limit } = invocation;
  const options = [...invocation.options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
  const ledger = new Ledger(known?.hosts.values() ?? [], known?.plays ?? []);
  const log = new RunLog();
  const stderr = new Tail(64 * 1024);
  const shown = showOutput(session);
  const ending = await launch(session, {
    job: { kind: "run", playbooks, described: [...ledger.hosts.keys()], limit: limit?.narrowTo },
    playbooks,
    options,
    env: invocation.env,
    startupEnv: shown.env,
    callbackPaths: known?.hello.callback_paths,
    interactive: session.interactive,
    onEvent: (event) => ledger.add(event),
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
    ledger,
    log,
    stderr: stderr.text,
  };
}
