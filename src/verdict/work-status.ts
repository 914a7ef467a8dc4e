import type { Evidence } from "../model/evidence.js";
import { isCheckJob } from "../model/kind.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report/report.js";
import { isHealthy, isReached, isTargeted } from "../model/status.js";
import { SETTLED_BY_MUST_RUN } from "../model/task-results.js";
import type { TaskInfo } from "../model/work.js";
import { tasksWith } from "../model/work.js";
import { groupsOf, withFields } from "../util/collections.js";
import { type RequiredWork, termFinder } from "./required-work.js";
import { quotedTask } from "./shortfalls.js";
import { undoneByCheck } from "./updates.js";

type Undone = NonNullable<Host["undone"]>;

/** Whether `must_run` and missed tasks can make a difference to the host. Other hosts fail, or are gaps, anyway. */
export function isJudgedOnWork(host: Host, policy: Policy): boolean {
  if (host.status === "ok") return host.evidence !== "heartbeat" || Boolean(host.work ?? host.must_run);
  // The playbook had its chance to give these hosts their work. A probe alone has no `work`.
  const isAccepted = host.status === "answered" || (host.status === "untouched" && policy.on_untouched === "allow");
  return host.undone !== undefined || (isAccepted && host.work !== undefined);
}

function missedTask(host: Host, tasks: readonly TaskInfo[]): Undone {
  const [task, next] = tasksWith(host, "missed");
  if (task === undefined) return [];
  const why = quotedTask(tasks[task] as TaskInfo) + (next === undefined ? "" : " and later tasks");
  return [{ code: "missed-task", why, task }];
}

export function notDone(host: Host, terms: readonly string[], required: RequiredWork): Undone {
  return required.shortfallsOn(host, terms).map((shortfall) => ({ code: "not-done", ...shortfall }));
}

/** Gives the host the terms that excuse its hidden errors: the policy's, or else those of its own report. */
function withMayFail(host: Host, { may_fail }: Policy, required: RequiredWork): Host {
  if (!may_fail || !host.results?.error_hidden) return host;
  const terms = required.termsOfHiddenErrors(host, may_fail);
  // A merge excuses what a part could not. The host is then held to its terms afresh.
  const isExcused = ({ result, task = -1 }: Undone[number]): boolean =>
    result === "error_hidden" && required.isAmong(task, terms);
  const isCleared = host.status === "incomplete" && host.evidence !== "probe" && host.undone?.every(isExcused);
  return {
    ...host,
    may_fail: terms.length > 0 ? terms : undefined,
    undone: isCleared ? undefined : host.undone?.filter((one) => !isExcused(one)),
    ...(isCleared && { status: "ok", detail: undefined }),
  };
}

/** All that convergence asks, but for the check of updates. `isMet` says whether it got its work, where that is shown. */
export function isFitToConverge(
  { status, kind, check_mode, doubt, updates }: Host,
  isMet = true,
  terms: readonly string[] = [],
): boolean {
  const isInDoubt = doubt !== undefined && !(terms.length > 0 && SETTLED_BY_MUST_RUN.some((one) => one === doubt));
  const isWell = kind === "scan" ? status === "answered" && updates !== undefined : status === "ok";
  return isWell && !check_mode && !isInDoubt && isMet;
}

/** The one rule by which a host converges. */
function hasConverged(host: Host, isMet?: boolean, terms?: readonly string[]): boolean {
  return isFitToConverge(host, isMet, terms) && (host.updates?.status ?? "current") === "current";
}

/** A host that is otherwise well falls short by the check as it does by `must_run`. One that failed is worse already. */
function withCheck(host: Host): Host {
  const [undone] = host.updates && (isHealthy(host) || host.undone) ? undoneByCheck(host) : [];
  if (!undone) return host;
  return {
    ...host,
    status: "incomplete",
    detail: host.undone ? host.detail : undone.why,
    undone: [...(host.undone ?? []), undone],
  };
}

/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
export function judgeWork({ hosts, tasks = [] }: Evidence, policy: Policy, required: RequiredWork): Host[] {
  const termsOf = termFinder(policy);
  // A check is not held to `must_run`.
  const isCheck = isCheckJob(hosts) !== false;
  const judgeTasks = (observed: Host): Host => {
    const host = withMayFail(observed, policy, required);
    if (!isTargeted(host)) return host;
    if (!isJudgedOnWork(host, policy)) return withFields(host, { converged: hasConverged(host) });
    const terms = host.check_mode && isCheck ? undefined : termsOf(host);
    const unmet = notDone(host, terms ?? [], required).filter(({ result }) => result !== "missed");
    const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...unmet];
    const undone = groupsOf(found, ({ why, task }) => task ?? why).map(([first]) => first);
    const [first] = undone;
    // With no `must_run`, the host's own answer takes the place of the rules of the work.
    const hasOwnWork = (): boolean =>
      host.updates !== undefined || (host.earlier_answer ?? required.ownWorkOf(host).isMet);
    const isMet = !first && (terms ? host.work !== undefined : hasOwnWork());
    const judged = withFields(host, { must_run: terms, converged: hasConverged(host, isMet, terms) });
    if (!first) return judged;
    const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
    return { ...judged, status: isReached(host) ? "incomplete" : host.status, detail: what, undone };
  };
  return hosts.map((host) => withCheck(judgeTasks(host)));
}
