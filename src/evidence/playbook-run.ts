import type { Finding } from "../model/evidence.js";
import type { ExitStatus } from "../system/child.js";
import type { Session } from "../system/session.js";
import type { Counters, Event, LaunchFacts } from "./events.js";
import { PULL } from "./reach/io-outcome.js";
import { RunRecord } from "./run-record.js";
import { type FailedSurvey, readSurvey, type Survey } from "./survey/survey.js";
import { RunWork } from "./work/run-work.js";

/** How a command ended. */
export interface Ending {
  status: ExitStatus;
  /** Its end, which may hold the error that Ansible stopped on. */
  stderr: string;
  /** Why a secret that Ansible knew may not be known here. */
  unknownSecrets?: string;
  /** What the output says, where the plugin recorded nothing. */
  log?: { findings(): Map<string, Finding>; recap?: ReadonlyMap<string, Pick<Counters, "failures" | "unreachable">> };
}

/** Under ansible-pull, the local connection is the one that reaches the host. */
function asOnHost(event: Event): Event {
  if (event.event === "host") return { ...event, local: false, runs_locally: false };
  if ((event.event === "opened" || event.event === "io") && event.transport === "local")
    return { ...event, transport: PULL, ...(event.event === "io" && { ran_locally: false }) };
  return event;
}

/** The survey of an ansible-playbook that Rollcall did not start. */
export function surveyOf({ pull }: LaunchFacts, events: Event[]): Survey | FailedSurvey {
  return readSurvey(pull ? events.map(asOnHost) : events);
}

/** What an ansible-playbook was started for. */
export interface Plan {
  launch: Pick<LaunchFacts, "playbooks" | "check" | "start_at_task"> & { pull?: boolean };
  /** As the report shows it. */
  command: string[];
  /** Of its own targets. */
  survey: Survey | FailedSurvey;
  /** Of the targets of all shards together. */
  whole?: Survey;
}

/** One ansible-playbook. Its events come live, or from a printed record. */
export class PlaybookRun {
  readonly plan: Plan;
  readonly known?: Survey;
  readonly record: RunRecord;
  readonly work: RunWork;
  exit?: { code: number; time: number };

  constructor({ paths }: Pick<Session, "paths">, plan: Plan) {
    this.plan = plan;
    this.known = "failure" in plan.survey ? undefined : plan.survey;
    this.record = new RunRecord(this.known?.hosts.values() ?? [], this.known?.plays ?? []);
    this.work = new RunWork(paths);
  }

  add(given: Event): void {
    const event = this.plan.launch.pull ? asOnHost(given) : given;
    if (event.event === "exit") this.exit = event;
    this.record.add(event);
    this.work.add(event);
  }

  /** For a playbook that was only a part of its command. */
  ownEnding({ stderr = "", unknownSecrets }: Partial<Ending> = {}): Ending {
    const code = this.exit?.code ?? null;
    return { status: { code, signal: null }, stderr: code ? stderr : "", unknownSecrets };
  }
}
