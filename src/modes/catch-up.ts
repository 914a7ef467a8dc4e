import type { Owed } from "../history/fleet/owed.js";
import { owedIn } from "../history/fleet/owed.js";
import type { Series } from "../history/format/series.js";
import type { Evidence, Finding } from "../model/evidence.js";
import { onlyProblems, withProblems } from "../model/evidence.js";
import { InputError, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isReached } from "../model/status.js";
import type { Invocation } from "../sources/ansible/command/invocation.js";
import { prepareInvocation } from "../sources/ansible/command/invocation.js";
import { type RunPlaybooks, withPlaybooks } from "../sources/ansible/prepare.js";
import { runEvidence, runFindings } from "../sources/ansible/run-evidence.js";
import { isLocal } from "../sources/ansible/survey/hosts.js";
import { narrow } from "../sources/ansible/survey/narrow.js";
import type { Prepared, Survey } from "../sources/ansible/survey/survey.js";
import { requireSurvey } from "../sources/ansible/survey/survey.js";
import { whatRan } from "../sources/ansible/what-ran.js";
import { probeHosts } from "../sources/probe/probe.js";
import type { Session } from "../system/session.js";
import { countAndNames, listed, namesOf } from "../util/words.js";
import type { JobContext } from "./mode.js";

/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
async function awakeAmong(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  owed: ReadonlySet<string>,
): Promise<{ awake: Map<string, Finding>; problems: Problem[] }> {
  const hosts = [...survey.hosts.values()].filter(
    (host) => owed.has(host.name) && !isLocal(host, survey.hello.controller),
  );
  // A later playbook may load once an earlier one has run.
  const [first = ""] = invocation.playbooks;
  if (survey.unloadable.includes(first))
    throw new InputError(
      `The playbook ${first} does not load, so no host can be caught up.`,
      "Fix it. `ansible-playbook --syntax-check` says what is wrong.",
    );
  const findings = await probeHosts(session, invocation, survey, hosts);
  const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
  const inNoPlay = survey.withinLimit.filter((name) => owed.has(name) && !survey.hosts.has(name));
  const problems = [
    warning(
      "not-caught-up",
      `No probe can tell whether ${countAndNames(unprovable)} is back, so the catch-up leaves that to the next full run.`,
      "To play them sooner, run the playbook with them as `limit`.",
      { hosts: namesOf(unprovable) },
    ),
    warning(
      "not-caught-up",
      `The catch-up did not probe ${listed(inNoPlay)}, which no play is known to have before the run.`,
      "If a play finds its hosts at run time, name them in `pattern`. Otherwise check their groups.",
      { hosts: inNoPlay },
    ),
  ];
  return {
    awake: new Map([...findings].filter(([, finding]) => isReached(finding))),
    problems: problems.filter((problem) => problem.hosts.length > 0),
  };
}

async function play(
  session: Session,
  prepared: Prepared,
  probed: ReadonlyMap<string, Finding>,
  runPlaybooks: RunPlaybooks,
): Promise<Evidence> {
  const run = await runPlaybooks(prepared);
  const findings = runFindings(session, prepared.survey, run);
  for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
    const answer = probed.get(name);
    if (status === "untouched" && answer) findings.set(name, { reason, ...answer });
  }
  return runEvidence(session, prepared, run, findings);
}

/** Plays the hosts that the newest full run could not reach, as far as they answer now. */
export async function catchUp(session: Session, job: JobContext): Promise<Evidence> {
  const { shard, scope = "" } = session.settings;
  const invocation = await prepareInvocation(session);
  if (invocation.playbooks.length === 0)
    throw new InputError("No playbook is given.", "Name the full run's in `playbook`.");
  const asked = { ...(await whatRan(session, invocation)), limited: true };
  const readOwed = async (known?: { series: Series }): Promise<Owed> => {
    const reading = known ?? (await job.readScope?.(scope));
    if (reading && "series" in reading) return owedIn(reading.series, asked);
    return { fullRun: "", hosts: new Set(), problems: reading ? [reading.problem] : [] };
  };
  const nobody = ({ fullRun, hosts, problems }: Owed): Evidence => ({
    ...onlyProblems(problems),
    ran: { ...asked, catch_up: fullRun },
    stillOwed: [...hosts],
    shard,
    allowsNoTarget: true,
  });
  const atStart = await readOwed(job.history);
  if (atStart.hosts.size === 0) return nobody(atStart);

  return withPlaybooks(session, invocation, async (prepared, runPlaybooks) => {
    const survey = requireSurvey(prepared.survey);
    const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, atStart.hosts);
    // A full run, or another catch-up, may have ended while the hosts were being probed.
    const owed = awake.size > 0 && !session.signal.aborted ? await readOwed() : atStart;
    const isDue = (name: string): boolean => awake.has(name) && owed.hosts.has(name);
    if (session.signal.aborted || ![...awake.keys()].some(isDue)) return withProblems(nobody(owed), problems);

    const own = narrow(survey, isDue, session);
    const evidence = await play(
      session,
      { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey },
      awake,
      runPlaybooks,
    );
    return {
      ...withProblems(evidence, problems),
      ran: { ...asked, catch_up: owed.fullRun },
      stillOwed: [...owed.hosts].filter((name) => !awake.has(name)),
      shard,
      // A catch-up is judged only on the hosts that it played. The rest is for the full run.
      roster: undefined,
      untargeted: undefined,
      unmatchedPlays: [],
      allowsNoTarget: true,
    };
  });
}
