import type { HostDescription, ResultEvent } from "../evidence/events.js";
import { observeConnection } from "../evidence/reach/observations.js";
import { RunRecord } from "../evidence/run-record.js";
import { type Finding, found, untouched } from "../model/evidence.js";
import type { Observation } from "../model/observation.js";
import { statusOf } from "../verdict/host-status.js";
import { forksFor, runOwnTasks } from "./own-tasks.js";
import type { Decide, Probing } from "./probing.js";

/** For each kind of host, a harmless task that cannot succeed without it. */
const TASKS = {
  ping: { "ansible.builtin.ping": {} },
  // Windows has no Python for ping, and raw needs no collection.
  windows: { "ansible.builtin.raw": "echo rollcall" },
  // Here ping would run on the controller. An empty line makes the device show its prompt.
  cli: { "ansible.netcommon.cli_command": { command: " " } },
};
type Kind = keyof typeof TASKS;

const FORKS_FOR_RETRY = 4;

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
  decide: Decide,
): Promise<void> {
  const waiting = new Set(hosts.map(({ name }) => name));
  const record = new RunRecord(hosts, []);
  await runOwnTasks(probing, hosts, {
    what: "the ping that the preflight needs",
    tasks: TASKS,
    kindOf,
    seconds: 30,
    forks,
    onEvent(event) {
      record.add(event);
      if (event.event === "unpinned" && waiting.delete(event.host))
        decide(event.host, untouched("unprovable", event.message));
      if (event.event === "result" && event.outcome !== "skipped" && waiting.delete(event.host))
        decide(event.host, findingOf(event, record, probing));
    },
  });
}

/** A real Ansible task on each host, in one batch. Only dropped handshakes get a second, gentler one. */
export async function probeByAnsible(
  probing: Probing,
  hosts: readonly HostDescription[],
  decide: Decide,
): Promise<void> {
  const forks = await forksFor(probing, hosts);
  const dropped = new Set<string>();
  await runBatch(probing, hosts, forks, (name, finding) => {
    decide(name, finding);
    if (isDroppedHandshake(finding)) dropped.add(name);
  });
  const again = hosts.filter(({ name }) => dropped.has(name));
  if (again.length > 0) await runBatch(probing, again, Math.min(forks, FORKS_FOR_RETRY), decide);
}
