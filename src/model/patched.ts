import type { Policy } from "./policy.js";
import { isInGroup } from "./policy.js";
import type { Host } from "./report/report.js";
import type { Update, Updates } from "./report/update-fields.js";
import { LEVELS, type Level } from "./updates.js";

/** The only test by which any output calls a host patched. */
export function isPatched({ updates, overdue }: Pick<Host, "updates" | "overdue">): boolean {
  return updates?.status === "current" && !updates.stale && !overdue;
}

/** The updates that the host lacks, and that no waiver accepts. */
export function lackedUpdates(updates: Updates | undefined): Update[] {
  return updates?.pending.filter(({ waiver }) => !waiver) ?? [];
}

export function mustReboot({ reboot_required, reboot_waiver }: Updates): boolean {
  return reboot_required === true && !reboot_waiver;
}

/** Whether an entry of a host's `undone` comes from the check, and not from a task. */
export function isOfCheck({ code }: { code: string }): boolean {
  return code === "not-patched" || code === "updates-unknown";
}

/** Which updates count for a host. A group's own setting replaces the overall one, and of several the strictest holds. */
export function levelOf({ check_updates, groups }: Policy, host: Pick<Host, "groups">): Level | undefined {
  const own = groups.flatMap((group) => (group.check_updates && isInGroup(host, group) ? group.check_updates : []));
  return LEVELS.findLast((level) => (own.length > 0 ? own.includes(level) : check_updates === level));
}

export function checksUpdates(policy: Policy): boolean {
  return [policy, ...policy.groups].some(({ check_updates = "off" }) => check_updates !== "off");
}

/** The answer of a host that gave none. */
export function unknownUpdates(level: Level, checked: string, why: Pick<Updates, "reason" | "detail">): Updates {
  return { status: "unknown", level, checked, lists_date: null, reboot_required: null, pending: [], ...why };
}

/** The newest answer. One about security alone does not undo what an earlier one about all updates found. */
export function standingUpdates(hosts: readonly Pick<Host, "updates">[]): Updates | undefined {
  const all = hosts.flatMap(({ updates }) => updates ?? []).sort((a, b) => a.checked.localeCompare(b.checked));
  const [newest, ofAll] = [all.at(-1), all.findLast(({ level }) => level === "all")];
  return ofAll && (ofAll.status !== "current" || newest?.status === "current") ? ofAll : newest;
}
