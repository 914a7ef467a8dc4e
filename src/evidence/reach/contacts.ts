import type { Cause, Reason } from "../../model/causes.js";
import { ensure } from "../../util/collections.js";
import type { Said } from "../../verdict/classify.js";
import { causeIn, hasMark, isConnectionCause, saysNothing } from "../../verdict/classify.js";
import type { Io, Opened, ResultEvent, Task, Transport, Way } from "../events.js";
import { builtinName, impliesContact, isInclude } from "./inference.js";
import { outcomeOf } from "./io-outcome.js";
import { Redirections } from "./redirections.js";
import { ControlSockets } from "./sockets.js";

type Known = "connection" | "inferred";

export interface Trouble extends Said {
  message: string;
  evidence: Known;
  task?: Task;
  /** Set where the message would suggest another cause. */
  cause?: Cause;
}

/** What the events have shown of one host so far. */
export interface Contact {
  /** How it is known that the host was connected to. */
  reached?: Known;
  /** The account and key that last worked. */
  login?: string;
  /** The connection that last worked. */
  way?: Way;
  /** The routes that variables gave it, while no connection by its own route has worked. */
  movedTo?: Set<string>;
  /** The latest attempt to connect failed. */
  outage?: Trouble;
  /** The login worked but Ansible could not, and no task has got further since. */
  setup?: Trouble;
  /** The failure to report, if the recap counts one. It `stands` until a rescue may have followed it. */
  failure?: Trouble & { isSetup: boolean; stands: boolean };
  /** The recap counts an include that could not be loaded as a failure, even where it is rescued. */
  failedIncludes: number;
  /** Why some of its tasks did not connect to it. */
  bypasses: Set<Reason>;
  /** It is in the inventory, and another host's task was meant for it. */
  isListedDelegate?: boolean;
  /** Ansible could not run on it for a task of these hosts. */
  failedAsDelegate?: Trouble & { hosts: Set<string> };
  /** The first task that was delegated to it, and ran on the controller instead. */
  localTask?: string;
}

/** One connection that a task opened. */
interface Visit extends Transport {
  task: string;
  peer: string;
  io?: "answered" | "failed" | "doubtful";
  /** The module ran, and itself reported a failure. */
  moduleFailed?: boolean;
  /** The host refused another login than the one that works. */
  refusal?: Trouble;
}

const GAVE_UP = {
  become: "Ansible stopped waiting for the become prompt, and nothing shows that a session had opened",
  task: "The task's `timeout` ran out, and nothing shows that a session had opened",
};

/** Actions that connect to the host by themselves, and not through Ansible's connection. */
const SELF_CONNECTING = /(?:^|\.)synchronize$/;

/** Follows connections and results, crediting each to the host at its far end. */
export class Contacts {
  readonly sockets = new ControlSockets();
  readonly #redirections = new Redirections();
  readonly #hosts = new Map<string, Contact>();
  readonly #visits = new Map<string, Visit[]>();

