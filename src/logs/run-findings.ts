import { classify } from "../core/classify.js";
import { indexBy } from "../core/collections.js";
import { caused, down, type Finding, found, untouched } from "../core/evidence.js";
import type { Host } from "../core/report.js";
import { summaryOf } from "./messages.js";
import { type NamedRow, recapWord } from "./recap.js";
import type { Run, Tally } from "./run.js";

export type LogFinding = Finding & Pick<Host, "recap">;

/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never got to it. */
const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;
const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;

export function outageFinding({ message, wasUp, worked }: NonNullable<Tally["outage"]>): Finding {
  return down(message, "log", wasUp || (worked && classify(message) === "dropped"));
}

/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
export function doubtfulFinding(tally: Tally | undefined): Finding {
  const detail = "the recap counts an error that the output does not show";
  return tally?.wasUp ? found("incomplete", "log", detail) : untouched("not-in-log", detail);
}

function failureFinding(failure: Tally["failure"]): Finding {
  if (!failure) return found("failed", "log");
  const message = summaryOf(failure.message.split("\n"));
  const task = failure.task ? { name: failure.task } : undefined;
  const isSetup = (!failure.moduleRan || NEVER_STARTED.test(message)) && ABOUT_SETUP.test(message);
  if (isSetup && classify(message) === "remote-setup")
    return { ...caused("failed", "log", "remote-setup", message), task };
  return { ...found("failed", "log", message || undefined), task };
}

/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function findingWithRow(row: NamedRow, tally: Tally | undefined, includes: number, abortedPlay?: number): Finding {
  if (tally?.outage) return outageFinding(tally.outage);
  if (tally?.delegateWasDown && row.unreachable + row.failures > 0 && !tally.failure?.isLast) {
    return tally.worked
      ? found("incomplete", "log", "Ansible dropped it when the connection to a delegate failed")
      : untouched("delegated");
  }
  // Ansible 1.x prints an unreachable host as it does a failed one.
  if (row.unreachable > 0 && !tally?.cameBack) return down(tally?.failure?.message ?? "", "log", false);
  if (row.failures > 0) return failureFinding(tally?.failure);
  // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
  if (!tally?.worked && row.ok + row.rescued <= (tally?.detours ?? 0) + includes)
    return untouched(tally?.detour?.why ?? (row.skipped > 0 || tally ? "skipped" : "not-in-log"));
  if (tally && tally.play === abortedPlay) return found("incomplete", "log", "another host's failure aborted the play");
  return found("ok", "log");
}

function findingWithoutRow(tally: Tally, isAdHoc: boolean): Finding {
  if (tally.outage) return outageFinding(tally.outage);
  if (tally.failure && (isAdHoc || tally.failure.isLast)) return failureFinding(tally.failure);
  if (!tally.worked) return untouched(tally.detour?.why ?? (tally.needsRow ? "interrupted" : "skipped"));
  return isAdHoc ? found("ok", "log") : found("incomplete", "log", "the log has no recap for it");
}

const trouble = (row: NamedRow): number => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));

/** Every target of one run. Further rows with one name are listed as "name (2)" and so on. */
export function runFindings(run: Run, isAdHoc = false): Map<string, LogFinding> {
  const findings = new Map<string, LogFinding>();
  const rows = run.rows ?? [];
  const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
  for (const [name, namesakes] of indexBy(rows, (row) => [row.name])) {
    // The task lines cannot be shared out among namesakes, so they go to the row that most needs explaining.
    for (const [index, row] of namesakes.sort((a, b) => trouble(b) - trouble(a)).entries()) {
      const tally = index === 0 ? run.tallies.get(name) : undefined;
      const finding = findingWithRow(row, tally, run.includes.get(name) ?? 0, abortedPlay);
      findings.set(index === 0 ? name : `${name} (${index + 1})`, { ...finding, recap: recapWord(row) });
    }
  }
  for (const [name, tally] of run.tallies) {
    const isForeign = tally.isQuoted && run.rows !== undefined;
    if (tally.isTarget && !isForeign && !findings.has(name)) findings.set(name, findingWithoutRow(tally, isAdHoc));
  }
  return findings;
}
