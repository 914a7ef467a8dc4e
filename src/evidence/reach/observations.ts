import type { Paths } from "../../config/paths.js";
import type { Reason } from "../../model/causes.js";
import type { Finding } from "../../model/evidence.js";
import type { Observation } from "../../model/observation.js";
import type { Host } from "../../model/report/report.js";
import { withoutRolePath } from "../../model/work.js";
import { indexBy } from "../../util/collections.js";
import type { Counters, Task } from "../events.js";
import type { Batch, RunRecord } from "../run-record.js";
import { isLocal } from "../survey/hosts.js";
import type { Contact } from "./contacts.js";

/** The most useful to the reader first. */
const NO_CONTACT_REASONS: Reason[] = [
  "local-connection",
  "redirected",
  "delegated",
  "failed-early",
  "own-connection",
  "hidden-result",
  "controller-tasks",
  "skipped",
];

/** Why a host was not played to the end. */
interface EarlyEnd {
  why: string;
  neverStarted?: boolean;
  wasAborted?: boolean;
}

function heldBackBy(end: EarlyEnd | undefined): Observation["heldBack"] {
  return end?.neverStarted ? "never-started" : end?.wasAborted ? "interrupted" : undefined;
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
function earlyEnds(record: RunRecord, succeeded: boolean): Map<string, EarlyEnd> {
  const reasons = new Map<string, EarlyEnd>();
  const note = (hosts: Iterable<string>, earlyEnd: EarlyEnd): void => {
    for (const host of hosts) if (!reasons.has(host)) reasons.set(host, earlyEnd);
  };
  note(record.departed, { why: "it left the inventory, or its group, when the play refreshed the inventory" });
  const subject = record.unshown.has("dropped") ? "Ansible may have" : "Ansible";
  const batchesOf = indexBy(record.batches, (batch) => [batch.play]);
  for (const play of record.plays.values()) {
    const batches = batchesOf.get(play.id) ?? [];
    for (const batch of batches) {
      const dropped = `${subject} left it out of the play \`${play.name}\` after an earlier failure, which may be another host's and rescued`;
      note(batch.dropped, { why: dropped, neverStarted: true });
      if (!batch.closed) note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
      // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
      const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
      note(stopped, { why: `another host's failure aborted the play \`${play.name}\``, wasAborted: true });
    }
    const started = new Set(batches.flatMap((batch) => batch.hosts));
    const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
    note(
      (play.hosts ?? []).filter((host) => !started.has(host)),
      { why, neverStarted: true },
    );
  }
  if (!succeeded) note(record.dropped, { why: `${subject} dropped it after another host's failure` });
  return reasons;
}

export function taskOf(task: Task | undefined, paths: Paths): Finding["task"] {
  return task && { name: withoutRolePath(task.name), place: paths.place(task.path) };
}

/** What the connections to a host showed, whatever became of its tasks. */
export function observeConnection({ outage, setup, reached }: Contact, paths: Paths): Observation {
  return {
    contact: reached,
    outage: outage && { cause: outage.classified?.cause, ...outage, wasConnected: reached !== undefined },
    setupFailure: setup && { ...setup, task: taskOf(setup.task, paths) },
  };
}

function whyNoContact(name: string, record: RunRecord, earlyEnd: EarlyEnd | undefined): Observation["noContact"] {
  const { bypasses } = record.contacts.of(name);
  if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed) return { reason: "interrupted" };
  const reason = NO_CONTACT_REASONS.find((known) => bypasses.has(known));
  if (!earlyEnd || reason === "local-connection") return { reason: reason ?? "no-task" };
  if (earlyEnd.neverStarted) return { reason: "never-started", detail: earlyEnd.why };
  const wasItsOwnFault = reason === "failed-early" || record.stats?.get(name)?.unreachable;
  return reason && wasItsOwnFault ? { reason } : { reason: "interrupted", detail: earlyEnd.why };
}

/** Whether a task failed on the host, and nothing ignored or rescued that. */
export function hasFailed(name: string, { contacts, stats, batches }: RunRecord): boolean {
  const { failure, failedIncludes } = contacts.of(name);
  const rescued = failure?.task?.rescued_in.length ? failedIncludes : 0;
  return (stats?.get(name)?.failures ?? 0) > rescued || (!batches.at(-1)?.closed && failure?.stands === true);
}

/** What the events showed of every target of a playbook run. */
export function observeTargets(
  record: RunRecord,
  succeeded: boolean,
  controller: string,
  paths: Paths,
): Map<string, Observation> {
  record.contacts.settleRedirections();
  const endedEarly = earlyEnds(record, succeeded);
  const observe = (name: string): Observation => {
    const contact = record.contacts.of(name);
    const counters = record.stats?.get(name);
    const description = record.hosts.get(name);
    const { message, task, isSetup } = contact.failure ?? {};
    return {
      ...observeConnection(contact, paths),
      contact: contact.reached ?? (record.waits.hasSession(name) ? "connection" : undefined),
      isLocal: description && isLocal(description, controller, contact),
      failure: hasFailed(name, record) ? { message, isSetup, task: taskOf(task, paths) } : undefined,
      unfinished: counters?.unreachable
        ? "Ansible dropped it when a connection for one of its tasks failed"
        : endedEarly.get(name)?.why,
      heldBack: counters?.unreachable ? undefined : heldBackBy(endedEarly.get(name)),
      noContact: whyNoContact(name, record, endedEarly.get(name)),
    };
  };
  const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
  return new Map([...targets].map((name) => [name, observe(name)]));
}

export function recapWord(row: Pick<Counters, "failures" | "unreachable"> | undefined): Host["recap"] {
  if (!row) return "absent";
  if (row.unreachable > 0) return "unreachable";
  return row.failures > 0 ? "failed" : "ok";
}
