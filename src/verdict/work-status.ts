import { groupsOf } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report.js";
import { isReached, isTargeted } from "../model/status.js";
import type { TaskInfo } from "../model/work.js";
import { isWork, tasksWith } from "../model/work.js";
import { quotedTask, RequiredWork, termFinder } from "./required-work.js";

/** Whether `must_run` and missed tasks can make a difference to the host. Other hosts fail, or are gaps, anyway. */
export function isJudgedOnWork(host: Host, policy: Policy): boolean {
  if (host.status === "ok") return host.evidence !== "heartbeat";
  // The playbook had its chance to give these hosts their work. A probe alone has no `work`.
  const isAccepted = host.status === "answered" || (host.status === "untouched" && policy.on_untouched === "allow");
  return host.undone !== undefined || (isAccepted && host.work !== undefined);
}

function missedTask(host: Host, tasks: readonly TaskInfo[]): NonNullable<Host["undone"]> {
  const [task, next] = tasksWith(host, "missed");
  if (task === undefined) return [];
  const why = quotedTask(tasks[task] as TaskInfo) + (next === undefined ? "" : " and later tasks");
  return [{ code: "missed-task", why, task }];
}

/** Without `must_run`: the host ran some work for real, and missed none. */
function didSomeWork(host: Host, tasks: readonly TaskInfo[]): boolean {
  const isReal = (task: TaskInfo | undefined): boolean => task !== undefined && isWork(task) && !task.check_mode;
  return host.work?.missed === 0 && tasksWith(host, "ran").some((position) => isReal(tasks[position]));
}

/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
export function judgeWork({ hosts, tasks = [], isFromHistory }: Evidence, policy: Policy): Host[] {
  if (isFromHistory) return hosts;
  const required = new RequiredWork(tasks);
  const termsOf = termFinder(policy);
  return hosts.map((host): Host => {
    if (!isTargeted(host)) return host;
    if (!isJudgedOnWork(host, policy)) return { ...host, converged: host.status === "ok" };
    const terms = host.check_mode ? undefined : termsOf(host);
    const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...required.undoneOn(host, terms ?? [])];
    const undone = groupsOf(found, ({ why }) => why).map(([first]) => first);
    const [first] = undone;
    if (!first) {
      const isDone = terms ? host.work !== undefined : didSomeWork(host, tasks);
      return { ...host, converged: host.status === "ok" && !host.check_mode && isDone };
    }
    const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
    return { ...host, status: isReached(host) ? "incomplete" : host.status, detail: what, undone, converged: false };
  });
}
