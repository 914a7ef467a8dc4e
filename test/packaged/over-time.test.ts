import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { startGitHub } from "../support/github.js";
import { aged, HISTORY, LIVE, PATCH, patched, withOff } from "../support/patching.js";
import { replayAnsible } from "../support/replay/replay.js";
import { ROOT, site } from "../support/workspace.js";

replayAnsible();

test("a quarter: one laptop is caught up once; another becomes overdue, and clears when it is patched", async () => {
  const github = await startGitHub();
  const policy = "max_unconverged: 45d\nescalate_after: 5\nwaivers:\n  - { hosts: laptops, reason: off at night }\n";
  const workspace = site(PATCH, withOff(), { "rollcall.yml": policy });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=ci", "-c", "user.email=ci@example.invalid", ...args], {
      cwd: workspace.path,
      encoding: "utf8",
    });
  git("init", "--quiet");
  git("commit", "--quiet", "--allow-empty", "--message=Start");
  const wait = (days: number) =>
    github.data.push("history", {
      "prod/history.json": aged(github.data.git(["show", "history:prod/history.json"]), days),
    });
  let id = 0;
  const step = (off: string[], inputs: object) => {
    workspace.write("inventory", withOff(...off));
    const env = { ...github.env, GITHUB_RUN_ID: String(++id) };
    return workspace.action({ history_branch: "history", scope: "prod", ...inputs }, { env });
  };
  const play = { playbook: "site.yml", inventory: "inventory" };
  const monthly = (...off: string[]) => step(off, { ...play, preflight: "skip", must_run: "patch" });
  const hourly = (...off: string[]) => step(off, { ...play, catch_up: true, must_run: "patch" });
  const daily = () => step([], { mode: "trend", csv: "evidence.csv" });

  const january = await monthly();
  expect([january.codes, patched(workspace)]).toEqual([[], ["ann", "bob", "web1"]]);
  expect(january.summary).toContain("This run starts a new series.");
  expect((await hourly()).summary).toContain("Passed: no host is owed a catch-up");

  wait(30);
  expect((await monthly("ann", "bob")).codes).toEqual([]);
  expect(patched(workspace)).toEqual(["web1"]);
  const commits = github.writes.length;
  const asleep = await hourly("ann", "bob");
  expect([asleep.code, asleep.report.still_owed, github.writes.length]).toEqual([0, ["ann", "bob"], commits]);

  wait(1);
  const woken = await hourly("bob");
  const wokenId = String(id);
  expect([woken.codes, woken.statuses, patched(workspace)]).toEqual([[], { ann: "ok" }, ["ann"]]);
  expect(woken.report.history).toMatchObject({ total_runs: 2, fleet: { hosts: 3, reached: 2, converged: 2 } });
  expect([(await hourly("bob")).code, patched(workspace)]).toEqual([0, []]);

  wait(7);
  const near = await daily();
  expect(near).toMatchObject({ code: 0, report: { problems: [{ code: "nearly-overdue", hosts: ["bob"] }] } });
  const commit = git("rev-parse", "HEAD").trim();
  expect(near.host("ann")?.converged_by).toMatchObject({ run: wokenId, playbooks: ["site.yml"], commit });
  expect(workspace.read("evidence.csv")).toContain(commit);

  // A check reaches bob, and does not patch him.
  wait(10);
  const check = await step([], { ...play, check_mode: true });
  expect([check.statuses.bob, check.problem("overdue")?.hosts]).toEqual(["ok", ["bob"]]);
  expect((await daily()).summary).toContain("Failed: the deadline for bob has passed");

  wait(12);
  const march = await monthly("bob");
  expect([march.codes, march.host("bob")?.waiver, patched(workspace)]).toEqual([
    ["overdue"],
    expect.anything(),
    ["ann", "web1"],
  ]);
  expect(github.issues.all).toMatchObject([{ title: "Hosts are overdue in `prod`", state: "open" }]);

  wait(20);
  expect([(await hourly()).codes, patched(workspace)]).toEqual([[], ["bob"]]);
  expect(github.issues.all).toMatchObject([{ state: "closed", said: ["Recovered: 1 host converged."] }]);
  const cleared = await daily();
  expect([cleared.codes, cleared.report.history?.total_runs]).toEqual([[], 4]);
  expect(cleared.summary).toContain("✅ Passed: 3 of 3 hosts reached, 3 converged");
}, 400_000);

test("shards and their merge make a full run, and a host that loses its group is noticed and becomes overdue", async () => {
  const workspace = site(PATCH.replace("hosts: all", "hosts: web:laptops"), withOff("ann"));
  const sharded = async () => {
    for (const index of [1, 2])
      await workspace.run({ shard: `${index}/2`, preflight: "skip", report: `parts/${index}.json` });
    return workspace.action({ ...HISTORY, mode: "merge", reports: "parts", max_unconverged: "30d" });
  };
  await sharded();
  workspace.write("inventory", withOff());
  patched(workspace);
  expect([(await workspace.run({ ...HISTORY, catch_up: true })).codes, patched(workspace)]).toEqual([[], ["ann"]]);

  workspace.write(LIVE, aged(workspace.read(LIVE), 31));
  workspace.write("inventory", withOff().replace("[web]", "[stray]"));
  const merged = await sharded();
  expect(merged.problem("no-longer-targeted")?.hosts).toEqual(["web1"]);
  expect(merged.problem("overdue")?.hosts).toEqual(["web1"]);
  expect(merged.report.history?.fleet).toMatchObject({ hosts: 3, converged: 2, overdue: 1 });
});

test("a history of release 1.0 carries on, with its dates", async () => {
  const workspace = site(PATCH);
  cpSync(join(ROOT, "test/fixtures/history/format-1"), join(workspace.path, "history"), { recursive: true });
  const before = (await workspace.action({ ...HISTORY, mode: "trend" })).report.history;
  const names = before?.hosts.map(({ name }) => name) ?? [];
  workspace.write("inventory", inventoryOf({ all: Object.fromEntries(names.map((name) => [name, "127.0.1.1"])) }));
  expect((await workspace.run({ ...HISTORY, catch_up: true })).codes).toEqual(["not-caught-up"]);
  const after = (await workspace.run({ ...HISTORY, limit: "edge1", accept_shrink: names.length })).report.history;
  expect(after?.total_runs).toBe((before?.total_runs ?? 0) + 1);
  for (const { name, last_converged, streak } of before?.hosts ?? []) {
    const expected = name === "edge1" ? { streak: 0, converged: true } : { last_converged, streak };
    expect(after?.hosts.find((host) => host.name === name)).toMatchObject(expected);
  }
});

test("merging an old report again does not renew the deadline", async () => {
  const workspace = site(PATCH, withOff());
  await workspace.run({ report: "part.json" });
  workspace.write("part.json", aged(workspace.read("part.json"), 40));
  const merge = () => workspace.action({ ...HISTORY, mode: "merge", reports: "part.json", max_unconverged: "30d" });
  await merge();
  expect((await merge()).problem("overdue")?.hosts).toHaveLength(3);
});
