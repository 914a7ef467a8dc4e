import { type Evidence, withProblems } from "../../model/evidence.js";
import { withoutLabel } from "../../model/host-name.js";
import type { Policy } from "../../model/policy.js";
import { failure, warning } from "../../model/problem.js";
import type { Host } from "../../model/report/report.js";
import { isDown } from "../../model/status.js";
import { strongestDoubt, type TaskInfo, taskKey, tasksWith } from "../../model/work.js";
import { groupsOf } from "../../util/collections.js";
import { listed, namesOf } from "../../util/words.js";
import { termFinder } from "../../verdict/required-work.js";
import type { Played } from "../launched.js";
import { whereIs } from "./namesakes.js";

/** The names that one playbook found at two addresses, and for which it did other tasks at each. */
function sharedNames(all: readonly Played[]): Set<string> {
  const entries = all.flatMap(({ evidence: { hosts, tasks = [], ran }, run }) =>
    hosts.flatMap((host) => {
      const address = whereIs(run.record.hosts.get(withoutLabel(host.name)) ?? {});
      // Trouble at either address shows in the host's status.
      if (!address || isDown(host) || host.status === "failed" || host.check_mode) return [];
      return { host, tasks, address, job: [host.name, ran?.playbooks, ran?.tags, ran?.skip_tags] };
    }),
  );
  const doneIn = (own: typeof entries): string => {
    const keys = own.flatMap(({ host, tasks }) =>
      tasksWith(host, "ran", "not_needed", "made_good")
        .map((position) => tasks[position] as TaskInfo)
        .flatMap((task) => (task.kind === "task" && !task.rescue_of ? taskKey(task) : [])),
    );
    return [...new Set(keys)].sort().join();
  };
  const differing = groupsOf(entries, ({ job }) => job).filter((own) => {
    const machines = groupsOf(own, ({ address }) => address);
    return machines.length > 1 && new Set(machines.map(doneIn)).size > 1;
  });
  return new Set(differing.map(([{ host }]) => host.name));
}

/**
 * One inventory may give a name to several machines in turn, as a script does that reads the stage from its environment.
 * They have no names to be told apart by, so the work of one must not count for the other.
 */
export function withSharedNames(combined: Evidence, all: readonly Played[], policy: Policy): Evidence {
  const names = all.length > 1 ? sharedNames(all) : new Set();
  const shared = combined.hosts.filter(({ name }) => names.has(name));
  if (shared.length === 0) return combined;
  const termsOf = termFinder(policy);
  const problem = (policy.enforce && shared.some((host) => termsOf(host)?.length) ? failure : warning)(
    "duplicate-name",
    `One inventory gave ${listed(namesOf(shared))} another address when the playbook ran again, and the two machines did not get the same work.`,
    "Give each stage an inventory path of its own, such as a copy of its script, or a job of its own.",
    { hosts: namesOf(shared) },
  );
  const hosts = combined.hosts.map(
    (host): Host =>
      names.has(host.name) ? { ...host, doubt: strongestDoubt([host, { doubt: "duplicate-name" }]) } : host,
  );
  return withProblems({ ...combined, hosts }, [problem]);
}
