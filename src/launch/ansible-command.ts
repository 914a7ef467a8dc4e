import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Event } from "../evidence/events.js";
import type { Ending, PlaybookRun } from "../evidence/playbook-run.js";
import type { Stream } from "../system/child.js";
import type { Session } from "../system/session.js";
import { Tail } from "../system/tail.js";
import { type Follower, followEvents } from "./follow-events.js";
import { type Answer, Handshakes, type Launched } from "./handshake.js";
import { HeldOutput, showOutput } from "./output.js";
import { SecretFeed } from "./secret-feed.js";
import { ShownRuns } from "./shown-runs.js";
import { type PluginLaunch, runWithPlugin } from "./with-plugin.js";

const WAITS_CHECKED_MS = 1000;

export interface CommandSpec extends Pick<PluginLaunch, "argv" | "env" | "isOwnCommand" | "interactive" | "onJobFile"> {
  /** What the survey is to look at: see plugin/rollcall_recorder/survey/survey.py. */
  survey: { pattern: string | null; terms: string[]; limit?: string | null; env?: Answer["env"] };
  /** A playbook must not start if it cannot get Rollcall's answer. */
  needsAnswer: boolean;
  /** The streams that are held back until a playbook may start. */
  held?: Stream[];
  onStart?(pid: number): void;
}

/** An ansible-playbook that has taken its survey, and waits until it is told to run or to stop. */
export interface WaitingPlaybook {
  launched: Launched;
  surveyEvents: Event[];
  /** Its events go to `run`, until the command has ended. */
  start(run: PlaybookRun, answer: Answer): Promise<void>;
  stop(): void;
}

/** The jobs of the Rollcalls that are watching the script which started this one, from the inside out. */
function outerJobs({ env }: Session): object[] {
  try {
    const { outer = [], ...job } = JSON.parse(readFileSync(env.ROLLCALL_JOB ?? "", "utf8"));
    return [job, ...outer];
  } catch {
    return [];
  }
}

/** A command that starts playbooks: Rollcall's own ansible-playbook in mode `run`, or any under `watch`. */
export class AnsibleCommand {
  /** Settles once the command has ended, and all its output and events have been read. */
  readonly ended: Promise<Ending>;
  readonly shown = new ShownRuns();
  pid?: number;
  readonly #session: Session;
  readonly #isOwnCommand: boolean;
  readonly #handshakes: Handshakes;
  readonly #secrets: SecretFeed;
  readonly #held: HeldOutput;
  /** The playbooks that have started and not ended, with their processes. */
  readonly #running = new Map<Follower, number>();
  #hasExited = false;

  constructor(session: Session, spec: CommandSpec) {
    const { scratch } = session;
    const stderr = new Tail(64 * 1024);
    this.#session = session;
    this.#isOwnCommand = spec.isOwnCommand;
    this.#handshakes = new Handshakes(join(scratch.path, scratch.fresh("answer")));
    this.#secrets = new SecretFeed(session);
    const output = showOutput(session, this.#secrets);
    this.#held = new HeldOutput(output, spec.held ?? []);
    const launch: PluginLaunch = {
      ...spec,
      job: {
        kind: "run",
        ...spec.survey,
        pid: process.pid,
        folder: scratch.path,
        socket: this.#handshakes.path,
        secrets: this.#secrets.job,
        sharded: session.settings.shard !== undefined,
        needs_answer: spec.needsAnswer,
        outer: outerJobs(session),
      },
      startupEnv: spec.isOwnCommand ? output.env : undefined,
      alsoInterrupt: () => (spec.isOwnCommand ? [] : [...this.#running.values()]),
      onStart: (pid) => {
        this.pid = pid;
        spec.onStart?.(pid);
      },
      // A cancelled command may end before its playbooks have.
      onExit: () => session.signal.aborted || this.#stopListening(),
      onOutput: async (text, stream, bytes) => {
        if (stream === "stderr" || (session.terminal && !spec.isOwnCommand)) stderr.add(text);
        await this.shown.add(text, stream);
        await this.#held.write(bytes, stream);
      },
    };
    this.ended = (async () => runWithPlugin(session, launch))()
      .finally(async () => {
        this.#stopListening();
        await Promise.all([this.shown.end(), this.#held.end()]);
        this.#secrets.stop();
      })
      .then((status) => ({ status, stderr: stderr.text, unknownSecrets: this.#secrets.unknown }));
    // `next` throws it.
    this.ended.catch(() => {});
  }

  /** The next playbook that asks whether it may start. Undefined once the command has ended. */
  async next(): Promise<WaitingPlaybook | undefined> {
    const caller = await this.#handshakes.next();
    if (!caller) return void (await this.ended);
    const { launched, reply } = caller;
    const surveyEvents: Event[] = [];
    followEvents(launched.survey, (event) => surveyEvents.push(event)).stop();
    this.#secrets.follow(launched.secrets);
    this.#secrets.read();
    return {
      launched,
      surveyEvents,
      stop: () => reply(),
      start: async (run, answer) => {
        if (!this.#hasExited) this.#follow(launched, run);
        await this.showOutput();
        reply(answer);
      },
    };
  }

  /** Shows what has been held back, and all that follows. */
  async showOutput(): Promise<void> {
    await this.#held.release();
    if (this.#hasExited) await this.#held.end();
  }

  /** Ends an Ansible that is still waiting. Neither its callbacks nor the user see anything of it. */
  async stop(): Promise<void> {
    this.#held.drop();
    this.#handshakes.close();
    await Promise.allSettled([this.ended]);
  }

  #follow({ events, pid }: Launched, run: PlaybookRun): void {
    const follower = followEvents(events, (event) => {
      run.add(event);
      // The events say all that the output of this one playbook could.
      if (event.event === "hello" && (this.#isOwnCommand || pid === this.pid)) this.shown.ignore();
      if (event.event === "exit") setImmediate(() => this.#running.delete(follower) && follower.stop());
    });
    this.#running.set(follower, pid);
    const { secrets, log } = this.#session;
    const timer = setInterval(() => {
      if (!this.#running.has(follower) || this.#hasExited) return clearInterval(timer);
      this.#secrets.read();
      for (const notice of run.record.waits.notices())
        void log(
          `Rollcall: ${secrets
            .around([])
            .redact(notice)
            .replace(/\p{Cc}/gu, " ")}\n`,
          "stderr",
        );
    }, WAITS_CHECKED_MS).unref();
  }

  /** What its playbooks do from now on does not count. */
  #stopListening(): void {
    this.#hasExited = true;
    this.#handshakes.close();
    for (const follower of this.#running.keys()) follower.stop();
  }
}
