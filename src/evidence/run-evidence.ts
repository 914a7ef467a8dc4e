import { type Evidence, type Finding, found, untouched } from "../model/evidence.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { isTargeted } from "../model/status.js";
import type { Session } from "../system/session.js";
import { mapValues } from "../util/collections.js";
import { countAndNames, listed, namesOf } from "../util/words.js";
import { caused, statusOf } from "../verdict/host-status.js";
import { lastError, vaultRefusal } from "./ansible-errors.js";
import type { HostDescription } from "./events.js";
import type { Ending, PlaybookRun } from "./playbook-run.js";
import { delegateProblems, observeDelegates } from "./reach/delegates.js";
import { hasFailed, observeTargets, recapWord } from "./reach/observations.js";
import type { RunRecord } from "./run-record.js";
import { matchPlays } from "./selection/plays.js";
import { selectionProblems } from "./selection/selection.js";
import { leftOutByTags } from "./selection/tags.js";
import { withStates } from "./state.js";
import { duplicateProblems, isLocal, localHostProblems, toHosts } from "./survey/hosts.js";
import { type FailedSurvey, NOT_LOADED, type Survey } from "./survey/survey.js";
import { withWork } from "./work/work-recorder.js";

const INTERRUPTED = 99;

/** The last resort: what the output says, set against the targets that were known beforehand. */
function findingsFromLog({ record }: PlaybookRun, { log, status }: Ending, controller: string): Map<string, Finding> {
  const silent =
    log?.recap || status.code !== 0
      ? untouched(log?.recap ? "not-in-log" : "never-started")
      : found("missing", "none", "it is neither in the events nor in a recap");
  const findings = new Map([
    ...[...record.hosts.keys()].map((name) => [name, silent] as const),
    ...(log?.findings() ?? []),
  ]);
  for (const host of record.hosts.values())
    if (isLocal(host, controller)) findings.set(host.name, found("local", "none"));
  return findings;
}

function withRecap(hosts: Host[], { record: { stats } }: PlaybookRun): Host[] {
  if (!stats) return hosts;
  // A host that the preflight left out of the run is rightly absent from the recap.
  return hosts.map((host) =>
    host.probe && !stats.has(host.name) ? host : { ...host, recap: recapWord(stats.get(host.name)) },
  );
}

function socketProblems({ record }: PlaybookRun): Problem[] {
  return record.contacts.sockets.clashes().map(({ owner, misrouted }) => {
    const names = listed(misrouted);
    const message = owner
      ? `ssh sent the tasks of ${names} through the control socket of ${owner}, which has the same address by another route. They ran on ${owner}, as well as its own.`
      : `ssh sent the tasks of ${names} through a control socket from before this run, which may lead to another machine with the same address.`;
    // The name is hashed, since a socket's path has at most 108 bytes. %C keeps a host's delegates off its socket.
    const fix =
      "Check what those tasks changed there. Then give each host its own `control_path`: set the variable `ansible_control_path: '%(directory)s/{{ (inventory_hostname | hash)[:8] }}-%%C'`, and take any `ControlPath` out of the ssh arguments.";
    return failure("shared-socket", message, fix, { hosts: owner ? [...misrouted, owner] : misrouted });
  });
}

function recordProblems({ record, plan }: PlaybookRun, { status, log }: Ending): Problem[] {
  const surveyFailure = "failure" in plan.survey ? plan.survey.failure : undefined;
  if (!record.hello) {
    if (status.code !== 0 && !log?.recap) return [];
    const raise = log?.recap ? warning : failure;
    const fallback = log?.recap
      ? "the statuses rest on the PLAY RECAP, which calls a host ok even if nothing connected to it, and the values of a vault are not masked in the log"
      : "there was no PLAY RECAP either, so nothing is known of any host";
    const fix =
      "Check that no wrapper around ansible-playbook drops ANSIBLE_BECOME_PLUGINS or ROLLCALL_JOB, and that Rollcall supports this Ansible.";
    return [raise("no-events", `The callback plugin recorded nothing; ${fallback}.`, fix, { detail: surveyFailure })];
  }
  const isCutOff = status.code === 0 && (!record.ended || record.recaps.length < plan.launch.playbooks.length);
  if (!isCutOff && record.faults.length === 0) return [];
  const message = `The record of this run ${isCutOff ? "stops before its end" : "has holes"}, so the statuses cannot be trusted.`;
  return [
    failure("evidence-incomplete", message, "Check for a full disk, and that Rollcall supports this Ansible.", {
      detail: record.faults[0],
    }),
  ];
}

