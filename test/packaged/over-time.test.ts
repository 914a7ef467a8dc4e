import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { startGitHub } from "../support/github.js";
import { ROOT, site, type Workspace } from "../support/workspace.js";

const HISTORY = { history_dir: "history", scope: "prod" };
const LIVE = "history/prod/history.json";
const DAY = 86_400_000;

/** Each patch leaves a line in the file `patched`. */
const PATCH = `- hosts: all
  tasks:
    - name: Patch
      shell: echo {{ inventory_hostname }} >> {{ playbook_dir }}/patched; test ! -e {{ playbook_dir }}/break-{{ inventory_hostname }}
      tags: patch
`;

function withOff(...off: string[]): string {
  const at = (name: string, last: number) => [name, `127.0.${off.includes(name) ? 2 : 1}.${last}`];
  return inventoryOf({
    web: Object.fromEntries([at("web1", 1)]),
    laptops: Object.fromEntries([at("ann", 2), at("bob", 3)]),
  });
}

/** Moves every date of a stored history back, which is how time passes in these tests. */
function aged(history: string, days: number): string {
  return history.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, (time) => new Date(Date.parse(time) - days * DAY).toISOString());
}

/** The hosts that have been patched since the last call. */
function patched(workspace: Workspace): string[] {
  const names = workspace.has("patched") ? workspace.read("patched").split("\n").filter(Boolean).sort() : [];
  workspace.write("patched", "");
  return names;
}

/** A workspace whose full run has missed both laptops, which are awake again. */
async function afterFullRun(playbook = PATCH, inputs: object = {}, files = {}) {
  const workspace = site(playbook, withOff("ann", "bob"), files);
  const full = await workspace.run({ ...HISTORY, preflight: "skip", ...inputs });
  workspace.write("inventory", withOff());
  patched(workspace);
  return { workspace, full, catchUp: (more: object = {}) => workspace.run({ ...HISTORY, catch_up: true, ...more }) };
}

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

test("a catch-up keeps to the full run's job, its own limit, and one try for each host", async () => {
  const controller = "- hosts: localhost\n  tasks:\n    - shell: echo controller >> {{ playbook_dir }}/patched\n";
  const { workspace, catchUp } = await afterFullRun(controller + PATCH, {}, { "break-ann": "", "other.yml": PATCH });
  for (const other of [{ tags: "patch" }, { playbook: "other.yml" }])
    expect((await catchUp(other)).report.problems).toMatchObject([
      { code: "bad-input", message: expect.stringContaining("but the full run") },
    ]);

  const failed = await catchUp({ limit: "ann,web1,localhost" });
  expect([failed.code, failed.statuses.ann, patched(workspace)]).toEqual([1, "failed", ["ann", "controller"]]);
  const next = await catchUp();
  expect([next.codes, patched(workspace)]).toEqual([[], ["bob", "controller"]]);
  expect(next.report.history?.hosts.map(({ name, streak }) => [name, streak])).toEqual([
    ["web1", 0],
    ["ann", 0],
    ["bob", 0],
  ]);

  // With nothing owed, no Ansible is needed. Nor do catch-ups make the scope look fresh.
  workspace.write(
    LIVE,
    workspace.read(LIVE).replace(/"time":"[^"]+"/, (time) => aged(time, 3)),
  );
  const stored = workspace.read(LIVE);
  const idle = await workspace.run({ ...HISTORY, catch_up: true }, { env: { PATH: "" } });
  expect([idle.codes, workspace.read(LIVE)]).toEqual([[], stored]);
  const trend = await workspace.action({ ...HISTORY, mode: "trend", max_age: "2d" });
  expect([trend.codes, trend.report.history?.runs.length]).toEqual([["history-stale"], 1]);
});

test.each([
  ["a play that was aborted", `- hosts: all\n  any_errors_fatal: true\n  tasks:\n    - command: "false"\n`, {}],
  ["a gate that held the playbook back", PATCH, { preflight: "gate" }],
])("a catch-up does not carry on after %s", async (_, playbook, inputs) => {
  const { workspace, catchUp } = await afterFullRun(playbook, inputs);
  const step = await catchUp();
  expect([step.code, step.report.hosts, patched(workspace)]).toEqual([0, [], []]);
  expect(step.problem("not-caught-up")?.message).toContain("A stopped rollout is never carried on");
});

