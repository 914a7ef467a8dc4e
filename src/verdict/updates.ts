// Holds what a host's package manager said to the policy.

import { isOfCheck, lackedUpdates, levelOf, mustReboot, unknownUpdates } from "../model/patched.js";
import { limitFinder, type Policy, type Waiver } from "../model/policy.js";
import type { Host } from "../model/report/report.js";
import type { Updates } from "../model/report/update-fields.js";
import type { ShownWaiver } from "../model/report/waiver-fields.js";
import { isReached } from "../model/status.js";
import { LEVELS, UNKNOWN_REASONS } from "../model/updates.js";
import { withFields } from "../util/collections.js";
import { globToRegExp } from "../util/glob.js";
import { count, listed, namesOf } from "../util/words.js";
import { currentWaivers, endOf, waiverFinder } from "./waivers.js";

const DEFAULT_LIST_AGE = 14 * 86_400;
/** The clocks of a repository and a runner may differ by this many seconds. */
const CLOCK_SLACK = 86_400;

/** A merge with no `max_list_age` uses that of the part. */
function listAgeOf(policy: Policy, host: Pick<Host, "groups">, { max_list_age }: Updates): number | undefined {
  return limitFinder(policy, "max_list_age")(host) ?? (max_list_age === null ? Number.POSITIVE_INFINITY : max_list_age);
}

function listProblem({ lists_date, checked }: Updates, most = DEFAULT_LIST_AGE): Pick<Updates, "reason" | "detail"> {
  if (lists_date === null) return { reason: "no-lists" };
  const age = (Date.parse(checked) - Date.parse(lists_date)) / 1000;
  if (age < -CLOCK_SLACK) return { reason: "error", detail: `Its lists are dated in the future, on ${lists_date}.` };
  return { reason: age > most ? "stale-lists" : undefined };
}

/** Finds the waiver that accepts a package on a host. */
function acceptor(policy: Policy, now: Date): (host: Host) => (name: string) => ShownWaiver | undefined {
  const waivers = currentWaivers(policy.waivers, now).filter(({ packages }) => packages);
  const ruleOf = ({ packages = [], reason, owner, until }: Waiver) => ({
    globs: packages.map(globToRegExp),
    shown: { reason, owner, until },
  });
  const rules = new Map(waivers.map((waiver) => [waiver, ruleOf(waiver)]));
  const waiversOf = waiverFinder(waivers);
  return (host) => {
    const own = waiversOf(host).flatMap((waiver) => rules.get(waiver) ?? []);
    // apt adds a foreign architecture to the name, as in libc6:i386.
    const names = (name: string, glob: RegExp): boolean => glob.test(name) || glob.test(name.replace(/:\w+$/, ""));
    return (name) => own.find(({ globs }) => globs.some((glob) => names(name, glob)))?.shown;
  };
}

function statusOf(updates: Updates): Updates["status"] {
  if (updates.reason) return "unknown";
  if (lackedUpdates(updates).length > 0) return "pending";
  return mustReboot(updates) ? "reboot" : "current";
}

/** A host that could converge, and was not asked what the policy asks, is not known to be patched. */
function answerOf(host: Host, policy: Policy, now: Date): Updates | undefined {
  const { updates, status, kind, check_mode, observed = now.toISOString() } = host;
  const level = levelOf(policy, host);
  const mayConverge = kind === "scan" ? status === "answered" : status === "ok" && kind !== "check" && !check_mode;
  const isAsked = !level || (updates && LEVELS.indexOf(updates.level) >= LEVELS.indexOf(level));
  if (level && mayConverge && !isAsked) return unknownUpdates(level, observed, { reason: "not-asked" });
  return isReached(host) ? updates : undefined;
}

/** Sets the `status` of each host's `updates`, and the waivers that accept any of them. */
export function judgeUpdates(hosts: readonly Host[], policy: Policy, now: Date): Host[] {
  const acceptorOf = acceptor(policy, now);
  return hosts.map((host) => {
    const answer = answerOf(host, policy, now);
    if (!answer) return withFields(host, { updates: undefined });
    const [accept, most] = [acceptorOf(host), listAgeOf(policy, host, answer)];
    const updates: Updates = {
      ...answer,
      ...((!answer.reason || answer.reason === "stale-lists") && listProblem(answer, most)),
      max_list_age: most === Number.POSITIVE_INFINITY ? null : most,
      pending: answer.pending.map((one) => withFields(one, { waiver: accept(one.name), first_seen: undefined })),
      reboot_waiver: answer.kernel?.map(accept).find(Boolean),
    };
    return { ...host, updates: { ...updates, status: statusOf(updates) } };
  });
}

/** Whether an earlier answer rests on lists that are too old by now, or on a waiver that has ended. */
export function hasExpired(updates: Updates, host: Pick<Host, "groups">, policy: Policy, now: Date): boolean {
  const waivers = [updates.reboot_waiver, ...updates.pending.map(({ waiver }) => waiver)];
  const { reason } = listProblem({ ...updates, checked: now.toISOString() }, listAgeOf(policy, host, updates));
  return reason !== undefined || waivers.some((waiver) => waiver && endOf(waiver) <= now.getTime());
}

/** What the check holds against a host, in the form of work that was not done. */
export function undoneByCheck({ updates }: Host): NonNullable<Host["undone"]> {
  if (updates?.reason)
    return [{ code: "updates-unknown", why: `its updates are not known: ${UNKNOWN_REASONS[updates.reason].why}` }];
  const names = namesOf(lackedUpdates(updates));
  return names.length > 0
    ? [{ code: "not-patched", why: `it lacks ${count(names.length, "update")} (${listed(names)})` }]
    : [];
}

/** The host as it was before the check was held against it. */
export function beforeCheck<T extends Pick<Host, "status" | "evidence" | "detail" | "undone">>(host: T): T {
  if (!host.undone?.some(isOfCheck)) return host;
  const undone = host.undone.filter((one) => !isOfCheck(one));
  if (undone.length > 0) return { ...host, undone };
  return { ...host, status: host.evidence === "probe" ? "answered" : "ok", detail: undefined, undone: undefined };
}
