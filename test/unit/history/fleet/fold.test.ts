import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fold } from "../../../../src/history/fleet/fold.js";
import { freshnessProblems } from "../../../../src/history/fleet/freshness.js";
import { append } from "../../../../src/history/format/append.js";
import { withRealNames } from "../../../../src/history/format/migrations/starred-names.js";
import { parseSeries } from "../../../../src/history/format/parse.js";
import { BATCH, emptySeries, formatDocument } from "../../../../src/history/format/series.js";
import { onlyProblems } from "../../../../src/model/evidence.js";
import { failure } from "../../../../src/model/problem.js";
import type { History } from "../../../../src/model/report/history-fields.js";
import { reportSchema } from "../../../../src/model/report/report.js";
import { eachId, toRanges } from "../../../../src/util/ranges.js";
import { judge } from "../../../../src/verdict/judge.js";
import {
  DOWN,
  day,
  decideOn,
  evidenceOf,
  historyOf,
  many,
  runInfo,
  type Seen,
  Story,
} from "../../../support/history.js";

const DAY = 86_400;

describe("a host's standing", () => {
  test("goes from newly dark through still dark to recovered", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: "ok" });
    expect(story.run({ web1: "ok", db1: DOWN }).history.latest).toMatchObject({ newly_dark: ["db1"], still_dark: [] });
    const third = story.run({ web1: "ok", db1: "untouched" });
    expect(third.history.latest).toMatchObject({ newly_dark: [], still_dark: ["db1"] });
    expect(third.hosts[1]).toMatchObject({
      streak: 2,
      dark_since: day(2),
      last_reached: day(1),
      last_converged: day(1),
    });
    const fourth = story.run({ web1: "ok", db1: "ok" });
    expect(fourth.history.latest?.recovered).toEqual(["db1"]);
    expect(fourth.known("db1")).toMatchObject({ streak: 0, dark_since: null, timeline: "oUTo", flapping: false });
    expect(fourth.history.runs.map((run) => [run.reached, run.newly_dark, run.still_dark, run.recovered])).toEqual([
      [2, 0, 0, 0],
      [1, 1, 0, 0],
      [1, 0, 1, 0],
      [2, 0, 0, 1],
    ]);
    expect(reportSchema.safeParse(fourth.report).error).toBeUndefined();
  });

  test.each([
    ["a probe", "answered", false],
    ["check mode", "ok", true],
    ["a failed task", "failed", false],
    ["an aborted run", "incomplete", false],
  ])("%s reaches it without converging it", (_, outcome, checkMode) => {
    const story = new Story();
    story.run({ web1: "ok" });
    expect(story.run({ web1: outcome }, { checkMode }).hosts[0]).toMatchObject({
      last_reached: day(2),
      last_converged: day(1),
    });
  });

  test("is left alone by a run whose limit leaves it out", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: DOWN });
    const limited = story.run({ web1: "ok" }, { inventory: ["web1", "db1"] });
    expect(limited.known("db1")).toMatchObject({ streak: 1, last_reached: null, timeline: "U." });
    expect(limited.history.latest).toMatchObject({ still_dark: [], recovered: [] });
    expect(limited.problems).toEqual([]);
    expect(story.run({ web1: "ok", db1: DOWN }).known("db1")?.streak).toBe(2);
  });

  test("flaps at three turns in ten runs, and settles again", () => {
    const story = new Story();
    const outcomes = ["ok", DOWN, "ok", DOWN, ...Array(7).fill(DOWN)];
    const flapping = outcomes.map((outcome) => story.run({ web1: outcome }).hosts[0]?.flapping);
    expect(flapping).toEqual([false, false, false, ...Array(7).fill(true), false]);
  });

  test("is dropped once the host is local", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: DOWN });
    const { hosts, history } = story.run({ web1: "ok", db1: "local" });
    expect(hosts[1]?.streak).toBeUndefined();
    expect(history.hosts.map(({ name }) => name)).toEqual(["web1"]);
    expect(history.runs.at(-1)).toMatchObject({ targeted: 1, recovered: 0 });
  });
});

