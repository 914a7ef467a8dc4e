import { Semaphore } from "async-mutex";
import type { NonEmpty } from "../../util/collections.js";
import type { HostKey } from "./host-key.js";
import { Jumps, type SshProxy } from "./proxy.js";
import { type Scan, type Scanning, scan, type Target } from "./scan.js";

export type Job = Target & { host: string; proxy?: SshProxy };

/** Most of these may be dead hosts, waiting out their timeout. */
const MOST_AT_ONCE = 128;
/** Under the ten pending logins that a stock sshd allows. */
const MOST_FOR_ONE_SERVER = 8;

/** Waits for all, so that no ssh outlives a failure of another. */
export async function all(promises: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(promises);
  await Promise.all(promises);
}

/** sshd hangs up without a word when it is busy. */
function wasDropped({ failure }: Scan): boolean {
  return failure?.cause === "handshake" && /closed|reset/.test(failure.detail);
}

/** Runs the scans, with no more load on a bastion or a host than it will take. */
export class Scheduler {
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
  async #throughBastion(jobs: readonly Job[], jumps: Jumps): Promise<void> {
    for (const [index, first] of jobs.entries()) {
      const files = jumps.files();
      const result = await this.#fewSlots.runExclusive(() => scan(this.#scanning, first, files));
      const logins = jumps.loginsOf(files);
      if (result.failure && logins === "failed") {
        const failure = { ...result.failure, detail: `No login to the bastion: ${result.failure.detail}` };
        for (const { host } of jobs.slice(index)) this.#onScan(host, { failure });
        return;
      }
      this.#onScan(first.host, result);
      if (logins !== "untried") return all(jobs.slice(index + 1).map((job) => this.#scan(job, jumps)));
    }
  }

  async #scan(job: Job, jumps?: Jumps): Promise<void> {
    const attempt = (): Promise<Scan> => scan(this.#scanning, job, jumps?.files());
    const result = await this.#slots.runExclusive(attempt);
    this.#onScan(job.host, wasDropped(result) ? await this.#fewSlots.runExclusive(attempt) : result);
  }
}
