import type { Policy } from "../model/policy.js";
import { isInGroup } from "../model/policy.js";
import type { Host } from "../model/report/report.js";
import { has, isRemote, type Step, stepsOf } from "../model/steps.js";
import { type HostSet, hostsWith } from "../model/task-hosts.js";
import type { TaskResult } from "../model/task-results.js";
import type { TaskInfo } from "../model/work.js";
import { isWork, tasksWith, taskTitle, withoutRolePath } from "../model/work.js";
import { ensure, indexBy, unique } from "../util/collections.js";
import { type Shortfall, whyNoneDone, whyUndone } from "./shortfalls.js";
import { isSamePlace, judgeSteps, withErrorsExpected } from "./work-rules.js";

/** What a term of `must_run` may say to mean this task: a tag, or its name with or without its role. */
function termsFor({ name, rendered_name = name, role, tags = [] }: TaskInfo): string[] {
  const roles = role ? [withoutRolePath(role), role.replace(/^\w+\.\w+\./, "")] : [];
  return unique([...tags, ...[name, rendered_name].flatMap((own) => [own, ...roles.map((one) => `${one} : ${own}`)])]);
}

/** Finds the terms that apply to a host: the policy's, or else those that its own report held it to. */
export function termFinder({ must_run, groups }: Policy): (host: Host) => string[] | undefined {
  const withOwn = groups.filter((group) => group.must_run);
  return (host) => {
    const own = withOwn.filter((group) => isInGroup(host, group));
    if (own.length > 0) return unique(own.flatMap((group) => group.must_run ?? []));
    return must_run?.length ? must_run : host.must_run;
  };
}

/** An `assert` can prove an outcome. An include stands for its tasks, unless they are listed themselves. */
function canMeetTerm(task: TaskInfo): boolean {
  return (
    isWork(task) || (task.kind === "guard" && task.read_only === true) || (task.kind === "include" && !task.read_only)
  );
}

/** What a host's own plays gave it, where no `must_run` speaks for it. */
export interface OwnWork {
  isMet: boolean;
  undone: Shortfall[];
  /** Set where it has work, and conditions left it none. */
  idle?: Shortfall;
}

/** Holds the hosts of one report to their work. Hosts with the same results get the same answer. */
export class RequiredWork {
  readonly #tasks: readonly TaskInfo[];
  readonly #hosts: readonly Host[];
  readonly #byTerm: Map<string, number[]>;
  readonly #ofTerms = new Map<string, Shortfall[]>();
  readonly #ofOwnWork = new Map<string, OwnWork>();
  #runs?: (HostSet | undefined)[];

  constructor(tasks: readonly TaskInfo[], hosts: readonly Host[]) {
    this.#tasks = tasks;
    this.#hosts = hosts;
    this.#byTerm = indexBy(tasks.keys(), (position) => termsFor(this.#at(position)));
  }