describe("a re-run", () => {
  test("updates its run and does not lengthen a streak", () => {
    const story = new Story();
    story.run({ web1: "ok" });
    story.run({ web1: DOWN });
    const again = story.run({ web1: "unreachable/auth" }, { runId: "2" });
    expect(again.known("web1")).toMatchObject({ streak: 1, cause: "auth", dark_since: day(2) });
    expect(again.history).toMatchObject({ total_runs: 2, latest: { newly_dark: ["web1"] } });
    expect(story.run({ web1: "ok" }, { runId: "2" }).history.runs[1]).toMatchObject({
      reached: 1,
      newly_dark: 0,
      verdict: "pass",
    });
  });

  test("with a limit keeps what the first attempt saw of the other hosts", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: DOWN, db2: DOWN });
    const retry = story.run({ db1: "ok" }, { runId: "1", inventory: ["web1", "db1", "db2"] });
    expect(retry.history.runs).toMatchObject([{ targeted: 3, reached: 2 }]);
  });

  test.each([
    ["another leg of a matrix", { web1: "ok" }, {}, "fail"],
    ["a retry of some of its hosts", { db1: "ok" }, {}, "fail"],
    ["a probe", many("db", 2, "answered"), { mode: "preflight" as const }, "fail"],
    ["check mode", many("db", 2), { checkMode: true }, "fail"],
    ["a retry of all its hosts", many("db", 2), {}, "pass"],
    ["a smaller inventory", { db1: "ok" }, { inventory: ["db1"], acceptShrink: 1 }, "pass"],
  ])("after a failure, a pass of %s", (_, seen, options, verdict) => {
    const story = new Story();
    const same = { runId: "1", inventory: ["web1", "db1", "db2", "db3"] };
    story.run({ db1: "failed", db2: DOWN, db3: "ok" }, same);
    expect(story.run(seen, { ...same, ...options })).toMatchObject({
      verdict: "pass",
      history: { runs: [{ verdict }] },
    });
  });

  test("of other hosts does not make good a failure that no host shows", () => {
    const story = new Story({ min_hosts: 3 });
    const same = { runId: "1", inventory: ["web1", "db1"] };
    story.run({ db1: "ok" }, same);
    story.policy.min_hosts = undefined;
    expect(story.run({ web1: "ok" }, same).history.runs).toMatchObject([{ verdict: "fail" }]);
    expect(story.run({ db1: "ok" }, same).history.runs).toMatchObject([{ verdict: "pass" }]);
  });

  test("lets no preflight hide a host that the playbook loses every time", () => {
    const story = new Story();
    for (const runId of ["a", "b"]) for (const web1 of ["answered", "lost/dropped"]) story.run({ web1 }, { runId });
    expect(historyOf(story.series).hosts).toMatchObject([{ streak: 2, last_reached: day(3) }]);
  });

  test("of an old run counts what it sees now, and adds no run", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: "ok", db2: DOWN });
    for (let run = 0; run < 2; run += 1) story.run({ web1: "ok", db1: DOWN, db2: DOWN });
    const again = story.run({ web1: DOWN, db1: DOWN, db2: "ok" }, { runId: "1" });
    expect(again.hosts.map(({ streak }) => streak)).toEqual([1, 2, 0]);
    expect(again.history.total_runs).toBe(3);
  });
});

test("a job that targeted no host is not recorded", () => {
  const story = new Story();
  story.run({ web1: "ok" });
  const evidence = onlyProblems([failure("bad-input", "Wrong.", "Fix it.")]);
  const { next, view } = decideOn(story.series, evidence, story.policy, runInfo(2));
  expect(next).toBeUndefined();
  expect(view.history.total_runs).toBe(1);
});

