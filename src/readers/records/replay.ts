import type { Event } from "../../evidence/events.js";
import { asLaunched, launchedRun, type Played } from "../../evidence/launched.js";
import { runEvidence } from "../../evidence/run-evidence.js";
import { observedHostSchema } from "../../model/report/report.js";
import { whatRanSchema } from "../../model/report/what-ran-fields.js";
import { taskSchema } from "../../model/report/work-fields.js";
import { isHealthy } from "../../model/status.js";
import { taskTitle } from "../../model/work.js";
import { debug } from "../../system/debug.js";
import type { Session } from "../../system/session.js";
import { messageOf } from "../../util/words.js";
import type { PackedRecord, RecordDocument } from "./format.js";
import { unpack } from "./format.js";
import type { PrintedRecord, RecordFlaw } from "./printed.js";

/** Gives an event the fields that a record leaves out. */
function filledIn(event: Event, host = ""): Event {
  switch (event.event) {
    case "host": {
      const { network_os } = event as { network_os?: string };
      const route = network_os ? { transport: "", device: true, network_os, address: "", shell: null } : undefined;
      return { ...event, source: null, route };
    }
    case "play":
      return { ...event, name: event.written_name, pattern: "" };
    case "task":
    case "listed_task":
      return { ...event, name: taskTitle({ role: event.role ?? undefined, name: event.written_name }) };
    case "unmatched":
      return { ...event, play_tasks: event.play_tasks.map((task) => ({ ...task, name: task.written_name })) };
    case "outline":
      return { ...event, delegations: [], opening: [], rollout: null };
    case "fault":
      return { ...event, message: "The recorder met an error of its own" };
    case "opened":
    case "io":
      return { ...event, host, peer: event.peer ?? host };
    default:
      return host ? ({ ...event, host } as Event) : event;
  }
}

function* eventsOf({ timeline, steps, states, texts }: RecordDocument): Iterable<Event> {
  for (const entry of timeline) {
    if ("event" in entry) {
      yield filledIn(entry);
      continue;
    }
    const takers = entry.order.map((): string[] => []);
    for (const [host, gaps] of Object.entries(entry.hosts)) {
      let at = -1;
      for (const gap of gaps) {
        at += gap;
        (takers[at] as string[]).push(host);
      }
    }
    for (const [at, step] of entry.order.entries())
      for (const host of takers[at] as string[])
        for (const event of steps[step] as Event[]) yield filledIn(event, host);
  }
  for (const [host, values] of Object.entries(states)) {
    const text = <T>(part: number | T): string | T => (typeof part === "number" ? (texts[part] ?? "") : part);
    yield {
      event: "state",
      host,
      values: Array.isArray(values) ? values.map(([name, value]) => [text<string>(name), text(value)]) : values,
    };
  }
}

function replayed(packed: PackedRecord, session: Session): Played {
  const document = unpack(packed);
  const { launch } = document;
  const run = launchedRun(
    session,
    launch,
    document.survey.map((event) => filledIn(event)),
  );
  for (const event of eventsOf(document)) run.add(event);
  const { evidence } = asLaunched(session, { launch, run, evidence: runEvidence(session, run, run.ownEnding()) });
  const [started, ended] = [document.launch.started, run.exit?.time as number].map((time) =>
    new Date(time * 1000).toISOString(),
  );
  const machines = new Map(Object.entries(document.machines));
  // Success is never dated later than it happened, and trouble never earlier.
  const hosts = evidence.hosts.map((host) =>
    observedHostSchema.parse({
      ...host,
      observed: isHealthy(host) ? started : ended,
      machine: machines.get(host.name),
    }),
  );
  whatRanSchema.parse(evidence.ran);
  taskSchema.omit({ counts: true }).array().parse(evidence.tasks);
  return { launch, run, evidence: { ...evidence, hosts } };
}

/** Puts a record's events through the code that a live run's go through. One that no recorder can have written is a flaw. */
export function replay(records: readonly PrintedRecord[], session: Session): { runs: Played[]; flaws: RecordFlaw[] } {
  const flaws: RecordFlaw[] = [];
  const runs = records.flatMap((record) => {
    try {
      return replayed(record, session);
    } catch (error) {
      debug(`A record cannot be replayed: ${messageOf(error)}`);
      flaws.push({ line: record.start ?? 0, why: "is damaged" });
      return [];
    }
  });
  return { runs, flaws };
}
