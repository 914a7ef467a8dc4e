import { requireSurvey } from "../evidence/survey/survey.js";
import { limitOfRun } from "../evidence/what-ran.js";
import { prepareInvocation } from "../launch/arguments/invocation.js";
import { prepare, withTargets } from "../launch/prepare.js";
import type { Evidence } from "../model/evidence.js";
import { checksUpdates } from "../model/patched.js";
import { preloadProbe } from "../probe/probe.js";
import { probeTargets } from "../probe/targets.js";
import type { Session } from "../system/session.js";

/** Probes the hosts. With `check_updates` it is a scan: it also asks them what they lack, and they can converge. */
export async function preflight(session: Session): Promise<Evidence> {
  const invocation = await prepareInvocation(session);
  preloadProbe();
  const prepared = await prepare(session, session.settings.pattern ?? "all", invocation);
  const survey = requireSurvey(prepared.survey);
  // A plain preflight starts sooner without this code.
  const asking = checksUpdates(session.policy) ? await import("../probe/updates/ask.js") : undefined;
  const check = asking && new asking.UpdateCheck(session, prepared.invocation, survey);
  const { evidence } = await probeTargets(session, prepared.invocation, survey, {
    askFirst: check?.askThrough,
  });
  if (!check) return withTargets(session, invocation, prepared, evidence);
  const hosts = await check.complete(evidence.hosts, survey.hosts);
  const { limited } = limitOfRun(invocation.limit?.terms ?? [], prepared.whole);
  const ran = { playbooks: [], scan: true, limited };
  return withTargets(session, invocation, prepared, { ...evidence, kind: "scan", hosts }, ran);
}