test("a catch-up does not carry on after a cancelled run, or follow a limited one", async () => {
  const slow = `${PATCH}    - name: Wait\n      shell: test ! -e {{ playbook_dir }}/slow || sleep 20\n`;
  const { workspace, catchUp } = await afterFullRun(slow, { limit: "laptops,web1" }, {});
  expect((await catchUp()).problem("not-caught-up")?.message).toContain("has no full run");
  workspace.write("inventory", withOff("ann"));
  workspace.write("slow", "");
  await workspace.run(
    { ...HISTORY, preflight: "skip" },
    {
      async meanwhile(child, output) {
        await expect.poll(output, { timeout: 120_000 }).toContain("TASK [Wait]");
        child.kill("SIGINT");
      },
    },
  );
  workspace.write("inventory", withOff());
  expect((await catchUp()).problem("not-caught-up")).toMatchObject({ hosts: ["ann"] });
});

test("a catch-up leaves out a host that a full run patches while the probe is under way", async () => {
  const { workspace, catchUp } = await afterFullRun();
  const before = workspace.read(LIVE);
  workspace.write("inventory", withOff("bob"));
  await workspace.run({ ...HISTORY, preflight: "skip" });
  workspace.write("after.json", workspace.read(LIVE));
  workspace.write(LIVE, before);
  workspace.write("inventory", withOff());
  patched(workspace);
  // The inventory is loaded after the history has been read, so this stands for a full run that ends in between.
  workspace.write("overlap.sh", `#!/bin/sh\ncp after.json ${LIVE}\necho '{"_meta": {"hostvars": {}}}'\n`, 0o755);
  const step = await catchUp({ inventory: "inventory\noverlap.sh" });
  expect([step.code, patched(workspace)]).toEqual([0, ["bob"]]);
});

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

test("a rollout that its canary stopped is not carried on, though the rest were asleep and a check followed", async () => {
  const canary = "- { hosts: localhost, tasks: [{ ping: }] }\n- { hosts: ann, tasks: [{ ping: }] }\n";
  const playbook = canary + PATCH.replace("all", "web") + PATCH.replace("all", "bob");
  const workspace = site(playbook, withOff("bob"), { "break-web1": "" });
  await workspace.run({ ...HISTORY, preflight: "skip", run_id: "full" });
  workspace.write("inventory", withOff("web1", "ann", "bob"));
  await workspace.run({ ...HISTORY, preflight: "skip", check_mode: true, run_id: "check" });
  workspace.write("inventory", withOff());
  patched(workspace);
  const step = await workspace.run({ ...HISTORY, catch_up: true, run_id: "catch-up" });
  expect([step.problem("not-caught-up")?.message, patched(workspace)]).toEqual([
    expect.stringContaining("full was aborted"),
    [],
  ]);
});

test("a catch-up says when it cannot know an owed host's play, and `pattern` then names the host", async () => {
  const adding =
    "- { hosts: localhost, tasks: [{ add_host: { name: '{{ item }}', groups: wave }, loop: [web1, ann] }] }\n";
  const { workspace, catchUp } = await afterFullRun(adding + PATCH.replace("all", "wave"));
  expect((await catchUp()).problem("not-caught-up")?.hosts).toEqual(["ann"]);
  expect([(await catchUp({ pattern: "ann" })).outputs.verdict, patched(workspace)]).toEqual(["pass", ["ann"]]);
});

test("merging an old report again does not renew the deadline", async () => {
  const workspace = site(PATCH, withOff());
  await workspace.run({ report: "part.json" });
  workspace.write("part.json", aged(workspace.read("part.json"), 40));
  const merge = () => workspace.action({ ...HISTORY, mode: "merge", reports: "part.json", max_unconverged: "30d" });
  await merge();
  expect((await merge()).problem("overdue")?.hosts).toHaveLength(3);
});
