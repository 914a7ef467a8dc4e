import type { HostDescription } from "../../evidence/events.js";
import { duplicateProblems, readsAsOption } from "../../evidence/survey/hosts.js";
import { requireSurvey } from "../../evidence/survey/survey.js";
import { prepareInvocation } from "../../launch/arguments/invocation.js";
import { prepare } from "../../launch/prepare.js";
import { InputError } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { ClientConfigs } from "../../ssh/client-config.js";
import type { Session } from "../../system/session.js";
import { ensure, groupsOf } from "../../util/collections.js";
import { machinesOf, waysOf } from "../machines.js";
import { sshArguments } from "../ssh-arguments.js";
import { distinct, type HostKey } from "./host-key.js";
import { writeJumpShell } from "./jump-shell.js";
import { proxyOf } from "./proxy.js";
import type { Scan, Target } from "./scan.js";
import { all, type Job, Scheduler } from "./scheduler.js";

export interface Collection {
  /** The size of the whole inventory, whatever the limit. */
  inventorySize: number;
  /** By host, for those that Ansible reaches with ssh, in the inventory's order. */
  scans: Map<string, Scan>;
  /** The keys of bastions that were not known before. */
  bastionKeys: HostKey[];
  /** The hosts that have another transport, with its name. */
  others: Map<string, string>;
  answered: Pick<Host, "name" | "groups" | "machine">[];
  /** About the limit, the settings and the inventory. */
  problems: Problem[];
}

/** The command for a host, or why there can be none. */
function targetOf(host: HostDescription, env: NodeJS.ProcessEnv): Target | string {
  const { route, unresolved } = host;
  if (!route?.ssh) return `Its connection variables have no value: ${unresolved}`;
  if (readsAsOption(host)) return "Its address starts with a dash, and ssh would take it for an option.";
  const args = sshArguments(route.ssh);
  if (!args) return "Its ssh arguments have a quote that is not closed.";
  const wrapper = route.ssh.own_executable ? undefined : env.ANSIBLE_SSH_EXECUTABLE;
  return { program: wrapper ?? route.ssh.ssh_executable, args, address: route.address };
}

/** Collects the keys of the hosts and their bastions. `known` is the text of a known_hosts file that is trusted. */
export async function collectHostKeys(session: Session, known?: string): Promise<Collection> {
  const knownKeys = known ? session.scratch.write("known-keys", `${known}\n`) : undefined;
  const SHELL = writeJumpShell(session, knownKeys);
  // The wrapper for `key` and `ssh_config` sets a $SHELL of its own, which goes on to the session's.
  const prepared = await prepare(
    { ...session, env: { ...session.env, SHELL } },
    "all",
    await prepareInvocation(session),
  );
  const survey = requireSurvey(prepared.survey);
  const { hosts, roster, problems } = survey;
  if (hosts.size === 0)
    throw new InputError(
      "The inventory and the limit leave no host.",
      "Name the inventory with -i, and check the limit.",
    );
  const env: NodeJS.ProcessEnv = { ...prepared.invocation.env, SHELL };
  const others = new Map<string, string>();
  const scans = new Map<string, Scan>();
  const jobs: Job[] = [];
  for (const host of hosts.values()) {
    if (host.route && !host.route.ssh) {
      others.set(host.name, host.route.transport);
      continue;
    }
    const target = targetOf(host, env);
    const isScanned = typeof target !== "string";
    if (isScanned) jobs.push({ ...target, host: host.name });
    scans.set(host.name, isScanned ? {} : { failure: { cause: "controller-setup", detail: target } });
  }

  const tools = { env, cwd: session.paths.directory, signal: session.signal };
  const configs = new Map<string, ClientConfigs>();
  await all(
    jobs.map(async (job) => {
      const { program, args, address } = job;
      job.config = await ensure(configs, program, () => new ClientConfigs(program, tools)).of(args, address);
      job.proxy = proxyOf(job.config, args);
    }),
  );
  const progress = { done: 0, total: jobs.length, down: 0 };
  const scheduler = new Scheduler({ session, env, knownKeys }, (host, result) => {
    scans.set(host, result);
    progress.done += 1;
    if (result.failure) progress.down += 1;
    session.progress(progress);
  });
  await all(groupsOf(jobs, ({ proxy }) => proxy?.id ?? "").map((group) => scheduler.scanGroup(group)));
  const answered = [...hosts.values()].filter(({ name }) => scans.has(name) && !scans.get(name)?.failure);
  const machines = await machinesOf(waysOf(answered), tools);
  return {
    inventorySize: roster.hosts.size,
    scans,
    bastionKeys: distinct(scheduler.bastionKeys),
    others,
    answered: answered.map(({ name, groups }) => ({ name, groups, machine: machines.get(name) })),
    problems: [...problems, ...duplicateProblems(survey, hosts, session)],
  };
}
