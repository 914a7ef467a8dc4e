import { hostname } from "node:os";
import { withNamesakesApart } from "../evidence/combine/namesakes.js";
import { withoutRetried } from "../evidence/combine/retries.js";
import { combineRuns } from "../evidence/combine/runs.js";
import type { Played } from "../evidence/launched.js";
import { termProblems } from "../evidence/survey/terms.js";
import { splitPattern } from "../launch/arguments/limit.js";
import { commandName } from "../launch/watch/job-name.js";
import { isInFuture } from "../model/clock.js";
import { type Evidence, withProblems } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isTargeted } from "../model/status.js";
import { selectionText } from "../model/what-ran.js";
import type { Session } from "../system/session.js";
import { namesOf } from "../util/words.js";
import type { JobContext } from "./mode.js";
import { commandProblems, unfinishedProblems, unjudgedProblems, unrecordedProblems } from "./watching/problems.js";
import { type WatchedCommand, watchCommand } from "./watching/watched-command.js";

/** An old log that the command has printed is not its own run. Another machine's clock may differ a little. */
function isOld({ launch, run }: Played, commandStarted: Date): boolean {
  const started = new Date(launch.started * 1000);
  return run.known?.hello.controller === hostname() ? started < commandStarted : isInFuture(commandStarted, started);
}

/** The records in the output, of playbooks that ran where the command's environment did not reach. */
async function printedRuns(
  session: Session,
  { logs }: WatchedCommand,
  started: Date,
): Promise<{ played: Played[]; problems: Problem[] }> {
  const all = logs.map(({ records }) => records);
  if (all.every(({ isEmpty }) => isEmpty)) return { played: [], problems: [] };
  const { PrintedRecords, recordProblems } = await import("../readers/records/printed.js");
  const { replay } = await import("../readers/records/replay.js");
  PrintedRecords.pairAcross(all);
  const { runs, flaws } = replay(
    all.flatMap(({ accepted }) => accepted),
    session,
  );
  return {
    played: runs.filter((played) => !isOld(played, started)),
    problems: recordProblems("the output", [...all.flatMap((records) => records.flaws), ...flaws]),
  };
}

/** The terms of `pattern` that no inventory of the command has. */
function patternProblems({ settings }: Session, { played }: WatchedCommand, { roster }: Evidence): Problem[] {
  const terms = splitPattern(settings.pattern ?? "");
  const unknown = terms.filter((term) => played.every(({ run }) => run.known?.unknownTerms.has(term)));
  return roster && played.length > 0 ? termProblems("pattern", terms, new Set(unknown), roster) : [];
}

/** Runs a command, and takes the playbooks that it starts for those of one run. */
export async function watch(session: Session, job: JobContext): Promise<Evidence> {
  const { settings, paths, signal } = session;
  if (!settings.command)
    throw new InputError("No command is given.", "Give it in `command`. On the CLI it follows `--`.");
  const started = new Date();
  const watched = await watchCommand(session, job, settings.command);
  const printed = await printedRuns(session, watched, started);
  const runs = [...watched.runs, ...printed.played.map(({ run }) => run)];
  const series = job.history?.series;
  const named = withNamesakesApart(
    [...watched.played, ...printed.played],
    session,
    new Set(namesOf(series?.hosts ?? [])),
  );
  const parts = withoutRetried(named, paths.directory);
  const combined = combineRuns(parts);

  const unrecorded = [...printed.problems, ...unrecordedProblems(watched, runs)];
  const wasRefused = watched.runs.length < watched.played.length;
  const isCutShort =
    watched.ending.status.code !== 0 || wasRefused || unrecorded.length > 0 || runs.some(({ exit }) => !exit);
  const hasUnknownRest = isCutShort && !watched.isPlaybook;
  const evidence = withProblems(combined, [
    ...unfinishedProblems(watched),
    ...unrecorded,
    ...unjudgedProblems(watched, runs),
    ...(signal.aborted || wasRefused ? [] : commandProblems(watched, runs, unrecorded.length > 0)),
    ...(hasUnknownRest ? [] : patternProblems(session, watched, combined)),
  ]);
  evidence.ran = {
    playbooks: [],
    ...combined.ran,
    command: commandName(settings.command, session.secrets),
    // A script may take its tags from its environment. One that was cut short has not shown them all.
    configured: isCutShort ? undefined : selectionText(combined.ran ?? {}),
    limited: parts.some(({ hosts, ran }) => hosts.some(isTargeted) && ran?.limited),
    stopped: combined.ran?.stopped || hasUnknownRest || undefined,
  };
  if (!hasUnknownRest) return evidence;
  return (await import("./watching/cut-short.js")).asCutShort(evidence, session.policy, series);
}
