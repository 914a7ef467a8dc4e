import type { PlaybookRun } from "../../evidence/playbook-run.js";
import { isController } from "../../evidence/survey/controller.js";
import type { Invocation } from "../../launch/arguments/invocation.js";
import { checksUpdates } from "../../model/patched.js";
import type { Host } from "../../model/report/report.js";
import type { Session } from "../../system/session.js";
import { namesOf } from "../../util/words.js";

/** Asks the hosts that a playbook has reached what they still lack, where the policy wants that. */
export async function withUpdates(
  session: Session,
  invocation: Invocation,
  { known, record, plan }: PlaybookRun,
  hosts: Host[],
): Promise<Host[]> {
  if (!known || plan.launch.check || !checksUpdates(session.policy)) return hosts;
  const { UpdateCheck } = await import("../../probe/updates/ask.js");
  const check = new UpdateCheck(session, invocation, known);
  if (plan.launch.pull)
    await check.askHere(namesOf(hosts).filter((name) => isController(name, known.hello.controller)));
  return check.complete(hosts, record.hosts, record.contacts.ways());
}
