// What a probe can, and cannot, say about the run that is to follow it.

import type { OpeningTask } from "../evidence/events.js";
import { builtinName, isInclude } from "../evidence/reach/inference.js";
import { isSelected, mayConnect } from "../evidence/selection/tags.js";
import type { Survey } from "../evidence/survey/survey.js";
import type { Step } from "../model/causes.js";
import type { Finding } from "../model/evidence.js";
import { failure } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { isDown, isHealthy, isTargeted } from "../model/status.js";
import { ensure } from "../util/collections.js";
import { listed } from "../util/words.js";

/** The steps of connecting that come before any account is named. */
const BEFORE_LOGIN: (Step | undefined)[] = ["name", "tcp", "bastion", "handshake", "host-key"];

type Part = NonNullable<OpeningTask["replaces"]>["part"];

/** What the playbook replaces of each host's connection, before the first task that is sure to use it. */
function replacedParts({ plays, outlines, hello, hosts: all }: Survey): Map<string, Part[]> {
  const parts = new Map<string, Part[]>();
  const waiting = new Set(all.keys());
  for (const { play, opening } of outlines) {
    const hosts = plays.find(({ id }) => id === play)?.hosts ?? [];
    for (const task of opening.filter(({ tags }) => isSelected(tags, hello))) {
      const { replaces } = task;
      const connects = mayConnect(task) || builtinName(task) === "gather_facts";
      if (replaces && (replaces.of !== "task" || connects)) {
        const affected = { any: waiting, named: [replaces.name ?? ""], host: hosts, task: hosts }[replaces.of];
        for (const name of affected) if (waiting.has(name)) ensure(parts, name, () => []).push(replaces.part);
      }
      if (!connects || task.optional || isInclude(task)) continue;
      for (const name of hosts) if (!all.get(name)?.runs_locally) waiting.delete(name);
      break;
    }
  }
  return parts;
}

/** The hosts that failed a probe of an account or an address which the run will not use. */
export function wronglyProbed(survey: Survey, findings: ReadonlyMap<string, Finding>): string[] {
  return [...replacedParts(survey)].flatMap(([name, parts]) => {
    const finding = findings.get(name);
    if (!finding || !isTargeted(finding) || isHealthy(finding)) return [];
    const mayCure = { address: true, account: !BEFORE_LOGIN.includes(finding.step), setup: !isDown(finding) };
    return parts.some((part) => mayCure[part]) ? [name] : [];
  });
}

/** As Ansible reads a size in `serial`. */
function batchSize(size: string, hosts: number): number {
  const amount = Number.parseInt(size, 10);
  return size.endsWith("%") ? Math.floor((amount / 100) * hosts) || 1 : amount > 0 ? amount : hosts;
}

/** Leaving out a dead canary would make the next host the canary. `judged` are the probed hosts, with their waivers. */
export function deadCanaryProblem({ plays, outlines }: Survey, judged: readonly Host[]): Problem | undefined {
  const dead = new Map(judged.filter(isDown).map((host) => [host.name, host]));
  for (const { play: id, rollout } of outlines) {
    const play = plays.find((one) => one.id === id);
    if (!rollout || !play) continue;
    const own = new Set(play.hosts);
    const inOrder = rollout.hosts.filter((name) => own.has(name));
    // A waived host is passed over, and the batch that then comes first must not be dead either.
    const canaries = [inOrder, inOrder.filter((name) => !dead.get(name)?.waiver)]
      .map((hosts) => hosts.slice(0, batchSize(rollout.first, hosts.length)))
      .find((batch) => batch.every((name) => dead.has(name)) && batch.some((name) => !dead.get(name)?.waiver));
    if (!canaries) continue;
    return failure(
      "not-started",
      `The first batch of the play \`${play.name}\` (${listed(canaries)}) is down, so the playbook was not started.`,
      "Fix those hosts, or put others first. If the next hosts may go first in their place, a waiver accepts it.",
      { hosts: canaries },
    );
  }
  return undefined;
}
