import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { TASK_RESULTS, type TaskResult } from "../../model/task-results.js";
import { tasksWith } from "../../model/work.js";
import { ensure } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { isHeldBack } from "../../verdict/consequences.js";
import type { Played } from "../launched.js";
import { WorkRecorder } from "../work/work-recorder.js";
import { wasNotNeeded } from "./hosts.js";
import { jobOf } from "./namesakes.js";

/** One try of a job on one host. */
interface Try {
  host: Host;
  played: Played;
  /** For each task of its evidence, a number that the same task has in every try. */
  numbers: number[];
}

const TRIED: TaskResult[] = ["ran", "failed", "missed", "missed_allowed", "dropped", "unchecked"];

/**
 * The tasks whose earlier result stands, since no later try ran them. A second try does not notify a handler again,
 * and it skips a task with `when: download is changed`. A hidden error needs a success with the same arguments.
 */
function standingTasks({ host, played, numbers }: Try, later: readonly Try[]): Set<number> {
  const again = later.map((one) => ({
    calls: one.played.run.work.calls,
    tried: new Set(tasksWith(one.host, ...TRIED).map((position) => one.numbers[position])),
  }));
  const hidden = new Set(tasksWith(host, "error_hidden"));
  const isReplaced = (position: number): boolean =>
    // A later try needs no rescue if it goes well.
    played.evidence.tasks?.[position]?.rescue_of !== undefined ||
    again.some(
      ({ calls, tried }) =>
        tried.has(numbers[position]) &&
        (!hidden.has(position) || played.run.work.calls.isMadeGoodBy(calls, host.name, position)),
    );
  return new Set(tasksWith(host, ...TRIED, "not_needed", "not_run").filter((position) => !isReplaced(position)));
}

/** What is left of an earlier try: some results of tasks, under the status of the last try. */
function restOf(earlier: Try, later: readonly Try[]): Host[] {
  const { host, played } = earlier;
  const standing = standingTasks(earlier, later);
  if (standing.size === 0) return [];
  const owesHandler = tasksWith(host, "not_run", "error_hidden", "missed", "missed_allowed", "dropped").some(
    (position) => standing.has(position) && played.evidence.tasks?.[position]?.kind !== "task",
  );
  const results = TASK_RESULTS.flatMap((result) => {
    const kept = tasksWith(host, result).filter((at) => (result === "unhandled" ? owesHandler : standing.has(at)));
    return kept.length > 0 ? [[result, toRanges(kept)]] : [];
  });
  const errors = host.errors?.filter(({ task }) => standing.has(task));
  return [{ ...(later[0] as Try).host, errors, results: Object.fromEntries(results) }];
}

/** Where a command plays the same thing again, a host's later result replaces its earlier one. */
export function withoutRetried(all: readonly Played[], start: string): Evidence[] {
  const allTasks = new WorkRecorder();
  const tries = new Map<string, Try[]>();
  const replace = (played: Played): Evidence => {
    const { evidence, run } = played;
    const job = jobOf(played, start);
    const numbers = allTasks.addRun(evidence.tasks ?? [], []);
    const hosts = evidence.hosts.flatMap((host) => {
      const later = ensure(tries, `${job} ${host.name}`, (): Try[] => []);
      const rest = later.length > 0 ? restOf({ host, played, numbers }, later) : [host];
      if (run.exit && host.work && !isHeldBack(host) && !wasNotNeeded(host)) later.push({ host, played, numbers });
      return rest;
    });
    return { ...evidence, hosts };
  };
  return all.toReversed().map(replace).reverse();
}
