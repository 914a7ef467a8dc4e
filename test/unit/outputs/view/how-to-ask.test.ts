import { expect, test } from "vitest";
import { renderSummary } from "../../../../src/outputs/summary/summary.js";
import { renderTerminal } from "../../../../src/outputs/terminal/terminal.js";
import { host, reportOf } from "../../../support/evidence.js";
import { Workspace } from "../../../support/workspace.js";

const HOSTS = [host("a", "failed", { task: { name: "Upgrade" } }), host("b", "unreachable"), host("c", "ok")];

test("a failed job says once how to ask, and names its first error before its other codes", () => {
  const report = reportOf({ hosts: HOSTS });
  expect(renderTerminal(report, false).match(/.*rollcall explain.*/g)).toEqual([
    "For an example and the fix, run `rollcall explain unreachable`. This job also has `failed`.",
  ]);
  expect(renderSummary(report).match(/rollcall explain [\w-]+/g)).toEqual(["rollcall explain unreachable"]);
});

test("a job that passes with warnings does not", () => {
  const report = reportOf({ hosts: HOSTS.slice(1) }, { enforce: false });
  expect([report.verdict, report.problems.length > 0]).toEqual(["pass", true]);
  expect(renderTerminal(report, false) + renderSummary(report)).not.toContain("rollcall explain");
});

test("the action links to the manual of its own version, where it has an address", async () => {
  const env = {
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_ACTION_REPOSITORY: "acme/rollcall",
    GITHUB_ACTION_REF: "v1",
  };
  const url = "https://github.com/acme/rollcall/blob/v1/docs/problems.md#bad-input";
  const step = await new Workspace().step({ forks: "many" }, { env });
  expect([step.output, step.summary]).toEqual([
    expect.stringContaining(`Or read ${url}\n`),
    expect.stringContaining(`<a href="${url}">`),
  ]);
  const local = await new Workspace().step({ forks: "many" }, { env: { ...env, GITHUB_ACTION_REPOSITORY: "" } });
  expect(local.summary).toContain("<code>rollcall explain bad-input</code>. docs/problems.md, in Rollcall's manual");
});
