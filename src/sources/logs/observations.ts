import { indexBy } from "../../model/collections.js";
import { caused, down, type Finding, found, untouched } from "../../model/evidence.js";
import type { Host } from "../../model/report.js";
import { classify } from "../../verdict/classify.js";
import type { HostResults, LoggedRun } from "./logged-run.js";
import { type NamedRow, recapWord } from "./recap.js";
import { shortMessage } from "./text/messages.js";

export type LogFinding = Finding & Pick<Host, "recap">;

/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never got to it. */
const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;
const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;

export function outageFinding({ message, wasUp, worked }: NonNullable<HostResults["outage"]>): Finding {
  return down(message, "log", wasUp || (worked && classify(message) === "dropped"));
}

/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
export function doubtfulFinding(results: HostResults | undefined): Finding {
  const detail = "the recap counts an error that the output does not show";
  return results?.wasUp ? found("incomplete", "log", detail) : untouched("not-in-log", detail);
}

function failureFinding(failure: HostResults["failure"]): Finding {
  if (!failure) return found("failed", "log");
  const message = shortMessage(failure.message.split("\n"));
  const task = failure.task ? { name: failure.task } : undefined;
  const isSetup = (!failure.moduleRan || NEVER_STARTED.test(message)) && ABOUT_SETUP.test(message);
  if (isSetup && classify(message) === "remote-setup")
    return { ...caused("failed", "log", "remote-setup", message), task };
  return { ...found("failed", "log", message || undefined), task };
}

/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function findingWithRow(
  row: NamedRow,
  results: HostResults | undefined,
  includes: number,
  abortedPlay?: number,
): Finding {
  if (results?.outage) return outageFinding(results.outage);
  if (results?.delegateWasDown && row.unreachable + row.failures > 0 && !results.failure?.isLast) {
    return results.worked
      ? found("incomplete", "log", "Ansible dropped it when the connection to a delegate failed")
      : untouched("delegated");
  }
  // Ansible 1.x prints an unreachable host as it does a failed one.
  if (row.unreachable > 0 && !results?.cameBack) return down(results?.failure?.message ?? "", "log", false);
  if (row.failures > 0) return failureFinding(results?.failure);
  // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
  if (!results?.worked && row.ok + row.rescued <= (results?.detours ?? 0) + includes)
    return untouched(results?.detour?.why ?? (row.skipped > 0 || results ? "skipped" : "not-in-log"));
  if (results && results.play === abortedPlay)
    return found("incomplete", "log", "another host's failure aborted the play");
  return found("ok", "log");
}

function findingWithoutRow(results: HostResults, isAdHoc: boolean): Finding {
  if (results.outage) return outageFinding(results.outage);
  if (results.failure && (isAdHoc || results.failure.isLast)) return failureFinding(results.failure);
  if (!results.worked) return untouched(results.detour?.why ?? (results.needsRow ? "interrupted" : "skipped"));
  return isAdHoc ? found("ok", "log") : found("incomplete", "log", "the log has no recap for it");
}

const trouble = (row: NamedRow): number => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));

/** Every target of one run. Further rows with one name are listed as "name (2)" and so on. */
export function runFindings(run: LoggedRun, isAdHoc = false): Map<string, LogFinding> {
  const findings = new Map<string, LogFinding>();
  const rows = run.rows ?? [];
  const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
  for (const [name, namesakes] of indexBy(rows, (row) => [row.name])) {
    // The task lines cannot be shared out among namesakes, so they go to the row that most needs explaining.
    for (const [index, row] of namesakes.sort((a, b) => trouble(b) - trouble(a)).entries()) {
      const results = index === 0 ? run.byHost.get(name) : undefined;
      const finding = findingWithRow(row, results, run.includes.get(name) ?? 0, abortedPlay);
      findings.set(index === 0 ? name : `${name} (${index + 1})`, { ...finding, recap: recapWord(row) });
    }
  }
  for (const [name, results] of run.byHost) {
    const isForeign = results.isQuoted && run.rows !== undefined;
    if (results.isTarget && !isForeign && !findings.has(name)) findings.set(name, findingWithoutRow(results, isAdHoc));
  }
  return findings;
}
