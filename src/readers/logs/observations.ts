import { recapWord } from "../../evidence/reach/observations.js";
import type { Finding } from "../../model/evidence.js";
import { withLabel } from "../../model/host-name.js";
import type { Observation } from "../../model/observation.js";
import { indexBy } from "../../util/collections.js";
import { classify } from "../../verdict/classify.js";
import { statusOf } from "../../verdict/host-status.js";
import { NEVER_STARTED } from "./connection-errors.js";
import type { HostResults } from "./host-results.js";
import type { LoggedRun } from "./logged-run.js";
import type { NamedRow } from "./recap.js";
import { shortMessage } from "./text/messages.js";

/** Stands for the task's name where a failure must be reported and the log does not name the task. */
export const UNNAMED_TASK = { name: "(not named in the log)" };

const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;

export function observeOutage({ message, wasUp, worked }: NonNullable<HostResults["outage"]>): Observation {
  return { outage: { message, evidence: "log", wasConnected: wasUp || (worked && classify(message) === "dropped") } };
}

/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
export function observeHiddenError(results: HostResults | undefined): Observation {
  const detail = "the recap counts an error that the output does not show";
  return { contact: contactIf(results?.wasUp), unfinished: detail, noContact: { reason: "not-in-log", detail } };
}

function contactIf(isShown: boolean | undefined): Observation["contact"] {
  return isShown ? "log" : undefined;
}

/** `worked` says whether any task may have needed the host. */
function observeFailure(failure: HostResults["failure"], worked: boolean): Observation {
  if (!failure) return { contact: "log", failure: {} };
  const message = shortMessage(failure.message.split("\n"));
  const isSetup =
    (!failure.moduleRan || NEVER_STARTED.test(message)) &&
    ABOUT_SETUP.test(message) &&
    classify(message) === "remote-setup";
  const task = failure.task ? { name: failure.task } : worked ? undefined : UNNAMED_TASK;
  return { contact: contactIf(worked), failure: { message, task, isSetup } };
}

const IF_RESCUED = "If a `rescue` took over, give `exit_code`: a log shows `rescue` and `always` alike.";

/** Its only failures are includes that found no file, which the recap counts whether or not they were rescued. */
function mayBeRescued({ failures }: NamedRow, results: HostResults | undefined): boolean {
  return failures > 0 && failures === results?.failedIncludes;
}

/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function observeWithRow(
  row: NamedRow,
  results: HostResults | undefined,
  includes: number,
  abortedPlay?: number,
): Observation {
  if (results?.outage) return observeOutage(results.outage);
  if (results?.delegateWasDown && row.unreachable + row.failures > 0 && !results.failure?.isLast) {
    const unfinished = "Ansible dropped it when the connection to a delegate failed";
    return { contact: contactIf(results.worked), unfinished, noContact: { reason: "delegated" } };
  }
  // Ansible 1.x prints an unreachable host as it does a failed one.
  if (row.unreachable > 0 && !results?.cameBack)
    return observeOutage({ message: results?.failure?.message ?? "", wasUp: false, worked: false, mayBeReboot: false });
  // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
  const counted = row.ok + row.rescued + (results?.failure ? row.failures : 0);
  const worked = results?.worked || counted > (results?.bypasses ?? 0) + includes;
  const { failure } = results ?? {};
  if (failure && mayBeRescued(row, results))
    return observeFailure({ ...failure, message: `${failure.message}. ${IF_RESCUED}` }, worked);
  // A mask for 0 may stand for other digits too, so a failure that nothing is seen to forgive counts.
  if (row.failures > 0 || (row.isZeroMasked && failure && (failure.isLast || row.forgiven === 0)))
    return observeFailure(failure, worked);
  return {
    contact: contactIf(worked),
    unfinished: results && results.play === abortedPlay ? "another host's failure aborted the play" : undefined,
    noContact: { reason: results?.bypass?.why ?? (row.skipped > 0 || results ? "skipped" : "not-in-log") },
  };
}

function observeWithoutRow(results: HostResults, isAdHoc: boolean): Observation {
  if (results.outage) return observeOutage(results.outage);
  if (results.failure && (isAdHoc || results.failure.isLast)) return observeFailure(results.failure, results.worked);
  return {
    contact: contactIf(results.worked),
    unfinished: isAdHoc ? undefined : "the log has no recap for it",
    noContact: { reason: results.bypass?.why ?? (results.needsRow ? "interrupted" : "skipped") },
  };
}

const trouble = (row: NamedRow): number => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));

/** Further rows with one name are listed as "name (2)" and so on. The worst row keeps the name. */
export function numberedRows(rows: readonly NamedRow[]): [name: string, row: NamedRow][] {
  return [...indexBy(rows, (row) => [row.name])].flatMap(([name, namesakes]) =>
    namesakes
      .sort((a, b) => trouble(b) - trouble(a))
      .map((row, index): [string, NamedRow] => [index === 0 ? name : withLabel(name, index + 1), row]),
  );
}

/** What becomes of the hosts whose includes failed, if Ansible exited 0 all the same. */
export function findingsIfRescued({ rows = [], byHost, includes }: LoggedRun): [string, Finding][] {
  return numberedRows(rows)
    .filter(([name, row]) => mayBeRescued(row, byHost.get(name)))
    .map(([name, row]) => {
      const rescued = { ...row, failures: 0, rescued: row.rescued + row.failures };
      const finding = statusOf(observeWithRow(rescued, byHost.get(name), includes.get(name) ?? 0));
      return [name, { ...finding, recap: recapWord(row) }];
    });
}

/** Every target of one run. */
export function runFindings(run: LoggedRun, isAdHoc = false): Map<string, Finding> {
  const findings = new Map<string, Finding>();
  const rows = run.rows ?? [];
  const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
  for (const [name, row] of numberedRows(rows)) {
    // Task lines cannot be told apart between rows with one name, so they all go to the worst row.
    const finding = statusOf(observeWithRow(row, run.byHost.get(name), run.includes.get(row.name) ?? 0, abortedPlay));
    findings.set(name, { ...finding, recap: recapWord(row) });
  }
  for (const [name, results] of run.byHost) {
    const isForeign = results.isQuoted && run.rows !== undefined;
    if (results.isTarget && !isForeign && !findings.has(name))
      findings.set(name, statusOf(observeWithoutRow(results, isAdHoc)));
  }
  return findings;
}
