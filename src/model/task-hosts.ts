import { eachId } from "../util/ranges.js";
import type { Host } from "./report/report.js";
import type { TaskResult } from "./task-results.js";

/** Some of a report's hosts, as one bit each: 200 tasks on 100,000 hosts would be too large as lists. */
export class HostSet {
  size = 0;
  readonly #hosts: readonly Host[];
  readonly #bits: Buffer;

  constructor(hosts: readonly Host[]) {
    this.#hosts = hosts;
    this.#bits = Buffer.alloc(Math.ceil(hosts.length / 8));
  }

  /** The same for sets with the same hosts. */
  get key(): string {
    return this.#bits.toString("base64");
  }

  has(index: number): boolean {
    return ((this.#bits[index >> 3] as number) & (1 << (index & 7))) !== 0;
  }

  add(index: number): void {
    if (this.has(index)) return;
    (this.#bits[index >> 3] as number) |= 1 << (index & 7);
    this.size += 1;
  }

  /** In the report's order. */
  names({ most = this.size, without }: { most?: number; without?: HostSet } = {}): string[] {
    const names: string[] = [];
    for (let index = 0; index < this.#hosts.length && names.length < most; index += 1)
      if (this.has(index) && !without?.has(index)) names.push((this.#hosts[index] as Host).name);
    return names;
  }
}

/** By a task's position, the hosts that name it in their ranges. A task with no such host has no entry. */
export function hostsByTask(
  hosts: readonly Host[],
  rangesOf: (host: Host) => (string | undefined)[],
): (HostSet | undefined)[] {
  const sets: HostSet[] = [];
  for (const [index, host] of hosts.entries()) {
    const add = (position: number): void => {
      sets[position] ??= new HostSet(hosts);
      sets[position].add(index);
    };
    for (const ranges of rangesOf(host)) eachId(ranges ?? "", add);
  }
  return sets;
}

/** The hosts on which each task had one of these results. */
export function hostsWith(hosts: readonly Host[], ...wanted: TaskResult[]): (HostSet | undefined)[] {
  return hostsByTask(hosts, ({ results }) => wanted.map((result) => results?.[result]));
}
