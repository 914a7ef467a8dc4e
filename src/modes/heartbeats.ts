import { toHosts } from "../evidence/survey/hosts.js";
import { requireSurvey } from "../evidence/survey/survey.js";
import { prepare } from "../launch/prepare.js";
import { type Evidence, NO_ANSIBLE } from "../model/evidence.js";
import { InputError } from "../model/problem.js";
import { driftProblems } from "../readers/heartbeats/commit-drift.js";
import { listHeartbeats, readHeartbeat } from "../readers/heartbeats/files.js";
import { NodeStatuses, strangerProblems } from "../readers/heartbeats/nodes.js";
import type { Session } from "../system/session.js";
import { namesOf } from "../util/words.js";

export async function heartbeats(session: Session): Promise<Evidence> {
  const { heartbeats: folder, interval, pattern = "all" } = session.settings;
  if (folder === undefined)
    throw new InputError("No heartbeat folder was given.", "Name the folder of the nodes' files in `heartbeats`.");
  if (interval === undefined) {
    throw new InputError(
      "`interval` is not set, so a stale heartbeat cannot be told from a fresh one.",
      "Set it to how often the nodes pull, such as `30m`.",
    );
  }
  const files = listHeartbeats(session.paths.input(folder), folder);
  const survey = requireSurvey((await prepare(session, pattern)).survey);
  const nodes = new NodeStatuses(interval);
  for (const node of survey.hosts.keys()) {
    const own = files.get(node.normalize()) ?? [];
    nodes.add(node, await Promise.all(own.map((path) => readHeartbeat(path, session.signal))), new Date());
  }
  // Asked for in the step, it holds every node. In the policy file, it may be meant for other jobs.
  const heard = toHosts(nodes.findings, survey.hosts, session).map((host) => ({
    ...host,
    must_run: session.settings.must_run && session.policy.must_run,
  }));
  const { hosts, tasks } =
    nodes.records.size > 0
      ? (await import("../readers/records/heartbeats.js")).withPullRecords(heard, nodes.records, session)
      : { hosts: heard, tasks: undefined };
  const known = new Set([...survey.roster.hosts.keys()].map((name) => name.normalize()));
  const strangers = [...files.keys()].filter((name) => !known.has(name));
  const silent = [...known].filter((name) => !files.has(name));
  return {
    hosts,
    tasks,
    withinLimit: namesOf(hosts),
    roster: survey.roster,
    ansible: { ...NO_ANSIBLE, version: survey.hello.version },
    problems: [
      ...survey.problems,
      ...nodes.problems(),
      ...driftProblems(hosts),
      ...strangerProblems(strangers, silent),
    ],
  };
}
