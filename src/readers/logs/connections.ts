import { detached } from "./text/lines.js";
import type { Remark } from "./text/remarks.js";

const MOST_ADDRESSES = 100_000;

/**
 * Which hosts of a run were played only through a local connection. At -vvv, Ansible prints each connection with its
 * address, and not with its host's name. So a result is matched with the connections of its task.
 */
export class Connections {
  /** The command made `local` the default. */
  isLocalByDefault = false;
  /** Each address, and whether all of its connections were local. */
  readonly #addresses = new Map<string, boolean>();
  /** Each host that has shown it, and whether all of its connections were local. */
  readonly #hosts = new Map<string, boolean>();
  /** Local addresses in tasks that had remote ones too. */
  readonly #amongRemote = new Set<string>();
  readonly #delegates = new Set<string>();
  readonly #localInTask = new Set<string>();
  readonly #remoteInTask = new Set<string>();
  /** Remote connections that no result has followed yet. The free strategy prints other banners in between. */
  #awaited = 0;
  #hasRemote = false;
  #isMixed = false;
  /** The task is a network module, which swapped its local connection for one to the device. */
  #reachesDevice = false;

  /** The local addresses that only an inventory can match with their hosts. */
  get unmatchedAddresses(): string[] {
    this.#endTask();
    return [...this.#amongRemote].filter(
      (address) => this.#addresses.get(address) && !this.#hosts.has(address) && !this.#delegates.has(address),
    );
  }

  isLocal(host: string): boolean {
    return this.#hosts.get(host) ?? this.isLocalByDefault;
  }

  startTask(): void {
    if (this.#addresses.size === 0) return;
    this.#endTask();
    this.#localInTask.clear();
    this.#remoteInTask.clear();
    this.#hasRemote = this.#awaited > 0;
    this.#reachesDevice = false;
  }

  note({ address, via, wasLocal: isSwapped }: Extract<Remark, { kind: "connection" }>): void {
    if (isSwapped) this.#reachesDevice = true;
    if (via === "unknown" && this.#localInTask.has(address)) return;
    const inTask = via === "local" ? this.#localInTask : this.#remoteInTask;
    if (inTask.has(address) || this.#addresses.size >= MOST_ADDRESSES) return;
    inTask.add(address);
    const wasLocal = this.#addresses.get(address);
    if (wasLocal === undefined) this.#addresses.set(detached(address), via === "local");
    else if (wasLocal && via !== "local") this.#addresses.set(address, false);
    if (via === "local") return;
    this.#awaited++;
    this.#hasRemote = true;
  }

  /** For a result that was not skipped. */
  noteResult(host: string, delegate: string | undefined): void {
    if (this.#addresses.size === 0) return;
    if (this.#awaited > 0) this.#awaited--;
    if (delegate !== undefined && this.#addresses.has(delegate)) this.#delegates.add(detached(delegate));
    if (delegate !== undefined || (!this.#hasRemote && this.#localInTask.size === 0)) return;
    if (this.#reachesDevice) {
      this.#hosts.set(host, false);
      return;
    }
    const isLocal = this.#addresses.get(host) ?? !this.#hasRemote;
    this.#isMixed ||= !isLocal && !this.#addresses.has(host);
    this.#hosts.set(host, isLocal && this.#hosts.get(host) !== false);
  }

  /** A module that ran with no word of a connection used a transport that prints none. */
  noteModule(host: string): void {
    if (this.#addresses.size > 0 && this.#localInTask.size === 0) this.#hosts.set(host, false);
  }

  #endTask(): void {
    if (this.#isMixed) for (const address of this.#localInTask) this.#amongRemote.add(detached(address));
    this.#isMixed = false;
  }
}
