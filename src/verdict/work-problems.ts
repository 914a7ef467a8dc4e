import { WITH_RETRY_LIMIT } from "../model/causes.js";
import type { Evidence } from "../model/evidence.js";
import { isOfCheck } from "../model/patched.js";
import type { Policy } from "../model/policy.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem, Report } from "../model/report/report.js";
import { isHealthy, isReached, isTargeted } from "../model/status.js";
import { isCatchUp } from "../model/what-ran.js";
import type { TaskInfo } from "../model/work.js";
import { tasksWith, uncheckedOn } from "../model/work.js";
import { REDACTED } from "../secrets/secrets.js";
import { capped, groupsOf, indexBy, type NonEmpty, unique } from "../util/collections.js";
import { countAndNames, didYouMean, listed, namesOf } from "../util/words.js";
import { type RequiredWork, termFinder } from "./required-work.js";
import { FIXES, quotedTask, type Shortfall } from "./shortfalls.js";
import { isJudgedOnWork, notDone } from "./work-status.js";

/** Beyond this many findings of one kind, the rest become one. */
const MOST_FINDINGS = 20;
const MOST_NAMED = 3;

/** What notified a handler is done by now, so a second run would pass without it. */
function howToRepeat(missed: readonly (TaskInfo | undefined)[]): string | undefined {
  return missed.some((task) => task?.kind === "handler")
    ? "A second run will not notify that handler again, so run its action on these hosts yourself."
    : undefined;
}

interface OnHost extends Shortfall {
  host: Host;
}

/** The hosts of one finding, with the place and the error of its task. */
function aboutShortfall(group: NonEmpty<OnHost>, tasks: readonly TaskInfo[]) {
  const [{ host, why, task }] = group;
  const own = unique(group.map((one) => one.host));
  const detail = host.errors?.find((error) => error.task === task)?.detail;
  return {
    who: countAndNames(own),
    why: why + (group.every((one) => one.why === why) ? "" : ", and more that the report's `results` show"),
    extras: { hosts: namesOf(own), task: tasks[task ?? -1]?.name, place: tasks[task ?? -1]?.place, detail },
  };
}

/** What settles a shortfall. For a hidden error, that may be one line of the policy. */
function fixOf({ result, task }: Shortfall, required: RequiredWork): string | undefined {
  if (result !== "error_hidden" || task === undefined) return result && FIXES[result];
  const term = required.termOnlyFor(task);
  const accept = term
    ? `add \`may_fail: [${JSON.stringify(term)}]\` to the policy`
    : "give the task a name that no other has, and list that under `may_fail` in the policy";
  return `${FIXES[result]} If it is expected, ${accept}.`;
}

/** The hosts that did not get work that they had to get: one problem for each task. Waived hosts raise none. */
export function undoneProblems(
  hosts: readonly Host[],
  tasks: readonly TaskInfo[],
  unaccepted: ReadonlySet<string>,
  required: RequiredWork,
): Problem[] {
  const all = hosts.flatMap((host) => (host.waiver ? [] : (host.undone ?? []).map((undone) => ({ host, ...undone }))));
  const kinds = groupsOf(
    all.filter((undone) => !isOfCheck(undone)),
    ({ host, code }) => [code, unaccepted.has(host.name)],
  );
  return kinds
    .flatMap((kind) =>
      capped(
        groupsOf(kind, ({ why }) => why),
        MOST_FINDINGS,
      ),
    )
    .map((group) => {
      const [{ host, code, task }] = group;
      const { who, why, extras } = aboutShortfall(group, tasks);
      const [message, fix] =
        code === "missed-task"
          ? [
              `${who} had no connection for ${why}, and came back. \`ignore_unreachable\` hid that.`,
              `${howToRepeat([tasks[task ?? -1]]) ?? `Run again ${WITH_RETRY_LIMIT}.`} If the task may be missed, set \`ignore_unreachable\` on the task itself.`,
            ]
          : [
              `${who} did not get the required work ${why}.`,
              `${fixOf(group[0], required) ?? "Give the hosts that work."} If they do not need it, name only the work that matters in \`must_run\`, or set \`must_run: []\` on their group in the policy.`,
            ];
      return (unaccepted.has(host.name) ? failure : warning)(code, message, fix, extras);
    });
}

/** Where every play is for local hosts, they are the ones that must do the work. Other shards may have remote hosts. */
function localWorkers({ shard, ran }: Evidence, hosts: readonly Host[]): Host[] {
  return shard || isCatchUp(ran) || hosts.some(isTargeted) ? [] : hosts.filter((host) => host.work && !host.task);
}

