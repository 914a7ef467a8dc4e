import { quote } from "shlex";
import type { Reason } from "../../model/causes.js";
import { WITH_RETRY_LIMIT } from "../../model/causes.js";
import type { Roster } from "../../model/evidence.js";
import type { Host, Problem } from "../../model/report/report.js";
import { isDown, isHealthy, isTargeted } from "../../model/status.js";
import { exactTerm, optionalTerm } from "./limit.js";

/** The other reasons lie in the playbook, and would hold again. */
const PASSING_REASONS: (Reason | undefined)[] = ["never-started", "failed-early", "interrupted", "not-in-log"];

/** Whether a second run could end differently for the host. If not, it would only repeat work, such as a `run_once` task. */
function mayGain(host: Host): boolean {
  if (PASSING_REASONS.includes(host.reason)) return true;
  const hadTrouble = (host.work?.missed ?? 0) + (host.work?.failed ?? 0) > 0 || host.recap === "unreachable";
  if (host.reason || host.undone) return isDown(host) || host.status === "failed" || hadTrouble;
  return !isHealthy(host) && host.status !== "missing";
}

/** The lines of a limit file for a second attempt. None where there is nothing to try again. */
export function retryTerms(hosts: readonly Host[], roster: Roster | undefined): string[] {
  const again = hosts.filter((host) => isTargeted(host) && mayGain(host));
  if (again.length === 0) return [];
  // A plain name has to be in the inventory, which a host from add_host is not.
  const isKnown = (name: string): boolean => name === "localhost" || (roster?.hosts.has(name) ?? true);
  return [...again, ...hosts.filter((host) => !isTargeted(host))].map(({ name }) =>
    isKnown(name) ? exactTerm(name) : optionalTerm(name),
  );
}

/** A longer limit is given by the first problem only. */
const LONGEST_REPEATED = 200;

/** Puts the limit itself into the advice that names the output `retry_limit`. */
export function withRetryLimit(
  problems: readonly Problem[],
  hosts: readonly Host[],
  roster: Roster | undefined,
): Problem[] {
  const groups = new Set(roster?.groups);
  // Outside a limit file, a name that a group has too would stand for the group.
  const terms = retryTerms(hosts, roster).map((term) => (groups.has(term) ? optionalTerm(term) : term));
  // With no comma, Ansible would split at a colon (inventory/manager.py).
  const flag = `with \`--limit ${quote(terms.join(",") + (terms.length === 1 && /[\s:]/.test(terms.join()) ? "," : ""))}\``;
  const first = problems.find(({ fix }) => fix.includes(WITH_RETRY_LIMIT));
  return problems.map((problem) => {
    const words = problem === first || flag.length <= LONGEST_REPEATED ? flag : "with the `--limit` given above";
    return {
      ...problem,
      fix: problem.fix.replace(` ${WITH_RETRY_LIMIT}`, () => (terms.length > 0 ? ` ${words}` : "")),
    };
  });
}
