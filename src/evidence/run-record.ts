import { isWorkAction } from "../model/work.js";
import type {
  Counters,
  Event,
  Hello,
  HostDescription,
  Play,
  ResultEvent,
  StateValues,
  Task,
  Unmatched,
} from "./events.js";
import { Contacts } from "./reach/contacts.js";
import { builtinName, isInclude, isLockStep } from "./reach/inference.js";
import { TagUse } from "./selection/tag-use.js";
import { Waits } from "./waits.js";

export interface Batch {
  play: string;
  hosts: string[];
  /** The hosts that Ansible left out from the start, because it counts them as failed. */
  dropped: Set<string>;
  /** Under a lock-step strategy, one host's failure can stop the others. */
  lockStep: boolean;
  /** Ansible said that no hosts remain. */
  aborted: boolean;
  /** Hosts that failed a task whose failure stops the whole batch, unless it is rescued. */
  fatalFailures: Set<string>;
  /** The latest such task, and the hosts that have had no other since. */
  stalled?: { task: string; hosts: Set<string> };
  /** Another batch or the recap followed. */
  closed: boolean;
}

/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
export class RunRecord {
  hello?: Hello;
  readonly hosts: Map<string, HostDescription>;
  readonly plays: Map<string, Play>;
  readonly batches: Batch[] = [];
  readonly tasks = new Map<string, Task>();
  readonly contacts = new Contacts();
  readonly waits = new Waits();
  /** The latest recap, which includes all earlier playbooks. */
  stats?: Map<string, Counters>;
  readonly recaps: Map<string, Counters>[] = [];
  readonly states = new Map<string, StateValues>();
  /** The hosts that Ansible counted as failed at the latest recap. */
  dropped: string[] = [];
  /** The plays in which some host came to work, or skipped an include that may hold some. */
  readonly playsWithWork = new Set<string>();
  readonly unlimited = new Map<string, string[]>();
  /** The hosts on which add_host ran. */
  readonly adders = new Set<string>();
  readonly faults: string[] = [];
  /** What this Ansible does not show, since a private name is gone. */
  readonly unshown = new Set<"dropped" | "attempts" | "flow" | "tasks" | "shape">();
  /** The attributes whose shape the plugin does not know. */
  readonly unknownShapes = new Set<string>();
  /** By the play's id. */
  readonly unmatched = new Map<string, Unmatched>();
  /** The hosts that a refresh took out of the inventory while plays still had tasks for them. */
  readonly departed = new Set<string>();
  readonly tagUse = new TagUse();
  /** Ansible opened a connection in a way that the plugin did not see. */
  hasUnobserved = false;
  #hasFailure = false;
  ended = false;

  /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
  constructor(hosts: Iterable<HostDescription>, plays: Iterable<Play>) {
    this.hosts = new Map([...hosts].map((host) => [host.name, host]));
    this.plays = new Map([...plays].map((play) => [play.id, play]));
  }

  add(event: Event): void {
    const batch = this.batches.at(-1);
    this.waits.add(event);
    switch (event.event) {
      case "hello":
        this.hello = event;
        break;
      case "host":
        this.hosts.set(event.name, { play: this.hosts.get(event.name)?.play, ...event });
        break;
      case "play":
        this.plays.set(event.id, event);
        break;
      case "batch":
        if (batch) batch.closed = true;
        if (!event.dropped) this.unshown.add("dropped");
        this.batches.push({
          play: event.play,
          hosts: event.hosts,
          dropped: new Set(event.dropped ?? (this.#hasFailure ? event.hosts : [])),
          lockStep: isLockStep(event.strategy),
          aborted: false,
          fatalFailures: new Set(),
          closed: false,
        });
        break;
      case "state":
        this.states.set(event.host, event.values);
        break;
      case "unshown":
        this.unshown.add(event.what);
        if (event.name) this.unknownShapes.add(event.name);
        break;
      case "unmatched":
        this.unmatched.set(event.play, event);
        break;
      case "left_inventory":
        if (event.has_more || this.#isInLaterPlay(event.host)) this.departed.add(event.host);
        break;
      case "task":
        this.tasks.set(event.id, event);
        break;
      case "opened":
        this.contacts.opened(event);
        break;
      case "io":
        this.contacts.io(event);
        break;
      case "result":
        this.#result(event, batch);
        break;
      case "unlimited":
        this.unlimited.set(event.play, event.hosts);
        break;
      case "aborted":
        if (batch) batch.aborted = true;
        break;
      case "stats":
        if (batch) batch.closed = true;
        this.stats = new Map(event.hosts);
        this.dropped = event.dropped ?? [...this.stats.keys()];
        this.recaps.push(this.stats);
        break;
      case "fault":
        if (this.faults.length < 10) this.faults.push(event.message);
        break;
      case "end":
        this.ended = true;
        break;
    }
  }

  #isInLaterPlay(host: string): boolean {
    const started = new Set(this.batches.map(({ play }) => play));
    return [...this.plays.values()].some(({ id, hosts }) => !started.has(id) && hosts?.includes(host));
  }

  #result(result: ResultEvent, batch: Batch | undefined): void {
    const task = this.tasks.get(result.task) as Task;
    this.contacts.result(result, task, (name) => this.hosts.get(name)?.route?.network_os);
    this.hasUnobserved ||= Boolean(result.unobserved);
    this.#hasFailure ||= (result.outcome === "failed" || result.outcome === "unreachable") && !result.ignored;
    // A result shows that the host was not left out.
    if (this.unshown.has("dropped")) batch?.dropped.delete(result.host);
    if (result.outcome === "ok" && builtinName(task) === "add_host") this.adders.add(result.host);
    if (batch) this.tagUse.add(batch.play, result, task, this.hello?.tags ?? []);
    const isWork = isWorkAction(task.action) || (isInclude(task) && result.outcome !== "ok");
    if (batch && isWork) this.playsWithWork.add(batch.play);
    if (!batch?.lockStep) return;
    const isFatal = result.fatal && !result.ignored;
    if (isFatal) batch.fatalFailures.add(result.host);
    if (batch.stalled?.task === result.task) return;
    if (isFatal) batch.stalled = { task: result.task, hosts: new Set(batch.hosts) };
    else batch.stalled?.hosts.delete(result.host);
  }
}
