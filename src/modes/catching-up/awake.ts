import { isLocal } from "../../evidence/survey/hosts.js";
import type { Survey } from "../../evidence/survey/survey.js";
import type { Invocation } from "../../launch/arguments/invocation.js";
import type { Finding } from "../../model/evidence.js";
import { InputError, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isReached } from "../../model/status.js";
import { probeHosts } from "../../probe/probe.js";
import type { Session } from "../../system/session.js";
import { countAndNames, listed, namesOf } from "../../util/words.js";

/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
export async function awakeAmong(
  session: Session,
  invocation: Invocation,
  survey: Survey,
  owed: ReadonlySet<string>,
): Promise<{ awake: Map<string, Finding>; problems: Problem[] }> {
  if (owed.size === 0) return { awake: new Map(), problems: [] };
  const hosts = [...survey.hosts.values()].filter(
    (host) => owed.has(host.name) && !isLocal(host, survey.hello.controller),
  );
  // A later playbook may load once an earlier one has run.
  const [first = ""] = invocation.playbooks;
  if (survey.unloadable.includes(first))
    throw new InputError(
      `The playbook ${first} does not load, so no host can be caught up.`,
      "Fix it. `ansible-playbook --syntax-check` says what is wrong.",
    );
  const findings = await probeHosts(session, invocation, survey, hosts);
  const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
  const inNoPlay = survey.withinLimit.filter((name) => owed.has(name) && !survey.hosts.has(name));
  const problems = [
    warning(
      "not-caught-up",
      `No probe can tell whether ${countAndNames(unprovable)} is back, so the catch-up leaves that to the next run.`,
      "To play them sooner, run the playbook with them as `limit`.",
      { hosts: namesOf(unprovable) },
    ),
    warning(
      "not-caught-up",
      `The catch-up did not probe ${listed(inNoPlay)}, which no play is known to have before the run.`,
      "If a play finds its hosts at run time, name them in `pattern`. Otherwise check their groups.",
      { hosts: inNoPlay },
    ),
  ];
  return {
    awake: new Map([...findings].filter(([, finding]) => isReached(finding))),
    problems: problems.filter((problem) => problem.hosts.length > 0),
  };
}
