import { prepareInvocation } from "../launch/arguments/invocation.js";
import { withPlaybooks, withTargets } from "../launch/prepare.js";
import { whatRan } from "../launch/what-ran.js";
import type { Evidence } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import type { Session } from "../system/session.js";
import type { JobContext } from "./mode.js";
import { play } from "./playing/play.js";

export async function run(session: Session, job: JobContext): Promise<Evidence> {
  const invocation = await prepareInvocation(session);
  if (invocation.playbooks.length === 0) throw new InputError("No playbook is given.", "Name one in `playbook`.");
  return withPlaybooks(session, invocation, async (prepared, runPlaybooks) => {
    const ran = await whatRan(session, invocation, prepared.whole);
    return withTargets(session, invocation, prepared, await play(session, job, prepared, runPlaybooks), ran);
  });
}
