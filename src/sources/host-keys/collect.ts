import { Semaphore } from "async-mutex";
import { ensure, groupsOf, type NonEmpty } from "../../model/collections.js";
import { InputError } from "../../model/problem.js";
import type { Problem } from "../../model/report.js";
import { ClientConfigs } from "../../ssh/client-config.js";
import type { Session } from "../../system/session.js";
import { prepareInvocation } from "../ansible/command/invocation.js";
import type { HostDescription } from "../ansible/events/events.js";
import { prepare } from "../ansible/prepare.js";
import { readsAsOption } from "../ansible/survey/hosts.js";
import { requireSurvey } from "../ansible/survey/survey.js";
import { sshArguments } from "../probe/ssh-arguments.js";
import { distinct, type HostKey } from "./host-key.js";
import { writeJumpShell } from "./jump-shell.js";
import { Jumps, proxyOf, type SshProxy } from "./proxy.js";
import { type Scan, type Scanning, scan, type Target } from "./scan.js";

export interface Collection {
  /** The size of the whole inventory, whatever the limit. */
  inventorySize: number;
  /** By host, for those that Ansible reaches with ssh, in the inventory's order. */
  scans: Map<string, Scan>;
  /** The keys of bastions that were not known before. */
  bastionKeys: HostKey[];
  /** The hosts that have another transport, with its name. */
  others: Map<string, string>;
  /** Warnings about the limit and the settings. */
  problems: Problem[];
}

type Job = Target & { host: string; proxy?: SshProxy };

/** Most of these may be dead hosts, waiting out their timeout. */
const MOST_AT_ONCE = 128;
/** Under the ten pending logins that a stock sshd allows. */
const MOST_FOR_ONE_SERVER = 8;

/** Waits for all, so that no ssh outlives a failure of another. */
async function all(promises: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(promises);
  await Promise.all(promises);
}

/** sshd hangs up without a word when it is busy. */
function wasDropped({ failure }: Scan): boolean {
  return failure?.cause === "handshake" && /closed|reset/.test(failure.detail);
}

/** Runs the scans, with no more load on a bastion or a host than it will take. */
class Collector {
  readonly bastionKeys: HostKey[] = [];
  readonly #scanning: Scanning;
  readonly #onScan: (host: string, scan: Scan) => void;
  readonly #slots = new Semaphore(MOST_AT_ONCE);
  readonly #fewSlots = new Semaphore(MOST_FOR_ONE_SERVER);

  constructor(scanning: Scanning, onScan: (host: string, scan: Scan) => void) {
    this.#scanning = scanning;
    this.#onScan = onScan;
  }

  /** Takes hosts that have the same proxy, or none. */
  async scanGroup(jobs: NonEmpty<Job>): Promise<void> {
    const { proxy } = jobs[0];
    if (!proxy) return all(jobs.map((job) => this.#scan(job)));
    const jumps = new Jumps(this.#scanning.session);
    try {
      const slots = new Semaphore(MOST_FOR_ONE_SERVER);
      if (proxy.isBastion) await this.#throughBastion(jobs, jumps);
      else await all(jobs.map((job) => slots.runExclusive(() => this.#scan(job, jumps))));
      this.bastionKeys.push(...jumps.keys());
    } finally {
      await jumps.close();
    }
  }

  /** The first host goes alone. The others share its login, and a login that failed is not repeated for each. */
  async #throughBastion([first, ...rest]: NonEmpty<Job>, jumps: Jumps): Promise<void> {
    const files = jumps.files();
    const result = await this.#fewSlots.runExclusive(() => scan(this.#scanning, first, files));
    this.#onScan(first.host, result);
    if (result.failure && !jumps.areLoggedIn(files)) for (const { host } of rest) this.#onScan(host, result);
    else await all(rest.map((job) => this.#scan(job, jumps)));
  }

  async #scan(job: Job, jumps?: Jumps): Promise<void> {
    const attempt = (): Promise<Scan> => scan(this.#scanning, job, jumps?.files());
    const result = await this.#slots.runExclusive(attempt);
    this.#onScan(job.host, wasDropped(result) ? await this.#fewSlots.runExclusive(attempt) : result);
  }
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
  const prepared = await prepare({ ...session, env: { ...session.env, SHELL } }, "all", prepareInvocation(session));
  const { hosts, roster, problems } = requireSurvey(prepared.survey);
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
  const collector = new Collector({ session, env, knownKeys }, (host, result) => {
    scans.set(host, result);
    progress.done += 1;
    if (result.failure) progress.down += 1;
    session.progress(progress);
  });
  await all(groupsOf(jobs, ({ proxy }) => proxy?.id ?? "").map((group) => collector.scanGroup(group)));
  return { inventorySize: roster.hosts.size, scans, bastionKeys: distinct(collector.bastionKeys), others, problems };
}
