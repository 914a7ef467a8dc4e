import type { HostWork } from "../../evidence/work/work-recorder.js";
import { WorkRecorder } from "../../evidence/work/work-recorder.js";
import type { Host, Report } from "../../model/report/report.js";
import type { TaskInfo } from "../../model/work.js";
import { ensure, mapValues, unique } from "../../util/collections.js";
import { idsIn, toRanges } from "../../util/ranges.js";
import type { Part } from "./part.js";

/** A host's work, with its tasks at their new positions. `known` spares hosts with the same results the work. */
function renumbered(host: Host, positions: readonly number[], known: Map<string, string>): Host {
  const moved = (ranges: string): string =>
    ensure(known, ranges, () => toRanges([...idsIn(ranges)].map((position) => positions[position] as number)));
  return {
    ...host,
    results: host.results && Object.fromEntries(mapValues(Object.entries(host.results), moved)),
    errors: host.errors?.map((one) => ({ ...one, task: positions[one.task] as number })),
    undone: host.undone?.map((one) => ({ ...one, task: positions[one.task ?? -1] })),
  };
}

/** The parts, with their tasks in one list, and the work of each host that several of them played. */
export function mergeWork(parts: readonly Part[]): { parts: Part[]; tasks?: TaskInfo[]; work: Map<string, HostWork> } {
  const recorder = new WorkRecorder();
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { hosts } of parts) for (const { name } of hosts) (seen.has(name) ? repeated : seen).add(name);
  const all = parts.map((part) => {
    const toAdd = part.hosts.filter(({ name }) => repeated.has(name));
    const positions = recorder.addRun(
      part.tasks ?? [],
      toAdd.map((host) => [host.name, host]),
    );
    if (positions.every((position, own) => position === own)) return part;
    const known = new Map<string, string>();
    return { ...part, hosts: part.hosts.map((host) => renumbered(host, positions, known)) };
  });
  return {
    parts: all,
    tasks: parts.some(({ tasks }) => tasks) ? recorder.tasks : undefined,
    work: recorder.byHost(),
  };
}

/** A merge with no `on_change` of its own must not forgive what its parts were told to object to. */
export function strictestOnChange(parts: readonly Part[]): Report["on_change"] {
  return (["fail", "warn", "allow"] as const).find((level) => parts.some(({ on_change }) => on_change === level));
}

/** Shards each count their own hosts. The counts of other parts may overlap, and cannot be added. */
export function untargetedIn(parts: readonly Part[]): number | undefined {
  const runs = parts.filter(({ untargeted }) => untargeted !== undefined);
  if (runs.length > 1 && unique(runs.map(({ shard }) => shard?.total ?? {})).length > 1) return undefined;
  const byShard = new Map(runs.map(({ shard, untargeted = 0 }) => [shard?.index, untargeted]));
  return runs.length > 0 ? [...byShard.values()].reduce((sum, own) => sum + own) : undefined;
}