export function localWorkProblems(
  evidence: Evidence,
  hosts: readonly Host[],
  policy: Policy,
  required: RequiredWork,
): Problem[] {
  const local = localWorkers(evidence, hosts).filter((host) => !host.check_mode);
  const termsOf = termFinder(policy);
  const judged = local.map((host) => ({ ...host, undone: notDone(host, termsOf(host) ?? [], required) }));
  return undoneProblems(judged, evidence.tasks ?? [], new Set(namesOf(local)), required);
}

/** Terms that match no task. They are judged only where a host was held to them, since others may never have met the task. */
export function unmatchedTermProblems(
  evidence: Evidence,
  hosts: readonly Host[],
  policy: Policy,
  required: RequiredWork,
): Problem[] {
  const termsOf = termFinder(policy);
  const judged = [...hosts.filter((host) => isJudgedOnWork(host, policy)), ...localWorkers(evidence, hosts)];
  const held = judged.filter((host) => host.work && !host.check_mode);
  const terms = unique(held.flatMap((host) => termsOf(host) ?? []));
  if (terms.length === 0) return [];
  const fix = held.some((host) => host.evidence === "log")
    ? "Give the task's name as the log prints it. A log shows names only, and no tags. With `display_ok_hosts` off, it leaves out the tasks that changed nothing."
    : required.knownTerms.some((term) => term.includes(REDACTED))
      ? "Correct it. A report hides the secrets in a task's name, so give such a name as it is written, with its templates."
      : "Correct it. It must be a tag or the name of an `assert` or of a task that does work, which `debug` and includes do not. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
  return terms
    .filter((term) => !required.isKnown(term))
    .map((term) => {
      const message = `\`${term}\` in \`must_run\` matches no task of this run.${didYouMean(term, required.knownTerms)}`;
      // Another shard's hosts may come to a dynamic include that holds the task.
      return (evidence.shard ? warning : failure)("unmatched-term", message, fix);
    });
}

interface TasksAndHosts {
  tasks: TaskInfo[];
  hosts: Host[];
}

/** The tasks that had such a result on any host. Tasks with the same hosts go together. */
function byTask(
  hosts: readonly Host[],
  tasks: readonly TaskInfo[],
  positionsOf: (host: Host) => number[],
): TasksAndHosts[] {
  const entries = [...indexBy(hosts, positionsOf)].sort(([a], [b]) => a - b);
  return capped(
    groupsOf(entries, ([, own]) => namesOf(own)),
    MOST_FINDINGS,
  ).map((group) => ({
    tasks: group.map(([position]) => tasks[position] as TaskInfo),
    hosts: unique(group.flatMap(([, own]) => own)),
  }));
}

function taskList(tasks: readonly TaskInfo[]): string {
  return listed(unique(tasks.map(quotedTask)), MOST_NAMED);
}

function about({ tasks, hosts }: TasksAndHosts): Pick<Problem, "hosts" | "place"> {
  return { hosts: namesOf(hosts), place: tasks[0]?.place };
}

/** Tasks that allow for an absent host, and met one. A host that never came back is reported as a gap instead. */
export function allowedMissProblems(hosts: readonly Host[], tasks: readonly TaskInfo[]): Problem[] {
  const back = hosts.filter((host) => isReached(host) && !host.waiver);
  return byTask(back, tasks, (host) => tasksWith(host, "missed_allowed")).map((group) =>
    warning(
      "missed-task",
      `${countAndNames(group.hosts)} had no connection for ${taskList(group.tasks)}, and the playbook went on.`,
      `${howToRepeat(group.tasks) ?? "If the hosts need that work, run again."} \`must_run\` makes this an error.`,
      about(group),
    ),
  );
}

function onlyCheckedProblems(hosts: readonly Host[]): Problem[] {
  const own = hosts.filter(({ doubt }) => doubt === "only-checked");
  if (own.length === 0) return [];
  const message = `${countAndNames(own)} did not converge: a playbook that had work to do ran only in check mode.`;
  const fix = "Run it for real. Or name the work that matters in `must_run`, which is then all that counts.";
  return [warning("not-done", message, fix, { hosts: namesOf(own) })];
}

