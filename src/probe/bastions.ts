import { createHash } from "node:crypto";
import type { HostDescription } from "../evidence/events.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import type { Host } from "../model/report/report.js";
import type { Endpoints } from "../ssh/endpoints.js";
import type { Session } from "../system/session.js";
import { mapValues } from "../util/collections.js";
import { namesOf } from "../util/words.js";
import { openEndpoints, sshArguments } from "./ssh-arguments.js";

/** The bastion of each host that has one. */
export async function bastionsOf(endpoints: Endpoints, hosts: Iterable<HostDescription>): Promise<Map<string, string>> {
  const bastions = new Map<string, string>();
  await Promise.all(
    [...hosts].map(async ({ name, route }) => {
      const args = route?.ssh && sshArguments(route.ssh);
      const bastion = args && (await endpoints.bastionOf(args, route.address).catch(() => undefined));
      if (bastion) bastions.set(name, bastion);
    }),
  );
  return bastions;
}

/** Adds `via`, where a bastion is under suspicion and it is worth the look. */
export async function withBastions(
  session: Session,
  invocation: Pick<Invocation, "env">,
  hosts: Host[],
  described: Iterable<HostDescription>,
): Promise<Host[]> {
  if (session.signal.aborted || !hosts.some(({ cause }) => cause === "jump-host")) return hosts;
  const bastions = await bastionsOf(await openEndpoints(session, invocation), described);
  // The history and the alerts keep a bastion's name, which may come from a vault.
  const { redact } = session.secrets.around(namesOf(hosts));
  // Four digits tell bastions apart, and are too few to find a name by.
  const shown = mapValues(bastions, (name) =>
    redact(name) === name ? name : `${redact(name)} (${createHash("sha256").update(name).digest("hex").slice(0, 4)})`,
  );
  return hosts.map((host) => ({ ...host, via: shown.get(host.name) }));
}
