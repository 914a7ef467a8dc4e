import type { Paths } from "../../../config/paths.js";
import type { Reason } from "../../../model/causes.js";
import { indexBy } from "../../../model/collections.js";
import { caused, down, type Finding, found, untouched } from "../../../model/evidence.js";
import { isLocal } from "../survey/hosts.js";
import type { Contact } from "./contacts.js";
import type { Task } from "./events.js";
import type { Batch, RunRecord } from "./run-record.js";

/** The most telling first. */
const DETOURS: Reason[] = ["local-connection", "delegated", "failed-early", "controller-tasks", "skipped"];

interface Shortcoming {
  why: string;
  neverStarted?: boolean;
}

function wasAborted(batch: Batch, { stats }: RunRecord): boolean {
  // The recap counts a failure only if nothing rescued it.
  const stoppedOthers = (host: string): boolean => {
    const counters = stats?.get(host);
    return !counters || counters.failures + counters.unreachable > 0;
  };
  return batch.aborted || [...batch.fatalFailures].some(stoppedOthers);
}

/** For each target that was not played to its end, the first reason why. */
function shortcomings(record: RunRecord, succeeded: boolean): Map<string, Shortcoming> {
  const reasons = new Map<string, Shortcoming>();
  const note = (hosts: Iterable<string>, shortcoming: Shortcoming): void => {
    for (const host of hosts) if (!reasons.has(host)) reasons.set(host, shortcoming);
  };
  const batchesOf = indexBy(record.batches, (batch) => [batch.play]);
  for (const play of record.plays.values()) {
    const batches = batchesOf.get(play.id) ?? [];
    for (const batch of batches) {
      if (!batch.closed) note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
      // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
      const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
      note(stopped, { why: `another host's failure aborted the play \`${play.name}\`` });
    }
    const started = new Set(batches.flatMap((batch) => batch.hosts));
    const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
    note(
      (play.hosts ?? []).filter((host) => !started.has(host)),
      { why, neverStarted: true },
    );
  }
  return reasons;
}

function taskOf(task: Task | undefined, paths: Paths): Finding["task"] {
  return task && { name: task.name, place: paths.place(task.path) };
}

/** The status that the connection alone settles, if it does. */
export function connectionFinding({ outage, setup, reached }: Contact, paths: Paths): Finding | undefined {
  if (outage) return down(outage.message, outage.evidence, reached !== undefined);
  return (
    setup && { ...caused("failed", setup.evidence, "remote-setup", setup.message), task: taskOf(setup.task, paths) }
  );
}

function whyUntouched(name: string, record: RunRecord, shortcoming: Shortcoming | undefined): Finding {
  const { detours } = record.contacts.of(name);
  if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed) return untouched("interrupted");
  const detour = DETOURS.find((reason) => detours.has(reason));
  if (detour && !(shortcoming?.neverStarted && detour !== "local-connection")) return untouched(detour);
  return shortcoming?.neverStarted ? untouched("never-started", shortcoming.why) : untouched("no-task");
}

/** The status of every target of a playbook run. */
export function findingsOf(
  record: RunRecord,
  succeeded: boolean,
  controller: string,
  paths: Paths,
): Map<string, Finding> {
  const shortOf = shortcomings(record, succeeded);
  const finished = record.batches.at(-1)?.closed ?? false;
  const findingOf = (name: string): Finding => {
    const contact = record.contacts.of(name);
    const counters = record.stats?.get(name);
    const hasFailed = (counters?.failures ?? 0) > 0 || (!finished && contact.failure?.stands);
    const failure = hasFailed ? contact.failure : undefined;
    const failed = failure && { task: taskOf(failure.task, paths), detail: failure.message || undefined };
    const description = record.hosts.get(name);
    if (description && !contact.reached && !contact.outage && isLocal(description, controller, contact)) {
      return { ...found("local", "none"), ...failed };
    }
    const byConnection = connectionFinding(contact, paths);
    if (byConnection) return byConnection;
    if (!contact.reached)
      return { ...(failure ? untouched("failed-early") : whyUntouched(name, record, shortOf.get(name))), ...failed };
    if (failure?.isSetup) return { ...caused("failed", contact.reached, "remote-setup", failure.message), ...failed };
    if (hasFailed) return { ...found("failed", contact.reached), ...failed };
    if (counters?.unreachable)
      return found("incomplete", contact.reached, "Ansible dropped it when a connection for one of its tasks failed");
    const shortcoming = shortOf.get(name);
    return shortcoming ? found("incomplete", contact.reached, shortcoming.why) : found("ok", contact.reached);
  };
  const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
  return new Map([...targets].map((name) => [name, findingOf(name)]));
}
