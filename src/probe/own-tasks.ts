import { lastError, vaultRefusal } from "../evidence/ansible-errors.js";
import type { Event, HostDescription } from "../evidence/events.js";
import { without } from "../launch/arguments/arguments.js";
import { exactTerm, limitOf } from "../launch/arguments/limit.js";
import { runOwnPlay } from "../launch/own-play.js";
import { InputError } from "../model/problem.js";
import { bastionsOf } from "./bastions.js";
import type { Probing } from "./probing.js";

const MOST_FORKS = 32;
/** Under the ten pending logins that a stock bastion allows. */
const MOST_FORKS_THROUGH_PROXY = 8;
const FILES_PER_FORK = 6;

export interface OwnTasks {
  /** Completes "Ansible could not run ...". */
  what: string;
  /** By kind of host. */
  tasks: Record<string, object>;
  kindOf(host: HostDescription): string | undefined;
  /** How long a task may take, beyond the time for connecting. */
  seconds: number;
  forks: number;
  /** Further keys of the plugin's job. */
  job?: object;
  onEvent(event: Event): void;
}

export async function forksFor(probing: Probing, hosts: readonly HostDescription[]): Promise<number> {
  const { session, endpoints, openFiles } = probing;
  const most = (await bastionsOf(endpoints, hosts)).size > 0 ? MOST_FORKS_THROUGH_PROXY : MOST_FORKS;
  const asked = session.settings.probe_concurrency ?? most;
  return Math.max(1, Math.min(most, asked, Math.floor(openFiles / FILES_PER_FORK)));
}

/** Runs one task of Rollcall's own on each host, which connects as it would in the user's play. */
export async function runOwnTasks(
  { session, invocation }: Probing,
  hosts: readonly HostDescription[],
  { what, tasks: byKind, kindOf, seconds, forks, job, onEvent }: OwnTasks,
): Promise<void> {
  if (session.signal.aborted) return;
  const timeout = session.settings.probe_timeout && Math.ceil(session.settings.probe_timeout);
  const kinds = new Set(hosts.map(kindOf));
  // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
  const longest =
    seconds + 3 * (timeout ?? hosts.reduce((most, { route }) => Math.max(most, route?.ssh?.timeout ?? 0), 10));
  const tasks = Object.entries(byKind)
    .filter(([kind]) => kinds.has(kind))
    .map(([kind, task]) => ({
      ...task,
      when: `rollcall_probe | default('') == '${kind}'`,
      timeout: longest,
      tags: ["always"],
    }));
  const options = {
    "--limit": limitOf(
      hosts.map(({ name }) => exactTerm(name)),
      session,
    ).argument,
    "--forks": forks,
    "--timeout": timeout,
  };
  let refusal: InputError | undefined;
  let fault: string | undefined;
  let hasRun = false;
  const { stderr } = await runOwnPlay(
    session,
    { ...invocation, options: without(invocation.options, ["--tags", "--skip-tags"]) },
    { hosts: "all", gather_facts: false, no_log: false, any_errors_fatal: false, tasks },
    {
      job: {
        kind: "probe",
        timeout: timeout ?? null,
        targets: hosts.map((host) => ({ name: host.name, play: host.play ?? null, kind: kindOf(host) })),
        ...job,
      },
      options: Object.entries(options).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : [])),
      onEvent(event) {
        if (event.event === "unpinned") refusal ??= vaultRefusal(event.message);
        if (event.event === "fault") fault ??= event.message;
        hasRun ||=
          ["unpinned", "stats"].includes(event.event) || (event.event === "result" && event.outcome !== "skipped");
        onEvent(event);
      },
    },
  );
  if (refusal) throw refusal;
  if (hasRun || session.signal.aborted) return;
  const detail = fault ?? lastError(stderr, session.paths)?.message;
  throw new InputError(`Ansible could not run ${what}.`, "Fix what it names.", { detail });
}
