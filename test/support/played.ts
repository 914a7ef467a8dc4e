import { WorkRecorder, withWork } from "../../src/evidence/work/work-recorder.js";
import { type Evidence, NO_ANSIBLE } from "../../src/model/evidence.js";
import type { Policy } from "../../src/model/policy.js";
import type { Host, Report } from "../../src/model/report/report.js";
import type { TaskResult } from "../../src/model/task-results.js";
import type { TaskInfo } from "../../src/model/work.js";
import { hosts, reportOf } from "./evidence.js";

export const RAN: TaskResult[] = ["ran"];
export const CHANGED: TaskResult[] = ["ran", "changed"];

interface Options {
  isCheck?: boolean;
  policy?: Partial<Policy>;
  evidence?: Partial<Evidence>;
  task?: Partial<TaskInfo>;
}

/** The report of a run in which each task, by its name, had these results on the hosts that were there. */
export function played(
  fleet: Host[],
  tasks: Record<string, (name: string, index: number) => TaskResult[]>,
  { isCheck = false, policy, evidence, task }: Options = {},
): Report {
  const recorder = new WorkRecorder();
  for (const [name, resultsOn] of Object.entries(tasks)) {
    const info: TaskInfo = { name, kind: "task", check_mode: isCheck || undefined, ...task };
    for (const [index, host] of fleet.entries()) {
      if (host.status !== "unreachable" && host.status !== "missing")
        recorder.add(host.name, info, { results: resultsOn(host.name, index) });
    }
  }
  const ansible = { ...NO_ANSIBLE, check_mode: isCheck || undefined };
  return reportOf({ hosts: withWork(fleet, recorder, isCheck), tasks: recorder.tasks, ansible, ...evidence }, policy);
}

/** 1,000 hosts and 200 tasks, no two of which change the same hosts. */
export function largeRun(): Report {
  const tasks = Array.from({ length: 200 }, (_, number) => [
    `Task ${number}`,
    (_name: string, index: number) => (index % (number + 2) === number % 2 ? RAN : CHANGED),
  ]);
  return played(hosts(1000, "web.prod.eu-west.example.test-", "ok"), Object.fromEntries(tasks));
}
