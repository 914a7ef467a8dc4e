import { isIPv4, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import type { Finding } from "../../model/evidence.js";
import { failure, warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { isHealthy, isTargeted } from "../../model/status.js";
import type { Session } from "../../system/session.js";
import { groupsOf } from "../../util/collections.js";
import { count, listed, namesOf } from "../../util/words.js";
import type { HostDescription } from "../events.js";
import type { Contact } from "../reach/contacts.js";
import { isController } from "./controller.js";
import { InventoryLines } from "./inventory-lines.js";
import type { Survey } from "./survey.js";

export function isLocal(host: HostDescription, controller: string, contact?: Contact): boolean {
  const usesLocal = host.runs_locally === true || (contact?.bypasses.has("local-connection") ?? false);
  return host.local === true || (usesLocal && isController(host.name, controller));
}

/** Ansible puts the address on ssh's command line with no `--` before it. */
export function readsAsOption({ route }: HostDescription): boolean {
  return route?.ssh !== undefined && route.address.startsWith("-");
}

export function subnetOf(address: string): string | undefined {
  if (isIPv4(address)) return address.replace(/\d+$/, "0/24");
  if (!address.includes(":") || !isIPv6(address) || /[.%]/.test(address)) return undefined;
  const network = ipaddr.IPv6.parse(address).toNormalizedString().split(":", 4);
  return `${network.join(":")}::/64`;
}

/** Joins what was found out about each host with what the inventory says of it. */
export function toHosts(
  findings: ReadonlyMap<string, Finding>,
  descriptions: ReadonlyMap<string, HostDescription>,
  session: Pick<Session, "paths" | "scratch">,
): Host[] {
  const lines = new InventoryLines(session);
  return [...findings].map(([name, finding]) => {
    const { groups = [], source, route } = descriptions.get(name) ?? {};
    const needsAttention = isTargeted(finding) && !isHealthy(finding);
    return {
      name,
      ...finding,
      groups,
      source: source && needsAttention ? lines.placeOf(name, source) : undefined,
      subnet: finding.subnet ?? (route && isTargeted(finding) ? subnetOf(route.address) : undefined),
    };
  });
}

export function localHostProblems(hosts: readonly Host[], controller: string): Problem[] {
  const names = namesOf(hosts.filter((host) => host.status === "local" && !isController(host.name, controller)));
  if (names.length === 0) return [];
  return [
    warning(
      "local-hosts",
      `The inventory gives ${count(names.length, "host")} (${listed(names)}) a local connection. Their tasks run on the controller, and they count as neither reached nor missed.`,
      "If they are real machines, remove `ansible_connection: local`.",
      { hosts: names },
    ),
  ];
}

/** The targets whose name an inventory file gives to two machines. */
export function duplicateProblems(
  { duplicates }: Survey,
  targets: ReadonlyMap<string, unknown>,
  { paths, scratch }: Session,
): Problem[] {
  const own = duplicates.filter(({ host }) => targets.has(host));
  return groupsOf(own, ({ file }) => file).map((group) => {
    const [{ file, lines }] = group;
    const place = file.startsWith(scratch.path) ? undefined : { file: paths.shown(file), line: lines.at(-1) };
    const names = listed(group.map((one) => `${one.host} (lines ${one.lines.join(" and ")})`));
    return failure(
      "duplicate-name",
      `${place?.file ?? "The inline inventory"} lists ${names} twice, with another address or port. Ansible keeps the last entry, so one machine is never played.`,
      "Give each machine a name of its own, with `ansible_host` and `ansible_port`. To put a host into a second group, list only its name.",
      { hosts: group.map(({ host }) => host), place },
    );
  });
}
