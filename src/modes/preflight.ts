import type { Evidence } from "../model/evidence.js";
import { withHosts } from "../sources/ansible/prepare.js";
import { requireSurvey } from "../sources/ansible/survey/survey.js";
import { probeTargets } from "../sources/probe/targets.js";
import type { Session } from "../system/session.js";

export function preflight(session: Session): Promise<Evidence> {
  return withHosts(session, session.settings.pattern ?? "all", async ({ invocation, survey }) => {
    const { evidence } = await probeTargets(session, invocation, requireSurvey(survey));
    return evidence;
  });
}
