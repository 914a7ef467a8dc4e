import { describe, expect, test } from "vitest";
import { DEFAULT_POLICY, type Policy } from "../../../src/model/policy.js";
import { judge } from "../../../src/verdict/judge.js";
import { DOWN, day, evidenceOf, IDLE, type Seen, Story } from "../../support/history.js";

const DAY = 86_400;
const BOTH = ["web1", "db1"];
const FULL = { playbooks: ["site.yml"], limited: false };

function storyWith(policy: Partial<Policy>) {
  const story = new Story({ min_coverage: 0, max_unconverged: 5 * DAY, ...policy });
  return (seen: Seen, { evidence, ...options }: Parameters<Story["run"]>[1] = {}) =>
    story.run(seen, { inventory: BOTH, ...options, evidence: { withinLimit: BOTH, ran: FULL, ...evidence } });
}

/** What the deadline says of db1 on each of the six days after it converged. */
function daysAfter(seen: Seen, policy: Partial<Policy> = {}, options = {}): string {
  const run = storyWith(policy);
  run({ web1: "ok", db1: "ok" });
  const letterOf = ({ problem }: ReturnType<typeof run>): string =>
    problem("overdue")?.hosts.includes("db1") ? "O" : problem("nearly-overdue")?.hosts.includes("db1") ? "n" : ".";
  return Array.from({ length: 6 }, () => letterOf(run(seen, options))).join("");
}

describe("max_unconverged warns in the last fifth, then fails", () => {
  test.each([
    ["an outage", { web1: "ok", db1: DOWN }, {}, {}],
    ["a waiver", { web1: "ok", db1: DOWN }, { waivers: [{ hosts: ["db"], reason: "away" }] }, {}],
    ["a failure", { web1: "ok", db1: "failed" }, {}, {}],
    ["a condition", { web1: "ok", db1: IDLE }, {}, {}],
    ["a lost group", { web1: "ok" }, {}, {}],
    ["a check", { web1: "ok", db1: "ok" }, {}, { checkMode: true }],
    ["enforce: false", { web1: "ok", db1: DOWN }, { enforce: false }, {}],
  ])("whatever %s does", (_, seen, policy, options) => {
    expect(daysAfter(seen, policy, options)).toBe("...nOO");
  });

  test("for a host that never converged, from when it was first targeted", () => {
    const run = storyWith({ max_unconverged: 2 * DAY });
    const [, second, third] = [1, 2, 3].map(() => run({ web1: "ok", db1: DOWN }));
    expect(second?.problem("overdue")).toBeUndefined();
    expect(third?.problem("overdue")?.message).toContain("since it was first targeted, on 2024-01-01");
    expect(third?.known("db1")).toMatchObject({ due: day(3), overdue: true });
  });
});

test.each([
  ["its group gives it longer", { groups: [{ name: "db", max_unconverged: 7 * DAY }] }, ".....n"],
  ["its group gives it less", { groups: [{ name: "db", max_unconverged: 2 * DAY }] }, ".OOOOO"],
  ["a waiver says never", { waivers: [{ hosts: ["db1"], reason: "spare", max_unconverged: Infinity }] }, "......"],
  [
    "that waiver runs out",
    { waivers: [{ hosts: ["db1"], reason: "spare", max_unconverged: Infinity, until: "2024-01-06" }] },
    ".....O",
  ],
])("the deadline of a host when %s", (_, policy, expected) => {
  expect(daysAfter({ web1: "ok", db1: DOWN }, policy)).toBe(expected);
});

test("a run does not judge hosts outside its limit, or that the inventory has lost", () => {
  expect(daysAfter({ web1: "ok" }, {}, { evidence: { withinLimit: ["web1"] } })).toBe("......");
  expect(daysAfter({ web1: "ok" }, { max_shrink: 100 }, { inventory: ["web1"] })).toBe("......");
});

test("with no history, it warns that it was not checked", () => {
  const evidence = { ...evidenceOf({ web1: "ok" }), withinLimit: ["web1"] };
  const { verdict, problems } = judge(evidence, { ...DEFAULT_POLICY, max_unconverged: DAY }, new Date());
  expect([verdict, problems]).toMatchObject(["pass", [{ message: expect.stringContaining("was not checked") }]]);
});

test("full runs warn once of a host that the plays have dropped, and of another job in the scope", () => {
  const run = storyWith({ max_unconverged: undefined });
  run({ web1: "ok", db1: "ok" });
  expect(run({ web1: "ok" }, { evidence: { ran: { ...FULL, limited: true, tags: ["web"] } } }).codes).toEqual([
    "other-job",
  ]);
  expect([run({ web1: "ok" }).codes, run({ web1: "ok" }).codes]).toEqual([["no-longer-targeted"], []]);
  expect(run({ web1: "ok" }, { evidence: { ran: { ...FULL, tags: ["web"] } } }).codes).toEqual(["other-job"]);
});

test("a host that is given a local connection keeps its deadline", () => {
  const story = new Story({ max_unconverged: 2 * 86_400 });
  story.run({ web1: "ok", web2: "ok" });
  story.run({ web1: "ok", web2: "local" });
  const step = story.run({ web1: "ok", web2: "local" }, { evidence: { withinLimit: ["web1", "web2"] } });
  expect([step.problem("overdue")?.hosts, step.known("web2")?.overdue]).toEqual([["web2"], true]);
});
