import { toHosts } from "../ansible/hosts.js";
import { requireSurvey } from "../ansible/survey.js";
import { type Evidence, NO_ANSIBLE } from "../core/evidence.js";
import { InputError } from "../core/problem.js";
import { driftProblems } from "../logs/commit-drift.js";
import { listHeartbeats, readHeartbeat } from "../logs/heartbeat-files.js";
import { Roll, strangerProblems } from "../logs/roll.js";
import type { Session } from "../system/session.js";
import { prepare } from "./prepare.js";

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
  const roll = new Roll(interval);
  for (const node of survey.hosts.keys()) {
    const own = files.get(node.normalize()) ?? [];
    roll.add(node, await Promise.all(own.map((path) => readHeartbeat(path, session.signal))), new Date());
  }
  const hosts = toHosts(roll.findings, survey.hosts, session);
  const known = new Set([...survey.roster.hosts.keys()].map((name) => name.normalize()));
  const strangers = [...files.keys()].filter((name) => !known.has(name));
  const silent = [...known].filter((name) => !files.has(name));
  return {
    hosts,
    roster: survey.roster,
    ansible: { ...NO_ANSIBLE, version: survey.hello.version },
    problems: [...survey.problems, ...roll.problems(), ...driftProblems(hosts), ...strangerProblems(strangers, silent)],
  };
}
