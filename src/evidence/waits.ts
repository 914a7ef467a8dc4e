// Ansible prints nothing while it waits for a host, and does not say which one it is.

import type { Paths } from "../config/paths.js";
import { warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { withoutRolePath } from "../model/work.js";
import { capped, groupsOf, unique } from "../util/collections.js";
import { countAndNames, duration, listed, namesOf } from "../util/words.js";
import type { Event } from "./events.js";

const FIRST_NOTICE_MS = 5 * 60_000;
const MOST_FINDINGS = 20;

type Task = Extract<Event, { event: "queued" }>;

interface Wait {
  /** The host's. */
  name: string;
  /** Where the task runs: on the host, or on its delegate. */
  peer: string;
  task: Task;
  since: number;
  /** A session with the host has opened, though no call on it has ended. */
  hasSession?: boolean;
}

function hostsText(waits: readonly Wait[]): string {
  const delegates = unique(waits.flatMap(({ name, peer }) => (peer === name ? [] : peer)));
  return countAndNames(waits) + (delegates.length > 0 ? `, delegated to ${listed(delegates)}` : "");
}

/** The task that each host is busy with. */
export class Waits {
  readonly #tasks = new Map<string, Task>();
  readonly #byHost = new Map<string, Wait>();
  /** By task: when it may be named again, and how long the pause before that was. */
  readonly #notices = new Map<string, { due: number; pause: number }>();

  add(event: Event, now = Date.now()): void {
    if (event.event === "queued") this.#tasks.set(event.id, event);
    if (event.event === "result") this.#byHost.delete(event.host);
    if (event.event === "batch" || event.event === "stats") this.#byHost.clear();
    if (event.event !== "opened" && event.event !== "session") return;
    const [task, known] = [this.#tasks.get(event.task), this.#byHost.get(event.host)];
    // A pause waits for a person or a clock, under the name of any one host.
    if (!task || task.action === "pause") return;
    const wait = known?.task.id === task.id ? known : { name: event.host, peer: event.peer, task, since: now };
    wait.peer = event.peer;
    this.#byHost.set(event.host, wait);
    if (event.event === "session" && event.peer === event.host) wait.hasSession = true;
  }

  hasSession(host: string): boolean {
    return this.#byHost.get(host)?.hasSession ?? false;
  }

  /** What is to be said now: of a task after five minutes, then after 10, 20, 40 and so on. */
  notices(now = Date.now()): string[] {
    const long = [...this.#byHost.values()].filter(({ since }) => now - since >= FIRST_NOTICE_MS);
    return groupsOf(long, ({ task }) => task.id).flatMap((waits) => {
      const [{ task, since }] = waits;
      const last = this.#notices.get(task.id);
      if (last && now < last.due) return [];
      const pause = last ? 2 * last.pause : FIRST_NOTICE_MS;
      this.#notices.set(task.id, { due: now + pause, pause });
      return `The task \`${withoutRolePath(task.name)}\` has waited ${duration((now - since) / 1000)} for ${hostsText(waits)}.`;
    });
  }

  /** For a run that was stopped. */
  problems(paths: Paths): Problem[] {
    const byTask = groupsOf(this.#byHost.values(), ({ task }) => task.id);
    return capped(byTask, MOST_FINDINGS).map((waits) => {
      const [{ task }] = waits;
      const name = withoutRolePath(task.name);
      return warning(
        "waiting",
        `When the run was stopped, the task \`${name}\` was waiting for ${hostsText(waits)}.`,
        "If it hung, look on the host for a prompt, a lock or a dead mount. Its command may still be running there. `timeout` on the task ends the wait for that host alone.",
        { hosts: namesOf(waits), task: name, place: paths.place(task.path) },
      );
    });
  }
}
