import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { smallDisk } from "../support/namespace.js";
import { PING, site } from "../support/workspace.js";

const INPUTS = { playbook: "site.yml", inventory: "inventory", report: "report.json" };
const fill = (disk: string) => `cat /dev/zero > ${disk}/fill`;

test.each([
  ["full", (disk: string) => spawnSync("sh", ["-c", fill(disk)])],
  ["read-only", (disk: string) => execFileSync("mount", ["-o", "remount,ro", disk])],
])("a %s temp folder is a plain error, and the outputs and the summary are written", async (_, spoil) => {
  const workspace = site(PING);
  const disk = smallDisk(workspace);
  spoil(disk);
  const step = await workspace.action(INPUTS, { env: { RUNNER_TEMP: disk, GITHUB_STATE: "/dev/full" } });
  expect([step.code, step.codes, step.outputs.verdict]).toEqual([1, ["bad-input"], "fail"]);
  expect(step.summary).toMatch(/no space left|read-only/);
  expect(step.problem("bad-input")?.fix).toContain("RUNNER_TEMP");
  expect(readdirSync(disk).filter((name) => name !== "fill")).toEqual([]);
});

test("a disk that is full for only part of a run is named as the cause, and the run goes on", async () => {
  const workspace = site(PING);
  const disk = smallDisk(workspace);
  const onController = (raw: string) => ({ raw, delegate_to: "localhost", run_once: true });
  const tasks = [
    onController(`${fill(disk)}; true`),
    ...Array(10).fill({ raw: "true" }),
    onController(`rm ${disk}/fill`),
    onController(`touch ${join(workspace.path, "finished")}`),
  ];
  workspace.write("site.yml", JSON.stringify([{ hosts: "all", gather_facts: false, tasks }]));
  const step = await workspace.action(INPUTS, { env: { RUNNER_TEMP: disk } });
  expect([step.code, step.codes[0], step.outputs.exit_code]).toEqual([1, "disk-full", "0"]);
  expect(step.outputs.message).toMatch(/^Failed: a disk is full.*\nerror: The disk of the temp folder \S+ filled up/);
  expect(workspace.has("finished")).toBe(true);
});
