import { expect, test } from "vitest";
import { owedIn } from "../../../../src/history/fleet/owed.js";
import { BATCH } from "../../../../src/history/format/series.js";
import { DOWN, IDLE, type Seen, Story } from "../../../support/history.js";

const FULL = { playbooks: ["site.yml"], limited: false };
const inventory = ["web1", "ann", "bob", "cat"];
const MISSED = { web1: "ok", ann: DOWN, bob: DOWN, cat: "lost/dropped" };

function afterFullRun() {
  const story = new Story();
  const run = (seen: Seen, ran: object, options = {}) =>
    story.run(seen, { inventory, ...options, evidence: { ran: { ...FULL, ...ran } } });
  run(MISSED, {}, { runId: "full" });
  const catchUp = (seen: Seen, of = "full") => run(seen, { limited: true, catch_up: of });
  return { story, run, catchUp, owed: () => [...owedIn(story.series, FULL).hosts] };
}

test("only hosts that were unreachable are owed, until any real run converges them", () => {
  const { run, owed } = afterFullRun();
  expect(owed()).toEqual(["ann", "bob"]);
  run({ ann: "ok", bob: "ok" }, {}, { checkMode: true });
  run({ ann: IDLE, bob: "ok" }, { limited: true });
  expect(owed()).toEqual(["ann"]);
});

test.each([
  ["failed", ["bob"]],
  ["lost/dropped", ["bob"]],
  ["unreachable/auth", ["bob"]],
  [IDLE, ["bob"]],
  [DOWN, ["ann", "bob"]],
])("after a catch-up in which ann was %s, these are owed: %s", (outcome, expected) => {
  const { run, catchUp, owed } = afterFullRun();
  const { known, history } = catchUp({ ann: outcome });
  expect(owed()).toEqual(expected);
  expect([known("ann")?.streak ?? 0, history.total_runs]).toEqual([outcome.includes("/") ? 1 : 0, 1]);
  run(MISSED, {});
  expect(owed()).toEqual(["ann", "bob"]);
});

test("a catch-up that ends after a newer full run undoes nothing of that run", () => {
  const { run, catchUp, owed } = afterFullRun();
  run({ ...MISSED, ann: "ok" }, {});
  expect(catchUp({ ann: "lost/dropped", bob: "failed" }).known("ann")).toMatchObject({ status: "ok", streak: 0 });
  expect(owed()).toEqual(["bob"]);
});

test("the re-run of an older full run does not become the newest", () => {
  const { run, owed } = afterFullRun();
  run({ ...MISSED, ann: "ok" }, {});
  run(MISSED, {}, { runId: "full" });
  expect(owed()).toEqual(["bob"]);
});

test("what is owed outlives the archiving of the full run", () => {
  const { story, run, owed } = afterFullRun();
  for (let probes = 0; probes < 2 * BATCH; probes += 1) run({ web1: "ok" }, { limited: true });
  expect([story.archives.length, owed()]).toEqual([1, ["ann", "bob"]]);
});
