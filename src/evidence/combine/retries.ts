import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { tasksWith, taskTitle } from "../../model/work.js";
import { isHeldBack } from "../../verdict/consequences.js";
import type { Played } from "../launched.js";
import { inventoryOf } from "./namesakes.js";

/** Equal for two tries of the same playbooks, whatever their limits. */
function jobOf(played: Played, start: string): string {
  const { playbooks, tags, skip_tags, start_at_task, variables } = played.evidence.ran ?? {};
  return JSON.stringify([
    playbooks,
    tags,
    skip_tags,
    start_at_task,
    variables,
    played.launch.check,
    inventoryOf(played, start),
  ]);
}

function handlers({ tasks = [] }: Evidence, host: Host, result: "ran" | "not_run"): string[] {
  return tasksWith(host, result).flatMap((position) => tasks.slice(position, position + 1).map(taskTitle));
}

/** A second try does not notify a handler again. So one that the first try never ran is still owed. */
function withOwedHandlers(later: Host, laterRun: Evidence, earlier: Host, earlierRun: Evidence): Host[] {
  const ran = handlers(laterRun, later, "ran");
  if (handlers(earlierRun, earlier, "not_run").every((title) => ran.includes(title))) return [];
  const { not_run, unhandled } = earlier.results ?? {};
  return [{ ...later, errors: undefined, results: { not_run, unhandled } }];
}

/** Where a command plays the same thing again, a host's later result replaces its earlier one. */
export function withoutRetried(all: readonly Played[], start: string): Evidence[] {
  const latest = new Map<string, [Host, Evidence]>();
  const replace = (played: Played): Evidence => {
    const { evidence, run } = played;
    const job = jobOf(played, start);
    const hosts = evidence.hosts.flatMap((host) => {
      const key = JSON.stringify([job, host.name, run.record.hosts.get(host.name)?.address]);
      const later = latest.get(key);
      if (later) return withOwedHandlers(...later, host, evidence);
      const wasPlayed = run.exit && host.work && !isHeldBack(host) && host.reason !== "no-play";
      if (wasPlayed) latest.set(key, [host, evidence]);
      return host;
    });
    return { ...evidence, hosts };
  };
  return all.toReversed().map(replace).reverse();
}
