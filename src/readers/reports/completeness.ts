import { found } from "../../model/evidence.js";
import { failure } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { shardName, shardOf } from "../../model/shard.js";
import { jobText } from "../../model/what-ran.js";
import { groupsOf } from "../../util/collections.js";
import { count, listed } from "../../util/words.js";
import type { Leaf } from "./part.js";
import { connects, labelOf, leavesOf, type Part } from "./part.js";

/** The parts that differ from the most. Where two views tie, the first stands. */
function dissenters(parts: readonly Leaf[], viewOf: (part: Leaf) => string | undefined): Leaf[] {
  const views = groupsOf(parts.filter(viewOf), viewOf);
  return views
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}

function splits(parts: readonly Leaf[]): [Leaf, ...Leaf[]][] {
  return groupsOf(
    parts.filter(({ shard }) => shard),
    ({ mode, shard }) => [mode, shard?.total],
  );
}

export function mismatchProblems(parts: readonly Leaf[]): Problem[] {
  const otherInventory = dissenters(parts.filter(connects), ({ digest }) => digest);
  const otherTargets = splits(parts)
    .flatMap((split) => dissenters(split, ({ targets_digest }) => targets_digest))
    .filter((part) => !otherInventory.includes(part));
  const otherJob = splits(parts)
    .flatMap((split) => dissenters(split, ({ ran, kind }) => ran && [jobText(ran), kind].join()))
    .filter((part) => !otherTargets.includes(part));
  const problem = (odd: Leaf[], what: string, fix: string): Problem[] =>
    odd.length === 0
      ? []
      : [
          failure(
            "part-mismatch",
            `${listed(odd.map(labelOf), 20)} saw ${what} than the other parts, so hosts may have fallen between them.`,
            fix,
            { origin: "policy" },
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
  for (const split of splits(parts.flatMap(leavesOf))) {
    const total = split[0].shard?.total ?? 0;
    const present = new Set(split.map(({ shard }) => shard?.index));
    const names = Array.from({ length: total }, (_, index) => index + 1)
      .filter((index) => !present.has(index))
      .map((index) => shardName({ index, total }));
    if (names.length === 0) continue;
    const finding = found("missing", "none", "their shard sent no report");
    // An earlier merge has them among its own hosts already.
    const lister = parts.find(
      (part) => part.mode === split[0].mode && part.shard?.total === total && part.inventory?.others.length,
    );
    const hosts = (lister?.inventory?.others ?? [])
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
        { origin: "policy" },
      ),
    );
  }
  return absent;
}
