import { runEvidence, runFindings } from "../evidence/run-evidence.js";
import { requireSurvey } from "../evidence/survey/survey.js";
import { Fold } from "../history/fleet/fold.js";
import type { Owed } from "../history/fleet/owed.js";
import { leadingElsewhere, notCaughtUp, owedIn, withoutLostDebts } from "../history/fleet/owed.js";
import type { Series } from "../history/format/schema.js";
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
import type { Session } from "../system/session.js";
import { namesOf } from "../util/words.js";
import { awakeAmong } from "./catching-up/awake.js";
import { lostHosts } from "./catching-up/lost-hosts.js";
import type { JobContext } from "./mode.js";
import { withUpdates } from "./playing/updates.js";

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
  const found = { answered: [] as string[], lost: new Map<string, string>() };
  const nobody = (problems: Problem[]): Evidence => ({
    ...onlyProblems(problems),
    ran,
    shard,
    catchUp: found,
    allowsNoTarget: true,
  });
  const atStart = job.history ?? (await job.readScope(scope));
  if ("problem" in atStart) return nobody([atStart.problem]);
  const owedAtStart = owedOf(atStart.series, ran);
  if (owedAtStart.length === 0) return nobody(noRunProblems(atStart.series));

  return withPlaybooks(session, invocation, async (prepared, runPlaybooks) => {
    const survey = requireSurvey(prepared.survey);
    ran = { ...(await whatRan(session, invocation, survey)), limited: true, catch_up: "" };
    const left = lostHosts(session, ran.commit, owedAtStart, atStart.series, survey.roster);
    found.lost = left.lost;
    const playable = new Set(namesOf(owedAtStart.filter((host) => host.ran)));
    const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, playable);
    problems.push(...left.problems);
    if (session.signal.aborted) return nobody(problems);
    // A run, or another catch-up, may have ended while the hosts were being probed.
    const now = awake.size > 0 ? await job.readScope(scope) : atStart;
    if ("problem" in now) return nobody([now.problem]);
    const owed = owedOf(withoutLostDebts(now.series, left.lost), ran);
    const unplayable = notCaughtUp(owed, now.series.job, ran);
    const answering = owed.filter((host) => host.ran && awake.has(host.name));
    const due = answering.filter((host) => !differenceFrom(host.ran as WhatRan, ran));
    const ofOtherCommit = (host: Owed): boolean => differenceFrom(host.ran as WhatRan, ran)?.commit !== undefined;
    found.answered = namesOf(answering);
    if (due.length === 0) {
      const ofThisCommit = answering.filter((host) => !ofOtherCommit(host));
      const refusals = notCaughtUp(ofThisCommit, now.series.job, ran).map(({ message, fix, hosts }) =>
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
    const elsewhere = leadingElsewhere(owed, machines, now.series, session.policy);
    problems.push(...elsewhere.problems);
    found.answered = found.answered.filter((name) => !elsewhere.names.has(name));
    // Hosts whose run had other plays for the controller wait for the next catch-up.
    const alike = due.filter((host) => host.ran?.without_controller === newest.ran?.without_controller);
    const names = new Set(namesOf(alike).filter((name) => !elsewhere.names.has(name)));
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
      catchUp: found,
      // Its inventory may be an old one, and it is judged only on the hosts that it played.
      roster: undefined,
      untargeted: undefined,
      unmatchedPlays: [],
      allowsNoTarget: true,
    };
  });
}
