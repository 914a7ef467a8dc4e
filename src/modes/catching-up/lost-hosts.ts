import type { Owed } from "../../history/fleet/owed.js";
import type { Debt, HostEntry, Series } from "../../history/format/schema.js";
import { git } from "../../launch/checkout.js";
import type { Roster } from "../../model/evidence.js";
import { DEFAULT_MAX_SHRINK, isEphemeral } from "../../model/policy.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { Session } from "../../system/session.js";
import { groupsOf } from "../../util/collections.js";
import { countAndNames, namesOf } from "../../util/words.js";

/** What becomes of an owed host that the inventory lacks, and what to do. */
const TEXTS = {
  gone: ["No catch-up is owed there any more.", "If that is a mistake, correct the inventory, and start a run."],
  large: [
    "The loss is above `max_shrink`, so a catch-up is still owed there.",
    "Look for an inventory source that lost them. If they are gone for good, start a run with `accept_shrink`.",
  ],
  shallow: [
    "This shallow clone may be older than the run, so a catch-up is still owed there.",
    "Check out with `fetch-depth: 0`.",
  ],
} as const;

/** Whether this checkout is known to be no older than the one of the run that owes the debt. */
function isAsNew(session: Session, here: string | undefined, { ran, time }: Debt): boolean {
  const then = ran?.commit;
  if (!then || !here || then === here) return !then || then === here;
  if (git(session, ["merge-base", "--is-ancestor", "--end-of-options", then, here]) !== undefined) return true;
  // A shallow clone does not show a commit's ancestors. One that was made after the run is newer all the same.
  return Date.parse(git(session, ["show", "--no-patch", "--format=%cI", here])?.trim() ?? "") > Date.parse(time);
}

/** The owed hosts that have been taken out of the inventory. An older inventory lacks the hosts that came later. */
export function lostHosts(
  session: Session,
  here: string | undefined,
  owed: readonly Owed[],
  { hosts }: Series,
  roster: Roster,
): { lost: Map<string, string>; problems: Problem[] } {
  // A host that a task added was never in an inventory.
  const listed = hosts.filter(({ inventory }) => inventory === "present");
  const lacking = listed.filter(({ name }) => !roster.hosts.has(name));
  const lacked = new Set(namesOf(lacking));
  const lasting = (some: HostEntry[]): number => some.filter((entry) => !isEphemeral(entry, session.policy)).length;
  const most = ((session.policy.max_shrink ?? DEFAULT_MAX_SHRINK) / 100) * lasting(listed);
  const isLargeLoss = roster.hosts.size === 0 || lasting(lacking) > Math.max(1, most);
  const kindOf = (debt: Debt): keyof typeof TEXTS | undefined => {
    // With no new commit, nobody has taken the hosts out. A dynamic source may have failed in silence.
    if (isLargeLoss && (roster.hosts.size === 0 || debt.ran?.commit === here)) return "large";
    if (isAsNew(session, here, debt)) return "gone";
    return git(session, ["rev-parse", "--is-shallow-repository"])?.trim() === "true" ? "shallow" : undefined;
  };
  const absent = groupsOf(
    owed.filter(({ name }) => lacked.has(name)),
    ({ debt }) => debt.run,
  ).map((own) => ({ own, kind: kindOf(own[0].debt) }));
  const those = (wanted: string): Owed[] => absent.flatMap(({ own, kind }) => (kind === wanted ? own : []));
  const problems = Object.entries(TEXTS).flatMap(([kind, [effect, fix]]) => {
    const own = those(kind);
    const message = `The inventory no longer has ${countAndNames(own)}. ${effect}`;
    return own.length > 0 ? warning("hosts-left", message, fix, { hosts: namesOf(own) }) : [];
  });
  return { lost: new Map(those("gone").map(({ name, debt }) => [name, debt.time])), problems };
}
