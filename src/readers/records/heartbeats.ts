import { combineRuns } from "../../evidence/combine/runs.js";
import { NO_COUNTS, WorkRecorder } from "../../evidence/work/work-recorder.js";
import { found } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { newestState } from "../../model/state.js";
import { isHealthy } from "../../model/status.js";
import { strongestDoubt, type TaskInfo } from "../../model/work.js";
import type { Session } from "../../system/session.js";
import type { PrintedRecord } from "./printed.js";
import { replay } from "./replay.js";

/** Gives the nodes what their records show of their work. A record can only take from what the log says. */
export function withPullRecords(
  nodes: readonly Host[],
  records: ReadonlyMap<string, PrintedRecord>,
  session: Session,
): { hosts: Host[]; tasks: TaskInfo[] } {
  const recorder = new WorkRecorder();
  const hosts = nodes.map((node): Host => {
    const record = records.get(node.name);
    if (!record) return node;
    const {
      hosts: played,
      tasks = [],
      ansible,
    } = combineRuns(replay([record], session).runs.map(({ evidence }) => evidence));
    if (played.length === 0) return { ...node, ...found("missing", "none", "the record of the last pull is damaged") };
    // Whatever names the playbook has for it, a pull plays one machine.
    recorder.addRun(
      tasks,
      played.map((host) => [node.name, host]),
    );
    const trouble = played.find((host) => !isHealthy(host) && host.status !== "untouched");
    const failed = (trouble || ansible.exit_code) && {
      ...found("failed", "heartbeat", trouble?.detail ?? `Ansible exited ${ansible.exit_code}.`),
      task: trouble?.task,
    };
    return {
      ...node,
      ...(ansible.check_mode && found("answered", "heartbeat")),
      ...(failed || {}),
      ...newestState(played),
      work: NO_COUNTS,
      check_mode: ansible.check_mode,
      doubt: strongestDoubt([node, ...played]),
    };
  });
  const work = recorder.byHost();
  return { hosts: hosts.map((host) => ({ ...host, ...work.get(host.name) })), tasks: recorder.tasks };
}