describe("the shrink guard", () => {
  const fleet = (size: number): Seen => many("web", size);

  test("warns once of hosts that leave, up to and including max_shrink", () => {
    const story = new Story();
    story.run(fleet(100));
    const smaller = story.run(fleet(90));
    expect(smaller).toMatchObject({ verdict: "pass", codes: ["hosts-left"], coverage: 100 });
    expect(smaller.problem("hosts-left")?.hosts).toHaveLength(10);
    expect(story.run(fleet(90), { runId: "2" }).codes).toEqual(["hosts-left"]);
    const next = story.run(fleet(90));
    expect(next.codes).toEqual([]);
    expect(next.history.left).toHaveLength(10);
  });

  test.each([
    ["in one step", [300, 260]],
    ["slowly", [300, 290, 280, 270, 260]],
    ["after growing", [10, 300, 260]],
  ])("makes them missing when more have left %s", (_, sizes) => {
    const story = new Story();
    const runs = sizes.map((size) => story.run(fleet(size)));
    expect(runs.slice(0, -1).map(({ verdict }) => verdict)).not.toContain("fail");
    expect(runs.at(-1)).toMatchObject({ verdict: "fail", counts: { targeted: 300, missing: 40 } });
    expect(runs.at(-1)?.problem("hosts-left")?.fix).toContain("`accept_shrink: 260`");
  });

  test("is not fooled by new hosts that keep the count up", () => {
    const story = new Story();
    story.run(fleet(100));
    expect(story.run({ ...fleet(89), ...many("db", 11) }).counts.missing).toBe(11);
  });

  test("keeps them missing in later runs, limited or without an inventory, until each is back", () => {
    const story = new Story();
    story.run(fleet(100));
    story.run(fleet(80));
    expect(story.run({ web1: "ok" }, { inventory: Object.keys(fleet(80)) }).counts.missing).toBe(20);
    expect(story.run({ web1: "ok", web100: "ok" }, { inventory: null }).counts.missing).toBe(19);
    expect(story.run(fleet(99)).hosts.at(-1)).toMatchObject({ name: "web100", status: "missing", groups: ["web"] });
    expect(story.run(fleet(100)).problems).toEqual([]);
  });

  test("takes no host for gone in a job with no inventory", () => {
    const story = new Story();
    story.run(fleet(100));
    expect(story.run(fleet(5), { inventory: null }).problems).toEqual([]);
    expect(story.run(fleet(5), { inventory: null, acceptShrink: 5 }).codes).toEqual(["unused-setting"]);
  });

  test("sees an inventory that has become empty", () => {
    const story = new Story();
    story.run(fleet(3));
    expect(story.run({})).toMatchObject({ verdict: "fail", counts: { missing: 3 }, history: { total_runs: 2 } });
  });

  test("accepts only the inventory's count, and then starts from the new roster", () => {
    const story = new Story();
    story.run(fleet(100));
    const wrong = story.run(fleet(80), { acceptShrink: 81 });
    expect(wrong.verdict).toBe("fail");
    expect(wrong.problem("hosts-left")?.message).toContain("`accept_shrink: 81` is not the inventory's host count");
    expect(story.run(fleet(80), { acceptShrink: 80 })).toMatchObject({ problems: [], history: { left: [] } });
    expect(story.run(fleet(72)).verdict).toBe("pass");
    expect(story.run(fleet(71)).counts.missing).toBe(9);
  });

  test("left in a workflow, accept_shrink accepts no later shrink, even to the same count", () => {
    const story = new Story();
    const stale = { acceptShrink: 80 };
    story.run(fleet(100));
    story.run(fleet(80), stale);
    expect(story.run(fleet(60), stale).verdict).toBe("fail");
    story.run(fleet(100), stale);
    story.run(fleet(100), { source: "another job without it" });
    story.run(fleet(100), { ...stale, source: "another job with it" });
    expect(story.run(fleet(80), stale).problem("hosts-left")?.message).toContain("has accepted an earlier roster");
    expect(story.run(fleet(80), { ...stale, source: "another job with it" }).verdict).toBe("fail");
    expect(story.run(fleet(80)).verdict).toBe("fail");
    expect(story.run(fleet(80), stale).verdict).toBe("pass");
  });

  test("lets ephemeral hosts leave, and does not let them dilute the share", () => {
    const story = new Story({ groups: [{ name: "spot", ephemeral: true }] });
    story.run({ ...fleet(10), ...many("spot", 90, DOWN) });
    const quiet = story.run(fleet(10));
    expect(quiet.problems).toEqual([]);
    expect(quiet.history.hosts).toHaveLength(10);
    expect(story.run({ ...fleet(8), ...many("spot", 90) }).problem("hosts-left")?.fix).toContain("accept_shrink: 8`");
  });

  test("frees the hosts of a group that is declared ephemeral afterwards", () => {
    const story = new Story();
    story.run({ ...fleet(10), ...many("spot", 90) });
    expect(story.run(fleet(10)).verdict).toBe("fail");
    story.policy.groups = [{ name: "spot", ephemeral: true }];
    expect(story.run(fleet(10)).problems).toEqual([]);
    expect(story.run(fleet(8)).counts.missing).toBe(2);
  });

  test("judges a re-run of an old run by its inventory, but does not remember that inventory", () => {
    const story = new Story();
    story.run(fleet(100));
    story.run(fleet(50), { acceptShrink: 50 });
    expect(story.run(fleet(100), { runId: "1" }).problems).toEqual([]);
    expect(story.run(fleet(50)).problems).toEqual([]);
    expect(story.run(fleet(10), { runId: "1" }).counts.missing).toBe(40);
  });

  test("records no host as dark that a re-run's old inventory has yet to gain, or to lose", () => {
    const story = new Story();
    story.run({ web1: "ok", old1: "ok" });
    story.run(fleet(3), { acceptShrink: 3 });
    const again = story.run({ web1: "ok", old1: DOWN }, { runId: "1" });
    expect(again.counts).toMatchObject({ missing: 2, unreachable: 1 });
    expect(again.history.hosts.map(({ name, streak }) => `${name} ${streak}`)).toEqual(["web1 0", "web2 0", "web3 0"]);
  });

  test("obeys max_shrink", () => {
    const story = new Story({ max_shrink: 0 });
    story.run(fleet(100));
    expect(story.run(fleet(99)).counts.missing).toBe(1);
  });
});

