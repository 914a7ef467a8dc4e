import type { HostDescription, Route } from "../evidence/events.js";
import { has } from "../launch/arguments/arguments.js";
import type { Endpoint } from "../ssh/endpoints.js";
import { type Answer, Sweep, type Visit } from "../ssh/sweep.js";
import { type Undecided, undecided } from "../ssh/undecided.js";
import { debug } from "../system/debug.js";
import type { Probing } from "./probing.js";
import { sshArguments } from "./ssh-arguments.js";

const DEFAULT_LOGINS = 64;
const DEFAULT_LOOK_AHEAD = 448;
const DEFAULT_TIMEOUT_SECONDS = 10;
/** Hosts in hand at once, which bounds the memory. Nearly all may be dead ones, waiting out their timeout. */
const MOST_IN_HAND = 2048;

/** What is to be done on each host, and what becomes of the answer. */
export interface Errand<T> {
  visitOf(host: HostDescription, route: Route): Visit<T> | Undecided;
  /** Gives the reason where the answer does not settle the host. */
  take(host: HostDescription, answer: Exclude<Answer<T>, Undecided>, endpoint: Endpoint): Undecided | undefined;
}

/** Logs in to the hosts with the built-in SSH client. Those that it leaves undecided are for Ansible. */
export async function sweepHosts<T>(
  { session, invocation, endpoints, openFiles }: Probing,
  hosts: readonly HostDescription[],
  { visitOf, take }: Errand<T>,
): Promise<void> {
  const { probe_concurrency, probe_timeout } = session.settings;
  const sweep = new Sweep({
    logins: probe_concurrency ?? DEFAULT_LOGINS,
    // Whoever sets a limit may be counting connections, not logins.
    lookAhead: probe_concurrency ? 0 : DEFAULT_LOOK_AHEAD,
    // A login may also need a socket to the agent.
    openFiles: Math.max(1, Math.floor(openFiles / 2)),
  });
  type Plan = { endpoint: Endpoint; visit: Visit<T> } | Undecided;

  const plan = async (host: HostDescription): Promise<Plan> => {
    const { route } = host;
    const ssh = route?.ssh;
    if (!ssh) return undecided(`its connection is ${route?.transport}`);
    if (ssh.pkcs11_provider || !/^(\/usr\/bin\/)?ssh$/.test(ssh.ssh_executable))
      return undecided("it has a PKCS#11 provider, or an ssh program of its own");
    if (ssh.has_secret || has(invocation.options, "--ask-pass")) return undecided("it needs a password");
    const [args, visit] = [sshArguments(ssh), visitOf(host, route)];
    if (!args) return undecided("its ssh arguments do not split into words");
    if ("why" in visit) return visit;
    const endpoint = await endpoints.of(args, route.address);
    return "why" in endpoint ? endpoint : { endpoint, visit };
  };

  const carryOut = async (host: HostDescription, planned: Plan): Promise<Undecided | undefined> => {
    if ("why" in planned) return planned;
    const { endpoint, visit } = planned;
    const seconds = probe_timeout ?? endpoint.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    const answer = await sweep.ask(endpoint, visit, 1000 * seconds);
    if (session.signal.aborted) return undefined;
    return answer.kind === "undecided" ? answer : take(host, answer, endpoint);
  };

  // Logins would take the CPU from `ssh -G`, and a silent host late in the inventory would start its timeout late.
  const firstPlans = hosts.slice(0, MOST_IN_HAND).map(plan);
  const arePlanned = Promise.allSettled(firstPlans);
  const queue = hosts.entries();
  const work = async (): Promise<void> => {
    await arePlanned;
    for (const [index, host] of queue) {
      const left = await (firstPlans[index] ?? plan(host))
        .then((planned) => carryOut(host, planned))
        .catch((error) => undecided(String(error)));
      if (session.signal.aborted) return;
      if (left) debug(`${host.name} leaves the fast probe: ${left.why}`);
    }
  };
  const cancelled = new Promise((resolve) => session.signal.addEventListener("abort", resolve));
  await Promise.race([Promise.all(Array.from({ length: Math.min(hosts.length, MOST_IN_HAND) }, work)), cancelled]);
  sweep.close();
}
