import type { Evidence } from "../model/evidence.js";
import type { Past, PastHost } from "../model/past.js";
import { warning } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import { isFullRun, jobText, selectionText } from "../model/what-ran.js";
import { countAndNames, namesOf } from "../model/words.js";
import { membersWithinLimit } from "./deadline.js";

/** The hosts that the plays of earlier full runs had, and that this full run's plays leave out. */
export function droppedHosts(evidence: Evidence, past: Past): PastHost[] {
  const { ran, ansible, hosts } = evidence;
  // A run that stopped may not have come to their play. Other tags leave plays out on purpose.
  if (!isFullRun(ran, ansible.check_mode) || ran.stopped) return [];
  if (past.fullRun && selectionText(past.fullRun) !== selectionText(ran)) return [];
  const targets = new Set(namesOf(hosts));
  return membersWithinLimit(evidence, past).filter(({ name, isInPlays }) => isInPlays && !targets.has(name));
}

/** How a full run differs from those before it. */
export function fullRunProblems(evidence: Evidence, past: Past): Problem[] {
  const { ran, ansible } = evidence;
  if (!isFullRun(ran, ansible.check_mode)) return [];
  const problems: Problem[] = [];
  const dropped = droppedHosts(evidence, past);
  if (dropped.length > 0) {
    const message = `No play matches ${countAndNames(dropped)} any more, though earlier runs had ${dropped.length === 1 ? "it" : "them"} and the inventory still does.`;
    const fix = "Check the hosts' groups and the plays' `hosts`. If they are retired, take them out of the inventory.";
    problems.push(warning("no-longer-targeted", message, fix, { hosts: namesOf(dropped) }));
  }
  if (past.fullRun && jobText(past.fullRun) !== jobText(ran)) {
    const message = `This run plays ${jobText(ran)}, and the last full run of the scope played ${jobText(past.fullRun)}. The hosts' dates now mix two jobs.`;
    problems.push(
      warning(
        "other-job",
        message,
        "Give each job a `scope` of its own. If this job replaces the other, nothing needs doing.",
      ),
    );
  }
  return problems;
}
