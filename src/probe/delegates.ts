import type { Delegation } from "../evidence/events.js";
import { isSelected, mayConnect } from "../evidence/selection/tags.js";
import { isController } from "../evidence/survey/controller.js";
import type { Survey } from "../evidence/survey/survey.js";
import { CAUSES } from "../model/causes.js";
import type { Finding } from "../model/evidence.js";
import { failure, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isDown } from "../model/status.js";
import type { Session } from "../system/session.js";
import { indexBy } from "../util/collections.js";

/** The tasks of this run that connect to an inventory host with a fixed name, by that name. */
export function fixedDelegations({ outlines, plays, hello }: Survey): Map<string, Delegation[]> {
  const hostsOf = new Map(plays.map(({ id, hosts, unknown_terms }) => [id, unknown_terms.length ? null : hosts]));
  const delegations = outlines.flatMap(({ play, delegations }) => {
    const hosts = hostsOf.get(play);
    if (hosts?.length === 0) return [];
    // A play whose hosts are found at run time may have none.
    return hosts ? delegations : delegations.map((delegation) => ({ ...delegation, unconditional: false }));
  });
  return indexBy(delegations, (task) =>
    mayConnect(task) && isSelected(task.tags, hello) && !isController(task.delegate, hello.controller)
      ? [task.delegate]
      : [],
  );
}

/** A delegate that is down stops a gate only if the run is sure to need it. */
export function delegateProblems(
  delegations: ReadonlyMap<string, Delegation[]>,
  findings: ReadonlyMap<string, Finding>,
  { settings, paths }: Pick<Session, "settings" | "paths">,
): Problem[] {
  return [...delegations].flatMap(([name, tasks]) => {
    const finding = findings.get(name);
    const task = tasks.find(({ unconditional }) => unconditional) ?? tasks[0];
    if (!task || !finding || !(isDown(finding) || finding.status === "failed")) return [];
    const { happened, fix } = CAUSES[finding.cause ?? "unknown"];
    const message = `In the preflight, the delegate ${name} ${happened}. The task \`${task.name}\` ${task.unconditional ? "needs" : "may need"} it.`;
    const extras = { hosts: [name], detail: finding.detail, place: paths.place(task.path) };
    // The task may need no Python, or an earlier one may install it.
    if (!isDown(finding)) return [warning("delegate-failed", message, fix, extras)];
    if (!task.unconditional || settings.preflight !== "gate")
      return [warning("delegate-unreachable", message, fix, extras)];
    const accept = "If the playbook itself starts that host, give the task a `when`, and the gate only warns.";
    return [failure("delegate-unreachable", message, `${fix} ${accept}`, extras)];
  });
}
