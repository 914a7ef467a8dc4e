import type { Evidence, Finding } from "../model/evidence.js";
import { found, untouched, withProblems } from "../model/evidence.js";
import { failure, InputError, provisional, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { isDown, isTargeted } from "../model/status.js";
import { type Invocation, prepareInvocation } from "../sources/ansible/command/invocation.js";
import { excluding } from "../sources/ansible/command/limit.js";
import { withMachines } from "../sources/ansible/machines.js";
import type { PlaybookRun } from "../sources/ansible/playbook-run.js";
import { type RunPlaybooks, withPlaybooks, withTargets } from "../sources/ansible/prepare.js";
import { runEvidence, runFindings } from "../sources/ansible/run-evidence.js";
import { readsAsOption } from "../sources/ansible/survey/hosts.js";
import { type Prepared, requireSurvey, type Survey } from "../sources/ansible/survey/survey.js";
import { whatRan } from "../sources/ansible/what-ran.js";
import { withBastions } from "../sources/probe/bastions.js";
import { deadCanaryProblem, wronglyProbed } from "../sources/probe/before-run.js";
import { probeHosts } from "../sources/probe/probe.js";
import { probeTargets } from "../sources/probe/targets.js";
import type { Session } from "../system/session.js";
import { listed, namesOf } from "../util/words.js";
import type { JobContext } from "./mode.js";

/** The evidence of a job whose playbook must not start after this preflight. Undefined if it may. */
function objection(
  { settings }: Session,
  job: JobContext,
  survey: Survey,
  probed: Evidence,
  untrusted: ReadonlySet<string>,
): Evidence | undefined {
  const assuming = (finding: Finding): Evidence => ({
    ...probed,
    hosts: probed.hosts.map((host) =>
      untrusted.has(host.name) ? { name: host.name, groups: host.groups, ...finding } : host,
    ),
  });
  // Plays may still find their hosts at run time, so having none yet is no objection.
  const { verdict, hosts } = job.judge({ ...assuming(found("answered", "none")), allowsNoTarget: true });
  const problem =
    settings.preflight === "gate" && verdict === "fail"
      ? failure(
          "not-started",
          "The preflight did not meet the policy, so the playbook was not started.",
          "Fix the hosts. To run without them, accept them with a waiver or `min_coverage`, or set `preflight: skip`.",
        )
      : deadCanaryProblem(survey, hosts);
  if (problem) return { ...withProblems(assuming(untouched("never-started")), [problem]), wasAborted: true };
  const targets = hosts.filter((host) => isTargeted(host) && host.status !== "missing");
  if (targets.length === 0 || !targets.every(isDown)) return undefined;
  const allDown = failure(
    "not-started",
    "Every target is down, so the playbook was not started.",
    "Look first at this runner's network and credentials.",
  );
  // One small shard may well be all asleep.
  return withProblems(probed, [settings.shard ? provisional(allDown) : allDown]);
}

function unprobedProblems({ plays, unloadable }: Survey): Problem[] {
  const names = [...namesOf(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
  if (names.length === 0) return [];
  const message = `The preflight did not cover ${listed(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
  return [
    warning(
      "not-probed",
      message,
      "The run itself still judges them. To probe them first, name them in a `preflight` step.",
    ),
  ];
}

/** Keeps the reason, since being alive does not mean that a host got its work. */
async function probeUntouched(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  { record }: PlaybookRun,
  findings: Map<string, Finding>,
): Promise<Problem[]> {
  const hosts = [...findings].flatMap(([name, { status }]) =>
    status === "untouched" ? (record.hosts.get(name) ?? []) : [],
  );
  try {
    for (const [name, probed] of await probeHosts(session, invocation, survey, hosts)) {
      findings.set(name, { reason: findings.get(name)?.reason, ...probed });
    }
    return [];
  } catch (error) {
    // The playbook has run, and its results must not be lost with the probe.
    if (!(error instanceof InputError)) throw error;
    return [{ ...error.problem, code: "evidence-incomplete" }];
  }
}

async function runOn(
  session: Session,
  job: JobContext,
  { invocation, survey, whole }: Prepared,
  runPlaybooks: RunPlaybooks,
): Promise<Evidence> {
  const { preflight = "off", shard } = session.settings;
  const known = preflight === "off" && "failure" in survey ? undefined : requireSurvey(survey);
  // A shard with no host and no play for the controller has nothing to start.
  if (known && shard && !invocation.limit) return (await probeTargets(session, invocation, known)).evidence;

  let leftOut: [string, Finding][] = [];
  let ofDelegates: Problem[] = [];
  if (known && preflight !== "off") {
    const { evidence, findings, ...probed } = await probeTargets(session, invocation, known);
    ofDelegates = probed.ofDelegates;
    if (session.signal.aborted) return evidence;
    const untrusted = new Set(wronglyProbed(known, findings));
    const stopped = objection(session, job, known, evidence, untrusted);
    if (stopped) return stopped;
    // Leaving out a host that shares its name with a group would leave out the group.
    leftOut = [...findings].filter(
      ([name, finding]) => isDown(finding) && !untrusted.has(name) && !known.roster.groups.includes(name),
    );
  }
  const skipped = new Set(leftOut.map(([name]) => name));
  const unsafe = namesOf(
    [...(known?.hosts.values() ?? [])].filter((host) => readsAsOption(host) && !skipped.has(host.name)),
  );
  if (unsafe.length > 0) {
    throw new InputError(
      `The address of ${listed(unsafe)} starts with a dash, and ssh would take it for an option.`,
      "Correct the inventory.",
      { hosts: unsafe },
    );
  }

  const limit = skipped.size > 0 ? excluding(invocation.limit, [...skipped], session) : invocation.limit;
  const ran = await runPlaybooks({ invocation: { ...invocation, limit }, survey });
  const findings = new Map([...runFindings(session, survey, ran), ...leftOut]);
  const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
  const probeProblems = [
    ...(known && preflight !== "off" ? unprobedProblems(known) : []),
    ...(probesAfter ? await probeUntouched(session, invocation, known, ran, findings) : []),
  ];
  const { hosts, problems, ...evidence } = runEvidence(session, { invocation, survey, whole }, ran, findings);
  // What the run saw of a delegate replaces what the preflight feared.
  const unusedDelegates = ofDelegates.filter(({ hosts }) => !hosts.some((name) => ran.record.contacts.wasTried(name)));
  const located = await withMachines(session, invocation, hosts, ran.record.contacts.ways());
  return {
    ...evidence,
    problems: [...problems, ...probeProblems, ...unusedDelegates],
    hosts: await withBastions(session, invocation, located, ran.record.hosts.values()),
  };
}

export async function run(session: Session, job: JobContext): Promise<Evidence> {
  const invocation = await prepareInvocation(session);
  if (invocation.playbooks.length === 0) throw new InputError("No playbook is given.", "Name one in `playbook`.");
  return withPlaybooks(session, invocation, async (prepared, runPlaybooks) => {
    const ran = await whatRan(session, invocation, prepared.whole);
    return withTargets(session, invocation, prepared, await runOn(session, job, prepared, runPlaybooks), ran);
  });
}