  of(host: string): Contact {
    return ensure(this.#hosts, host, () => ({ bypasses: new Set(), failedIncludes: 0 }));
  }

  all(): IterableIterator<[string, Contact]> {
    return this.#hosts.entries();
  }

  /** The connection that last worked, for each host that had one. */
  ways(): Map<string, Way> {
    return new Map([...this.#hosts].flatMap(([name, { way }]) => (way ? [[name, way] as const] : [])));
  }

  wasTried(host: string): boolean {
    const { reached, outage, setup } = this.#hosts.get(host) ?? {};
    return Boolean(reached || outage || setup);
  }

  /** A task had opened a connection to the host, and has not ended. */
  isBusy(host: string): boolean {
    return this.#visits.has(host);
  }

  opened(opened: Opened): void {
    ensure(this.#visits, opened.host, () => []).push(opened);
    if (opened.listed) this.of(opened.peer).isListedDelegate = true;
  }

  io(io: Io): void {
    const peer = this.of(io.peer);
    if (io.listed) peer.isListedDelegate = true;
    if (io.ran_locally) peer.localTask ??= io.task;
    if (io.transport === "local" || io.device) return;
    const visit = this.#visitOf(io);
    const outcome = outcomeOf(io);
    const trouble: Trouble = io.gave_up
      ? { message: GAVE_UP[io.gave_up], evidence: "connection", cause: "timeout" }
      : { message: io.message ?? "", classified: io.classified, evidence: "connection" };
    if (outcome === "answered") {
      this.#noteRoute(peer, io);
      Object.assign(peer, { reached: "connection", login: io.login, outage: undefined });
      if (io.socket) this.sockets.add(io.peer, io.socket);
      visit.io = "answered";
      if (io.rc) visit.moduleFailed = io.module;
    } else if (outcome === "setup" || (outcome === "doubtful" && peer.reached)) {
      if (!peer.reached) peer.setup = trouble;
      visit.io ??= "doubtful";
    } else {
      const isOtherLogin = peer.login && io.login && io.login !== peer.login;
      if (isOtherLogin && !peer.outage && causeIn(trouble) === "auth") visit.refusal = trouble;
      // Ansible tries to tidy up after a failure, and the first error is the one that says why.
      else if (visit.io !== "failed" || io.broken)
        peer.outage = saysNothing(trouble) && peer.outage ? peer.outage : trouble;
      visit.io = "failed";
    }
  }

  #noteRoute(peer: Contact, io: Io): void {
    this.#redirections.add(io);
    if (io.misrouted) this.of(io.host).bypasses.add("redirected");
    if (io.way && (io.peer === io.host || !peer.way)) peer.way = io.way;
    if (!io.moved) peer.movedTo = undefined;
    else if (!peer.reached || peer.movedTo) peer.movedTo = (peer.movedTo ?? new Set<string>()).add(io.moved.to);
  }

  /** Call it once the run has ended. A route to which several hosts were sent has reached none of them. */
  settleRedirections(): void {
    for (const contact of this.#hosts.values()) {
      if (!contact.movedTo || ![...contact.movedTo].every((route) => this.#redirections.isShared(route))) continue;
      contact.reached = undefined;
      contact.bypasses.add("redirected");
    }
  }

  /** Only a call shows where a connection really leads, and a loop may use one connection for several delegates. */
  #visitOf({ host, task, peer, transport = "unknown" }: Io): Visit {
    const visits = this.#visits.get(host);
    const last = visits?.at(-1);
    if (last && (!last.io || last.peer === peer)) return Object.assign(last, { peer });
    const visit = { task, peer, transport, device: false };
    visits?.push(visit);
    return visit;
  }

  result(result: ResultEvent, task: Task, networkOs: (host: string) => string | null | undefined): void {
    const contact = this.of(result.host);
    const observed = (this.#visits.get(result.host) ?? []).filter((visit) => visit.task === result.task);
    this.#visits.delete(result.host);
    const visits: Visit[] =
      observed.length === 0 && result.unobserved ? [{ ...result.unobserved, task: result.task }] : observed;
    if (contact.failure?.task?.rescued_in.length) contact.failure.stands = false;
    if (result.outcome === "skipped") {
      contact.bypasses.add("skipped");
      return;
    }
    const onePeer = visits.every(({ peer }) => peer === visits[0]?.peer);
    for (const visit of visits) {
      if (visit.refusal && !expectsRefusal(result, task)) this.of(visit.peer).outage = visit.refusal;
      // A loop's result does not say which of its delegates failed.
      if (!onePeer && result.outcome !== "ok") continue;
      if (visit.io) this.#settle(visit, result, task);
      else this.#infer({ network_os: networkOs(visit.peer), ...visit }, result, task);
    }
    if (isPlannedHalt(result, task))
      for (const { peer } of visits) Object.assign(this.of(peer), { reached: "connection", outage: undefined });
    if (!isInclude(task) || result.outcome !== "ok") contact.bypasses.add(bypassOf(result, task, visits));
    if (result.outcome === "failed") this.#noteFailure(result, task, visits);
  }

  #noteFailure(result: ResultEvent, task: Task, visits: Visit[]): void {
    const contact = this.of(result.host);
    const trouble = troubleOf(result, task, "connection");
    const suspects = visits.filter(({ io, moduleFailed }) => io && !moduleFailed);
    // In a loop, the delegate to blame is the first whose command failed.
    const blamed = isSetupFailure(result)
      ? (suspects.find(({ moduleFailed }) => moduleFailed === false) ?? suspects.at(-1))
      : undefined;
    if (blamed && blamed.peer !== result.host && blamed.io !== "failed") this.#blameDelegate(blamed, result, trouble);
    if (result.ignored) return;
    if (isInclude(task)) contact.failedIncludes += 1;
    // A failure that nothing could rescue stays the one to blame, whatever `always` then runs into.
    if (contact.failure?.task?.rescued_in.length !== 0)
      contact.failure = { ...trouble, isSetup: blamed?.peer === result.host, stands: true };
  }

  #blameDelegate({ peer }: Visit, { host }: ResultEvent, trouble: Trouble): void {
    const delegate = this.of(peer);
    delegate.failedAsDelegate ??= { ...trouble, hosts: new Set() };
    delegate.failedAsDelegate.hosts.add(host);
  }

  /** The task's I/O was observed; the result adds only what became of it. */
  #settle(visit: Visit, result: ResultEvent, task: Task): void {
    const peer = this.of(visit.peer);
    const trouble = troubleOf(result, task, "connection");
    if (visit.io === "answered" && result.outcome === "ok") peer.setup = undefined;
    if (result.outcome !== "unreachable" || visit.io === "failed") return;
    if (visit.io === "answered") peer.setup = trouble;
    else if (!peer.setup) peer.outage = { ...trouble, message: "", classified: undefined };
    if (peer.setup && visit.peer !== result.host) this.#blameDelegate(visit, result, trouble);
  }

  #infer(visit: Visit, result: ResultEvent, task: Task): void {
    if (visit.transport === "local") return;
    const peer = this.of(visit.peer);
    const trouble = troubleOf(result, task, "inferred");
    const cause = causeIn(trouble);
    const action = builtinName(task);
    const waited = action === "wait_for_connection" && result.outcome === "failed";
    // On a device, a module that ran and failed on the controller is how a dead one shows.
    const deviceDown =
      visit.device &&
      (hasMark(trouble, "transport") || (isConnectionCause(cause) && result.outcome !== "ok")) &&
      (!action || action === "gather_facts");
    if (impliesContact(result, task, visit)) {
      peer.reached ??= "inferred";
      peer.outage = undefined;
      if (result.outcome === "ok") peer.setup = undefined;
    } else if (result.outcome === "unreachable" && cause === "remote-setup") peer.setup = trouble;
    else if (result.outcome === "unreachable" || waited || deviceDown) peer.outage = trouble;
  }
}

function troubleOf({ message, hidden_error, classified }: ResultEvent, task: Task, evidence: Known): Trouble {
  return { message: message ?? hidden_error ?? "", classified, evidence, task };
}

/** Why a task did not connect to its own host, supposing that it did not. */
function bypassOf(result: ResultEvent, task: Task, visits: Visit[]): Reason {
  if (visits.some(({ peer }) => peer !== result.host)) return "delegated";
  // An error that is ignored or rescued ends nothing. If the rescue fails too, the recap says so.
  const goesOn = result.outcome === "failed" && (result.ignored || task.rescued_in.length > 0);
  if (result.outcome !== "ok" && !goesOn) return "failed-early";
  // For a task that needs no connection, Ansible opens a local one beside a network device's.
  if (visits[0]?.transport === "local") return "local-connection";
  const isHidden = result.signs?.some((sign) => sign === "censored" || sign === "failed_when");
  if (isHidden && visits[0]?.device && !builtinName(task)) return "hidden-result";
  return SELF_CONNECTING.test(task.action) ? "own-connection" : "controller-tasks";
}

/** The task switched its host off, and is written to go on when that ends the session. */
function isPlannedHalt(result: ResultEvent, task: Task): boolean {
  const { outcome, effect } = result;
  if (outcome === "ok") return task.effect === "halt" && task.action.endsWith("shutdown");
  return effect === "halt" && task.sets_ignore_unreachable && causeIn(result) === "dropped";
}

/** Whether the task is written to go on if its login is refused, as one that tests an account is. */
function expectsRefusal({ outcome, ignored }: ResultEvent, task: Task): boolean {
  if (outcome === "unreachable") return ignored === true && task.sets_ignore_unreachable;
  return outcome === "ok" || ignored === true || task.rescued_in.length > 0;
}

/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure(result: ResultEvent): boolean {
  const { signs = [] } = result;
  if (signs.includes("module_stderr")) return !hasMark(result, "traceback") || causeIn(result) === "remote-setup";
  return !signs.includes("rc") && !signs.includes("module_keys") && causeIn(result) === "remote-setup";
}