const UNSHOWN = {
  dropped: "which hosts it leaves out after a failure, so a host that it may have left out is `incomplete`",
  attempts: "what a module returned before `failed_when`, so no host counts as converged",
  flow: "which tasks a host never came to, so no host counts as converged",
  tasks: "the tasks that no host came to, so no host counts as converged",
  shape: "an attribute of its tasks in a form that Rollcall knows, so no host counts as converged",
};

function unshownProblems({ record }: PlaybookRun, { unknownSecrets }: Ending): Problem[] {
  const fix = "Use a later Rollcall, or an ansible-core that this one supports.";
  const secrets = `Rollcall could not learn the run's secrets (${unknownSecrets}), so the report leaves out the text of errors.`;
  return [
    ...[...record.unshown].map((what) =>
      warning("partly-watched", `This Ansible does not show ${UNSHOWN[what]}.`, fix, {
        detail: what === "shape" ? [...record.unknownShapes].join(", ") : undefined,
      }),
    ),
    ...(unknownSecrets ? [warning("partly-watched", secrets, `${fix} Check the log for values of a vault.`)] : []),
  ];
}

/** Mitogen and network devices always need inference. Nobody can mend that, so it raises nothing. */
function inferenceProblems({ record }: PlaybookRun, hosts: readonly Host[]): Problem[] {
  const inferred = hosts.filter((host) => host.evidence === "inferred");
  if (!record.hasUnobserved || inferred.length === 0) return [];
  const message = `The connection to ${countAndNames(inferred)} could not be observed, so the status is inferred from task results.`;
  return [
    warning("inferred", message, "Look for a Rollcall release that knows this Ansible.", { hosts: namesOf(inferred) }),
  ];
}

/** For a run whose secrets are not all known. The causes have been found by now. */
function withoutErrorText({ hosts, fatalError, ...evidence }: Evidence): Evidence {
  return {
    ...evidence,
    hosts: hosts.map((host) => ({
      ...host,
      errors: undefined,
      detail: host.task || host.cause ? undefined : host.detail,
    })),
    fatalError: fatalError && { ...fatalError, message: "The error is in the log" },
  };
}

/** Ansible ends a playbook at a failure that is fatal to its play, and at a batch in which no host is left. */
function wasAborted(record: RunRecord): boolean {
  const last = record.batches.at(-1);
  if (!last?.hosts.some((name) => hasFailed(name, record))) return false;
  const isOut = (name: string): boolean => hasFailed(name, record) || Boolean(record.stats?.get(name)?.unreachable);
  return last.aborted || last.hosts.every(isOut);
}

function controllerOf(survey: Survey | FailedSurvey): string {
  return "failure" in survey ? "localhost" : survey.hello.controller;
}

export function runFindings({ paths }: Session, run: PlaybookRun, ending: Ending): Map<string, Finding> {
  const { survey } = run.plan;
  const controller = controllerOf(survey);
  if (!run.record.hello) return findingsFromLog(run, ending, controller);
  const { record } = run;
  const played = observeTargets(record, ending.status.code === 0, controller, paths);
  const findings = mapValues([...played, ...observeDelegates(record, played, controller, paths)], statusOf);
  for (const { owner, misrouted } of record.contacts.sockets.clashes()) {
    const detail = `its \`control_path\` is also that of ${owner ?? "a host with another route"}, so its tasks went to the wrong machine`;
    for (const name of misrouted.filter((host) => findings.has(host)))
      findings.set(name, caused("unreachable", "connection", "controller-setup", detail));
  }
  if (!("failure" in survey)) {
    for (const name of leftOutByTags(survey, record)) {
      const { status, reason, task } = findings.get(name) ?? {};
      const wasTried = status !== "untouched" || task || reason === "failed-early";
      if (!wasTried && !survey.hosts.get(name)?.in_pattern) findings.delete(name);
    }
  }
  for (const host of "failure" in survey ? [] : survey.hosts.values()) {
    if (host.in_pattern && !findings.has(host.name))
      findings.set(host.name, statusOf({ isLocal: isLocal(host, controller), noContact: { reason: "no-play" } }));
  }
  return findings;
}

