import type { Evidence } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import type { Host } from "../model/report/report.js";
import { isReached, isTargeted } from "../model/status.js";
import type { TaskInfo } from "../model/work.js";
import { tasksWith } from "../model/work.js";
import { groupsOf, withFields } from "../util/collections.js";
import { type RequiredWork, termFinder } from "./required-work.js";
import { quotedTask } from "./shortfalls.js";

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
  return { ...host, may_fail: terms.length > 0 ? terms : undefined };
}

/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
export function judgeWork({ hosts, tasks = [] }: Evidence, policy: Policy, required: RequiredWork): Host[] {
  const termsOf = termFinder(policy);
  // A check is not held to `must_run`. A job that plays some hosts for real is no check.
  const isCheck = hosts.every((host) => host.check_mode || !isTargeted(host) || !host.work);
  return hosts.map((observed): Host => {
    const host = withMayFail(observed, policy, required);
    if (!isTargeted(host)) return host;
    if (!isJudgedOnWork(host, policy)) return withFields(host, { converged: host.status === "ok" && !host.doubt });
    const terms = host.check_mode && isCheck ? undefined : termsOf(host);
    const unmet = notDone(host, terms ?? [], required).filter(({ result }) => result !== "missed");
    const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...unmet];
    const undone = groupsOf(found, ({ why, task }) => task ?? why).map(([first]) => first);
    const [first] = undone;
    if (!first) {
      const isMet = terms ? host.work !== undefined : (host.earlier_answer ?? required.ownWorkOf(host).isMet);
      const isInDoubt = host.doubt && !(host.doubt === "only-localhost" && terms?.length);
      return withFields(host, {
        must_run: terms,
        converged: host.status === "ok" && !host.check_mode && !isInDoubt && isMet,
      });
    }
    const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
    const status = isReached(host) ? "incomplete" : host.status;
    return { ...host, status, detail: what, must_run: terms, undone, converged: false };
  });
}
