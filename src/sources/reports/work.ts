import type { Host, Report } from "../../model/report/report.js";
import type { TaskInfo } from "../../model/work.js";
import { unique } from "../../util/collections.js";
import type { HostWork } from "../work-recorder.js";
import { WorkRecorder } from "../work-recorder.js";
import type { Part } from "./part.js";

/** The parts, with their tasks in one list and each host's work added up over all the parts that played it. */
export function mergeWork(parts: readonly Part[]): { parts: Part[]; tasks?: TaskInfo[]; work: Map<string, HostWork> } {
  const recorder = new WorkRecorder();
  const renumbered = parts.map((part) => {
    const positions = recorder.addRun(
      part.tasks ?? [],
      part.hosts.map((host) => [host.name, host]),
    );
    const hosts = part.hosts.map((host) =>
      host.undone ? { ...host, undone: host.undone.map((one) => ({ ...one, task: positions[one.task ?? -1] })) } : host,
    );
    return { ...part, hosts };
  });
  return {
    parts: renumbered,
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
    doubt: played.find((host) => host.doubt)?.doubt,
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
