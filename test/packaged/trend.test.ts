import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, Workspace } from "../support/workspace.js";

const TREND = ["trend", "--history-dir", join(ROOT, "test/fixtures/history/format-1"), "--badge", "badge.svg"];

/** With no Ansible to be found. */
const bare = (files = {}): Workspace => new Workspace(files, { PATH: "" });

test("the stored fixture is reported, and its dark hosts do not fail the trend", async () => {
  const workspace = bare();
  const { code, output, report, host } = await workspace.cli([...TREND, "--scope", "prod"]);
  expect(code).toBe(0);
  expect(report.counts).toMatchObject({ targeted: 8, reached: 2 });
  expect(host("edge1")).toMatchObject({ streak: 143, last_reached: "2024-02-29T03:00:00.000Z" });
  expect(output).toContain("Trend of prod (204 runs):");
  expect(output).toContain("3 hosts of edge dark since 2024-03-01 (timeout)");
  // db1 got the last real run's work, and was lost only in the check after it.
  expect(output).toMatch(/^Needs attention: .*2 of 8 hosts reached, 3 converged/m);
  expect(workspace.read("badge.svg")).toContain("prod: 25% reached, 3 converged, failed");
});

test("a newest run older than the policy's max_age fails", async () => {
  const workspace = bare({ "rollcall.yml": "max_age: 2d\n" });
  expect(await workspace.cli([...TREND, "--scope", "prod"])).toMatchObject({ code: 1, codes: ["history-stale"] });
  expect(workspace.read("badge.svg")).toContain("prod: stale");
});

test("a scope with no run fails, and is told the nearest", async () => {
  const { code, output } = await bare().cli([...TREND, "--scope", "prdo", "--html", "index.html"]);
  expect(code).toBe(1);
  expect(output).toContain("The scope `prdo` has no run. Did you mean `prod`?");
});

test("a store that cannot be read is not called empty, and no store is refused", async () => {
  const workspace = bare({ "history/prod/history.json": '{"format": 2}' });
  const newer = await workspace.cli(["trend", "--history-dir", "history", "--scope", "prod"]);
  expect(newer).toMatchObject({ code: 1, codes: ["history-unusable"] });
  expect(await workspace.cli(["trend"])).toMatchObject({ code: 2, codes: ["bad-input"] });
});
