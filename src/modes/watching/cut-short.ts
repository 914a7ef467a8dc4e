// A script that ends badly may have had further playbooks, for these hosts or for others.

import { fleetOf } from "../../history/fleet/fleet.js";
import { Fold } from "../../history/fleet/fold.js";
import type { Series } from "../../history/format/schema.js";
import { type Evidence, untouched, withProblems } from "../../model/evidence.js";
import type { Policy } from "../../model/policy.js";
import { warning } from "../../model/problem.js";
import type { Host } from "../../model/report/report.js";
import { isTargeted } from "../../model/status.js";
import { countAndNames, namesOf } from "../../util/words.js";
import { termFinder } from "../../verdict/required-work.js";

/** Where `must_run` names the work, a missing playbook would show. */
function withoutUnknownRest(evidence: Evidence, policy: Policy): Evidence {
  const termsOf = termFinder(policy);
  const isOpen = (host: Host): boolean =>
    host.status === "ok" && !host.check_mode && !host.doubt && !termsOf(host)?.length;
  const open = evidence.hosts.filter(isOpen);
  if (open.length === 0) return evidence;
  const message = `The command failed or was not seen whole, so it is not known whether ${countAndNames(open)} got all of its playbooks.`;
  const fix = "Name the work in `must_run`. A host that gets that work then converges, whatever else fails.";
  const hosts = evidence.hosts.map((host): Host => (isOpen(host) ? { ...host, doubt: "command-failed" } : host));
  return withProblems({ ...evidence, hosts }, [warning("not-done", message, fix, { hosts: namesOf(open) })]);
}

/** The hosts of the scope that the command never came to. */
function heldBack({ hosts, kind, ran }: Evidence, policy: Policy, series: Series): Host[] {
  if (kind !== "play" || hosts.length === 0 || ran?.limited || ran?.command !== series.job?.command) return [];
  const seen = new Set(namesOf(hosts));
  const finding = untouched("never-started", "the command ended before it came to a playbook for it");
  return fleetOf(new Fold(series, new Date()), policy)
    .members.filter(({ host }) => !seen.has(host.name) && isTargeted(host) && host.status !== "missing")
    .map(({ host: { name, groups } }) => ({ name, groups, ...finding }));
}

export function asCutShort(evidence: Evidence, policy: Policy, series: Series | undefined): Evidence {
  const hosts = [...evidence.hosts, ...(series ? heldBack(evidence, policy, series) : [])];
  return withoutUnknownRest({ ...evidence, hosts, roster: undefined, untargeted: undefined, isPartial: true }, policy);
}
