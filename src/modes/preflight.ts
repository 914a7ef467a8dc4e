import type { Evidence } from "../model/evidence.js";
import { prepareInvocation } from "../sources/ansible/command/invocation.js";
import { prepare, withTargets } from "../sources/ansible/prepare.js";
import { requireSurvey } from "../sources/ansible/survey/survey.js";
import { preloadProbe } from "../sources/probe/probe.js";
import { probeTargets } from "../sources/probe/targets.js";
import type { Session } from "../system/session.js";

export async function preflight(session: Session): Promise<Evidence> {
  const invocation = await prepareInvocation(session);
  preloadProbe();
  const prepared = await prepare(session, session.settings.pattern ?? "all", invocation);
  const { evidence } = await probeTargets(session, prepared.invocation, requireSurvey(prepared.survey));
  return withTargets(session, invocation, prepared, evidence);
}
