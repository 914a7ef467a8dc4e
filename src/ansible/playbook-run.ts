import { RunLog } from "../logs/run-log.js";
import type { Ending } from "../system/child.js";
import type { Session } from "../system/session.js";
import { Tail } from "../system/tail.js";
import { withoutVariables } from "./arguments.js";
import type { Invocation } from "./invocation.js";
import { commandLine, launch } from "./launch.js";
import { Ledger } from "./ledger.js";
import { exactTerm, limitOf } from "./limit.js";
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
  survey: Survey | NoSurvey,
): Promise<PlaybookRun> {
  const known = "blind" in survey ? undefined : survey;
  const { playbooks, limit } = invocation;
  const options = [...invocation.options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
  const standIn = known && limit && standInFor(known);
  const starting = standIn
    ? [...invocation.options, { name: "--limit", value: limitOf([exactTerm(standIn)], session).argument }]
    : options;
  const ledger = new Ledger(known?.hosts.values() ?? [], known?.plays ?? []);
  const log = new RunLog();
  const stderr = new Tail(64 * 1024);
  const shown = showOutput(session);
  const ending = await launch(session, {
    job: { kind: "run", playbooks, described: [...ledger.hosts.keys()], limit: standIn && limit.argument },
    playbooks,
    options: starting,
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
