import type { Client } from "ssh2";
import { type Deadline, deadline } from "./deadline.js";
import type { Dialled, Down } from "./dial.js";
import type { Endpoint } from "./endpoints.js";
import { undecided } from "./undecided.js";

/** SSH_OPEN_CONNECT_FAILED, in RFC 4254. */
const CONNECT_FAILED = 2;

/** One connection to a jump host, shared by all the hosts behind it, so that its MaxStartups counts only one. */
export class Bastion {
  readonly kind = "bastion";
  readonly #client: Client;
  readonly #name: string;
  /** In the order of asking. */
  readonly #waiting = new Set<Deadline>();

  constructor(client: Client, name: string) {
    this.#client = client;
    this.#name = name;
  }

  forward({ host, port }: Endpoint, timeoutMs: number): Promise<Dialled> {
    const cutOff = (why: string): Down => ({
      kind: "down",
      cause: "jump-host",
      message: `the bastion ${this.#name} could not connect to ${host} port ${port}: ${why}`,
    });
    return new Promise((resolve) => {
      const timer = deadline(timeoutMs, () => {
        this.#waiting.delete(timer);
        resolve(cutOff("Connection timed out"));
      });
      this.#waiting.add(timer);
      try {
        this.#client.forwardOut("127.0.0.1", 65535, host, port, (error, stream) => {
          const isLate = !this.#answered(timer);
          stream?.on("error", () => {});
          if (isLate) stream?.destroy();
          else if (!error) resolve({ kind: "open", stream });
          else
            resolve(
              (error as { reason?: unknown }).reason === CONNECT_FAILED && isNetworkError(error)
                ? cutOff(error.message.replace(/^.*failure: /, ""))
                : undecided(`the bastion did not forward: ${error.message}`),
            );
        });
      } catch (error) {
        this.#answered(timer);
        resolve(undecided(`the bastion did not forward: ${error}`));
      }
    });
  }

  close(): void {
    this.#client.end();
  }

  /** sshd resolves names one at a time, so a request has not really started while earlier ones are being answered. */
  #answered(timer: Deadline): boolean {
    const queue = [...this.#waiting];
    if (this.#waiting.has(timer)) for (const later of queue.slice(queue.indexOf(timer) + 1)) later.extend();
    timer.cancel();
    return this.#waiting.delete(timer);
  }
}

/** A bastion that has run out of open files says "connect failed" as well. */
function isNetworkError({ message }: Error): boolean {
  return /refused|timed out|No route|unreachable|not known|name resolution|No address/i.test(message);
}
