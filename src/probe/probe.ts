import type { HostDescription } from "../evidence/events.js";
import { readsAsOption } from "../evidence/survey/hosts.js";
import type { Survey } from "../evidence/survey/survey.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import { type Finding, untouched } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import { isDown } from "../model/status.js";
import { timed } from "../system/debug.js";
import type { Session } from "../system/session.js";
import { count } from "../util/words.js";
import { caused } from "../verdict/host-status.js";
import { kindOf, probeByAnsible } from "./by-ansible.js";
import { isAsLoaded, mayUseSsh2, type Probing, startProbing } from "./probing.js";

const PROGRESS_MS = 200;
const MOST_HOSTS = 50_000;

/** Starts to load ssh2, so that it is ready when the survey is. A failure shows when the probe needs it. */
export function preloadProbe(): void {
  // Loading blocks, so Ansible is started first.
  setImmediate(() => Promise.all([import("./by-ssh2.js"), import("../ssh/endpoints.js")]).catch(() => {}));
}

/** Why no probe can be sent to a host, if none can. */
function obstacle(host: HostDescription): Finding | undefined {
  const { route, unresolved } = host;
  if (!route) return untouched("unprovable", `its connection variables have no value before the run: ${unresolved}`);
  if (readsAsOption(host))
    return caused(
      "unreachable",
      "none",
      "controller-setup",
      "its address starts with a dash, and ssh would take it for an option",
    );
  if (route.transport === "local")
    return untouched("local-connection", "its connection is local, so a probe would reach only the controller");
  return kindOf(host)
    ? undefined
    : untouched("unprovable", `it could not be proved: over ${route.transport}, ping passes without connecting`);
}

/** Finds out which hosts can be connected to now, changing nothing on them. */
export async function probeHosts(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  hosts: readonly HostDescription[],
  askFirst?: Probing["askFirst"],
): Promise<Map<string, Finding>> {
  const findings = new Map<string, Finding>();
  if (hosts.length === 0) return findings;
  if (hosts.length > MOST_HOSTS) {
    throw new InputError(
      `There are ${count(hosts.length, "host")} to probe, over the limit of ${count(MOST_HOSTS, "host")} for one runner.`,
      "Split them with `shard`.",
    );
  }
  const decide = (name: string, finding: Finding): void => void findings.set(name, finding);
  const undecided = (): HostDescription[] =>
    session.signal.aborted ? [] : hosts.filter(({ name }) => !findings.has(name));
  const tell = (done: number): void =>
    session.progress({ done, total: hosts.length, down: [...findings.values()].filter(isDown).length });
  const probing = { ...(await startProbing(session, invocation, survey)), askFirst };
  for (const host of hosts) {
    const finding = obstacle(host);
    if (finding) decide(host.name, finding);
  }
  const tellSoFar = (): void => tell(Math.min(findings.size, hosts.length - 1));
  tellSoFar();
  const ticker = setInterval(tellSoFar, PROGRESS_MS);
  try {
    if (mayUseSsh2(session))
      await timed("The fast probe", async () =>
        (await import("./by-ssh2.js")).probeBySsh2(probing, undecided(), decide),
      );
    const added = untouched(
      "unprovable",
      "a task added it or changed its address, and only Ansible's ping could have judged it",
    );
    for (const host of undecided()) if (!isAsLoaded(survey, host)) decide(host.name, added);
    const rest = undecided();
    if (rest.length > 0) await timed("Ansible's ping", () => probeByAnsible(probing, rest, decide));
  } finally {
    clearInterval(ticker);
  }
  if (!session.signal.aborted) tell(hosts.length);
  const noAnswer = session.signal.aborted
    ? untouched("interrupted")
    : untouched("unprovable", "Ansible's ping gave no result for it");
  return new Map(hosts.map(({ name }) => [name, findings.get(name) ?? noAnswer]));
}
