// What a job changed and what it cannot know, arranged once for the summary, the terminal and the comment.

import { hasTrait } from "../../model/problem-table.js";
import type { Host, Report } from "../../model/report/report.js";
import { isDown, isGap } from "../../model/status.js";
import { type HostSet, hostsByTask, hostsWith } from "../../model/task-hosts.js";
import { type ReportedTask, tasksWith, uncheckedOn } from "../../model/work.js";
import { groupsOf, indexBy, type NonEmpty } from "../../util/collections.js";
import { count, namesOf, number } from "../../util/words.js";
import { hasUnknownWork, isCheck } from "./work-counts.js";

/** Hosts are the odd ones out where they are at most this part of those that had the task. */
const ODD_SHARE = 1 / 3;

/** Tasks that had the same result on the same hosts. */
export interface TaskGroup {
  tasks: NonEmpty<ReportedTask>;
  hosts: string[];
}

export interface Change extends TaskGroup {
  /** How many hosts had these tasks, changed or not. */
  total: number;
  /** The few hosts that differ from the rest: the `only` ones that changed, or the ones that did not. */
  odd?: { kind: "only" | "all except"; hosts: string[] };
  /** Set where the tasks' mode is not the job's, as with `check_mode: false` in a check. */
  note?: string;
}

/** Hosts whose changes are not known, or not all known. */
export interface UnknownHosts {
  text: string;
  hosts: string[];
}

export interface Changes {
  title: string;
  /** One sentence. It says "no changes" only where nothing is unknown. */
  lead: string;
  /** Those with the fewest odd hosts first, and otherwise in the playbook's order. */
  changes: Change[];
  unknownHosts: UnknownHosts[];
  /** Set where no host explains why not everything is known. */
  unknownRest?: string;
  /** The tasks that check mode could not run. */
  unchecked: TaskGroup[];
}

const MAYBE_CHANGED = "may have been changed by a task that failed";

const NEVER_CAME_TO = ["passed_over", "cut_off", "not_run", "elsewhere"] as const;

const UNKNOWN_REASONS: [applies: (host: Host) => boolean, one: string, many: string][] = [
  [isUnseen, "was not seen", "were not seen"],
  [hasUnknownWork, "has no record of its work", "have no record of their work"],
  [isCutShort, "did not finish the run", "did not finish the run"],
  [(host) => (host.work?.missed ?? 0) > 0, "missed a task", "missed a task"],
  [(host) => tasksWith(host, ...NEVER_CAME_TO).length > 0, "did not come to a task", "did not come to a task"],
  [(host) => host.results?.maybe_changed !== undefined, MAYBE_CHANGED, MAYBE_CHANGED],
];

/** The playbook did not connect to the host, and did no work for it from elsewhere. */
function isUnseen(host: Host): boolean {
  const isOnlyProbed = host.status === "answered" || host.evidence === "probe";
  return host.status !== "lost" && (isGap(host) || isOnlyProbed) && !host.work?.ran;
}

function isCutShort(host: Host): boolean {
  const { status, undone, task } = host;
  // A task can fail on the controller too, which stays `local`.
  return isDown(host) || status === "failed" || (status === "incomplete" && !undone) || task !== undefined;
}

function unknownHostsOf(hosts: readonly Host[]): UnknownHosts[] {
  const byReason = indexBy(hosts, (host) => [UNKNOWN_REASONS.find(([applies]) => applies(host))]);
  return UNKNOWN_REASONS.flatMap((reason) => {
    const own = byReason.get(reason);
    if (!own) return [];
    const [, one, many] = reason;
    return [{ text: `${count(own.length, "host")} ${own.length === 1 ? one : many}`, hosts: namesOf(own) }];
  });
}

function isPartial({ problems }: Report): boolean {
  return problems.some((problem) => hasTrait(problem, "partial"));
}

/** Whether the job has seen every host through every task. */
export function isAllKnown(report: Report): boolean {
  const { hosts, tasks = [] } = report;
  return (
    !isPartial(report) &&
    unknownHostsOf(hosts).length === 0 &&
    hosts.every((host) => uncheckedOn(host, tasks).length === 0)
  );
}

interface TaskHosts {
  task: ReportedTask;
  position: number;
  hosts: HostSet;
}

