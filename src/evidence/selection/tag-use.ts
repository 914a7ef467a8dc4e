import { ensure } from "../../util/collections.js";
import type { ResultEvent, Task } from "../events.js";
import { builtinName, isInclude } from "../reach/inference.js";

const NO_WORK = ["include", "include_tasks", "include_role", "meta", "validate_argument_spec"];

/** Whether tags that select this task have selected something. An include's tags are not handed down to its tasks. */
export function isSelectable(task: Task): boolean {
  const action = builtinName(task);
  // A handler runs whatever the tags.
  return !task.handler && !NO_WORK.includes(action) && !(action === "gather_facts" && task.name === "Gathering Facts");
}

/** What one tag selected in one play. */
interface Use {
  tag: string;
  /** The hosts that came to a task with the tag, and the places of the includes that hold such a task. */
  served: Set<string>;
  holders: Set<string>;
  /** The includes with the tag by their places, each with the hosts that entered it. */
  entered: Map<string, { include: Task; hosts: Set<string> }>;
}

/** Follows how far each tag of `--tags` reaches. */
export class TagUse {
  readonly #uses = new Map<string, Use>();

  add(play: string, { host, outcome }: ResultEvent, task: Task, asked: readonly string[]): void {
    for (const tag of asked.filter((one) => task.tags.includes(one))) {
      const use = ensure(
        this.#uses,
        `${play} ${tag}`,
        (): Use => ({ tag, served: new Set(), holders: new Set(), entered: new Map() }),
      );
      if (isSelectable(task)) {
        use.served.add(host);
        for (const place of task.included_by) use.holders.add(place);
      } else if (isInclude(task) && outcome === "ok" && !task.handler)
        ensure(use.entered, task.path, () => ({ include: task, hosts: new Set<string>() })).hosts.add(host);
    }
  }

  /** In each play, the first include at which a tag stopped, and the hosts that the tag therefore gave no task. */
  stops(): { tag: string; include: Task; hosts: string[] }[] {
    return [...this.#uses.values()].flatMap(({ tag, served, holders, entered }) => {
      const empty = [...entered.values()].filter(({ include }) => !holders.has(include.path));
      const unserved = empty.map(({ include, hosts }) => ({
        include,
        hosts: [...hosts].filter((host) => !served.has(host)),
      }));
      const first = unserved.find(({ hosts }) => hosts.length > 0);
      return first ? { tag, include: first.include, hosts: [...new Set(unserved.flatMap(({ hosts }) => hosts))] } : [];
    });
  }
}
