import type { Paths } from "../../config/paths.js";
import { CAUSES } from "../../model/causes.js";
import type { Finding } from "../../model/evidence.js";
import type { Observation } from "../../model/observation.js";
import { failure, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { groupsOf } from "../../util/collections.js";
import { countAndNames, listed, namesOf } from "../../util/words.js";
import { essence } from "../../verdict/classify.js";
import { delegateProblem } from "../../verdict/host-problems.js";
import { statusOf } from "../../verdict/host-status.js";
import type { RunRecord } from "../run-record.js";
import { isController } from "../survey/controller.js";
import type { Contact } from "./contacts.js";
import { hasFailed, observeConnection, taskOf } from "./observations.js";

function wasStopped(host: string, record: RunRecord): boolean {
  return hasFailed(host, record) || (record.stats?.get(host)?.unreachable ?? 0) > 0;
}

/** Where every play is for the controller, the inventory hosts that its tasks went to are the targets. */
export function observeDelegates(
  record: RunRecord,
  played: ReadonlyMap<string, Observation>,
  controller: string,
  paths: Paths,
): [string, Observation][] {
  const isForController =
    [...record.plays.values()].every(({ hosts }) => hosts?.length) &&
    [...played.values()].every(({ isLocal, contact }) => isLocal && !contact);
  if (!isForController) return [];
  const stopped = [...played.keys()].find((name) => wasStopped(name, record));
  const wasMeant = ({ isListedDelegate, reached, outage, setup, localTask }: Contact): boolean =>
    Boolean(isListedDelegate && (reached || outage || setup || localTask));
  return [...record.contacts.all()]
    .filter(([name, contact]) => wasMeant(contact) && !played.has(name) && !isController(name, controller))
    .map(([name, contact]) => {
      const failed = stopped === undefined ? undefined : contact.failedAsDelegate;
      const observation: Observation = {
        ...observeConnection({ ...contact, setup: contact.setup ?? failed }, paths),
        unfinished: stopped && `the play on ${stopped}, which delegates to it, stopped early`,
        noContact: { reason: "local-connection" },
      };
      return [name, observation];
    });
}

function unreachableProblems(record: RunRecord, targets: ReadonlyMap<string, Finding>, paths: Paths): Problem[] {
  const stoppedHosts = [...(record.stats?.values() ?? [])].some(({ unreachable }) => unreachable > 0);
  return [...record.contacts.all()]
    .filter(([name, { outage }]) => outage && !targets.has(name))
    .map(([name, contact]) => delegateProblem(name, statusOf(observeConnection(contact, paths)), stoppedHosts));
}

function setupProblems(record: RunRecord, paths: Paths): Problem[] {
  return [...record.contacts.all()].flatMap(([name, { failedAsDelegate: failed }]) => {
    if (!failed) return [];
    const hosts = [...failed.hosts];
    const raise = hosts.some((host) => wasStopped(host, record)) ? failure : warning;
    const { happened, fix } = CAUSES["remote-setup"];
    const task = taskOf(failed.task, paths);
    const message = `The delegate ${name} ${happened}, for the task \`${task?.name}\`. Ansible blames ${listed(hosts)}.`;
    const extras = { hosts: [name], detail: essence(failed.message) || undefined, place: task?.place };
    return [raise("delegate-failed", message, fix.replace("on the host", `on ${name}`), extras)];
  });
}

function localDelegationProblems(record: RunRecord, controller: string, paths: Paths): Problem[] {
  const ranLocally = [...record.contacts.all()].flatMap(([name, { localTask }]) =>
    localTask && !isController(name, controller) ? [{ name, id: localTask }] : [],
  );
  return groupsOf(ranLocally, ({ id }) => id).map((group) => {
    const task = taskOf(record.tasks.get(group[0].id), paths);
    return warning(
      "local-delegation",
      `${task ? `The task \`${task.name}\`` : "A task"} is delegated to ${countAndNames(group)}, but ran on the controller, through a local connection.`,
      "Remove `connection: local` (`hosts: localhost` does not need it), or set `connection: ssh` on the task. If it should run on the controller, delegate it to `localhost`.",
      { hosts: namesOf(group), place: task?.place },
    );
  });
}

/** What went wrong on delegates. Ansible reports it under the names of the hosts that delegated. */
export function delegateProblems(
  record: RunRecord,
  targets: ReadonlyMap<string, Finding>,
  controller: string,
  paths: Paths,
): Problem[] {
  return [
    ...unreachableProblems(record, targets, paths),
    ...setupProblems(record, paths),
    ...localDelegationProblems(record, controller, paths),
  ];
}