function byTask({ tasks = [] }: Report, sets: readonly (HostSet | undefined)[]): TaskHosts[] {
  return tasks.flatMap((task, position) => (sets[position] ? { task, position, hosts: sets[position] } : []));
}

function taskGroupOf(alike: NonEmpty<TaskHosts>): TaskGroup {
  return { tasks: alike.map(({ task }) => task) as TaskGroup["tasks"], hosts: alike[0].hosts.names() };
}

function oddOnes(names: string[], changed: HostSet, all: HostSet): Change["odd"] {
  const most = ODD_SHARE * all.size;
  if (changed.size <= most) return { kind: "only", hosts: names };
  if (changed.size === all.size || all.size - changed.size > most) return undefined;
  return { kind: "all except", hosts: all.names({ without: changed }) };
}

function groupedChanges(report: Report, isJobCheck: boolean): Change[] {
  const changed = byTask(report, hostsWith(report.hosts, "changed"));
  if (changed.length === 0) return [];
  const had = hostsWith(report.hosts, "ran", "changed", "skipped", "failed");
  const groups = groupsOf(changed, ({ task, position, hosts }) => [task.check_mode, hosts.key, had[position]?.key]);
  const changes = groups.map((alike): Change => {
    const [{ task, position, hosts }] = alike;
    const all = had[position] ?? hosts;
    const otherMode = task.check_mode ? "check mode only" : "really changed";
    const group = taskGroupOf(alike);
    return {
      ...group,
      total: all.size,
      odd: oddOnes(group.hosts, hosts, all),
      note: (task.check_mode ?? false) === isJobCheck ? undefined : otherMode,
    };
  });
  const rank = ({ odd }: Change): number => odd?.hosts.length ?? report.hosts.length;
  return changes.sort((a, b) => rank(a) - rank(b));
}

function leadOf({ counts }: Report, changes: readonly Change[], isJobCheck: boolean, isKnown: boolean): string {
  if (!counts.changed && changes.length === 0) {
    if (!isKnown) return "No change was found, but not everything is known.";
    return isJobCheck ? "No changes: nothing would change." : "No changes.";
  }
  const tasks = changes.length > 0 ? count(countTasks(changes), "task") : "Tasks that the report does not name";
  return `${tasks} ${isJobCheck ? "would change" : "changed"} ${count(counts.changed ?? 0, "host")}.`;
}

function arrange(report: Report): Changes | undefined {
  const { mode, hosts, tasks = [] } = report;
  // Heartbeats and the history never show tasks, so there is nothing to miss.
  const isPlayed = (host: Host): boolean =>
    host.work !== undefined || (hasUnknownWork(host) && host.evidence !== "heartbeat");
  if (mode === "trend" || !hosts.some(isPlayed)) return undefined;
  const isJobCheck = isCheck(report);
  const changes = groupedChanges(report, isJobCheck);
  const unknownHosts = unknownHostsOf(hosts);
  const unchecked = groupsOf(
    byTask(
      report,
      hostsByTask(hosts, (host) => [uncheckedOn(host, tasks).join(",")]),
    ),
    (one) => one.hosts.key,
  ).map(taskGroupOf);
  return {
    title: isJobCheck ? "What would change" : "What changed",
    lead: leadOf(report, changes, isJobCheck, isAllKnown(report)),
    changes,
    unknownHosts,
    unknownRest:
      unknownHosts.length === 0 && isPartial(report)
        ? "Part of the run did not happen, or was not recorded."
        : undefined,
    unchecked,
  };
}

const arranged = new WeakMap<Report, Changes | undefined>();

/** Unset where the job played no host. A report is never edited, so its outputs share the answer. */
export function changesIn(report: Report): Changes | undefined {
  if (!arranged.has(report)) arranged.set(report, arrange(report));
  return arranged.get(report);
}

export function countTasks(groups: readonly TaskGroup[]): number {
  return groups.reduce((sum, { tasks }) => sum + tasks.length, 0);
}

/** "38 of 40 hosts". */
export function shareText({ hosts, total }: Change): string {
  return `${number(hosts.length)} of ${count(total, "host")}`;
}

/** Nothing where every host of the inventory is a target. */
export function untargetedText({ untargeted = 0 }: Report): string {
  return untargeted === 0 ? "" : `No play targets ${count(untargeted, "other host")} of the inventory.`;
}
