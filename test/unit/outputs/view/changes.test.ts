import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outputsOf } from "../../../../src/action/outputs.js";
import { failure } from "../../../../src/model/problem.js";
import type { Report } from "../../../../src/model/report/report.js";
import { STATUSES } from "../../../../src/model/status.js";
import { TASK_RESULTS } from "../../../../src/model/task-results.js";
import { renderSummary } from "../../../../src/outputs/summary/summary.js";
import { renderTerminal } from "../../../../src/outputs/terminal/terminal.js";
import { headline } from "../../../../src/outputs/view/headline.js";
import { Tail } from "../../../../src/system/tail.js";
import { host, hosts, reportOf } from "../../../support/evidence.js";
import { CHANGED, largeRun, played, RAN } from "../../../support/played.js";

const WEB = hosts(6, "web", "ok");
const DEAD = host("db1", "unreachable");
const CHECK = { isCheck: true };
const outputs = (report: Report) => outputsOf(report, new Tail(100), {});

describe("the headline", () => {
  const TWO = WEB.slice(0, 2);
  const skipsWeb2 = { Patch: (name: string) => (name === "web2" ? ["skipped" as const] : RAN) };
  test.each([
    ["Passed: 2 of 2 hosts reached (100%)", played(TWO, { Patch: () => CHANGED })],
    ["Passed: 2 of 2 hosts reached (100%), 1 converged", played(TWO, skipsWeb2)],
    [
      "Failed: web2 did not get the required work (2 of 2 hosts reached, 1 converged)",
      played(TWO, skipsWeb2, { policy: { must_run: ["Patch"] } }),
    ],
    ["Passed in check mode: 2 of 2 hosts reached (100%), nothing would change", played(TWO, { A: () => RAN }, CHECK)],
    ["Passed in check mode: 2 of 2 hosts reached (100%), 2 would change", played(TWO, { A: () => CHANGED }, CHECK)],
    [
      "Passed in check mode: 2 of 2 hosts reached (100%), not fully checked",
      played(TWO, { A: () => RAN, B: () => ["unchecked"] }, CHECK),
    ],
    [
      "Failed in check mode: 2 hosts would change (2 of 2 hosts reached)",
      played(TWO, { A: () => CHANGED }, { ...CHECK, policy: { on_change: "fail" } }),
    ],
    ["Passed: 2 of 2 hosts reached (100%), work not known", { ...reportOf({ hosts: TWO }), mode: "merge" as const }],
    [
      "Passed: 2 of 2 hosts reached (100%)",
      { ...reportOf({ hosts: hosts(2, "web", "answered", { evidence: "probe" }) }), mode: "merge" as const },
    ],
  ])("says %s", (words, report) => expect(headline(report)).toBe(words));
});

test("tasks that changed the same hosts go together, after those with odd hosts", () => {
  const report = played(
    [...WEB, DEAD],
    {
      Install: () => CHANGED,
      Quiet: () => RAN,
      Banner: (name) => (name === "web3" ? CHANGED : RAN),
      Restart: () => CHANGED,
      Kernel: (name) => (name === "web5" ? ["skipped"] : CHANGED),
      Rotate: () => ["unchecked"],
    },
    CHECK,
  );
  const terminal = renderTerminal({ ...report, untargeted: 2 }, false);
  expect(terminal).toContain(`4 tasks would change 6 hosts.
  1 of 6 hosts: only web3
    Banner
  5 of 6 hosts: all except web5
    Kernel
  6 of 6 hosts: web1, web2, web3, web4, web5 and 1 more
    Install
    Restart
Not known:
  1 host was not seen: db1
  Check mode could not run on web1, web2, web3, web4, web5 and 1 more:
    Rotate
`);
  const summary = renderSummary({ ...report, untargeted: 2 });
  expect(summary).toMatch(
    /What would change[\s\S]*Banner.*only<\/b> <code>web3[\s\S]*Kernel.*all except<\/b> <code>web5[\s\S]*Install.*Restart[\s\S]*not seen: <code>db1[\s\S]*could not run 1 task[\s\S]*Rotate/,
  );
  for (const text of [summary, terminal]) expect(text).toContain("No play targets 2 other hosts of the inventory.");
});

