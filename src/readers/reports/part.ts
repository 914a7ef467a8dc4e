import { countReach } from "../../model/coverage.js";
import type { Host, Problem, Report } from "../../model/report/report.js";
import { shardName } from "../../model/shard.js";
import type { TaskInfo } from "../../model/work.js";

/** One job that was no merge itself. */
export type Leaf = NonNullable<Report["parts"]>[number];

/** One of the reports to merge, cut down to what the merge needs. */
export interface Part
  extends Pick<
    Report,
    "mode" | "kind" | "verdict" | "ansible" | "shard" | "inventory" | "ran" | "on_change" | "untargeted" | "parts"
  > {
  tasks?: TaskInfo[];
  name: string;
  hosts: Host[];
  problems: Problem[];
}

/** The jobs behind a report. Judging these makes a merge in steps the same as a merge at once. */
export function leavesOf(part: Part): Leaf[] {
  const { name, mode, kind, shard, ran, inventory, ansible, hosts } = part;
  const { digest, targets_digest } = inventory ?? {};
  return (
    part.parts ?? [
      { name, mode, shard, kind, ran, digest, targets_digest, exit_code: ansible.exit_code, ...countReach(hosts) },
    ]
  );
}

/** Whether the job itself tried the hosts of its inventory. */
export function connects({ mode }: Leaf): boolean {
  return mode === "run" || mode === "watch" || mode === "preflight";
}

export function labelOf({ name, shard }: Pick<Leaf, "name" | "shard">): string {
  return shard ? `shard ${shardName(shard)} (${name})` : name;
}

/** Short names for some paths: each without the folders, and the ending, that they all share. */
export function distinctNames(paths: readonly string[]): string[] {
  const split = paths.map((path) => path.replace(/\.json$/, "").split("/"));
  const allShare = (index: number): boolean =>
    split.every((steps) => steps.length > 1 && steps.at(index) === split[0]?.at(index));
  while (split.length > 0 && allShare(0)) for (const steps of split) steps.shift();
  while (split.length > 0 && allShare(-1)) for (const steps of split) steps.pop();
  return split.map((steps) => steps.join("/"));
}