/** With no `must_run` and no check of updates, work that is not whole warns, and the host has not converged. */
export function ownWorkProblems(
  hosts: readonly Host[],
  tasks: readonly TaskInfo[],
  policy: Policy,
  required: RequiredWork,
): Problem[] {
  const termsOf = termFinder(policy);
  const judged = hosts
    .filter((host) => isHealthy(host) && !termsOf(host) && !host.updates && host.doubt !== "nothing-selected")
    .map((host) => ({ host, ...required.ownWorkOf(host) }));
  // A missed task has a warning of its own, and an earlier release has said all that it knew.
  const undone = judged
    .filter(({ host }) => host.earlier_answer === undefined)
    .flatMap(({ host, undone: own }) => own.map((one) => ({ host, ...one })))
    .filter(({ result }) => result !== "missed_allowed");
  const idle = judged.flatMap(({ host, idle: why }) => (why && !host.earlier_answer ? [{ host, ...why }] : []));
  const findings = (all: OnHost[]) =>
    capped(
      groupsOf(all, ({ why }) => why),
      MOST_FINDINGS,
    );
  return [
    ...onlyCheckedProblems(hosts.filter((host) => isHealthy(host) && !termsOf(host))),
    ...findings(undone).map((group) => {
      const { who, why, extras } = aboutShortfall(group, tasks);
      const fix = `${fixOf(group[0], required) ?? ""} Or name the work that matters in \`must_run\`, which is then all that counts.`;
      return warning("not-done", `${who} did not converge: ${why}.`, fix.trim(), extras);
    }),
    ...findings(idle).map((group) => {
      const { who, why, extras } = aboutShortfall(group, tasks);
      return warning(
        "no-work",
        `${who} got no work: ${why}.`,
        `${FIXES[group[0].result ?? "ran"] ?? "Check the conditions."} \`must_run\` makes this an error; \`must_run: []\` on the hosts' group in the policy accepts it.`,
        extras,
      );
    }),
  ];
}

/** What `on_change` objects to, and what it cannot know. */
export function changeProblems(
  hosts: readonly Host[],
  tasks: readonly TaskInfo[],
  onChange: Report["on_change"],
): Problem[] {
  if (onChange === undefined || onChange === "allow") return [];
  const raise = onChange === "fail" ? failure : warning;
  const changed = byTask(hosts, tasks, (host) => tasksWith(host, "changed")).map((group) => {
    const isCheck = group.hosts.every((host) => host.check_mode);
    const next = isCheck
      ? "Run the playbook without check mode, or bring it in line with the hosts."
      : "Find out what had changed these hosts since the last run.";
    const message = `${taskList(group.tasks)} ${isCheck ? "would change" : "changed"} ${countAndNames(group.hosts)}.`;
    return raise(
      "changed",
      message,
      `${next} If changes are expected, \`on_change: allow\` accepts them.`,
      about(group),
    );
  });
  const finished = hosts.filter((host) => host.status !== "failed");
  const maybeChanged = byTask(finished, tasks, (host) => tasksWith(host, "maybe_changed")).map((group) =>
    warning(
      "not-checked",
      `${taskList(group.tasks)} failed on ${countAndNames(group.hosts)}, and may have changed something first.`,
      "Fix the task, or give it a `changed_when` that is false for this error.",
      about(group),
    ),
  );
  // A handler runs only after a task that would change the host, and that task is reported.
  const unchecked = (host: Host): number[] => uncheckedOn(host, tasks).filter((at) => tasks[at]?.kind !== "handler");
  const notChecked = byTask(finished, tasks, unchecked).map((group) => {
    const [verb, hint] = group.hosts.some((host) => host.evidence === "log")
      ? ["did not run", " A log tells a condition from check mode only at -v, or in JSON."]
      : ["could not run", ""];
    return warning(
      "not-checked",
      `Check mode ${verb} ${taskList(group.tasks)} on ${countAndNames(group.hosts)}, so it is not known what that would change.`,
      `Use a module that supports check mode, or give the command \`creates\`. A task that only reads can set \`check_mode: false\`.${hint}`,
      about(group),
    );
  });
  const unknown = hosts.filter((host) => host.status === "ok" && host.evidence !== "heartbeat" && !host.work);
  const message = `It is not known whether ${countAndNames(unknown)} changed, since an earlier Rollcall wrote the report.`;
  const fix = "Use this release of Rollcall for every part of the merge.";
  return [
    ...changed,
    ...maybeChanged,
    ...notChecked,
    ...(unknown.length > 0 ? [raise("not-checked", message, fix, { hosts: namesOf(unknown) })] : []),
  ];
}
