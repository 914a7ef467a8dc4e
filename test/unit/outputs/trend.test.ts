import { expect, test } from "vitest";
import { scheduleStops } from "../../../src/history/fleet/stops.js";
import { renderSummary } from "../../../src/outputs/summary/summary.js";
import { headline } from "../../../src/outputs/view/headline.js";
import { sparklines } from "../../../src/outputs/view/sparkline.js";
import { DOWN, day, IDLE, many, type Seen, Story } from "../../support/history.js";

function trendAfter(...runs: Seen[]) {
  const story = new Story();
  const inventory = Object.keys(runs[0] ?? {});
  const { report } = runs.map((seen) => story.run(seen, { inventory })).at(-1) as ReturnType<Story["run"]>;
  return { ...report, mode: "trend" as const, verdict: "pass" as const, problems: [] };
}

test.each([
  ["ok", "Passed: 3 of 3 hosts reached, 3 converged"],
  [DOWN, "Needs attention: 3 hosts of web dark since 2024-01-02 (timeout); 0 of 3 hosts reached, 0 converged"],
  ["failed", "Needs attention: 3 hosts of web not converged since 2024-01-01 (failed); 3 of 3 hosts reached"],
  [IDLE, "Needs attention: 3 hosts of web not converged since 2024-01-01 (work not done); 3 of 3 hosts reached"],
])("the headline of a trend whose hosts are %s", (outcome, expected) => {
  const report = trendAfter(many("web", 3), many("web", 3, outcome), many("web", 3, outcome));
  expect(headline(report)).toContain(expected);
  expect(renderSummary(report).startsWith("## ✅")).toBe(outcome === "ok");
});

test("a run of one host does not draw the fleet as whole", () => {
  const { history, started } = trendAfter(many("web", 60), many("web", 60, DOWN), { web1: "ok" });
  expect(history && sparklines(history, 10, started)).toMatchObject({ floor: 0, reached: "█▁▁", converged: "█▁▁" });
});

test("a stop in the schedule is a gap, also one that lasts until now, and a weekend is none", () => {
  const runsOn = (...days: number[]) => days.map((nth) => ({ time: day(nth) }));
  expect(scheduleStops(runsOn(1, 2, 3, 4, 5, 8, 9, 10), day(11))).toEqual([]);
  expect(scheduleStops(runsOn(1, 2, 3, 4, 20, 21), day(30))).toMatchObject([
    { after: 3, from: day(4), to: day(20) },
    { after: 5, from: day(21), to: undefined },
  ]);
});
