import { runEvidence, runFindings } from "../evidence/run-evidence.js";
import { isLocal } from "../evidence/survey/hosts.js";
import type { Survey } from "../evidence/survey/survey.js";
import { requireSurvey } from "../evidence/survey/survey.js";
import { Fold } from "../history/fleet/fold.js";
import type { Owed } from "../history/fleet/owed.js";
import { leadingElsewhere, notCaughtUp, owedIn } from "../history/fleet/owed.js";
import type { Series } from "../history/format/schema.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import { prepareInvocation } from "../launch/arguments/invocation.js";
import { narrow } from "../launch/narrow.js";
import { withPlaybooks } from "../launch/prepare.js";
import type { RunPlaybooks } from "../launch/start.js";
import type { Prepared } from "../launch/take-survey.js";
import { whatRan } from "../launch/what-ran.js";
import type { Evidence, Finding } from "../model/evidence.js";
import { onlyProblems, wasPassedOver, withProblems } from "../model/evidence.js";
import { failure, InputError, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isReached } from "../model/status.js";
import type { WhatRan } from "../model/what-ran.js";
import { differenceFrom, isSameJob, jobText } from "../model/what-ran.js";
import { machinesOf, waysOf } from "../probe/machines.js";
import { probeHosts } from "../probe/probe.js";
import type { Session } from "../system/session.js";
import { countAndNames, listed, namesOf } from "../util/words.js";
import type { JobContext } from "./mode.js";
import { withUpdates } from "./playing/updates.js";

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
      `No probe can tell whether ${countAndNames(unprovable)} is back, so the catch-up leaves that to the next run.`,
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
  const { run, ending } = await runPlaybooks(prepared);
  const findings = runFindings(session, run, ending);
  for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
    const answer = probed.get(name);
    // A host that the run did not come to is still owed.
    if (status === "untouched" && answer && !wasPassedOver({ reason }) && reason !== "interrupted")
      findings.set(name, { reason, ...answer });
  }
  const evidence = runEvidence(session, run, ending, findings);
  return { ...evidence, hosts: await withUpdates(session, prepared.invocation, run, evidence.hosts) };
}

/** What is owed now. Refuses another job's playbooks. */
function owedOf(series: Series, asked: WhatRan): Owed[] {
  if (series.job && !isSameJob(asked, series.job)) {
    throw new InputError(
      `This catch-up would play ${jobText(asked)}, but the job of the scope is ${jobText(series.job)}.`,
      "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a run with `accept_job: true` first.",
    );
  }
  return owedIn(new Fold(series, new Date()));
}

function noRunProblems({ scope, job }: Series): Problem[] {
  if (job) return [];
  const message = `The scope \`${scope}\` has no run that says what it ran, so this catch-up plays nobody.`;
  return [
    warning("not-caught-up", message, "Start a run with this `scope`, without `catch_up` and not in check mode."),
  ];
}

/** Repeats the runs that could not reach some hosts, on those of them that answer now. */
export async function catchUp(session: Session, job: JobContext): Promise<Evidence> {
  const { shard, scope = "" } = session.settings;
  const invocation = await prepareInvocation(session);
  if (invocation.playbooks.length === 0) throw new InputError("No playbook is given.", "Name the run's in `playbook`.");
  let ran: WhatRan = { ...(await whatRan(session, invocation)), limited: true, catch_up: "" };
  const nobody = (problems: Problem[]): Evidence => ({ ...onlyProblems(problems), ran, shard, allowsNoTarget: true });
  const atStart = job.history ?? (await job.readScope(scope));
  if ("problem" in atStart) return nobody([atStart.problem]);
  const owedAtStart = owedOf(atStart.series, ran);
  const playable = new Set(namesOf(owedAtStart.filter((host) => host.ran)));
  if (playable.size === 0)
    return nobody(
      owedAtStart.length > 0 ? notCaughtUp(owedAtStart, atStart.series.job) : noRunProblems(atStart.series),
    );

  return withPlaybooks(session, invocation, async (prepared, runPlaybooks) => {
    const survey = requireSurvey(prepared.survey);
    ran = { ...(await whatRan(session, invocation, survey)), limited: true, catch_up: "" };
    const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, playable);
    if (session.signal.aborted) return nobody(problems);
    // A run, or another catch-up, may have ended while the hosts were being probed.
    const now = awake.size > 0 ? await job.readScope(scope) : atStart;
    if ("problem" in now) return nobody([now.problem]);
    const owed = owedOf(now.series, ran);
    const unplayable = notCaughtUp(owed, now.series.job, ran);
    const answering = owed.filter((host) => host.ran && awake.has(host.name));
    const due = answering.filter((host) => !differenceFrom(host.ran as WhatRan, ran));
    if (due.length === 0) {
      const refusals = notCaughtUp(answering, now.series.job, ran).map(({ message, fix, hosts }) =>
        failure("bad-input", message, fix, { hosts }),
      );
      return nobody([...refusals, ...problems, ...unplayable]);
    }

    const [newest] = due as [Owed];
    const ways = waysOf(due.flatMap(({ name }) => survey.hosts.get(name) ?? []));
    const machines = await machinesOf(ways, {
      env: invocation.env,
      cwd: session.paths.directory,
      signal: session.signal,
    });
    const astray = leadingElsewhere(owed, machines, now.series, session.policy);
    problems.push(...astray.problems);
    // Hosts whose run had other plays for the controller wait for the next catch-up.
    const alike = due.filter((host) => host.ran?.without_controller === newest.ran?.without_controller);
    const names = new Set(namesOf(alike).filter((name) => !astray.names.has(name)));
    if (names.size === 0) return nobody([...problems, ...unplayable]);
    const own = narrow(survey, (name) => names.has(name), session, !newest.ran?.without_controller);
    const narrowed = { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey };
    const played = await play(session, narrowed, awake, runPlaybooks);
    const wasCancelled = session.signal.aborted || played.ansible.signal !== undefined;
    return {
      ...withProblems(played, [...problems, ...unplayable]),
      ran: { ...ran, catch_up: newest.debt.run, stopped: wasCancelled || undefined },
      hosts: played.hosts.map((host) => (isReached(host) ? { ...host, machine: machines.get(host.name) } : host)),
      shard,
      // Its inventory may be an old one, and it is judged only on the hosts that it played.
      roster: undefined,
      untargeted: undefined,
      unmatchedPlays: [],
      allowsNoTarget: true,
    };
  });
}