test("a task that really ran during a check is marked", () => {
  const report = played(WEB, { Refresh: () => CHANGED }, CHECK);
  const tasks = report.tasks?.map((task) => ({ ...task, check_mode: undefined }));
  expect(renderTerminal({ ...report, tasks }, false)).toContain("6 of 6 hosts, really changed");
});

test('"no changes" is said only where every host was seen through every task', () => {
  const one = fc.record({ status: fc.constantFrom(...STATUSES, "ok", "ok"), result: fc.constantFrom(...TASK_RESULTS) });
  let claims = 0;
  fc.assert(
    fc.property(fc.array(one, { minLength: 1, maxLength: 2 }), (fleet) => {
      const all = fleet.map(({ status }, index) => host(String(index), status));
      const report = played(all, { A: (name) => [fleet[Number(name)]?.result ?? "ran"] }, CHECK);
      if (!/no changes|nothing would change/i.test(renderSummary(report) + renderTerminal(report, false))) return;
      claims += 1;
      for (const { status, result } of fleet) {
        expect([
          "changed",
          "unchecked",
          "failed",
          "missed",
          "maybe_changed",
          "passed_over",
          "cut_off",
          "not_run",
          "elsewhere",
        ]).not.toContain(result);
        // Work that was delegated needs no connection to the host.
        expect(result === "ran" ? ["ok", "local", "untouched", "answered"] : ["ok", "local"]).toContain(status);
      }
    }),
    { numRuns: 500 },
  );
  expect(claims).toBeGreaterThan(0);
});

test("a record that is cut off is no proof that nothing changed", () => {
  const problems = [failure("evidence-incomplete", "Cut.", "Run it again.")];
  expect(renderTerminal(played(WEB, { A: () => RAN }, { evidence: { problems } }), false)).toContain(
    "No change was found, but not everything is known.\nNot known:\n  Part of the run",
  );
});

test("work that is not known is neither done nor zero", () => {
  const report = { ...reportOf({ hosts: WEB }), mode: "merge" as const };
  expect(renderSummary(report)).toContain("6 hosts have no record of their work");
  expect(outputs(report).values).toMatchObject({ changed: "", converged: "", changed_hosts: "[]" });
  expect(outputs(played(WEB, { A: () => RAN })).values).toMatchObject({ changed: "0", converged: "6" });
});

test("a summary of 1,000 hosts and 200 tasks fits, says what it shed, and keeps its counts", () => {
  const summary = renderSummary(largeRun());
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toMatch(/Some detail is left out.*a list at most 50 names/);
  expect(summary).toContain("200 tasks changed 1,000 hosts.");
  expect(summary).toContain("Task 199");
});

test("the output `message` is the headline and the first problems, without error text", () => {
  const failed = hosts(10, "web", "failed").map((each) => ({
    ...each,
    detail: "stderr",
    task: { name: `${each.name}\n${"x".repeat(500)}` },
  }));
  const { message } = outputs(reportOf({ hosts: failed })).values;
  const lines = message.split("\n");
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([
    10,
    "Failed: a task failed on 10 hosts (10 of 10 hosts reached, 0 converged)",
    "... and 2 more problems.",
  ]);
  expect(lines[1]).toMatch(/^error: The task `web1 x/);
  expect(message).not.toContain("stderr");
  expect(message.length).toBeLessThan(3000);
});

test("a list of changed hosts that had to be cut is said to be", () => {
  expect(outputs(played(hosts(3000, "w".repeat(50), "ok"), { A: () => CHANGED })).cut).toEqual(["changed_hosts"]);
});
