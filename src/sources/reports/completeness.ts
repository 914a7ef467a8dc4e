import { groupsOf } from "../../model/collections.js";
import { found } from "../../model/evidence.js";
import { failure } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report.js";
import { shardName, shardOf } from "../../model/shard.js";
import { jobText } from "../../model/what-ran.js";
import { count, listed } from "../../model/words.js";
import { connects, labelOf, type Part } from "./part.js";

/** The parts that differ from the most. Where two views tie, the first stands. */
function dissenters(parts: readonly Part[], viewOf: (part: Part) => string | undefined): Part[] {
  const views = groupsOf(parts.filter(viewOf), viewOf);
  return views
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}

function splits(parts: readonly Part[]): [Part, ...Part[]][] {
  return groupsOf(
    parts.filter(({ shard }) => shard),
    ({ mode, shard }) => [mode, shard?.total],
  );
}

export function mismatchProblems(parts: readonly Part[]): Problem[] {
  const otherInventory = dissenters(parts.filter(connects), ({ inventory }) => inventory?.digest);
  const otherTargets = splits(parts)
    .flatMap((split) => dissenters(split, ({ inventory }) => inventory?.targets_digest))
    .filter((part) => !otherInventory.includes(part));
  const otherJob = splits(parts)
    .flatMap((split) => dissenters(split, ({ ran, ansible }) => ran && [jobText(ran), ansible.check_mode].join()))
    .filter((part) => !otherTargets.includes(part));
  const problem = (odd: Part[], what: string, fix: string): Problem[] =>
    odd.length === 0
      ? []
      : [
          failure(
            "part-mismatch",
            `${listed(odd.map(labelOf), 20)} saw ${what} than the other parts, so hosts may have fallen between them.`,
            fix,
          ),
        ];
  return [
    ...problem(
      otherInventory,
      "a different inventory",
      "Give every part the same inventory. Save a dynamic one in an earlier job.",
    ),
    ...problem(otherTargets, "different targets", "Give every shard the same playbook, pattern and limit."),
    ...problem(otherJob, "different work", "Give every shard the same playbook, tags and `check_mode`."),
  ];
}

/** The shards that sent no report, and the hosts that the others say were theirs. */
export function absentShards(parts: readonly Part[]): { problems: Problem[]; hosts: Host[] } {
  const absent: { problems: Problem[]; hosts: Host[] } = { problems: [], hosts: [] };
  for (const split of splits(parts)) {
    const total = split[0].shard?.total ?? 0;
    const present = new Set(split.map(({ shard }) => shard?.index));
    const names = Array.from({ length: total }, (_, index) => index + 1)
      .filter((index) => !present.has(index))
      .map((index) => shardName({ index, total }));
    if (names.length === 0) continue;
    const finding = found("missing", "none", "their shard sent no report");
    const hosts = (split.find(({ inventory }) => inventory?.others.length)?.inventory?.others ?? [])
      .filter(({ targeted }) => targeted)
      .flatMap(({ names, groups }) =>
        names.filter((name) => !present.has(shardOf(name, total))).map((name) => ({ name, ...finding, groups })),
      );
    absent.hosts = absent.hosts.concat(hosts);
    absent.problems.push(
      failure(
        "part-absent",
        `No report arrived from ${count(names.length, "shard")}: ${listed(names, 20)}.`,
        "Run those shards again. Each must upload its report even when it fails, under a name of its own.",
      ),
    );
  }
  return absent;
}
