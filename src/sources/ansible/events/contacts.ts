import type { Reason } from "../../../model/causes.js";
import { ensure } from "../../../model/collections.js";
import { classify, isConnectionCause } from "../../../verdict/classify.js";
import type { Io, ResultEvent, Task, Transport } from "./events.js";
import { builtinName, impliesContact } from "./inference.js";

type Known = "connection" | "inferred";

interface Trouble {
  message: string;
  evidence: Known;
  task?: Task;
}

/** What the events have shown of one host so far. */
export interface Contact {
  /** How it is known that the host was connected to. */
  reached?: Known;
  /** The latest attempt to connect failed. */
  outage?: Trouble;
  /** The login worked but Ansible could not, and no task has got further since. */
  setup?: Trouble;
  /** The failure to report, if the recap counts one. It `stands` until a rescue may have followed it. */
  failure?: Trouble & { isSetup: boolean; stands: boolean };
  /** Why some of its tasks did not connect to it. */
  bypasses: Set<Reason>;
}

/** One connection that a task opened. */
interface Visit extends Transport {
  task: string;
  peer: string;
  io?: "answered" | "failed" | "doubtful";
}

/** These raise an error when they cannot connect. Others, such as docker, may just return a non-zero status. */
const RAISING_TRANSPORTS = new Set([
  "ssh",
  "paramiko",
  "paramiko_ssh",
  "winrm",
  "psrp",
  "ansible.netcommon.libssh",
  "mitogen_ssh",
]);
const SSH_FAILURE = 255;

function isFar(transport: Partial<Transport>): boolean {
  return transport.transport !== "local" && !transport.device;
}

/** Follows connections and results, crediting each to the host at its far end. */
export class Contacts {
  readonly #hosts = new Map<string, Contact>();
  readonly #visits = new Map<string, Visit[]>();

  of(host: string): Contact {
    return ensure(this.#hosts, host, () => ({ bypasses: new Set() }));
  }

  all(): IterableIterator<[string, Contact]> {
    return this.#hosts.entries();
  }

  /** A task had opened a connection to the host, and has not ended. */
  isBusy(host: string): boolean {
    return this.#visits.has(host);
  }

  opened(host: string, visit: Visit): void {
    ensure(this.#visits, host, () => []).push(visit);
  }

  io(io: Io): void {
    if (!isFar(io)) return;
    const peer = this.of(io.peer);
    const message = io.message ?? "";
    const visit = this.#visits.get(io.host)?.at(-1);
    const isRemoteStatus =
      io.rc !== undefined && io.rc > 0 && io.rc !== SSH_FAILURE && RAISING_TRANSPORTS.has(io.transport ?? "");
    let outcome: Visit["io"] = "doubtful";
    if (io.rc === 0 || isRemoteStatus) {
      outcome = "answered";
      peer.reached = "connection";
      peer.outage = undefined;
    } else if (io.rc === undefined && classify(message) === "remote-setup") {
      if (!peer.reached) peer.setup = { message, evidence: "connection" };
    } else if (io.broken || !peer.reached) {
      outcome = "failed";
      // Ansible tries to tidy up after a failure, and the first error is the one that says why.
      if (visit?.io !== "failed" || io.broken)
        peer.outage = { message: message || (peer.outage?.message ?? ""), evidence: "connection" };
    }
    if (visit && (outcome !== "doubtful" || !visit.io)) visit.io = outcome;
  }

  result(result: ResultEvent, task: Task, networkOs: (host: string) => string | null | undefined): void {
    const contact = this.of(result.host);
    const observed = (this.#visits.get(result.host) ?? []).filter((visit) => visit.task === result.task);
    this.#visits.delete(result.host);
    const visits: Visit[] =
      observed.length === 0 && result.unobserved ? [{ ...result.unobserved, task: result.task }] : observed;
    if (contact.failure?.task?.rescuable) contact.failure.stands = false;
    if (result.outcome === "skipped") {
      contact.bypasses.add("skipped");
      return;
    }
    const onePeer = visits.every(({ peer }) => peer === visits[0]?.peer);
    for (const visit of visits) {
      // A loop's result does not say which of its delegates failed.
      if (!onePeer && result.outcome !== "ok") continue;
      if (visit.io) this.#settle(visit, result, task);
      else this.#infer({ network_os: networkOs(visit.peer), ...visit }, result, task);
    }
    this.#noteBypass(contact, result, visits);
    // A failure that nothing could rescue stays the one to blame, whatever `always` then runs into.
    const isSettled = contact.failure?.task?.rescuable === false;
    if (result.outcome === "failed" && !result.ignored && !isSettled) {
      contact.failure = {
        message: result.message ?? "",
        evidence: "connection",
        task,
        isSetup: visits.some(({ io }) => io) && isSetupFailure(result),
        stands: true,
      };
    }
  }

  /** The task's I/O was observed; the result adds only what became of it. */
  #settle(visit: Visit, result: ResultEvent, task: Task): void {
    const peer = this.of(visit.peer);
    const trouble = { message: result.message ?? "", evidence: "connection" as const, task };
    if (visit.io === "answered" && result.outcome === "ok") peer.setup = undefined;
    if (result.outcome !== "unreachable") return;
    if (visit.io === "answered") peer.setup = trouble;
    else if (visit.io === "doubtful" && !peer.setup) peer.outage = { ...trouble, message: "" };
  }

  #infer(visit: Visit, result: ResultEvent, task: Task): void {
    if (visit.transport === "local") return;
    const peer = this.of(visit.peer);
    const trouble = { message: result.message ?? "", evidence: "inferred" as const, task };
    const cause = result.outcome === "ok" ? "unknown" : classify(trouble.message);
    const waited = builtinName(task) === "wait_for_connection" && result.outcome === "failed";
    // On a device, a module that ran and failed on the controller is how a dead one shows.
    const deviceDown =
      visit.device && isConnectionCause(cause) && (!builtinName(task) || builtinName(task) === "gather_facts");
    if (impliesContact(result, task, visit)) {
      peer.reached ??= "inferred";
      peer.outage = undefined;
      if (result.outcome === "ok") peer.setup = undefined;
    } else if (result.outcome === "unreachable" && cause === "remote-setup") peer.setup = trouble;
    else if (result.outcome === "unreachable" || waited || deviceDown) peer.outage = trouble;
  }

  #noteBypass(contact: Contact, result: ResultEvent, visits: Visit[]): void {
    if (visits.some(({ peer }) => peer !== result.host)) contact.bypasses.add("delegated");
    else if (result.outcome !== "ok") contact.bypasses.add("failed-early");
    // For a task that needs no connection, Ansible opens a local one beside a network device's.
    else if (visits[0]?.transport === "local") contact.bypasses.add("local-connection");
    else contact.bypasses.add("controller-tasks");
  }
}

/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure({ signs = [], message = "" }: ResultEvent): boolean {
  if (signs.includes("module_stderr")) return !message.includes("Traceback") || classify(message) === "remote-setup";
  return !signs.includes("rc") && !signs.includes("invocation") && classify(message) === "remote-setup";
}
