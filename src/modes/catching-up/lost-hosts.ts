import type { Owed } from "../../history/fleet/owed.js";
import type { Debt, Series } from "../../history/format/schema.js";
import { git } from "../../launch/checkout.js";
import type { Roster } from "../../model/evidence.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { Session } from "../../system/session.js";
import { groupsOf } from "../../util/collections.js";
import { countAndNames, namesOf } from "../../util/words.js";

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
  // A host that a task added was never in an inventory, and an inventory with no host is broken.
  const listed = new Set(
    roster.hosts.size > 0 ? namesOf(hosts.filter(({ inventory }) => inventory === "present")) : [],
  );
  const absent = owed.filter(({ name }) => listed.has(name) && !roster.hosts.has(name));
  const gone = groupsOf(absent, ({ debt }) => debt.run)
    .filter(([{ debt }]) => isAsNew(session, here, debt))
    .flat();
  const problem = warning(
    "hosts-left",
    `The inventory no longer has ${countAndNames(gone)}, so no catch-up is owed there any more.`,
    "If that is a mistake, correct the inventory, and start a run.",
    { hosts: namesOf(gone) },
  );
  return {
    lost: new Map(gone.map(({ name, debt }) => [name, debt.time])),
    problems: gone.length > 0 ? [problem] : [],
  };
}
