import type { Host, Report } from "../../model/report/report.js";
import { strongestDoubt, type TaskInfo } from "../../model/work.js";
import { ensure, mapValues, unique } from "../../util/collections.js";
import { idsIn, toRanges } from "../../util/ranges.js";
import type { HostWork } from "../work-recorder.js";
import { WorkRecorder } from "../work-recorder.js";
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

/** What a host's records say together of its work, given the one that decides its status. */
export function hostWork(worst: Host, played: readonly Host[], work: HostWork | undefined): Partial<Host> {
  const shown = played.filter((host) => host.work);
  // A run that broke off is worse than work left undone, which a waiver may cover.
  const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
  const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
  const answers = shown.map((host) => host.earlier_answer);
  const held = played.filter((host) => host.must_run);
  return {
    ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
    check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
    undone,
    doubt: strongestDoubt(played),
    may_fail: played.some((host) => host.may_fail) ? unique(played.flatMap((host) => host.may_fail ?? [])) : undefined,
    must_run: held.length > 0 ? unique(held.flatMap((host) => host.must_run ?? [])) : undefined,
    // Where a later report has the host too, its results are judged together with the earlier ones.
    earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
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