  /** Every term that would match some work. */
  get knownTerms(): string[] {
    return [...this.#byTerm.keys()].filter((term) => this.isKnown(term));
  }

  isKnown(term: string): boolean {
    return this.#matching(term).some((position) => canMeetTerm(this.#at(position)));
  }

  /** Those of the terms that match a task whose error was hidden on the host. */
  termsOfHiddenErrors(host: Host, terms: readonly string[]): string[] {
    const hidden = new Set(tasksWith(host, "error_hidden"));
    return hidden.size > 0 ? terms.filter((term) => this.#matching(term).some((position) => hidden.has(position))) : [];
  }

  isAmong(position: number, terms: readonly string[]): boolean {
    return terms.some((term) => this.#matching(term).includes(position));
  }

  /** A term that means this task and no other, if there is one. */
  termOnlyFor(position: number): string | undefined {
    const task = this.#at(position);
    const isSame = (other: TaskInfo): boolean => !task.place || isSamePlace(task.place, other.place);
    return this.#matching(taskTitle(task)).every((other) => isSame(this.#at(other))) ? taskTitle(task) : undefined;
  }

  /** Why the host has not met these terms: once for each task. Empty if it has met them all. */
  shortfallsOn(host: Host, terms: readonly string[]): Shortfall[] {
    if (host.check_mode) return terms.map((term) => ({ why: `\`${term}\`: the host was played in check mode only` }));
    if (!host.work) {
      const why =
        host.evidence === "heartbeat"
          ? "its heartbeat shows no work, as a log with the recorder's record would"
          : "the report does not show its work, since an earlier Rollcall wrote it";
      return terms.map((term) => ({ why: `\`${term}\`: ${why}` }));
    }
    return ensure(this.#ofTerms, keyOf(host) + JSON.stringify(terms), () => {
      const steps = this.#stepsOf(host);
      const all = terms.flatMap((term) =>
        this.#unmet(host, steps, term).map((one) => ({ ...one, why: `\`${term}\`: ${one.why}` })),
      );
      return [...indexBy(all, ({ task, why }) => [task ?? why]).values()].map(([first]) => first as Shortfall);
    });
  }

  ownWorkOf(host: Host): OwnWork {
    return ensure(this.#ofOwnWork, keyOf(host), () => {
      const all = [...this.#stepsOf(host).values()];
      const { deciding, undone, isAnyDone } = judgeSteps(all, all);
      // A check does not show what a real run would skip, once it has left a task unchecked.
      const wasChecked = all.some(
        (step) =>
          has(step, "unchecked") ||
          (host.check_mode && step.task.check_mode && has(step, "ran") && deciding.includes(step)),
      );
      const isIdle = !isAnyDone && undone.length === 0 && deciding.length > 0 && !wasChecked;
      return {
        isMet: isAnyDone && undone.length === 0,
        undone: host.check_mode ? [] : whyUndone(undone, all),
        idle: isIdle ? whyNoneDone(this.#ranElsewhereFirst(deciding), all, this.#tasks, host) : undefined,
      };
    });
  }

  #unmet(host: Host, steps: ReadonlyMap<number, Step>, term: string): Shortfall[] {
    const all = [...steps.values()];
    const required = this.#matching(term).map(
      (position) => steps.get(position) ?? { task: this.#at(position), position, results: [] },
    );
    const { deciding, undone, isAnyDone } = judgeSteps(required, all, term, host.evidence === "log");
    if (undone.length > 0) return whyUndone(undone, all);
    return isAnyDone ? [] : [whyNoneDone(this.#ranElsewhereFirst(deciding), all, this.#tasks, host)];
  }

  /** The task that the most hosts ran says best what this one lacks. Where no host ran any, all are kept. */
  #ranElsewhereFirst(deciding: readonly Step[]): Step[] {
    // A term may also match tasks of plays for other hosts.
    const own = deciding.filter(({ results }) => results.length > 0);
    const steps = own.length > 0 ? own : deciding;
    this.#runs ??= hostsWith(this.#hosts, "ran");
    const runs = ({ position }: Step): number => this.#runs?.[position]?.size ?? 0;
    const [most] = steps.toSorted(
      (a, b) => Number(a.task.restarts ?? 0) - Number(b.task.restarts ?? 0) || runs(b) - runs(a),
    );
    return most && runs(most) > 0 && !steps.some((step) => has(step, "ran", "unchecked")) ? [most] : [...steps];
  }

  #matching(term: string): number[] {
    return this.#byTerm.get(term) ?? this.#byTerm.get(withoutRolePath(term)) ?? [];
  }

  #stepsOf(host: Host): Map<number, Step> {
    const steps = stepsOf(host, this.#tasks);
    const mayFail = new Set(host.may_fail?.flatMap((term) => this.#matching(term)));
    return new Map(withErrorsExpected(steps, mayFail).map((step) => [step.position, step]));
  }

  #at(position: number): TaskInfo {
    return this.#tasks[position] as TaskInfo;
  }
}

/** Hosts differ most in what changed, and a rule asks that only after an error. */
function keyOf(host: Host): string {
  const { results = {}, evidence, check_mode, may_fail = [] } = host;
  let key = `${evidence === "log"} ${isRemote(host)} ${check_mode} ${JSON.stringify(may_fail)}`;
  for (const result in results)
    if (result !== "changed" || results.error_hidden) key += ` ${result} ${results[result as TaskResult]}`;
  return key;
}