describe("max_unseen", () => {
  const waivers = [{ hosts: ["laptop"], reason: "asleep", max_unseen: 2 * DAY }];

  test.each([
    ["last reached", "ok"],
    ["first missed", DOWN],
  ])("counts from when the host was %s", (_, first) => {
    const story = new Story({ waivers });
    const runs = [first, DOWN, DOWN, DOWN, "ok", DOWN].map((laptop1) => story.run({ web1: "ok", laptop1 }));
    expect(runs.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "pass", "fail", "pass", "pass"]);
    expect(runs[3]?.problem("waiver-lapsed")).toMatchObject({ hosts: ["laptop1"] });
    expect(runs[3]?.known("laptop1")?.waived).toBe(false);
  });

  test("gives way to another waiver that still holds", () => {
    const story = new Story({ waivers: [...waivers, { hosts: ["laptop1"], reason: "in repair" }] });
    const last = [1, 2, 3, 4].map(() => story.run({ laptop1: DOWN })).at(-1);
    expect(last).toMatchObject({ problems: [], hosts: [{ waiver: { reason: "in repair" } }] });
  });

  test("without a history still waives, and says that it was not checked", () => {
    const { policy } = new Story({ waivers });
    expect(judge(evidenceOf({ laptop1: DOWN }), policy, new Date())).toMatchObject({
      verdict: "pass",
      problems: [{ code: "unused-setting" }],
    });
    expect(judge(evidenceOf({ laptop1: "ok" }), policy, new Date()).problems).toEqual([]);
  });
});

describe("freshness", () => {
  const story = new Story();
  story.run({ web1: "ok" });
  const check = (maxAge: number | undefined, nth: number): string[] =>
    freshnessProblems(new Fold(story.series, new Date(day(nth))), [], maxAge).map(({ message }) => message);

  test("fails past max_age, and on a run in the future", () => {
    expect([...check(2 * DAY, 3), ...check(undefined, 300)]).toEqual([]);
    expect(check(2 * DAY, 4)).toEqual([expect.stringContaining("is 3 days old")]);
    expect(check(2 * DAY, 0)).toEqual([expect.stringContaining("no run that is dated in the past")]);
  });

  test("fails with no run, and names the nearest scope", () => {
    expect(freshnessProblems(new Fold(emptySeries("prdo"), new Date()), ["prod"], undefined)).toMatchObject([
      { severity: "error", message: "The scope `prdo` has no run. Did you mean `prod`?" },
    ]);
  });
});

