import { isInFuture } from "../model/clock.js";
import type { Evidence } from "../model/evidence.js";
import { withProblems } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isTargeted } from "../model/status.js";
import { selectionText } from "../model/what-ran.js";
import { splitPattern } from "../sources/ansible/command/limit.js";
import { joinRuns } from "../sources/ansible/join-runs.js";
import { type LaunchedPlaybooks, termProblems } from "../sources/ansible/launched.js";
import { withMachines } from "../sources/ansible/machines.js";
import type { Played } from "../sources/ansible/namesakes.js";
import { withNamesakesApart } from "../sources/ansible/namesakes.js";
import { withBastions } from "../sources/probe/bastions.js";
import { PrintedRecords, recordProblems } from "../sources/records/printed.js";
import type { WatchedCommand } from "../sources/watch/command.js";
import { watchCommand } from "../sources/watch/command.js";
import { commandName } from "../sources/watch/job-name.js";
import {
  commandProblems,
  unfinishedProblems,
  unjudgedProblems,
  unrecordedProblems,
  withoutUnknownRest,
} from "../sources/watch/problems.js";
import type { Session } from "../system/session.js";

/** The records in the output, of playbooks that ran where the command's environment did not reach. */
async function printedRuns(
  session: Session,
  { logs }: WatchedCommand,
  started: Date,
): Promise<{ runs: Played[]; problems: Problem[] }> {
  const all = logs.map(({ records }) => records);
  if (all.every(({ isEmpty }) => isEmpty)) return { runs: [], problems: [] };
  PrintedRecords.pairAcross(all);
  const { replay } = await import("../sources/records/replay.js");
  const { runs, flaws } = replay(
    all.flatMap(({ accepted }) => accepted),
    session,
  );
  return {
    // An old log that the command has printed is not its own run.
    runs: runs.filter(({ run }) => !isInFuture(started, new Date(run.launch.started * 1000))),
    problems: recordProblems("the output", [...all.flatMap((records) => records.flaws), ...flaws]),
  };
}

async function liveEvidence(
  session: Session,
  run: LaunchedPlaybooks,
  { stderr, unknownSecrets }: WatchedCommand,
): Promise<Evidence> {
  const evidence = run.evidence({ stderr: run.exit?.code ? stderr : "", unknownSecrets });
  const tools = { env: session.env };
  const located = await withMachines(session, tools, evidence.hosts, run.record.contacts.ways());
  return { ...evidence, hosts: await withBastions(session, tools, located, run.record.hosts.values()) };
}

/** Runs a command, and takes the playbooks that it starts for those of one run. */
export async function watch(session: Session): Promise<Evidence> {
  const { command, pattern = "" } = session.settings;
  if (!command) throw new InputError("No command is given.", "Give it in `command`. On the CLI it follows `--`.");
  const started = new Date();
  const watched = await watchCommand(session, command);
  const printed = await printedRuns(session, watched, started);
  const runs = [...watched.runs, ...printed.runs.map(({ run }) => run)];
  const live = await Promise.all(
    watched.runs.map(async (run) => ({ run, evidence: await liveEvidence(session, run, watched) })),
  );
  const parts = withNamesakesApart([...live, ...printed.runs]);
  const joined = joinRuns(parts);
  const unrecorded = [...printed.problems, ...unrecordedProblems(watched, runs)];
  const terms = splitPattern(pattern);
  const unknownTerms = new Set(
    terms.filter((term) => watched.runs.length > 0 && watched.runs.every((run) => run.unknownTerms.has(term))),
  );
  const isCutShort = watched.ending.code !== 0 || unrecorded.length > 0 || runs.some(({ exit }) => !exit);
  const evidence = withProblems(joined, [
    ...unfinishedProblems(watched),
    ...unrecorded,
    ...unjudgedProblems(watched, runs),
    ...(session.signal.aborted ? [] : commandProblems(watched, runs, unrecorded.length > 0)),
    ...(joined.roster ? termProblems("pattern", terms, unknownTerms, joined.roster) : []),
  ]);
  const targeting = parts.filter(({ hosts }) => hosts.some(isTargeted));
  evidence.ran = {
    playbooks: [],
    ...joined.ran,
    command: commandName(command, session.secrets),
    // A script may take its tags from its environment. One that was cut short has not shown them all.
    configured: isCutShort ? undefined : selectionText(joined.ran ?? {}),
    limited: targeting.some(({ ran }) => ran?.limited),
    stopped: joined.ran?.stopped || (isCutShort && !watched.isPlaybook) || undefined,
  };
  return isCutShort && !watched.isPlaybook ? withoutUnknownRest(evidence, session.policy) : evidence;
}
