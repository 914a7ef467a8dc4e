import { requireSurvey } from "../evidence/survey/survey.js";
import { prepareInvocation } from "../launch/arguments/invocation.js";
import { prepare, withTargets } from "../launch/prepare.js";
import type { Evidence } from "../model/evidence.js";
import { preloadProbe } from "../probe/probe.js";
import { probeTargets } from "../probe/targets.js";
import type { Session } from "../system/session.js";

export async function preflight(session: Session): Promise<Evidence> {
  const invocation = await prepareInvocation(session);
  preloadProbe();
  const prepared = await prepare(session, session.settings.pattern ?? "all", invocation);
  const { evidence } = await probeTargets(session, prepared.invocation, requireSurvey(prepared.survey));
  return withTargets(session, invocation, prepared, evidence);
}
