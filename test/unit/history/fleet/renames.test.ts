import fc from "fast-check";
import { expect, test } from "vitest";
import { BATCH } from "../../../../src/history/format/series.js";
import type { Policy } from "../../../../src/model/policy.js";
import { namesOf } from "../../../../src/util/words.js";
import { DOWN, day, IDLE, type Seen, Story } from "../../../support/history.js";
import { trendOf } from "../../../support/period.js";

const DAY = 86_400;
const RAN = { playbooks: ["site.yml"], limited: false };

/** Each host is given as its outcome, "@" and its machine. */
function scope(policy: Partial<Policy> = {}) {
  const story = new Story({ max_unconverged: 4.5 * DAY, ...policy });
  const run = (hosts: Seen, options = {}) => {
    const part = (at: number) =>
      Object.fromEntries(Object.entries(hosts).map(([name, text]) => [name, text.split("@")[at] as string]));
    return story.run(part(0), { machines: part(1), evidence: { ran: RAN, withinLimit: [] }, ...options });
  };
  const repeat = (times: number, hosts: Seen) => Array.from({ length: times }, () => run(hosts)).at(-1);
  return { story, run, repeat };
}

test("a renamed host keeps its past and its deadline, and has not left", () => {
  const { story, run, repeat } = scope();
  run({ web1: "ok@w", db1: "ok@d" });
  repeat(3, { web1: "ok@w", db1: "failed@d" });
  const renamed = run({ web1: "ok@w", pg1: "failed@d" });
  expect([renamed.codes, renamed.history.left, namesOf(renamed.history.hosts)]).toEqual([
    ["failed", "nearly-overdue"],
    [],
    ["web1", "pg1"],
  ]);
  expect(renamed.known("pg1")).toMatchObject({
    former_names: [{ name: "db1", until: day(5) }],
    last_converged: day(1),
    timeline: "offff",
  });
  expect(run({ web1: "ok@w", pg1: "failed@d" }).problem("overdue")?.hosts).toEqual(["pg1"]);
  const { period } = trendOf(story, 6, { period: "2024-01", limit: "db1" });
  expect(period?.hosts).toMatchObject([
    { name: "pg1", missed: [{ last_converged: day(1) }], moves: [{ kind: "joined" }, { former_name: "db1" }] },
  ]);
});

test("it has not converged until it does so itself, and its old name starts afresh", () => {
  const { run } = scope();
  run({ db1: "ok@d" });
  expect(run({ pg1: "answered@d" }, { mode: "preflight", evidence: {} }).known("pg1")).toMatchObject({
    converged: false,
    last_converged: day(1),
  });
  const reused = run({ pg1: "ok@d", db1: "failed@other" });
  expect([reused.known("pg1")?.converged, reused.known("db1")]).toMatchObject([
    true,
    { last_converged: null, former_names: undefined, timeline: "..f" },
  ]);
});

test.each([
  ["another machine", {}, [{ db1: "ok@d" }, { pg1: "ok@other" }]],
  ["a name that left in an earlier run", {}, [{ web1: "ok@w", db1: "ok@d" }, { web1: "ok@w" }, { pg1: "ok@d" }]],
  [
    "a name that stays",
    {},
    [
      { db1: "ok@d", web1: "ok@w" },
      { db1: "ok@d", pg1: "ok@d" },
    ],
  ],
  ["an ephemeral host that left", { groups: [{ name: "db", ephemeral: true }] }, [{ db1: "ok@d" }, { pg1: "ok@d" }]],
  ["an ephemeral host that joined", { groups: [{ name: "pg", ephemeral: true }] }, [{ db1: "ok@d" }, { pg1: "ok@d" }]],
])("no rename is made of %s", (_, policy, runs) => {
  const { story, run } = scope(policy);
  for (const hosts of runs) run(hosts);
  expect(story.series.renames).toEqual([]);
});

test.each([3, 2 * BATCH + 10])(
  "a host whose route is not known for %d runs from its rename is known when it is reached",
  (runs) => {
    const { story, run, repeat } = scope({ max_unconverged: 1000 * DAY });
    run({ web1: "ok@w", lap1: "ok@l" });
    expect(repeat(runs, { web1: "ok@w", ann: DOWN })?.problem("missing")?.hosts).toEqual(["lap1"]);
    const back = run({ web1: "ok@w", ann: "failed@l" });
    expect([back.codes, back.known("ann")?.last_converged]).toEqual([["failed"], day(1)]);
    expect(namesOf(trendOf(story, runs + 2, { period: "2024" }).period?.hosts ?? [])).toEqual(["web1", "ann"]);
  },
);

