import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PING, site } from "../support/workspace.js";

test("promtool accepts the metrics, odd host names included", async () => {
  const hosts = { 'a"b\\c': { ansible_host: "127.0.1.1" }, dead1: { ansible_host: "127.0.2.1" } };
  const workspace = site(PING, JSON.stringify({ web: { hosts } }));
  await workspace.run({ metrics: "textfiles/rollcall.prom" });
  const metrics = workspace.read("textfiles/rollcall.prom");
  expect(await workspace.exec(["promtool", "check", "metrics"], { input: metrics })).toEqual({ code: 0, output: "" });
  expect(metrics).toContain('rollcall_coverage_ratio{mode="run"} 0.5\n');
  expect(metrics).toContain('rollcall_host_reached{mode="run",host="a\\"b\\\\c"} 1\n');
  expect(readdirSync(`${workspace.path}/textfiles`)).toEqual(["rollcall.prom"]);
});
