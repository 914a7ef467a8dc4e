import { ensure, unique } from "../../util/collections.js";
import type { Reads, Task } from "../events.js";
import type { TaskError } from "./task-error.js";

/** How an expression treats the error of a task whose result it reads. */
interface ErrorTest {
  /** It asks about this error: `rc == 0` does, and `rc == 100` does not where the code was 1. */
  isAboutIt: boolean;
  codes: number[];
}

/** What a task found on a host, as a variable holds it. */
export interface Found {
  isDelegated: boolean;
  /** The errors of the tasks behind it. One has no test while the variable is that task's own result. */
  errors: ReadonlyMap<TaskError, ErrorTest | undefined>;
}

/** A long log has millions of results with no error, so they share these. */
const FOUND_HERE: Found = { isDelegated: false, errors: new Map() };
const FOUND_ELSEWHERE: Found = { isDelegated: true, errors: new Map() };

export function foundBy(isDelegated: boolean, error: TaskError | undefined): Found {
  if (error) return { isDelegated, errors: new Map([[error, undefined]]) };
  return isDelegated ? FOUND_ELSEWHERE : FOUND_HERE;
}

/** Follows which variables of each host come from a task that ran there, directly or through `set_fact`. */
export class RegisteredResults {
  readonly #byName = new Map<string, Map<string, Found>>();

  /** Notes what a task has put into a variable. With no `found`, that is anything else. */
  set(host: string, name: string, found: Found | undefined, task: Task): void {
    const byHost = ensure(this.#byName, name, () => new Map());
    // The other hosts get this host's value.
    if (task.run_once) byHost.clear();
    if (found) byHost.set(host, found);
    else byHost.delete(host);
  }

  /** The registered results that an expression reads, as one. Undefined if it reads none. */
  readBy(host: string, reads: Reads | null | undefined): Found | undefined {
    if (!reads) return undefined;
    const errors = new Map<TaskError, ErrorTest>();
    const results = reads.names.flatMap((name) => {
      const found = this.#byName.get(name)?.get(host);
      const named = reads.codes && Object.hasOwn(reads.codes, name) ? (reads.codes[name] as number[]) : [];
      for (const [error, test] of found?.errors ?? []) {
        const isAboutIt = test?.isAboutIt ?? (reads.about_error || error.hasCodeAmong(named));
        const known = errors.get(error);
        errors.set(error, {
          isAboutIt: isAboutIt || known?.isAboutIt === true,
          codes: unique([...(known?.codes ?? []), ...(test?.codes ?? named)]),
        });
      }
      return found ?? [];
    });
    return results.length > 0 ? { isDelegated: results.every(({ isDelegated }) => isDelegated), errors } : undefined;
  }

  /** The same for a `when`, whose reading may make an exit code an answer. Undefined too if an error spoils the result. */
  decidedBy(host: string, reads: Reads | null | undefined): Found | undefined {
    const found = this.readBy(host, reads);
    if (!found) return undefined;
    const errors = [...found.errors];
    for (const [error, test] of errors) error.noteCondition(test?.codes ?? []);
    // An author who tests only for `rc == 100` does not expect a 1.
    const isSound = errors.every(([error, test]) => test?.isAboutIt || (error.isAnswer && test?.codes.length === 0));
    return isSound ? found : undefined;
  }
}

/** A check that ran on another host does not excuse skipping a task here, unless that task is delegated too. */
export function appliesTo(found: Found | undefined, task: Task): boolean {
  return found !== undefined && (!found.isDelegated || task.delegated);
}

/** Whether what was found is an error of real work, such as a failed download. */
export function isAfterError(found: Found | undefined): boolean {
  return [...(found?.errors.keys() ?? [])].some((error) => !error.isReadOnly && !error.isExpected);
}
