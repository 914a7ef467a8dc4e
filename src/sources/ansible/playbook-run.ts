import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { ExitStatus } from "../../system/child.js";
import type { Session } from "../../system/session.js";
import { Tail } from "../../system/tail.js";
import { LogParser } from "../logs/log-parser.js";
import type { RecapRow } from "../logs/recap.js";
import type { WorkRecorder } from "../work-recorder.js";
import { AnswerSocket } from "./command/answer-socket.js";
import { type Option, toWords, valuesOf, withoutVariables } from "./command/arguments.js";
import type { Invocation } from "./command/invocation.js";
import { commandLine, launch } from "./command/launch.js";
import { HeldOutput, type Shown, showOutput } from "./command/output.js";
import { SecretFeed } from "./command/secret-feed.js";
import type { Event } from "./events/events.js";
import { followEvents } from "./events/follow.js";
import { RunRecord } from "./events/run-record.js";
import { LiveWork } from "./events/work.js";
import { type Prepared, surveyJob } from "./survey/survey.js";

/** All that was seen of one ansible-playbook. */
export interface PlaybookRun {
  /** With the values of -e redacted. */
  command: string[];
  ending: ExitStatus;
  record: RunRecord;
  work: WorkRecorder;
  log: Pick<LogParser, "findings"> & { recap?: ReadonlyMap<string, RecapRow> };
  stderr: string;
  /** Without it, Ansible ran unwatched, or ended before it had loaded the inventory. */
  isPluginLoaded: boolean;
  /** Why a secret that Ansible knew may not be known here. */
  unknownSecrets?: string;
}

export interface Start {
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

/** An ansible-playbook that loads the inventory, takes the survey, and waits until it is told to run or to stop. */
export class WaitingPlaybooks {
  readonly log = new LogParser();
  readonly stderr = new Tail(64 * 1024);
  readonly ending: Promise<ExitStatus>;
  readonly #session: Session;
  readonly #socket: AnswerSocket;
  readonly #surveyFile: string;
  readonly #shown: Shown;
  readonly #held: HeldOutput;
  readonly #secrets: SecretFeed;
  readonly #connectingEnv: NodeJS.ProcessEnv;
  readonly #started: Invocation;
  readonly #guard: Option[];
  #hasAsked = false;
  #onEvent?: (event: Event) => void;

  constructor(session: Session, invocation: Invocation, { connectingEnv, guarded, deferLimit }: Start) {
    const { scratch, settings } = session;
    const env = { ...invocation.env, ...connectingEnv };
    this.#connectingEnv = connectingEnv;
    this.#session = session;
    this.#started = { ...invocation, env, limit: deferLimit ? undefined : invocation.limit };
    // No task has this name, so Ansible skips them all unless the plugin takes the option away.
    this.#guard = guarded ? [{ name: "--start-at-task", value: `waiting-for-rollcall-${randomUUID()}` }] : [];
    this.#socket = new AnswerSocket(join(scratch.path, scratch.fresh("answer")));
    this.#surveyFile = scratch.write(scratch.fresh("survey"), "");
    this.#secrets = new SecretFeed(session);
    this.#shown = showOutput(session, this.#secrets);
    // An inventory's errors may quote its secrets. An unguarded run may go on without the plugin, and so has to be seen.
    this.#held = new HeldOutput(this.#shown, guarded ? ["stdout", "stderr"] : ["stderr"]);
    this.ending = launch(session, {
      job: {
        kind: "run",
        playbooks: invocation.playbooks,
        socket: this.#socket.path,
        survey: {
          ...surveyJob(session, invocation, settings.pattern),
          events: this.#surveyFile,
          env: changes(env, invocation.env),
        },
      },
      playbooks: invocation.playbooks,
      options: [...optionsOf(this.#started), ...this.#guard],
      env,
      startupEnv: this.#shown.env,
      secrets: this.#secrets,
      onEvent: (event) => this.#onEvent?.(event),
      onOutput: (text, stream) => {
        if (stream === "stdout") this.log.push(text);
        else this.stderr.add(text);
        return this.#held.write(text, stream);
      },
    }).finally(() => {
      this.log.end();
      this.#socket.close();
    });
  }

  /** The survey's events. Undefined if Ansible ended without asking for an answer. */
  async surveyed(): Promise<Event[] | undefined> {
    this.#hasAsked = await Promise.race([this.#socket.asked.then(() => true), this.ending.then(() => false)]);
    if (!this.#hasAsked) return undefined;
    const events: Event[] = [];
    followEvents(this.#surveyFile, (event) => events.push(event)).stop();
    this.#secrets.read();
    return events;
  }

  /** Lets Ansible run with this limit and environment. If it has ended already, this is what was seen of it. */
  async run({ invocation, survey }: Prepared): Promise<PlaybookRun> {
    const { paths } = this.#session;
    const { playbooks, limit, options, env } = invocation;
    const known = "failure" in survey ? undefined : survey;
    const record = new RunRecord(known?.hosts.values() ?? [], known?.plays ?? []);
    const work = new LiveWork(paths);
    this.#onEvent = (event) => {
      record.add(event);
      work.add(event);
    };
    await this.#held.release();
    this.#socket.close({
      // A wrapper around Ansible may have dropped the connecting settings on their way.
      env: { ...this.#connectingEnv, ...changes(this.#started.env, env) },
      limit: limit && limit !== this.#started.limit ? limit.argument : null,
      guard: toWords(this.#guard),
      start_at_task: valuesOf(options, "--start-at-task").at(-1) ?? null,
      // A plugin that could not take the survey stays out of the run.
      record: known ? { described: [...record.hosts.keys()] } : null,
    });
    const ending = await this.ending;
    await this.#shown.end();
    return {
      command: commandLine({ playbooks, options: withoutVariables(optionsOf(invocation)) }),
      ending,
      record,
      work: work.finish(),
      log: this.log,
      stderr: this.stderr.text,
      isPluginLoaded: this.#hasAsked,
      unknownSecrets: this.#secrets.unknown,
    };
  }

  /** Ends an Ansible that is still waiting. Neither its callbacks nor the user see anything of it. */
  async stop(): Promise<void> {
    this.#held.drop();
    this.#socket.close();
    await Promise.allSettled([this.ending]);
  }
}