describe("archiving", () => {
  test("keeps every attempt, and a streak longer than the live file", () => {
    const story = new Story();
    story.run({ web1: "ok", db1: "ok" });
    for (let run = 2; run < 450; run += 1) story.run({ web1: "answered", db1: DOWN });
    const rerun = story.run({ web1: "answered", db1: DOWN }, { runId: "5" });
    expect(rerun.known("db1")).toMatchObject({ streak: 448, dark_since: day(2), last_reached: day(1) });
    expect(rerun.known("web1")?.last_converged).toBe(day(1));
    expect(rerun.history.total_runs).toBe(449);
    expect(rerun.history.runs).toHaveLength(449);
    expect(story.series.attempts.length).toBeLessThan(2 * BATCH);
    expect([...story.archives, story.series].flatMap(({ attempts }) => attempts)).toHaveLength(450);
  });

  test("lets go of ephemeral hosts, whose names stay in the archive", () => {
    const story = new Story({ groups: [{ name: "spot", ephemeral: true }] });
    for (let run = 1; run <= 2 * BATCH; run += 1) story.run({ web1: "ok", [`spot${run}`]: "ok" });
    // web1, one for each run that is kept, and the one that left in the first of those.
    expect(story.series.hosts).toHaveLength(BATCH + 2);
    expect(story.archives[0]?.hosts.map(({ name }) => name)).toContain("spot1");
  });

  test("changes nothing that the history tells", () => {
    const outcome = fc.constantFrom("ok", "answered", DOWN, DOWN, "untouched");
    const run = fc.record({
      seen: fc.dictionary(fc.constantFrom("a1", "a2", "a3"), outcome, { minKeys: 1 }),
      isRerun: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(run, { minLength: 2 * BATCH, maxLength: 2 * BATCH + 30 }), (runs) => {
        const story = new Story();
        let whole = emptySeries("prod");
        let id = 0;
        for (const [index, { seen, isRerun }] of runs.entries()) {
          if (!isRerun) id += 1;
          const [runId, inventory] = [String(id), ["a1", "a2", "a3"]];
          story.run(seen, { runId, inventory });
          whole =
            decideOn(whole, evidenceOf(seen, inventory), story.policy, runInfo(index + 1, { runId })).next ?? whole;
        }
        const [archived, expected] = [story.series, whole].map((series) => historyOf(series));
        expect(story.archives).toHaveLength(1);
        const states = (history?: History) =>
          history?.hosts.map(({ timeline, causes, not_converged, ...state }) => state);
        expect(states(archived)).toEqual(states(expected));
        expect(archived?.runs).toEqual(expected?.runs);
      }),
      { numRuns: 4, endOnFailure: true },
    );
  });
});

describe("the format", () => {
  test("ranges hold any set of ids", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(60)), (ids) => {
        const read: number[] = [];
        eachId(toRanges(ids), (id) => read.push(id));
        expect(read).toEqual(ids.toSorted((a, b) => a - b));
      }),
    );
    expect(toRanges([10, 2, 0, 1, 7, 11])).toBe("0-2,7,10-11");
  });

  test("any name survives it", () => {
    const name = fc.oneof(
      fc.constantFrom("__proto__", "constructor", "</script>", "a\nb"),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 1 }), (names) => {
        const sightings = names.map((one) => ({ name: one, status: "ok" as const, cause: null, groups: [one] }));
        const series = append(
          emptySeries("prod"),
          { id: "1", time: day(1), verdict: "pass", mode: "run", kind: "play" },
          sightings,
        );
        expect(parseSeries(formatDocument(series))).toEqual({ series });
      }),
    );
  });

  test("a file that is cut off anywhere is damaged", () => {
    const story = new Story();
    for (const db1 of ["ok", DOWN]) story.run({ web1: "ok", db1 });
    const text = formatDocument(story.series).trimEnd();
    for (let end = 0; end < text.length; end += 1) expect(parseSeries(text.slice(0, end))).toHaveProperty("damage");
  });

  describe("with names that release 1.0 starred", () => {
    const redact = (text: string): string => text.replace(/hunter\d/, "***");
    const carryOn = (seen: Seen) => {
      const story = new Story();
      story.run({ web1: "ok", "db-***x": DOWN });
      story.series = withRealNames(story.series, Object.keys(seen), redact);
      const run = story.run(seen);
      expect(parseSeries(formatDocument(story.series))).toHaveProperty("series");
      expect(run.codes).not.toContain("hosts-left");
      return run;
    };

    test("a host gets its name back, and keeps its streak", () => {
      expect(carryOn({ web1: "ok", "db-hunter1x": DOWN }).known("db-hunter1x")?.streak).toBe(2);
    });

    test("an entry that stood for several hosts is retired", () => {
      const { history } = carryOn({ web1: "ok", "db-hunter1x": "ok", "db-hunter2x": DOWN });
      expect(history.hosts.map(({ name }) => name)).toEqual(["web1", "db-hunter1x", "db-hunter2x"]);
    });
  });
});
