import fc from "fast-check";
import { expect, test } from "vitest";
import { Fold } from "../../../../src/history/fleet/fold.js";
import { owedIn } from "../../../../src/history/fleet/owed.js";
import { BATCH } from "../../../../src/history/format/series.js";
import { untouched } from "../../../../src/model/evidence.js";
import { differenceFrom } from "../../../../src/model/what-ran.js";
import { namesOf } from "../../../../src/util/words.js";
import { host } from "../../../support/evidence.js";
import type { Seen } from "../../../support/history.js";
import { DOWN, evidenceOf, IDLE, Story } from "../../../support/history.js";

const RUN = { playbooks: ["site.yml"], limited: false, commit: "c1", content: "d1", variables: {} };
const inventory = ["web1", "ann", "bob", "cat"];
const MISSED = { web1: "ok", ann: DOWN, bob: DOWN, cat: "lost/dropped" };

function scope() {
  const story = new Story({ max_shrink: 100 });
  const run = (seen: Seen, ran: object = {}, options = {}) =>
    story.run(seen, { inventory, ...options, evidence: { ran: { ...RUN, ...ran }, ...options.evidence } });
  const catchUp = (seen: Seen, ran: object = {}, options = {}) =>
    run(seen, { limited: true, catch_up: "", ...ran }, { inventory: null, ...options });
  const debts = () => owedIn(new Fold(story.series, new Date()));
  /** A host that may not be played is in brackets. */
  const owed = () => debts().map(({ name, ran }) => (ran ? name : `(${name})`));
  return { story, run, catchUp, debts, owed };
}

function afterRun() {
  const made = scope();
  made.run(MISSED, {}, { runId: "first" });
  return made;
}

test("only hosts that were unreachable are owed, until a real run of the job plays them to their end", () => {
  const { run, owed } = afterRun();
  run({ ann: "ok", bob: "ok" }, {}, { checkMode: true });
  run({ ann: "ok", bob: "ok" }, { playbooks: ["uptime.yml"] });
  expect(owed()).toEqual(["ann", "bob"]);
  run({ ann: "lost/dropped", bob: "ok" }, { limited: true });
  expect(owed()).toEqual(["(ann)"]);
});

test("each ring of a rollout owes its own hosts, and `owed_commit` is of the newest that may be played", () => {
  const { run, owed } = scope();
  run({ web1: "ok", ann: DOWN }, { limited: true });
  expect(run({ bob: DOWN }, { limited: true, commit: "c2" }).history.owed_commit).toBe("c2");
  expect(run({ bob: DOWN, cat: "failed" }, { limited: true, commit: "c3", stopped: true }).history.owed_commit).toBe(
    "c1",
  );
  expect(owed()).toEqual(["(bob)", "ann"]);
});

test.each([
  ["failed", ["(ann)", "bob"]],
  ["lost/dropped", ["(ann)", "bob"]],
  ["unreachable/auth", ["(ann)", "bob"]],
  [IDLE, ["(ann)", "bob"]],
  ["ok", ["bob"]],
  [DOWN, ["ann", "bob"]],
])("after a catch-up in which ann was %s, these are owed: %s", (outcome, expected) => {
  const { run, catchUp, owed } = afterRun();
  const { known, history } = catchUp({ ann: outcome });
  expect(owed()).toEqual(expected);
  expect([known("ann")?.streak ?? 0, history.total_runs]).toEqual([outcome.includes("/") ? 1 : 0, 1]);
  expect(history.latest?.recovered).toEqual(outcome === "ok" ? ["ann"] : []);
  run(MISSED);
  expect(owed()).toEqual(["ann", "bob"]);
});

test("a catch-up that ends after a newer run undoes nothing of that run", () => {
  const { run, catchUp, owed } = afterRun();
  run({ ...MISSED, ann: "ok" }, { commit: "c2" });
  expect(catchUp({ ann: "lost/dropped", bob: "ok" }).known("ann")).toMatchObject({ status: "ok", streak: 0 });
  expect(owed()).toEqual(["bob"]);
});

