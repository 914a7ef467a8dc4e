import type { Host, Problem, Report } from "../../model/report.js";
import { shardName } from "../../model/shard.js";
import type { TaskInfo } from "../../model/work.js";

/** One of the reports to merge, cut down to what the merge needs. */
export interface Part
  extends Pick<Report, "mode" | "verdict" | "ansible" | "shard" | "inventory" | "ran" | "on_change" | "untargeted"> {
  started?: string;
  tasks?: TaskInfo[];
  name: string;
  hosts: Host[];
  problems: Problem[];
}

/** Whether the part itself tried the hosts of its inventory. */
export function connects({ mode }: Part): boolean {
  return mode === "run" || mode === "preflight";
}

export function labelOf({ name, shard }: Part): string {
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
