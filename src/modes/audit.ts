import { shellWords } from "../config/shell-words.js";
import { type Evidence, found, NO_ANSIBLE, untouched } from "../model/evidence.js";
import { InputError, warning } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import { isDown, isTargeted } from "../model/status.js";
import { has, parseArguments } from "../sources/ansible/command/arguments.js";
import { prepare } from "../sources/ansible/prepare.js";
import { isController, isLocal, localHostProblems, toHosts } from "../sources/ansible/survey/hosts.js";
import { requireSurvey, type Survey } from "../sources/ansible/survey/survey.js";
import { findLogs, type LogSource, readLog, STANDARD_INPUT } from "../sources/logs/log-files.js";
import { logProblems } from "../sources/logs/log-problems.js";
import { keepWorst, type LogSummary } from "../sources/logs/log-summary.js";
import type { LogFinding } from "../sources/logs/observations.js";
import type { Session } from "../system/session.js";
import { delegateProblem } from "../verdict/host-problems.js";

const UNKNOWN_TARGETS = warning(
  "unknown-targets",
  "The number of targets is unknown: with no inventory, only the hosts that the log names are counted.",
  "Give `inventory`, with `pattern` or `limit` if the run had one, to find the hosts that it never got to.",
);

function sourcesOf({ settings, paths, interactive }: Session): LogSource[] {
  const sources = settings.logs ? findLogs(settings.logs, paths) : [];
  if (sources.length === 0)
    throw new InputError("No log was given.", "Name files or globs in `logs`. On the CLI, `-` is standard input.");
  if (interactive && sources.some(({ files }) => files.includes(STANDARD_INPUT)))
    throw new InputError("Standard input is a terminal.", "Pipe the log in, or name its file.");
  return sources;
}

/** Ansible is needed only to read an inventory. */
async function surveyOf(session: Session): Promise<Survey | undefined> {
  const { inventory, pattern, limit = "all", options = "" } = session.settings;
  const raw = parseArguments(shellWords("options", options), () => false).options;
  if (!inventory && !pattern && limit === "all" && !has(raw, "--inventory", "--limit")) return undefined;
  const survey = requireSurvey((await prepare(session, pattern ?? "all")).survey);
  if (survey.hosts.size > 0) return survey;
  throw new InputError(
    "The inventory, `pattern` and `limit` leave no target to hold the log against.",
    "Give the `inventory` that the run had, and check `pattern` and `limit`.",
  );
}

/** A failure on the controller is no gap in coverage, but must still fail the run, which it does by its task. */
function asLocal(finding: LogFinding): LogFinding {
  if (isDown(finding)) return finding;
  if (finding.status !== "failed") return found("local", "none");
  return { ...found("local", "none", finding.detail), task: finding.task ?? { name: "(not named in the log)" } };
}

/** Each host's worst status in any log, and the targets that are in none. */
function findingsOf(summaries: readonly LogSummary[], survey: Survey | undefined) {
  const findings = new Map<string, LogFinding>();
  const problems = new Map<string, Problem>();
  for (const [name, finding] of summaries.flatMap(({ hosts }) => [...hosts])) keepWorst(findings, name, finding);
  for (const name of survey?.hosts.keys() ?? []) if (!findings.has(name)) findings.set(name, untouched("not-in-log"));
  for (const [name, { finding, stoppedHosts }] of summaries.flatMap(({ delegates }) => [...delegates])) {
    if (findings.has(name)) keepWorst(findings, name, finding);
    else if (stoppedHosts || !problems.has(name)) problems.set(name, delegateProblem(name, finding, stoppedHosts));
  }
  // The run was made elsewhere, so this machine's own name means nothing.
  for (const [name, finding] of findings) {
    const described = survey?.hosts.get(name);
    if (described ? isLocal(described, "localhost") : isController(name, "localhost"))
      findings.set(name, asLocal(finding));
  }
  return { findings, problems: [...problems.values()] };
}

export async function audit(session: Session): Promise<Evidence> {
  const sources = sourcesOf(session);
  const survey = await surveyOf(session);
  const summaries: LogSummary[] = [];
  const flaws: Problem[] = [];
  for (const source of sources) {
    const { summary } = await readLog(source, session.signal);
    summaries.push(summary);
    flaws.push(...logProblems(source.name, summary));
  }
  const { findings, problems } = findingsOf(summaries, survey);
  // A host that the log shows was a target, even if `pattern` or `limit` leaves it out.
  const hosts = toHosts(findings, survey?.hosts ?? new Map(), session).map((host) => ({
    ...host,
    groups: survey?.roster.hosts.get(host.name) ?? host.groups,
  }));
  const emptyPlays = new Map(summaries.flatMap((summary) => [...summary.emptyPlays]));
  const error = summaries.map(({ flaws }) => (flaws.get("stopped") ?? flaws.get("no-recap"))?.detail).find(Boolean);
  const inventoryProblems = survey ? [...survey.problems, ...localHostProblems(hosts, "localhost")] : [UNKNOWN_TARGETS];
  return {
    hosts,
    roster: survey?.roster,
    ansible: { ...NO_ANSIBLE, exit_code: session.settings.exit_code ?? null },
    problems: [...flaws, ...problems, ...(hosts.length > 0 ? inventoryProblems : [])],
    fatalError: error ? { message: error } : undefined,
    unmatchedPlays: [...emptyPlays].map(([name, terms]) => ({ name, terms })),
    allowsNoTarget:
      hosts.length > 0 &&
      !hosts.some(isTargeted) &&
      emptyPlays.size === 0 &&
      !summaries.some((log) => log.hasSilentPlay) &&
      summaries.some((log) => log.playbookRuns > 0),
  };
}
