import type { Survey } from "../evidence/survey/survey.js";
import { readsInventory } from "../launch/arguments/arguments.js";
import type { Evidence } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import type { ReadLog } from "../readers/logs/log-evidence.js";
import { logEvidence } from "../readers/logs/log-evidence.js";
import { findLogs, type LogSource, readLog, STANDARD_INPUT } from "../readers/logs/log-files.js";
import { LogSummary } from "../readers/logs/log-summary.js";
import { PrintedRecords } from "../readers/records/printed.js";
import type { Session } from "../system/session.js";
import { namesOf } from "../util/words.js";

function sourcesOf({ settings, paths, interactive }: Session): LogSource[] {
  const sources = settings.logs ? findLogs(settings.logs, paths) : [];
  if (sources.length === 0)
    throw new InputError("No log was given.", "Name files or globs in `logs`. On the CLI, `-` is standard input.");
  if (interactive && sources.some(({ files }) => files.includes(STANDARD_INPUT)))
    throw new InputError("Standard input is a terminal.", "Pipe the log in, or name its file.");
  return sources;
}

async function surveyOf(session: Session): Promise<Survey | undefined> {
  if (!readsInventory(session.settings)) return undefined;
  const { prepare } = await import("../launch/prepare.js");
  const { requireSurvey } = await import("../evidence/survey/survey.js");
  const survey = requireSurvey((await prepare(session, session.settings.pattern ?? "all")).survey);
  if (survey.hosts.size > 0) return survey;
  throw new InputError(
    "The inventory, `pattern` and `limit` leave no target to hold the log against.",
    "Give the `inventory` that the run had, and check `pattern` and `limit`.",
  );
}

export async function audit(session: Session): Promise<Evidence> {
  const sources = sourcesOf(session);
  const survey = await surveyOf(session);
  const logs: ReadLog[] = [];
  for (const source of sources) {
    const summary = new LogSummary(session.settings.check_mode, session.settings.limit);
    await readLog(source, session.signal, summary);
    logs.push({ name: source.name, summary });
  }
  PrintedRecords.pairAcross(logs.map(({ summary }) => summary.records));
  // Playbooks that ran at once have mixed their lines. Where each has its record, nothing is missing.
  for (const { records, flaws } of logs.map(({ summary }) => summary))
    if (records.accepted.length > 0 && records.uncovered === 0)
      for (const flaw of ["short-recap", "no-start"] as const) flaws.delete(flaw);
  const text = logEvidence(logs, survey, session);
  if (logs.every(({ summary }) => summary.records.isEmpty)) return { ...text, withinLimit: namesOf(text.hosts) };
  return (await import("../readers/records/audit.js")).withRecords(text, logs, session);
}