test("a rename keeps its effect when the runs around it are archived", () => {
  for (const before of [BATCH - 1, BATCH, BATCH + 1]) {
    const { story, run, repeat } = scope();
    run({ db1: "ok@d" });
    repeat(before - 1, { db1: "failed@d" });
    const last = repeat(BATCH + 2, { pg1: "failed@d" });
    expect([story.archives.length, last?.known("pg1")?.last_converged]).toEqual([1, day(1)]);
    expect(trendOf(story, 210, { period: "2024" }).period?.hosts).toMatchObject([{ name: "pg1", missed: [{}] }]);
  }
});

test.each([undefined, 1])("a rename that release 1.2 stored is read as one, with accept_shrink %s", (acceptShrink) => {
  const { story, run, repeat } = scope();
  run({ db1: "ok@d" });
  repeat(2, { db1: "failed@d" });
  // With no machine for the new name, the store gets what that release wrote.
  run({ pg1: "failed" }, { acceptShrink });
  repeat(2, { pg1: "failed" });
  story.series = {
    ...story.series,
    renames: undefined,
    hosts: story.series.hosts.map((entry) => ({
      ...entry,
      machine: "d",
      joined: undefined,
      left: acceptShrink ? undefined : entry.left,
    })),
  };
  const { judgement, period } = trendOf(story, 6, { period: "2024-01" });
  expect([judgement.problems[0]?.hosts, namesOf(period?.hosts ?? [])]).toEqual([["pg1"], ["pg1"]]);
  expect(run({ pg1: "failed@d" }).problem("overdue")?.message).toContain("last converged on 2024-01-01");
});

test("a catch-up finds a rename too", () => {
  const { run } = scope({ max_shrink: 100 });
  run({ lap1: "ok@l" });
  run({ ann: DOWN });
  const evidence = { ran: { ...RAN, limited: true, catch_up: "2" } };
  expect(run({ ann: "failed@l" }, { inventory: null, evidence }).known("ann")?.last_converged).toBe(day(1));
});

test("aliases that are renamed at once all take the oldest date", () => {
  const { story, run, repeat } = scope({ groups: [{ name: "all", aliases: true }] });
  run({ app1: "ok@m", db1: "ok@m" });
  repeat(2, { app1: "ok@m", db1: "failed@m" });
  expect(repeat(3, { pg1: "failed@m", site1: "ok@m" })?.problem("overdue")?.hosts).toEqual(["pg1"]);
  expect(trendOf(story, 6, { period: "2024-01" }).judgement.problems[0]?.hosts).toEqual(["pg1"]);
});

test("a name that was held as missing does not pass its dates on to the next host of that name", () => {
  const taken = scope();
  taken.run({ a1: "ok@x", b1: "ok@y" });
  taken.run({ a1: "ok@x" });
  taken.repeat(8, { b1: "ok@x" });
  expect(trendOf(taken.story, 10, { period: "2024-01" }).judgement.verdict).toBe("pass");

  const reused = scope();
  reused.run({ db1: "ok@d" });
  reused.run({ pg1: DOWN });
  reused.repeat(8, { pg1: "ok@d" });
  expect(reused.run({ pg1: "ok@d", db1: DOWN }).codes).toEqual(["unreachable"]);
});

const MACHINES = ["a", "b", "c"];
const NAMES = ["h1", "h2", "h3", "h4", "h5", "h6"];

test("no sequence of renames turns a missed deadline into a met one, or a met one into a missed one", () => {
  const step = fc.record({
    outcomes: fc.tuple(...MACHINES.map(() => fc.constantFrom("ok", "failed", "failed", IDLE, DOWN))),
    // Each takes a name that is free by then: a new one, an old one, or one that was given up in this very run.
    renames: fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(2)), { selector: ([machine]) => machine, maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 20 }), (steps) => {
      const [plain, renamed] = [scope(), scope()];
      const names = NAMES.slice(0, 3);
      const hostsOf = (own: string[], outcomes: string[]) =>
        Object.fromEntries(MACHINES.map((machine, at) => [own[at], `${outcomes[at]}@${machine}`]));
      for (const [nth, { outcomes, renames }] of [
        { outcomes: ["ok", "failed", IDLE], renames: [] },
        ...steps,
      ].entries()) {
        for (const [machine, choice] of renames)
          names[machine] = NAMES.filter((name) => !names.includes(name))[choice] as string;
        const [expected, found] = [plain.run(hostsOf(MACHINES, outcomes)), renamed.run(hostsOf(names, outcomes))];
        const dates = (host = {}) => [host.overdue, host.due, host.streak, host.timeline];
        expect(names.map(found.known).map(dates), `run ${nth}`).toEqual(MACHINES.map(expected.known).map(dates));
        expect(found.codes).toEqual(expected.codes);
      }
      const [expected, found] = [plain, renamed].map(({ story }) => trendOf(story, 25, { period: "2024-01" }));
      expect(found.period.hosts).toHaveLength(3);
      expect(names.map((name) => found.of(name).missed)).toEqual(MACHINES.map((name) => expected.of(name).missed));
    }),
    { numRuns: 60, seed: 33 },
  );
});
