import { isController } from "../../evidence/survey/controller.js";
import { isLocal, localHostProblems, toHosts } from "../../evidence/survey/hosts.js";
import type { Survey } from "../../evidence/survey/survey.js";
import { withWork } from "../../evidence/work/work-recorder.js";
import type { Evidence, Finding } from "../../model/evidence.js";
import { found, NO_ANSIBLE, observedAt, untouched } from "../../model/evidence.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isDown, isTargeted } from "../../model/status.js";
import type { Session } from "../../system/session.js";
import { indexBy } from "../../util/collections.js";
import { delegateProblem } from "../../verdict/host-problems.js";
import { doubtOf, doubtProblems, keepMode, type RunMode } from "./check-runs.js";
import { localPlayOf, playedLocally } from "./local-play.js";
import { logProblems } from "./log-problems.js";
import { keepWorst, type LogSummary } from "./log-summary.js";
import { LoggedWork } from "./logged-work.js";
import { unmaskedNames } from "./masked-names.js";
import { UNNAMED_TASK } from "./observations.js";

const UNKNOWN_TARGETS = warning(
  "unknown-targets",
  "The number of targets is unknown: with no inventory, only the hosts that the log names are counted.",
  "Give `inventory`, with `pattern` or `limit` if the run had one, to find the hosts that it never got to.",
);

/** A failure on the controller is no gap in coverage. It keeps its `task`, which still fails the job. */
function asLocal(finding: Finding): Finding {
  if (isDown(finding)) return finding;
  if (finding.status !== "failed" && !finding.task) return found("local", "none");
  return { ...found("local", "none", finding.detail), task: finding.task ?? UNNAMED_TASK };
}

function notInLog(summaries: readonly LogSummary[]): Finding {
  const play = summaries.find(({ idlePlay }) => idlePlay !== undefined)?.idlePlay;
  if (play === undefined) return untouched("not-in-log");
  const detail = `The play \`${play}\` ran no task. If \`--tags\` left it out on purpose, set \`pattern\` to the hosts of the other plays.`;
  return untouched("not-in-log", detail);
}

/** Each host's worst status in any log, and the targets that are in none. */
function findingsOf(
  summaries: readonly LogSummary[],
  survey: Survey | undefined,
  exitCode: number | undefined,
  realName: (name: string) => string,
): { findings: Map<string, Finding>; problems: Problem[] } {
  const findings = new Map<string, Finding>();
  const problems = new Map<string, Problem>();
  // One exit code cannot speak for several runs.
  const exitedZero = exitCode === 0 && summaries.length === 1 && summaries[0]?.playbookRuns === 1;
  for (const { hosts, ifExitedZero } of summaries) {
    for (const [name, finding] of hosts)
      keepWorst(findings, realName(name), (exitedZero && ifExitedZero.get(name)) || finding);
  }
  const local = localPlayOf(summaries, survey);
  for (const name of local.names.map(realName)) {
    const finding = findings.get(name);
    if (finding) findings.set(name, playedLocally(finding));
  }
  const absent = notInLog(summaries);
  for (const name of survey?.hosts.keys() ?? []) if (!findings.has(name)) findings.set(name, absent);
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
  return { findings, problems: [...problems.values(), ...local.problems] };
}

/** A log that has been read to its end. */
export interface ReadLog {
  name: string;
  summary: LogSummary;
}

/** What some logs show, set against the inventory if there is one. */
export function logEvidence(
  logs: readonly ReadLog[],
  survey: Survey | undefined,
  session: Pick<Session, "settings" | "paths" | "scratch">,
): Evidence {
  const summaries = logs.map(({ summary }) => summary);
  const flaws = logs.flatMap(({ name, summary }) => logProblems(name, summary));
  const shown = new Set(summaries.flatMap(({ hosts }) => [...hosts.keys()]));
  const unmasked = unmaskedNames(shown, survey?.hosts.keys() ?? []);
  const realName = (name: string): string => unmasked.get(name) ?? name;
  const { findings, problems } = findingsOf(summaries, survey, session.settings.exit_code, realName);
  const work = new LoggedWork();
  for (const summary of summaries) work.addAll(summary.work, realName);
  const { tasks } = work;
  const modes = new Map<string, RunMode>();
  for (const summary of summaries) for (const [name, mode] of summary.modes) keepMode(modes, realName(name), mode);
  const isAllChecked = modes.size > 0 && [...modes.values()].every((mode) => mode === "check");
  const isCheck = session.settings.check_mode || isAllChecked;
  const shownIn = indexBy(summaries, (summary) => [...summary.hosts.keys()].map(realName));
  // A host that the log shows was a target, even if `pattern` or `limit` leaves it out.
  const hosts = withWork(toHosts(findings, survey?.hosts ?? new Map(), session), work, isCheck).map((host) => ({
    ...host,
    check_mode: isCheck || modes.get(host.name) === "check" || undefined,
    observed: observedAt(
      host,
      (shownIn.get(host.name) ?? summaries).map(({ dates }) => dates.of(host)),
    ),
    doubt: doubtOf(host, modes.get(host.name), tasks),
    groups: survey?.roster.hosts.get(host.name) ?? host.groups,
  }));
  const emptyPlays = new Map(summaries.flatMap((summary) => [...summary.emptyPlays]));
  const unmatched = new Map([...summaries.flatMap((summary) => [...summary.partlyMatchedPlays]), ...emptyPlays]);
  const error = summaries.map(({ flaws }) => (flaws.get("stopped") ?? flaws.get("no-recap"))?.detail).find(Boolean);
  const inventoryProblems = survey ? [...survey.problems, ...localHostProblems(hosts, "localhost")] : [UNKNOWN_TARGETS];
  return {
    hosts,
    kind: isCheck ? "check" : "play",
    tasks,
    roster: survey?.roster,
    ansible: { ...NO_ANSIBLE, exit_code: session.settings.exit_code ?? null, check_mode: isCheck || undefined },
    problems: [...flaws, ...problems, ...doubtProblems(hosts), ...(hosts.length > 0 ? inventoryProblems : [])],
    fatalError: error ? { message: error } : undefined,
    unmatchedPlays: [...unmatched].map(([name, terms]) => ({ name, terms })),
    allowsNoTarget:
      hosts.length > 0 &&
      !hosts.some(isTargeted) &&
      emptyPlays.size === 0 &&
      !summaries.some((log) => log.hasSilentPlay) &&
      summaries.some((log) => log.playbookRuns > 0),
  };
}
