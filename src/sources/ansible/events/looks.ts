import { ensure } from "../../../util/collections.js";
import type { Reads, Task } from "./events.js";

/** A variable that holds what a task found on a host. */
export interface Look {
  /** The task failed and the play went on, so only its error says anything. */
  hasError: boolean;
  isDelegated: boolean;
}

/** Follows which variables of each host come from a task that ran there, directly or through `set_fact`. */
export class Looks {
  readonly #byName = new Map<string, Map<string, Look>>();

  /** Notes what a task has put into a variable. With no `look`, that is anything else. */
  set(host: string, name: string, look: Look | undefined, task: Task): void {
    const byHost = ensure(this.#byName, name, () => new Map());
    // The other hosts get this host's value.
    if (task.run_once) byHost.clear();
    if (look) byHost.set(host, look);
    else byHost.delete(host);
  }

  /** The look that an expression rests on, if it rests on any. */
  behind(host: string, reads: Reads | null | undefined): Look | undefined {
    const looks = (reads?.names ?? []).flatMap((name) => this.#byName.get(name)?.get(host) ?? []);
    if (looks.length === 0 || (looks.some(({ hasError }) => hasError) && !reads?.about_error)) return undefined;
    return { hasError: false, isDelegated: looks.every(({ isDelegated }) => isDelegated) };
  }
}

/** What a task found elsewhere speaks only for work that is done elsewhere too. */
export function speaksFor(look: Look | undefined, task: Task): boolean {
  return look !== undefined && (!look.isDelegated || task.delegated);
}
