import type { OutputName } from "../config/outputs.js";
import { plain } from "../evidence/ansible-errors.js";
import { shownCoverage } from "../model/coverage.js";
import type { Report } from "../model/report/report.js";
import { isGap } from "../model/status.js";
import { hasChanged } from "../model/work.js";
import { headline } from "../outputs/view/headline.js";
import { shownProblems } from "../outputs/view/shown-problems.js";
import { oneLine } from "../outputs/view/text.js";
import { changedCount, convergedCount } from "../outputs/view/work-counts.js";
import type { Tail } from "../system/tail.js";
import { count, namesOf, shortened } from "../util/words.js";

/** Linux refuses an environment variable of over 131,071 bytes, and `env:` is how outputs are safely used. */
export const MOST_OUTPUT_BYTES = 120_000;
const CUT_NOTICE = "[Rollcall: the start of the output is cut; the step's log has all of it.]\n";
/** Together they keep `message` within the 3,000 characters of a block of chat. */
const MOST_PROBLEMS = 8;
const LONGEST_LINE = 300;

export interface Outputs {
  values: Record<OutputName, string>;
  /** The outputs that had to be cut. */
  cut: OutputName[];
}

function fittingNames(names: string[]): string[] {
  let bytes = 2;
  return names.filter((name) => {
    bytes += Buffer.byteLength(JSON.stringify(name)) + 1;
    return bytes <= MOST_OUTPUT_BYTES;
  });
}

/** The headline and the first problems, one a line, without the hosts' own error text. */
function shortMessage(report: Report): string {
  const problems = shownProblems(report);
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, message }) => shortened(`${severity}: ${oneLine(message)}`, LONGEST_LINE));
  const rest = problems.length - lines.length;
  return [headline(report), ...lines, ...(rest > 0 ? [`... and ${count(rest, "more problem")}.`] : [])].join("\n");
}

function fittingEnd(text: string): string {
  const end = Buffer.from(text).subarray(-MOST_OUTPUT_BYTES).toString();
  return end.slice(end.indexOf("\n") + 1) || end;
}

export function outputsOf(report: Report, log: Tail, files: { report?: string; retry?: string }): Outputs {
  const unreached = namesOf(report.hosts.filter(isGap));
  const fitting = fittingNames(unreached);
  const changed = namesOf(report.hosts.filter(hasChanged));
  const fittingChanged = fittingNames(changed);
  const text = plain(log.text).replaceAll("\0", "");
  const isLogCut = log.isCut || Buffer.byteLength(text) > MOST_OUTPUT_BYTES;
  return {
    values: {
      verdict: report.verdict,
      exit_code: String(report.ansible.exit_code ?? ""),
      targeted: String(report.counts.targeted),
      reached: String(report.counts.reached),
      coverage: shownCoverage(report.counts),
      unreachable: String(report.counts.unreachable),
      failed: String(report.counts.failed),
      changed: String(changedCount(report) ?? ""),
      converged: String(convergedCount(report) ?? ""),
      patched: String(report.counts.patched ?? ""),
      changed_hosts: JSON.stringify(fittingChanged),
      message: shortMessage(report),
      unreached_hosts: JSON.stringify(fitting),
      retry_limit: files.retry ? `@${files.retry}` : "",
      owed_commit: report.history?.owed_commit ?? "",
      report: files.report ?? "",
      output: isLogCut ? CUT_NOTICE + fittingEnd(text) : text,
    },
    cut: [
      ...(fitting.length < unreached.length ? ["unreached_hosts" as const] : []),
      ...(fittingChanged.length < changed.length ? ["changed_hosts" as const] : []),
      ...(isLogCut ? ["output" as const] : []),
    ],
  };
}
