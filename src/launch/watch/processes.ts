import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readProc } from "../../system/process-tree.js";

/** The command line of one of Ansible's own programs. plugin/rollcall_recorder/start/launch.py has the same. */
const ANSIBLE_PROGRAM =
  /^[^\0]*python[\d.]*\0(?:-\w+\0)*(?:[^\0]*\/)?ansible(?:(?:-|\0|\.cli\.)(playbook|inventory|console|pull))?\0/;
/** Ansible takes any prefix that fits only one option, as Python's argparse does. */
const RUNS_NO_PLAY = /\0(?:--(?:sy|list-|he|vers)|-h\0)/;
/** Python takes longer than this to load Ansible. */
const POLL_MS = 200;
/** For a process that the command has left behind, and that may be about to become Ansible. */
const LAST_LOOK_MS = 250;

/**
 * Finds each ansible-playbook that a command starts, whether or not it comes to load the plugin. One that has a
 * mistake in its arguments does not, and a script can hide both its output and its exit code. It needs /proc.
 */
export class PlaybookProcesses {
  readonly found = new Set<number>();
  /** The command's living processes that are not Ansible, or not yet. */
  readonly #own = new Set<number>();
  readonly #inAnsible = new Set<number>();
  #seen = new Set<number>();
  /** It is in the environment of the command, and not in that of Ansible's tasks. */
  #variable = "";
  #timer?: NodeJS.Timeout;

  expect(jobFile: string): void {
    this.#variable = `ROLLCALL_JOB=${jobFile}\0`;
  }

  start(command: number): void {
    this.#own.add(command);
    if (readProc("self/stat")) this.#timer = setInterval(() => this.#look(), POLL_MS);
  }

  async stop(): Promise<void> {
    if (!this.#timer) return;
    this.#look();
    if (this.#own.size > 0) await sleep(LAST_LOOK_MS);
    this.#look();
    clearInterval(this.#timer);
  }

  #look(): void {
    const living = new Set(
      readdirSync("/proc")
        .map(Number)
        .filter(Boolean)
        .sort((a, b) => a - b),
    );
    for (const pid of living) {
      if (!this.#seen.has(pid) && !this.#own.has(pid)) this.#place(pid);
      if (this.#own.has(pid)) this.#inspect(pid);
    }
    for (const some of [this.#own, this.#inAnsible]) for (const pid of some) if (!living.has(pid)) some.delete(pid);
    this.#seen = living;
  }

  #place(pid: number): void {
    const parent = Number(/^PPid:\s*(\d+)/m.exec(readProc(`${pid}/status`))?.[1]);
    // Its parent may have become Ansible since the last look.
    if (this.#own.has(parent)) this.#inspect(parent);
    if (this.#inAnsible.has(parent)) this.#inAnsible.add(pid);
    else if (this.#own.has(parent) || readProc(`${pid}/environ`).includes(this.#variable)) this.#own.add(pid);
  }

  #inspect(pid: number): void {
    const line = readProc(`${pid}/cmdline`);
    const [isAnsible, program] = ANSIBLE_PROGRAM.exec(line) ?? [];
    if (!isAnsible || program === "pull") return;
    this.#own.delete(pid);
    this.#inAnsible.add(pid);
    const environment = readProc(`${pid}/environ`);
    // A Rollcall that the command has started answers for its own playbooks.
    const isAnothers = environment.includes("ROLLCALL_JOB=") && !environment.includes(this.#variable);
    if (program === "playbook" && !RUNS_NO_PLAY.test(line) && !isAnothers) this.found.add(pid);
  }
}
