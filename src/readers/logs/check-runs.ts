import { warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { type TaskInfo, tasksWith, taskTitle } from "../../model/work.js";
import { countAndNames, namesOf } from "../../util/words.js";

/** What a log shows of whether a run was a check. A host has the last of these that any of its runs had. */
const MODES = ["check", "unstated", "doubt", "real"] as const;
export type RunMode = (typeof MODES)[number];

export function keepMode(modes: Map<string, RunMode>, host: string, mode: RunMode): void {
  if (MODES.indexOf(mode) >= MODES.indexOf(modes.get(host) ?? mode)) modes.set(host, mode);
}

/** A task that check mode had left out has run since, so one of the host's runs was real. */
function hasRunForReal(host: Host, tasks: readonly TaskInfo[]): boolean {
  const having = (result: "ran" | "unchecked"): TaskInfo[] => tasksWith(host, result).flatMap((at) => tasks[at] ?? []);
  const unchecked = new Set(having("unchecked").map(taskTitle));
  return having("ran").some((task) => !task.check_mode && unchecked.has(taskTitle(task)));
}

export function doubtOf(host: Host, mode: RunMode | undefined, tasks: readonly TaskInfo[]): Host["doubt"] {
  return mode === "doubt" && !hasRunForReal(host, tasks) ? "may-be-check" : undefined;
}

export function doubtProblems(hosts: readonly Host[]): Problem[] {
  const doubted = hosts.filter(({ doubt }) => doubt === "may-be-check");
  if (doubted.length === 0) return [];
  return [
    warning(
      "may-be-check",
      `The log may be of a check, so it does not show that ${countAndNames(doubted)} converged. A module says that it was in check mode, or a command with \`--check\` may have started the run.`,
      "Set `check_mode: true` if it was a check, or `check_mode: false` if it was a real run.",
      { hosts: namesOf(doubted) },
    ),
  ];
}
