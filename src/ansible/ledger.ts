import { Contacts } from "./contacts.js";
import type { Counters, Event, Hello, HostDescription, Play, Task } from "./events.js";

export interface Batch {
  play: string;
  hosts: string[];
  /** Under a lock-step strategy, one host's failure can stop the others. */
  lockStep: boolean;
  /** Ansible said that no hosts remain. */
  aborted: boolean;
  /** Hosts that failed a task whose failure stops the whole batch, unless it is rescued. */
  fatalFailures: Set<string>;
  /** Another batch or the recap followed. */
  closed: boolean;
}

/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
export class Ledger {
  hello?: Hello;
  readonly hosts: Map<string, HostDescription>;
  readonly plays: Map<string, Play>;
  readonly batches: Batch[] = [];
  readonly tasks = new Map<string, Task>();
  readonly contacts = new Contacts();
  /** The latest recap, which includes all earlier playbooks. */
  stats?: Map<string, Counters>;
  recaps = 0;
  readonly unshared = new Set<string>();
  readonly faults: string[] = [];
  ended = false;

  /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
  constructor(hosts: Iterable<HostDescription>, plays: Iterable<Play>) {
    this.hosts = new Map([...hosts].map((host) => [host.name, host]));
    this.plays = new Map([...plays].map((play) => [play.id, play]));
  }

  add(event: Event): void {
    const batch = this.batches.at(-1);
    switch (event.event) {
      case "hello":
        this.hello = event;
        break;
      case "host":
        this.hosts.set(event.name, event);
        break;
      case "play":
        this.plays.set(event.id, event);
        break;
      case "batch":
        if (batch) batch.closed = true;
        this.batches.push({
          play: event.play,
          hosts: event.hosts,
          lockStep: !/free|pinned/.test(event.strategy),
          aborted: false,
          fatalFailures: new Set(),
          closed: false,
        });
        break;
      case "task":
        this.tasks.set(event.id, event);
        break;
      case "opened":
        this.contacts.opened(event.host, event);
        break;
      case "io":
        this.contacts.io(event);
        break;
      case "result":
        this.contacts.result(
          event,
          this.tasks.get(event.task) as Task,
          (name) => this.hosts.get(name)?.route?.network_os,
        );
        if (event.fatal && !event.ignored && batch?.lockStep) batch.fatalFailures.add(event.host);
        break;
      case "unshared":
        for (const name of event.hosts) this.unshared.add(name);
        break;
      case "aborted":
        if (batch) batch.aborted = true;
        break;
      case "stats":
        if (batch) batch.closed = true;
        this.stats = new Map(event.hosts);
        this.recaps += 1;
        break;
      case "fault":
        if (this.faults.length < 10) this.faults.push(event.message);
        break;
      case "end":
        this.ended = true;
        break;
    }
  }
}
