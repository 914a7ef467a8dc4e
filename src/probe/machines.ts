import { createHash } from "node:crypto";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { split } from "shlex";
import type { HostDescription, Way } from "../evidence/events.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import type { Host } from "../model/report/report.js";
import { isReached } from "../model/status.js";
import { ClientConfigs, type Tools } from "../ssh/client-config.js";
import type { Session } from "../system/session.js";
import { ensure } from "../util/collections.js";
import { namesOf } from "../util/words.js";

/** For all names together. A name that takes longer stands for itself. */
const LOOK_UP_MS = 5000;
/** Their address says which machine they talk to. Others have an option of their own for that. */
const BY_ADDRESS = /(?:^|\.)(?:paramiko(?:_ssh)?|libssh|winrm|psrp|docker|podman)$/;

/** Equal for two connections to the same account by the same route. It does not show the address. */
export function machineOf(address: string, port: unknown, user: unknown, jumps = ""): string {
  // Another account on the same bastion leads to the same machine.
  const route = [address.toLowerCase(), String(port), jumps.replace(/[^,@\s]*@/g, "").replace(/:22\b/g, "")];
  return createHash("sha256")
    .update(JSON.stringify([route, user]))
    .digest("hex")
    .slice(0, 16);
}

/** How ssh would connect to these hosts. */
export function waysOf(hosts: Iterable<HostDescription>): Map<string, Way> {
  return new Map(
    [...hosts].flatMap(({ name, route }) => {
      if (!route?.ssh) return [];
      const { port, remote_user: user, ssh_args, ssh_common_args, ssh_extra_args } = route.ssh;
      const all = [ssh_args, ssh_common_args, ssh_extra_args].filter(Boolean).join(" ");
      return [[name, { transport: "ssh", address: route.address, port, user, arguments: all }]];
    }),
  );
}

/** Tells which machine each connection has led to, without connecting. */
export async function machinesOf(ways: ReadonlyMap<string, Way>, tools: Tools): Promise<Map<string, string>> {
  const configs = new ClientConfigs(tools.env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", tools);
  const addresses = new Map<string, Promise<string>>();
  let tooLate: Promise<undefined> | undefined;
  const addressOf = (name: string): Promise<string> =>
    ensure(addresses, name, async () => {
      tooLate ??= sleep(LOOK_UP_MS, undefined, { ref: false, signal: tools.signal }).catch(() => undefined);
      const found = await Promise.race([lookup(name, { all: true }).catch(() => undefined), tooLate]);
      return found?.sort((a, b) => a.family - b.family || a.address.localeCompare(b.address))[0]?.address ?? name;
    });
  const find = async ({ transport, address, port, user, ...way }: Way) => {
    if (!address) return undefined;
    if (transport !== "ssh")
      return BY_ADDRESS.test(transport) ? machineOf(address, port, user, way.arguments) : undefined;
    const options = [...(port ? ["-o", `Port=${port}`] : []), ...(user ? ["-o", `User="${user}"`] : [])];
    const config = await configs.of([...options, ...split(way.arguments)], address);
    const name = config?.get("hostname");
    if (!config || !name) return undefined;
    const jumps = config.get("proxyjump") ?? config.get("proxycommand")?.replaceAll("%n", address);
    // Behind a bastion, it is the bastion that looks the name up.
    return machineOf(jumps || isIP(name) ? name : await addressOf(name), config.get("port"), config.get("user"), jumps);
  };
  const machines = new Map<string, string>();
  await Promise.all(
    [...ways].map(async ([host, way]) => {
      const machine = await find(way).catch(() => undefined);
      if (machine) machines.set(host, machine);
    }),
  );
  return machines;
}

/** Adds `machine` where it is not there yet. A host that is off needs it too, since it may have been renamed. */
export async function withMachines(
  { paths, signal }: Session,
  { env }: Pick<Invocation, "env">,
  hosts: Host[],
  ways: ReadonlyMap<string, Way>,
): Promise<Host[]> {
  const hasRoute = (host: Host): boolean => isReached(host) || (host.status === "unreachable" && host.cause !== "dns");
  const wanted = new Set(namesOf(hosts.filter((host) => hasRoute(host) && !host.machine && !signal.aborted)));
  const own = new Map([...ways].filter(([name]) => wanted.has(name)));
  const machines = await machinesOf(own, { env, cwd: paths.directory, signal });
  return hosts.map((host) => (machines.has(host.name) ? { ...host, machine: machines.get(host.name) } : host));
}
