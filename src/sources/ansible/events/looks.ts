import { ensure, unique } from "../../../util/collections.js";
import type { Reads, Task } from "./events.js";
import type { TaskError } from "./task-error.js";

/** How an expression treats the error of a task whose result it reads. */
interface ErrorTest {
  /** It asks about this error: `rc == 0` does, and `rc == 100` does not where the code was 1. */
  isAboutIt: boolean;
  codes: number[];
}

/** A variable that holds what a task found on a host. */
export interface Look {
  isDelegated: boolean;
  /** The errors of the tasks behind it. One has no test while the variable is that task's own result. */
  errors: ReadonlyMap<TaskError, ErrorTest | undefined>;
}

const NO_ERRORS: Look["errors"] = new Map();

export function lookOf(isDelegated: boolean, error: TaskError | undefined): Look {
  return { isDelegated, errors: error ? new Map([[error, undefined]]) : NO_ERRORS };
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

  /** The registered results that an expression reads, as one. Undefined if it reads none. */
  readBy(host: string, reads: Reads | null | undefined): Look | undefined {
    const errors = new Map<TaskError, ErrorTest>();
    const looks = (reads?.names ?? []).flatMap((name) => {
      const look = this.#byName.get(name)?.get(host);
      const named = reads?.codes && Object.hasOwn(reads.codes, name) ? (reads.codes[name] as number[]) : [];
      for (const [error, test] of look?.errors ?? []) {
        const isAboutIt = test?.isAboutIt ?? (reads?.about_error === true || error.hasCodeAmong(named));
        const known = errors.get(error);
        errors.set(error, {
          isAboutIt: isAboutIt || known?.isAboutIt === true,
          codes: unique([...(known?.codes ?? []), ...(test?.codes ?? named)]),
        });
      }
      return look ?? [];
    });
    return looks.length > 0 ? { isDelegated: looks.every(({ isDelegated }) => isDelegated), errors } : undefined;
  }

  /** The same for a `when`, whose reading may make an exit code an answer. Undefined too if an error spoils the result. */
  decidedBy(host: string, reads: Reads | null | undefined): Look | undefined {
    const look = this.readBy(host, reads);
    const errors = [...(look?.errors ?? [])];
    for (const [error, test] of errors) error.noteCondition(test?.codes ?? []);
    // An author who tests only for `rc == 100` does not expect a 1.
    const isSound = errors.every(([error, test]) => test?.isAboutIt || (error.isAnswer && test?.codes.length === 0));
    return isSound ? look : undefined;
  }
}

/** What a task found elsewhere speaks only for work that is done elsewhere too. */
export function speaksFor(look: Look | undefined, task: Task): boolean {
  return look !== undefined && (!look.isDelegated || task.delegated);
}