/** With the delegates, which may be targets too. */
function descriptionsOf({ record }: PlaybookRun, survey: Survey | undefined): Map<string, HostDescription> {
  const inInventory = [...(survey?.roster.hosts ?? [])].map(([name, groups]) => ({ name, groups, source: null }));
  const all = [...inInventory, ...(survey?.delegates ?? []), ...record.hosts.values()];
  return new Map(all.map((host) => [host.name, host]));
}

/** What a playbook run showed, given its findings and those of any probe. */
export function runEvidence(
  session: Session,
  run: PlaybookRun,
  ending: Ending,
  findings: ReadonlyMap<string, Finding> = runFindings(session, run, ending),
): Evidence {
  const { record, known } = run;
  const { launch, survey, whole, command } = run.plan;
  const { status, log } = ending;
  const work = run.work.finish();
  const isCheck = launch.check;
  const plays = matchPlays(session, record, whole);
  const startAt = launch.start_at_task ?? undefined;
  const selection = {
    record,
    unmatchedPlays: plays.unmatchedPlays ?? [],
    startAt,
    succeeded: status.code === 0,
    isShard: session.settings.shard !== undefined,
  };
  const ofSelection = known && record.hello ? selectionProblems(known, selection) : [];
  const duplicates = known ? duplicateProblems(known, findings, session) : [];
  const twice = new Set(duplicates.flatMap((problem) => problem.hosts));
  const doubt = ofSelection.some(({ code }) => code === "nothing-selected")
    ? "nothing-selected"
    : record.faults.length > 0 || [...record.unshown].some((what) => what !== "dropped")
      ? "partly-watched"
      : undefined;
  const hosts = withWork(withRecap(toHosts(findings, descriptionsOf(run, known), session), run), work, isCheck).map(
    (host): Host => ({ ...host, doubt: twice.has(host.name) ? "duplicate-name" : doubt }),
  );
  // Only where no recap explains the exit code is the last error the one that stopped Ansible.
  const recapExplains = [...((record.stats ?? log?.recap)?.values() ?? [])].some(
    (row) => row.failures + row.unreachable > 0,
  );
  const fatalError = recapExplains ? undefined : lastError(ending.stderr, session.paths);
  const refusal = status.code !== 0 && record.tasks.size === 0 ? vaultRefusal(fatalError?.message) : undefined;
  const wasStopped = session.signal.aborted || status.code === null || status.code === INTERRUPTED;
  const evidence: Evidence = {
    hosts,
    tasks: work.tasks,
    roster: known?.roster,
    untargeted: known?.withinLimit.filter((name) => known.roster.hosts.has(name) && !findings.has(name)).length,
    ansible: {
      version: known?.hello.version ?? null,
      exit_code: status.code,
      signal: status.signal ?? undefined,
      command,
      check_mode: isCheck || undefined,
    },
    problems: [
      ...(known?.problems ?? []),
      ...recordProblems(run, ending),
      ...(wasStopped ? record.waits.problems(session.paths) : []),
      ...unshownProblems(run, ending),
      ...inferenceProblems(run, hosts),
      ...delegateProblems(record, findings, controllerOf(survey), session.paths),
      ...socketProblems(run),
      ...(refusal ? [refusal.problem] : []),
      ...localHostProblems(hosts, controllerOf(survey)),
      ...plays.problems,
      ...ofSelection,
      ...duplicates,
    ],
    fatalError,
    wasAborted: wasAborted(record),
    unmatchedPlays: plays.unmatchedPlays,
    allowsNoTarget: hosts.length > 0 && !hosts.some(isTargeted) && plays.everyPlayMatched,
  };
  return ending.unknownSecrets || (survey === NOT_LOADED && log?.findings().size)
    ? withoutErrorText(evidence)
    : withStates(evidence, record.states, session.secrets);
}
