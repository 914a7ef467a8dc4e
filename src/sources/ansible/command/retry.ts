import { type Roster, wasPassedOver } from "../../../model/evidence.js";
import type { Host } from "../../../model/report.js";
import { isHealthy, isTargeted } from "../../../model/status.js";
import { exactTerm, optionalTerm } from "./limit.js";

/** The lines of a limit file for a second attempt. None where there is nothing to try again. */
export function retryTerms(hosts: readonly Host[], roster: Roster | undefined): string[] {
  const again = hosts.filter(
    (host) => isTargeted(host) && (!isHealthy(host) || wasPassedOver(host)) && host.status !== "missing",
  );
  if (again.length === 0) return [];
  // A plain name has to be in the inventory, which a host from add_host is not.
  const isKnown = (name: string): boolean => name === "localhost" || (roster?.hosts.has(name) ?? true);
  return [...again, ...hosts.filter((host) => !isTargeted(host))].map(({ name }) =>
    isKnown(name) ? exactTerm(name) : optionalTerm(name),
  );
}
