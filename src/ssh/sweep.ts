import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import type { Client } from "ssh2";
import { ensure } from "../util/collections.js";
import { Bastion } from "./bastion.js";
import { type Dialled, type Down, dial } from "./dial.js";
import type { Endpoint } from "./endpoints.js";
import { logIn, type RemoteCommand, runCommand } from "./login.js";
import type { Undecided } from "./undecided.js";
import { undecided } from "./undecided.js";

export interface SweepLimits {
  /** Logins under way. They cost CPU here and on the host. */
  logins: number;
  /** Further hosts that may be dialled, and wait for a login. It lets the timeouts of dead hosts run meanwhile. */
  lookAhead: number;
  openFiles: number;
}

/** Runs a command through a login that is open. It gives nothing unless the command exited 0 in time. */
export type RunRemote = (command: RemoteCommand) => Promise<string | undefined>;
/** What is done once a host has let Rollcall in. With no result, the host stays undecided. */
export type Visit<T> = (run: RunRemote) => Promise<T | undefined>;

export type Answer<T> = { kind: "answered"; output: T; address?: string } | Down | Undecided;

/** Dials go out in waves that stay under the usual listen backlog of 128, in case the hosts share a listener. */
const DIALS_IN_WAVE = 120;
const WAVE_MS = 100;
/** A dial this old is probably to a dead host, and stops holding up others. */
const SLOW_DIAL_MS = 400;
/** A stock sshd starts dropping connections beyond ten that have not logged in. */
const MOST_PER_SERVER = 8;
const MOST_ATTEMPTS = 4;
const SHORTEST_LOGIN_MS = 5000;

interface Server {
  slots: Semaphore;
  /** Spares the other names of a dead server the same wait. */
  down?: Down;
}

type Entered = { kind: "in"; client: Client; stream: Duplex; address?: string } | Down | Undecided;

/** Visits many hosts through ssh2. Dialling is wide and cheap; logging in is narrow. */
export class Sweep {
  readonly #files: Semaphore;
  readonly #window: Semaphore;
  readonly #wave = new Semaphore(DIALS_IN_WAVE);
  readonly #logins: Semaphore;
  readonly #servers = new Map<Endpoint | undefined, Map<string, Server>>();
  readonly #bastions = new Map<Endpoint, Promise<Bastion | Down | Undecided>>();
  readonly #streams = new Set<Duplex>();
  #closed = false;

  constructor({ logins, lookAhead, openFiles }: SweepLimits) {
    this.#files = new Semaphore(openFiles);
    this.#window = new Semaphore(logins + lookAhead);
    this.#logins = new Semaphore(logins);
  }

  async ask<T>(endpoint: Endpoint, visit: Visit<T>, timeoutMs: number): Promise<Answer<T>> {
    const servers = ensure(this.#servers, endpoint.jump, () => new Map<string, Server>());
    const server = ensure(servers, `${endpoint.host} ${endpoint.port}`, () => ({
      slots: new Semaphore(MOST_PER_SERVER),
    }));
    return server.slots.runExclusive(async () => {
      const answer = server.down ?? (await this.#files.runExclusive(() => this.#visit(endpoint, visit, timeoutMs)));
      if (answer.kind === "down") server.down = answer;
      return answer;
    });
  }

  close(): void {
    this.#closed = true;
    for (const stream of this.#streams) stream.destroy();
    for (const pending of this.#bastions.values())
      pending.then((bastion) => bastion.kind === "bastion" && bastion.close());
  }

  async #visit<T>(endpoint: Endpoint, visit: Visit<T>, timeoutMs: number): Promise<Answer<T>> {
    // Until the bastion is up, there is no dial to call slow.
    if (endpoint.jump) await this.#bastion(endpoint.jump, timeoutMs);
    const [, leaveWindow] = await this.#window.acquire();
    const [, leaveWave] = await this.#wave.acquire();
    setTimeout(leaveWave, WAVE_MS);
    const slow = setTimeout(leaveWindow, SLOW_DIAL_MS);
    try {
      const dialled = await this.#dial(endpoint, timeoutMs);
      if (dialled.kind !== "open") return dialled;
      clearTimeout(slow);
      // Logins keep the event loop busy. They would delay the later waves, and so the timeouts of dead hosts there.
      await this.#wave.waitForUnlock();
      return await this.#logins.runExclusive(async () => {
        const entered = await this.#enter(endpoint, timeoutMs, dialled);
        if (entered.kind !== "in") return entered;
        const output = await visit((command) =>
          runCommand(entered.client, command, Math.max(timeoutMs, SHORTEST_LOGIN_MS)),
        );
        entered.client.end();
        entered.stream.end(() => entered.stream.destroy());
        return output === undefined
          ? undecided("the check command failed, or took too long")
          : { kind: "answered", output, address: entered.address };
      });
    } catch (error) {
      return undecided(String(error));
    } finally {
      clearTimeout(slow);
      leaveWindow();
    }
  }

  /** Logs in, dialling again if the handshake is dropped. A refused login is never tried twice. */
  async #enter(endpoint: Endpoint, timeoutMs: number, first: Dialled): Promise<Entered> {
    let dialled = first;
    for (let attempt = 1; dialled.kind === "open"; attempt += 1) {
      const login = await logIn(dialled.stream, endpoint, Math.max(timeoutMs, SHORTEST_LOGIN_MS));
      if (login.kind !== "dropped") return login.kind === "in" ? { ...dialled, ...login } : login;
      if (attempt === MOST_ATTEMPTS) break;
      await sleep(2 ** attempt * (100 + 200 * Math.random()));
      dialled = await this.#dial(endpoint, timeoutMs);
    }
    // A host that accepted a connection and then none is in no state that ssh2 may judge.
    return first.kind === "open" ? undecided("the server kept hanging up before it showed its key") : first;
  }

  async #dial(endpoint: Endpoint, timeoutMs: number): Promise<Dialled> {
    if (this.#closed) return undecided("the probe has ended");
    const way = endpoint.jump && (await this.#bastion(endpoint.jump, timeoutMs));
    if (way && way.kind !== "bastion") return way;
    const dialled = await (way ? way.forward(endpoint, timeoutMs) : dial(endpoint, timeoutMs));
    if (dialled.kind === "open") {
      const { stream } = dialled;
      this.#streams.add(stream);
      stream.once("close", () => this.#streams.delete(stream));
    }
    return dialled;
  }

  #bastion(endpoint: Endpoint, timeoutMs: number): Promise<Bastion | Down | Undecided> {
    return ensure(this.#bastions, endpoint, async (): Promise<Bastion | Down | Undecided> => {
      const entered = await this.#enter(endpoint, timeoutMs, await this.#dial(endpoint, timeoutMs));
      if (entered.kind === "in") return new Bastion(entered.client, endpoint.host);
      return entered.kind === "down"
        ? { kind: "down", cause: "jump-host", message: `the bastion is down: ${entered.message}` }
        : entered;
    });
  }
}
