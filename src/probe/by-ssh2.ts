import { randomBytes } from "node:crypto";
import type { HostDescription } from "../evidence/events.js";
import { subnetOf } from "../evidence/survey/hosts.js";
import { has } from "../launch/arguments/arguments.js";
import { type Finding, found } from "../model/evidence.js";
import type { Endpoint } from "../ssh/endpoints.js";
import type { RemoteCommand } from "../ssh/login.js";
import { Sweep } from "../ssh/sweep.js";
import type { Undecided } from "../ssh/undecided.js";
import { undecided } from "../ssh/undecided.js";
import { debug } from "../system/debug.js";
import { caused } from "../verdict/host-status.js";
import { checkCommand, passesCheck } from "./check.js";
import { machineOf } from "./machines.js";
import type { Probing } from "./probing.js";
import { sshArguments } from "./ssh-arguments.js";

const DEFAULT_LOGINS = 64;
const DEFAULT_LOOK_AHEAD = 448;
const DEFAULT_TIMEOUT_SECONDS = 10;
/** Hosts in hand at once, which bounds the memory. Nearly all may be dead ones, waiting out their timeout. */
const MOST_IN_HAND = 2048;

interface Plan {
  endpoint: Endpoint;
  command: RemoteCommand;
}

/** The fast path. It reports a host only if it answered, or if the network said no; Ansible decides the rest. */
export async function probeBySsh2(
  { session, invocation, endpoints, version, openFiles, decide }: Probing,
  hosts: readonly HostDescription[],
): Promise<void> {
  const { probe_concurrency, probe_timeout } = session.settings;
  const sweep = new Sweep({
    logins: probe_concurrency ?? DEFAULT_LOGINS,
    // Whoever sets a limit may be counting connections, not logins.
    lookAhead: probe_concurrency ? 0 : DEFAULT_LOOK_AHEAD,
    // A login may also need a socket to the agent.
    openFiles: Math.max(1, Math.floor(openFiles / 2)),
  });
  const nonce = randomBytes(8).toString("hex");

  const plan = async ({ route }: HostDescription): Promise<Plan | Undecided> => {
    const ssh = route?.ssh;
    if (!ssh) return undecided(`its connection is ${route?.transport}`);
    if (ssh.pkcs11_provider || !/^(\/usr\/bin\/)?ssh$/.test(ssh.ssh_executable))
      return undecided("it has a PKCS#11 provider, or an ssh program of its own");
    const prompts = has(invocation.options, "--ask-pass", ...(ssh.become ? ["--ask-become-pass"] : []));
    if (ssh.has_secret || prompts) return undecided("it needs a password");
    const [args, command] = [sshArguments(ssh), checkCommand(route, nonce)];
    if (!args) return undecided("its ssh arguments do not split into words");
    if (!command) return undecided("only Ansible can check its shell, become, remote_tmp or transfer method");
    const endpoint = await endpoints.of(args, route.address);
    return "why" in endpoint ? endpoint : { endpoint, command };
  };

  const probe = async (planned: Plan | Undecided): Promise<Finding | Undecided> => {
    if ("why" in planned) return planned;
    const { endpoint, command } = planned;
    const answer = await sweep.ask(
      endpoint,
      command,
      1000 * (probe_timeout ?? endpoint.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS),
    );
    if (answer.kind === "undecided") return answer;
    const subnet = subnetOf(answer.address ?? "");
    if (answer.kind === "down") return { ...caused("unreachable", "probe", answer.cause, answer.message), subnet };
    const machine = endpoint.jump
      ? undefined
      : machineOf(answer.address ?? endpoint.host, endpoint.port, endpoint.user);
    return passesCheck(answer.output, nonce, version)
      ? { ...found("answered", "probe"), subnet, machine }
      : undecided("the check found no Python that this Ansible supports");
  };

  // Logins would take the CPU from `ssh -G`, and a silent host late in the inventory would start its timeout late.
  const firstPlans = hosts.slice(0, MOST_IN_HAND).map(plan);
  const arePlanned = Promise.allSettled(firstPlans);
  const queue = hosts.entries();
  const work = async (): Promise<void> => {
    await arePlanned;
    for (const [index, host] of queue) {
      const finding = await (firstPlans[index] ?? plan(host)).then(probe).catch((error) => undecided(String(error)));
      if (session.signal.aborted) return;
      if ("why" in finding) debug(`${host.name} leaves the fast probe: ${finding.why}`);
      else decide(host.name, { ...finding, probe: "ssh2" });
    }
  };
  const cancelled = new Promise((resolve) => session.signal.addEventListener("abort", resolve));
  await Promise.race([Promise.all(Array.from({ length: Math.min(hosts.length, MOST_IN_HAND) }, work)), cancelled]);
  sweep.close();
}
