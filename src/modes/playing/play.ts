import { runEvidence, runFindings } from "../../evidence/run-evidence.js";
import { readsAsOption } from "../../evidence/survey/hosts.js";
import { requireSurvey, type Survey } from "../../evidence/survey/survey.js";
import { excluding } from "../../launch/arguments/limit.js";
import type { RunPlaybooks } from "../../launch/start.js";
import type { Prepared } from "../../launch/take-survey.js";
import type { Evidence, Finding } from "../../model/evidence.js";
import { InputError } from "../../model/problem.js";
import { withBastions } from "../../probe/bastions.js";
import { waysOf, withMachines } from "../../probe/machines.js";
import type { Session } from "../../system/session.js";
import { listed, namesOf } from "../../util/words.js";
import type { JobContext } from "../mode.js";
import { withUpdates } from "./updates.js";

/** Most runs probe nothing, and start sooner without this code. */
const probes = () => import("./preflight.js");

function refuseUnsafeAddresses(survey: Survey | undefined, leftOut: ReadonlySet<string>): void {
  const unsafe = namesOf(
    [...(survey?.hosts.values() ?? [])].filter((host) => readsAsOption(host) && !leftOut.has(host.name)),
  );
  if (unsafe.length === 0) return;
  throw new InputError(
    `The address of ${listed(unsafe)} starts with a dash, and ssh would take it for an option.`,
    "Correct the inventory.",
    { hosts: unsafe },
  );
}

/** Takes one waiting ansible-playbook through its preflight and its run, under `run` and `watch` alike. */
export async function play(
  session: Session,
  job: Pick<JobContext, "judge">,
  { invocation, survey, whole }: Prepared,
  runPlaybooks: RunPlaybooks,
  probed?: Map<string, Finding>,
): Promise<Evidence> {
  const { preflight = "off", shard } = session.settings;
  const known = preflight === "off" && "failure" in survey ? undefined : requireSurvey(survey);
  // A shard with no host and no play for the controller has nothing to start.
  if (known && shard && !invocation.limit)
    return (await (await import("../../probe/targets.js")).probeTargets(session, invocation, known)).evidence;

  const cleared =
    known && preflight !== "off"
      ? await (await probes()).probeFirst(session, job, invocation, known, probed)
      : undefined;
  if (cleared?.stopped) return cleared.stopped;
  const { leftOut = [], ofDelegates = [] } = cleared ?? {};
  const skipped = new Set(leftOut.map(([name]) => name));
  // A watched command runs as it would alone.
  if (!session.settings.command) refuseUnsafeAddresses(known, skipped);

  const limit = skipped.size > 0 ? excluding(invocation.limit, [...skipped], session) : invocation.limit;
  const { run, ending } = await runPlaybooks({ invocation: { ...invocation, limit }, survey, whole });
  const findings = new Map([...runFindings(session, run, ending), ...leftOut]);
  const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
  const ofProbe = probesAfter ? await (await probes()).probeUntouched(session, invocation, known, run, findings) : [];
  const { hosts, problems, ...evidence } = runEvidence(session, run, ending, findings);
  const { contacts } = run.record;
  // What the run saw of a delegate replaces what the preflight feared.
  const unusedDelegates = ofDelegates.filter(({ hosts }) => !hosts.some((name) => contacts.wasTried(name)));
  const off = hosts.flatMap(({ name, status }) => (status === "unreachable" && known?.hosts.get(name)) || []);
  const ways = new Map([...waysOf(off), ...contacts.ways()]);
  const located = await withMachines(session, invocation, hosts, ways);
  // Under watch, a later playbook may still change the host, so it is asked once the command has ended.
  const asked = session.settings.command ? located : await withUpdates(session, invocation, run, located);
  return {
    ...evidence,
    problems: [...problems, ...(cleared?.problems ?? []), ...ofProbe, ...unusedDelegates],
    hosts: await withBastions(session, invocation, asked, run.record.hosts.values()),
  };
}
