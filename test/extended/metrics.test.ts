import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PING, site } from "../support/workspace.js";

test("promtool accepts the metrics, odd host names included", async () => {
  const hosts = { 'a"b\\c': { ansible_host: "127.0.1.1" }, dead1: { ansible_host: "127.0.2.1" } };
  const workspace = site(PING, JSON.stringify({ web: { hosts } }));
  const step = await workspace.run({ metrics: "~/textfiles/rollcall.prom", scope: "prod" });
  expect(step.codes).not.toContain("unused-setting");
  const metrics = workspace.read("../home/textfiles/rollcall.prom");
  expect(await workspace.exec(["promtool", "check", "metrics"], { input: metrics })).toEqual({ code: 0, output: "" });
  expect(metrics).toContain('rollcall_coverage_ratio{mode="run",scope="prod"} 0.5\n');
  expect(metrics).toContain('rollcall_host_reached{mode="run",scope="prod",host="a\\"b\\\\c"} 1\n');
  expect(readdirSync(`${workspace.env.HOME}/textfiles`)).toEqual(["rollcall.prom"]);
});
