import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { INVENTORY, PLAYBOOK, REQUIRED, rollcall } from "../support/half-patched.js";
import { cleanRun, play, recap, task } from "../support/logs.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { PING, site, Workspace } from "../support/workspace.js";

replayAnsible();

const HISTORY = { history_dir: "history", scope: "prod" };

test("a report that failed its audit fails the merge too", async () => {
  const log =
    play() + task("Ping", "ok: [web1]", "ERROR! the role 'absent' was not found") + recap(["web1", { ok: 1 }]);
  const workspace = new Workspace({ "run.log": log });
  await workspace.action({ mode: "audit", logs: "run.log", report: "part.json" });
  const { code, problem } = await workspace.cli(["merge", "part.json"]);
  expect(code).toBe(1);
  expect(problem("failed")?.message).toContain("could not find a role");
});

test("a password that is also a group's name does not take the group out of its threshold", async () => {
  const inventory = inventoryOf({ postgres: { db1: "127.0.1.1", db2: "127.0.2.1" } });
  const policy = "min_coverage: 10\ngroups: {postgres: {min_coverage: 100}}";
  const workspace = site(PING, inventory, { "rollcall.yml": policy });
  await workspace.preflight({ extra_vars: "db_password=postgres", enforce: false, report: "part.json" });
  const { problem } = await workspace.cli(["merge", "part.json"]);
  expect(problem("low-coverage")?.message).toContain("group `postgres` is 50%");
});

test.each(["report", "badge"])(
  "when the disk of `%s` is full, everything else says that the job failed",
  async (setting) => {
    const workspace = new Workspace({ "run.log": cleanRun("web1") });
    const files = { metrics: "m.prom", csv: "r.csv", [setting]: "/dev/full" };
    const step = await workspace.action({ mode: "audit", logs: "run.log", ...HISTORY, ...files });
    expect([step.code, step.outputs.verdict, step.report.verdict]).toEqual([1, "fail", "fail"]);
    expect(step.summary.match(/^## .*/gm)).toEqual([expect.stringContaining("Failed")]);
    expect(workspace.read("m.prom")).toMatch(/^rollcall_passed.* 0$/m);
    expect(workspace.read("r.csv")).toContain(",fail");
    expect(JSON.parse(workspace.read("history/prod/history.json")).attempts).toMatchObject([{ verdict: "fail" }]);
  },
);

test("a run and the audit of its output agree on a task that fails before any connection", async () => {
  const workspace = site("- hosts: all\n  tasks:\n    - fail:\n");
  const run = await workspace.cli(["run", "site.yml", "-i", "inventory"]);
  workspace.write("run.log", run.output);
  const audit = await workspace.cli(["audit", "run.log", "--on-untouched", "allow"]);
  expect(run.statuses).toEqual({ web1: "untouched", web2: "untouched" });
  expect(audit.statuses).toEqual(run.statuses);
  expect(audit.output).toContain("Failed: `fail` failed on 2 hosts (0 of 2 hosts reached)");
});

test("an audit of the recorder's record judges as the run does", async () => {
  realAnsible();
  const workspace = site(PLAYBOOK, INVENTORY);
  await workspace.start("cli", ["recorder", "callback_plugins"]);
  await workspace.exec(["sh", "-c", "ansible-playbook site.yml -i inventory </dev/null >recorded.txt 2>errors.txt"]);
  expect((await rollcall(workspace, "audit recorded.txt --must-run patch")).outcomes).toEqual(REQUIRED);
});
