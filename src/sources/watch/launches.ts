import type { Session } from "../../system/session.js";
import type { Event } from "../ansible/events/events.js";
import type { Follower } from "../ansible/events/follow.js";
import { followEvents } from "../ansible/events/follow.js";
import { LaunchedPlaybooks } from "../ansible/launched.js";

type Launched = Extract<Event, { event: "launched" }>;

/** One ansible-playbook of the command, whose plugin writes its survey and then its events. */
class Followed {
  readonly pid: number;
  readonly follower: Follower;
  readonly #session: Session;
  readonly #launched: Launched;
  #run?: LaunchedPlaybooks;

  constructor(session: Session, launched: Launched) {
    [this.#session, this.#launched, this.pid] = [session, launched, launched.pid];
    this.follower = followEvents(launched.events, (event) => {
      this.run.add(event);
      if (event.event === "exit") setImmediate(() => this.follower.stop());
    });
  }

  get hasEnded(): boolean {
    return this.#run?.exit !== undefined;
  }

  get run(): LaunchedPlaybooks {
    this.#run ??= this.#readSurvey();
    return this.#run;
  }

  #readSurvey(): LaunchedPlaybooks {
    const events: Event[] = [];
    followEvents(this.#launched.survey, (event) => events.push(event)).stop();
    const run = new LaunchedPlaybooks(this.#session, this.#launched, events);
    const { hosts = new Map(), groups = [] } = run.known?.roster ?? {};
    this.#session.secrets.keepHosts(["localhost", ...hosts.keys(), ...groups]);
    return run;
  }
}

/** The playbooks that a command starts, as their plugins report them: see plugin/rollcall_recorder/watch.py. */
export class Launches {
  readonly all: Followed[] = [];
  readonly path: string;
  readonly #follower: Follower;

  constructor(session: Session) {
    this.path = session.scratch.write("launches", "");
    this.#follower = followEvents(this.path, (event) => {
      if (event.event === "launched") this.all.push(new Followed(session, event));
    });
  }

  /** The processes of those that have not ended. */
  running(): number[] {
    return this.all.filter(({ hasEnded }) => !hasEnded).map(({ pid }) => pid);
  }

  read(): void {
    this.#follower.read();
    for (const { follower } of this.all) follower.read();
  }

  /** What they do from now on does not count. */
  stop(): void {
    this.#follower.stop();
    for (const { follower } of this.all) follower.stop();
  }
}
