import { lastError, vaultRefusal } from "../evidence/ansible-errors.js";
import type { HostDescription, ResultEvent } from "../evidence/events.js";
import { observeConnection } from "../evidence/reach/observations.js";
import { RunRecord } from "../evidence/run-record.js";
import { without } from "../launch/arguments/arguments.js";
import { exactTerm, limitOf } from "../launch/arguments/limit.js";
import { runOwnPlay } from "../launch/own-play.js";
import { type Finding, found, untouched } from "../model/evidence.js";
import type { Observation } from "../model/observation.js";
import { InputError } from "../model/problem.js";
import { statusOf } from "../verdict/host-status.js";
import type { Probing } from "./probing.js";

/** For each kind of host, a harmless task that cannot succeed without it. */
const TASKS = {
  ping: { "ansible.builtin.ping": {} },
  // Windows has no Python for ping, and raw needs no collection.
  windows: { "ansible.builtin.raw": "echo rollcall" },
  // Here ping would run on the controller. An empty line makes the device show its prompt.
  cli: { "ansible.netcommon.cli_command": { command: " " } },
};
type Kind = keyof typeof TASKS;

const MOST_FORKS = 32;
/** Under the ten pending logins that a stock bastion allows. */
const MOST_FORKS_THROUGH_PROXY = 8;
const FORKS_FOR_RETRY = 4;
const FILES_PER_FORK = 6;

/** The server hung up before any login, with nothing to say why: sshd does that when it is busy. */
function isDroppedHandshake({ status, detail = "" }: Finding): boolean {
  const isHangUp = (line: string): boolean =>
    /_exchange_identification|^Connection (closed|reset) by|MaxStartups/.test(line);
  return status === "unreachable" && detail !== "" && detail.split("\n").every(isHangUp);
}

/** Undefined where no task is both harmless and sure to connect, as for httpapi and netconf. */
export function kindOf({ route }: HostDescription): Kind | undefined {
  if (!route || route.transport === "local") return undefined;
  if (route.device) return route.transport.endsWith("network_cli") ? "cli" : undefined;
  return /winrm|psrp/.test(route.transport) || /powershell|cmd/.test(route.shell ?? "") ? "windows" : "ping";
}

function findingOf(result: ResultEvent, record: RunRecord, { session }: Probing): Finding {
  const seen = observeConnection(record.contacts.of(result.host), session.paths);
  const message = result.message ?? "";
  // A ping has no work of its own to fail in. Either Ansible could not run on the host, or it never got there.
  const failed: Observation =
    seen.contact || seen.outage || seen.setupFailure
      ? { ...seen, failure: { message, isSetup: true } }
      : { outage: { message, evidence: "probe", wasConnected: false } };
  const finding = result.outcome === "ok" ? found("answered", "probe") : statusOf(failed);
  return { ...finding, evidence: "probe", probe: "ansible", task: undefined };
}

async function runBatch(
  probing: Probing,
  hosts: readonly HostDescription[],
  forks: number,
  onFinding: Probing["decide"],
): Promise<void> {
  const { session, invocation } = probing;
  const timeout = session.settings.probe_timeout && Math.ceil(session.settings.probe_timeout);
  const waiting = new Set(hosts.map(({ name }) => name));
  const kinds = new Set(hosts.map(kindOf));
  // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
  const longest = 30 + 3 * (timeout ?? hosts.reduce((most, { route }) => Math.max(most, route?.ssh?.timeout ?? 0), 10));
  const tasks = Object.entries(TASKS)
    .filter(([kind]) => kinds.has(kind as Kind))
    .map(([kind, task]) => ({
      ...task,
      when: `rollcall_probe | default('') == '${kind}'`,
      timeout: longest,
      tags: ["always"],
    }));
  const record = new RunRecord(hosts, []);
  let refusal: InputError | undefined;
  const options = {
    "--limit": limitOf([...waiting].map(exactTerm), session).argument,
    "--forks": forks,
    "--timeout": timeout,
  };
  const { stderr } = await runOwnPlay(
    session,
    { ...invocation, options: without(invocation.options, ["--tags", "--skip-tags"]) },
    { hosts: "all", gather_facts: false, no_log: false, any_errors_fatal: false, tasks },
    {
      job: {
        kind: "probe",
        timeout: timeout ?? null,
        targets: hosts.map((host) => ({ name: host.name, play: host.play ?? null, kind: kindOf(host) })),
      },
      options: Object.entries(options).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : [])),
      onEvent(event) {
        record.add(event);
        if (event.event === "unpinned") refusal ??= vaultRefusal(event.message);
        if (event.event === "unpinned" && waiting.delete(event.host))
          onFinding(event.host, untouched("unprovable", event.message));
        if (event.event === "result" && event.outcome !== "skipped" && waiting.delete(event.host))
          onFinding(event.host, findingOf(event, record, probing));
      },
    },
  );
  if (refusal) throw refusal;
  if (waiting.size === hosts.length && record.recaps.length === 0 && !session.signal.aborted) {
    const detail = record.faults[0] ?? lastError(stderr, session.paths)?.message;
    throw new InputError("Ansible could not run the ping that the preflight needs.", "Fix what it names.", { detail });
  }
}

/** A real Ansible task on each host, in one batch. Only dropped handshakes get a second, gentler one. */
export async function probeByAnsible(
  probing: Probing,
  hosts: readonly HostDescription[],
  usesProxy: boolean,
): Promise<void> {
  const { session, openFiles, decide } = probing;
  const most = usesProxy ? MOST_FORKS_THROUGH_PROXY : MOST_FORKS;
  const forks = Math.max(
    1,
    Math.min(most, session.settings.probe_concurrency ?? most, Math.floor(openFiles / FILES_PER_FORK)),
  );
  const dropped = new Set<string>();
  await runBatch(probing, hosts, forks, (name, finding) => {
    decide(name, finding);
    if (isDroppedHandshake(finding)) dropped.add(name);
  });
  if (dropped.size === 0 || session.signal.aborted) return;
  await runBatch(
    probing,
    hosts.filter(({ name }) => dropped.has(name)),
    Math.min(forks, FORKS_FOR_RETRY),
    decide,
  );
}
