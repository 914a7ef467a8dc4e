import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { indexBy } from "../util/collections.js";

/** Every child gets a unique value of this variable, by which its descendants are known even once orphaned. */
export const MARKER_VARIABLE = "ROLLCALL_PROCESS";

/** The runner allows 7.5 s after its first signal, and the report has to be written within them too. */
const GRACE_MS = 2500;

interface Entry {
  pid: number;
  parent: number;
  /** With the id, this tells a process from a later one that took the id over. */
  born: string;
}

export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function living(): Entry[] | undefined {
  if (!readProc("self/stat")) return undefined;
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const stat = readProc(`${name}/stat`);
      const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return stat && state !== "Z" ? [{ pid: Number(name), parent: Number(parent), born: rest[17] ?? "" }] : [];
    });
}

/**
 * A child and everything that it started. A process group will not do: from ansible-core 2.18
 * each worker leads a session of its own.
 */
export class ProcessTree {
  readonly #pid: number;
  readonly #marker: string;
  readonly #sudo: boolean;
  readonly #known = new Map<number, string>();

  constructor({ pid, marker, sudo }: { pid: number; marker: string; sudo: boolean }) {
    this.#pid = pid;
    this.#marker = `${MARKER_VARIABLE}=${marker}`;
    this.#sudo = sudo && process.getuid?.() !== 0;
  }

  /** Interrupts the child and those `others` of the tree, so that Ansible can end its record, then kills whatever is left. */
  async stop(others: readonly number[] = []): Promise<void> {
    const deadline = Date.now() + GRACE_MS;
    const alive = (): number[] => this.#members().filter((pid) => pid === this.#pid || others.includes(pid));
    if (alive().length > 0) this.#send("SIGINT", alive());
    while (alive().length > 0 && Date.now() < deadline) await sleep(50);
    // A process can fork between the listing and the signal.
    for (let round = 0, left = this.#members(); round < 5 && left.length > 0; round += 1, left = this.#members()) {
      this.#send("SIGKILL", left);
      await sleep(20);
    }
  }

  #members(): number[] {
    const all = living();
    if (!all) return [this.#pid, -this.#pid].filter(exists);
    const marked = this.#marked(all);
    const children = indexBy(all, (entry) => [entry.parent]);
    const members = new Set(all.filter(({ pid, born }) => marked.has(pid) || this.#known.get(pid) === born));
    for (const member of members) {
      this.#known.set(member.pid, member.born);
      for (const child of children.get(member.pid) ?? []) members.add(child);
    }
    return [...members].map(({ pid }) => pid);
  }

  #marked(all: Entry[]): Set<number> {
    const pids = all.map(({ pid }) => pid);
    if (!this.#sudo) return new Set(pids.filter((pid) => readProc(`${pid}/environ`).includes(this.#marker)));
    const files = pids.map((pid) => `/proc/${pid}/environ`);
    const { stdout } = spawnSync("sudo", ["-n", "grep", "-lsF", this.#marker, ...files], { encoding: "utf8" });
    return new Set(stdout?.match(/\d+/g)?.map(Number));
  }

  #send(signal: NodeJS.Signals, pids: number[]): void {
    if (this.#sudo) {
      spawnSync("sudo", ["-n", "sh", "-c", `kill -${signal.slice(3)} "$@"`, "sh", ...pids.map(String)]);
      return;
    }
    for (const pid of pids) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has ended by itself.
      }
    }
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
