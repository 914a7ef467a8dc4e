import { ensure, indexBy, unique } from "../model/collections.js";
import type { Policy } from "../model/policy.js";
import { isInGroup } from "../model/policy.js";
import type { Host, Place } from "../model/report.js";
import { listed, shortened } from "../model/words.js";
import type { TaskInfo, TaskResult } from "../model/work.js";
import { isWork, tasksWith, taskTitle, UNNAMED_WORK } from "../model/work.js";

type Undone = NonNullable<Host["undone"]>[number];

const MOST_NAMED = 3;
const LONGEST_CONDITION = 200;
const HIDDEN =
  ", and hides some results. The default callback shows all, with `display_ok_hosts` and `display_skipped_hosts` on";

function hidesTasks(tasks: readonly TaskInfo[]): boolean {
  return tasks.some(({ name }) => name === UNNAMED_WORK);
}

/** What a term of `must_run` may say to mean this task: a tag, or its name with or without its role. */
export function termsFor({ name, rendered_name = name, role, tags = [] }: TaskInfo): string[] {
  const roles = role ? [role, role.replace(/^\w+\.\w+\./, "")] : [];
  return unique([...tags, ...[name, rendered_name].flatMap((own) => [own, ...roles.map((one) => `${one} : ${own}`)])]);
}

/** Finds the terms that apply to a host. Unset where no `must_run` speaks for it. */
export function termFinder({ must_run, groups }: Policy): (host: Host) => string[] | undefined {
  const withOwn = groups.filter((group) => group.must_run);
  return (host) => {
    const own = withOwn.filter((group) => isInGroup(host, group));
    if (own.length > 0) return unique(own.flatMap((group) => group.must_run ?? []));
    return must_run?.length ? must_run : undefined;
  };
}

export function quotedTask(task: TaskInfo): string {
  return `\`${taskTitle(task)}\``;
}

export function withCondition(task: TaskInfo): string {
  const { condition } = task;
  return quotedTask(task) + (condition ? ` (\`when: ${shortened(condition, LONGEST_CONDITION)}\`)` : "");
}

function isSamePlace(a: Place, b: Place | undefined): boolean {
  return a.file === b?.file && a.line === b.line;
}

/** Holds hosts to the terms of `must_run`. */
export class RequiredWork {
  readonly #tasks: readonly TaskInfo[];
  readonly #byTerm: Map<string, number[]>;
  /** Hosts with the same results get the same answer. */
  readonly #answers = new Map<string, Undone[]>();

  constructor(tasks: readonly TaskInfo[]) {
    this.#tasks = tasks;
    this.#byTerm = indexBy(tasks.keys(), (position) => termsFor(this.#at(position)));
  }

  /** Every term that would match some work. */
  get knownTerms(): string[] {
    return [...this.#byTerm.keys()].filter((term) => this.#workOf(term).length > 0);
  }

  /** Whether the term matches work, or an include that was skipped and may hold some. */
  isKnown(term: string): boolean {
    return this.#byTerm.has(term);
  }

  /** One entry for each term that the host has not met. */
  undoneOn(host: Host, terms: readonly string[]): Undone[] {
    if (!host.work) {
      const why = "the report does not show its work, since an earlier Rollcall wrote it";
      return terms.map((term) => ({ code: "not-done", why: `\`${term}\`: ${why}` }));
    }
    return ensure(this.#answers, JSON.stringify([host.results, terms, host.evidence === "log"]), () =>
      terms.flatMap((term) => {
        const unmet = this.#whyUnmet(host, term);
        return unmet ? [{ code: "not-done", why: `\`${term}\`: ${unmet.why}`, task: unmet.task }] : [];
      }),
    );
  }

  #at(position: number): TaskInfo {
    return this.#tasks[position] as TaskInfo;
  }

  #workOf(term: string): number[] {
    return (this.#byTerm.get(term) ?? []).filter((position) => isWork(this.#at(position)));
  }

  #whyUnmet(host: Host, term: string): Omit<Undone, "code"> | undefined {
    const matching = new Set(this.#workOf(term));
    const had = (...results: TaskResult[]): number[] => tasksWith(host, ...results).filter((at) => matching.has(at));
    const because = ([task]: number[], why: (title: string) => string): Omit<Undone, "code"> | undefined =>
      task === undefined ? undefined : { why: why(quotedTask(this.#at(task))), task };
    // A rescued `assert` or include leaves out the rest of its block.
    const failed = tasksWith(host, "failed").filter((position) => this.#byTerm.get(term)?.includes(position));
    const trouble =
      because(failed, (title) => `${title} failed, and the error was ignored or rescued`) ??
      because(had("missed", "missed_allowed"), (title) => `there was no connection for ${title}`);
    if (trouble || had("ran").some((position) => !this.#at(position).check_mode)) return trouble;
    const skipped = unique(had("skipped").map((position) => withCondition(this.#at(position))));
    return (
      because(had("dropped"), (title) => `the connection dropped during ${title}`) ??
      because(had("ran", "unchecked"), (title) => `${title} ran in check mode only`) ??
      because(had("skipped"), () => `a condition or an empty loop skipped ${listed(skipped, MOST_NAMED)}`) ??
      this.#whyNeverMet(host, term, [...matching])
    );
  }

  /** Why the host has no result at all for the term's tasks. */
  #whyNeverMet(host: Host, term: string, matching: number[]): Omit<Undone, "code"> {
    const tasks = matching.map((position) => this.#at(position));
    const skippedIncludes = tasksWith(host, "skipped").filter((position) => this.#at(position).kind === "include");
    const include = skippedIncludes.find((position) => {
      const { place } = this.#at(position);
      const leadsThere = tasks.some(({ included_by = [] }) => included_by.some((one) => isSamePlace(one, place)));
      return leadsThere || termsFor(this.#at(position)).includes(term);
    });
    if (include !== undefined)
      return { why: `a condition skipped the include ${withCondition(this.#at(include))}`, task: include };
    const end = tasksWith(host, "ran").find((position) => this.#at(position).kind === "end");
    if (end !== undefined) return { why: `${withCondition(this.#at(end))} ended the play first`, task: end };
    const [first] = tasks;
    const task = matching[0];
    if (first && tasks.every(({ run_once }) => run_once))
      return { why: `${quotedTask(first)} has \`run_once\`, so at most one host ran it`, task };
    if (first && tasks.every(({ kind }) => kind === "handler"))
      return { why: `nothing notified the handler ${quotedTask(first)}`, task };
    if (host.evidence === "log")
      return { why: `the log shows no result of that task${hidesTasks(this.#tasks) ? HIDDEN : ""}` };
    return { why: "no play had such a task for the host, or `tags` left it out" };
  }
}