test("the re-run of an older run does not become the newest", () => {
  const { run, owed } = afterRun();
  run({ ...MISSED, ann: "ok" });
  run(MISSED, {}, { runId: "first" });
  expect(owed()).toEqual(["bob"]);
});

test("a shard that was stopped holds back the hosts of the others, until it is run again", () => {
  const { run, owed } = scope();
  const shard = (index: number) => ({ runId: "a", evidence: { shard: { index, total: 2 } } });
  run({ ann: DOWN }, {}, shard(1));
  run({ web1: "failed" }, { stopped: true }, shard(2));
  expect(owed()).toEqual(["(ann)"]);
  run({ web1: "ok" }, {}, shard(2));
  expect(owed()).toEqual(["ann"]);
});

test("what is owed outlives the archiving of its run", () => {
  const { story, run, debts } = afterRun();
  for (let runs = 0; runs < 2 * BATCH; runs += 1) run({ web1: "ok" }, { limited: true, commit: "c2" });
  expect([story.archives.length, debts()]).toMatchObject([
    1,
    [
      { name: "ann", ran: RUN },
      { name: "bob", ran: RUN },
    ],
  ]);
});

test.each([
  [{}, undefined],
  [{ commit: "c2" }, { commit: "c1" }],
  [{ commit: undefined }, undefined],
  [{ content: "d2" }, { content: true }],
  [{ variables: { a: "1", b: "3", c: "4" } }, { variables: ["b", "c"] }],
])("a catch-up with %j differs from its run in %j", (change, difference) => {
  const first = { ...RUN, variables: { a: "1", b: "2" } };
  expect(differenceFrom(first, { ...first, ...change })).toEqual(difference);
});

test("a catch-up gives a host only what a run had set out to give it, and no missed host is forgotten", () => {
  const outcome = fc.constantFrom("ok", "ok", DOWN, DOWN, "failed", "lost/dropped", "held");
  const anyStep = fc.record({
    isCatchUp: fc.boolean(),
    seen: fc.dictionary(fc.constantFrom(...inventory), outcome, { minKeys: 1 }),
    commit: fc.constantFrom("c1", "c2"),
    version: fc.constantFrom("1", "1", "2"),
    ending: fc.constantFrom("whole", "whole", "whole", "stopped", "killed"),
    hasLeft: fc.constantFrom(false, false, false, true),
  });
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 12 }), (steps) => {
      const { run, catchUp, debts } = scope();
      /** By host: what the newest run that targeted it was giving, unless that run was stopped. */
      const meant = new Map<string, string | undefined>();
      const missed = new Set<string>();
      let listed = inventory;
      for (const { isCatchUp, seen: drawn, commit, version, ending, hasLeft } of steps) {
        const ran = { ...RUN, commit, content: commit, variables: { version }, limited: true };
        const due = debts().filter((one) => one.ran && !differenceFrom(one.ran, ran));
        for (const { name } of isCatchUp ? due : []) expect(meant.get(name)).toBe(commit + version);
        if (ending === "killed") continue;
        if (hasLeft && !isCatchUp) listed = inventory.filter((name) => name !== "cat");
        const seen = Object.entries(drawn).filter(([name]) => (isCatchUp ? namesOf(due) : listed).includes(name));
        if (seen.length === 0) continue;
        const stopped = ending === "stopped" || seen.some(([, one]) => one === "held");
        const hosts = seen.map(([name, one]) =>
          one === "held" ? host(name, "untouched", untouched("never-started")) : evidenceOf({ [name]: one }).hosts[0],
        );
        (isCatchUp ? catchUp : run)(
          {},
          { ...ran, stopped },
          { inventory: isCatchUp ? null : listed, evidence: { hosts } },
        );
        for (const [name, one] of seen) {
          if (!isCatchUp) meant.set(name, stopped ? undefined : commit + version);
          if (one === DOWN) missed.add(name);
          if (one === "ok" || (one === "failed" && !isCatchUp)) missed.delete(name);
        }
        if (!isCatchUp && !listed.includes("cat")) missed.delete("cat");
        expect(namesOf(debts()).sort()).toEqual([...missed].sort());
      }
    }),
    { numRuns: 1000 },
  );
});
