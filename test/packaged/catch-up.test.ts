import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { afterFullRun, aged, HISTORY, LIVE, PATCH, patched, withOff } from "../support/patching.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { site } from "../support/workspace.js";

replayAnsible();

test("a catch-up keeps to the full run's job, its own limit, and one try for each host", async () => {
  const controller = "- hosts: localhost\n  tasks:\n    - shell: echo controller >> {{ playbook_dir }}/patched\n";
  const { workspace, catchUp } = await afterFullRun(controller + PATCH, {}, { "break-ann": "", "other.yml": PATCH });
  for (const other of [{ tags: "patch" }, { playbook: "other.yml" }])
    expect((await catchUp(other)).report.problems).toMatchObject([
      { code: "bad-input", message: expect.stringContaining("but the job of the scope") },
    ]);

  const failed = await catchUp({ limit: "ann,web1,localhost" });
  expect([failed.code, failed.statuses.ann, patched(workspace)]).toEqual([1, "failed", ["ann", "controller"]]);
  const next = await catchUp();
  expect([next.codes, patched(workspace)]).toEqual([["not-caught-up"], ["bob", "controller"]]);
  expect([next.report.still_owed, next.report.history?.latest?.recovered]).toEqual([["ann"], ["bob"]]);
  expect(next.summary).toContain("the catch-up may not play 1 owed host (ann)");
  expect(next.report.history?.hosts.map(({ name, streak }) => [name, streak])).toEqual([
    ["web1", 0],
    ["ann", 0],
    ["bob", 0],
  ]);

  // Catch-ups do not make the scope look fresh.
  workspace.write(
    LIVE,
    workspace.read(LIVE).replace(/"time":"[^"]+"/, (time) => aged(time, 3)),
  );
  const stored = workspace.read(LIVE);
  const idle = await catchUp();
  expect([idle.codes, workspace.read(LIVE)]).toEqual([["not-caught-up"], stored]);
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

test("a catch-up follows a limited run, and does not carry on after a cancelled one", async () => {
  realAnsible();
  const slow = `${PATCH}    - name: Wait\n      shell: test ! -e {{ playbook_dir }}/slow || sleep 20\n`;
  const { workspace, catchUp } = await afterFullRun(slow, { limit: "laptops,web1" }, {});
  expect([(await catchUp()).codes, patched(workspace)]).toEqual([[], ["ann", "bob"]]);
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
  realAnsible();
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

test("a catch-up plays only the commit that ran, as it was committed", async () => {
  const workspace = site(PATCH, withOff("ann", "bob"));
  const git = async (command: string) =>
    (
      await workspace.exec(["sh", "-c", `git -c user.name=ci -c user.email=ci@example.invalid ${command}`])
    ).output.trim();
  for (const command of ["init -q", "add site.yml", "commit -qm first"]) await git(command);
  const rolledOut = await git("rev-parse HEAD");
  await workspace.run({ ...HISTORY, preflight: "skip" });
  workspace.write("inventory", withOff("bob"));
  patched(workspace);
  const catchUp = () => workspace.run({ ...HISTORY, catch_up: true });

  workspace.write("site.yml", `${PATCH}    - raw: echo unfinished\n`);
  expect((await catchUp()).problem("bad-input")?.message).toContain("the playbooks or roles differ");
  await git("commit -qam unfinished");
  const today = await catchUp();
  expect([today.code, today.outputs.owed_commit, today.report.still_owed]).toEqual([0, rolledOut, ["ann", "bob"]]);
  expect(today.report.problems).toMatchObject([
    { code: "not-caught-up", fix: expect.stringContaining(`git checkout ${rolledOut}`) },
  ]);
  expect(today.outputs.message).toMatch(/^Passed: .*may not play 2 owed hosts \(ann, bob\)/);

  await git(`checkout -q ${rolledOut}`);
  const step = await catchUp();
  // The host that is still owed did not answer, so there is nothing more to check out.
  expect([step.codes, step.outputs.owed_commit, patched(workspace)]).toEqual([[], "", ["ann"]]);
});

test("a catch-up needs the run's variables, and its roles, but not its secrets", async () => {
  const role = { "roles/base/tasks/main.yml": "- ping:\n" };
  const playbook = `${PATCH}    - include_role: { name: base }\n`;
  const extra_vars = "{ version: kestrel-7, db: { port: 5432, db_password: first-secret } }";
  const { workspace, full, catchUp } = await afterFullRun(playbook, { extra_vars }, role);
  expect(workspace.read(LIVE) + JSON.stringify(full.report)).not.toMatch(/kestrel|5432\b|first-secret/);

  const other = await catchUp({ extra_vars: `${extra_vars.replace("7", "8").slice(0, -1)}, force: true }` });
  expect(other.problem("bad-input")?.message).toMatch(/variables differ .*: `force`, `version`\.$/);
  workspace.write("roles/base/tasks/main.yml", "- raw: echo unfinished\n");
  expect((await catchUp({ extra_vars })).problem("bad-input")?.message).toContain("the playbooks or roles differ");
  expect(patched(workspace)).toEqual([]);

  workspace.write("roles/base/tasks/main.yml", role["roles/base/tasks/main.yml"]);
  const options = `-e version=kestrel-7 -e '{"db": {"db_password": "second-secret", "port": 5432}}'`;
  expect([(await catchUp({ options })).codes, patched(workspace)]).toEqual([[], ["ann", "bob"]]);
});

test("the hosts of a catch-up that was cancelled are played by the next", async () => {
  realAnsible();
  const wait = "    - { name: Wait, shell: 'test ! -e {{ playbook_dir }}/slow || sleep 20' }\n";
  const { workspace, catchUp } = await afterFullRun(PATCH.replace("  tasks:", "  serial: 1\n  tasks:") + wait);
  const slow = workspace.write("slow", "");
  await workspace.run(
    { ...HISTORY, catch_up: true },
    {
      async meanwhile(child, output) {
        await expect.poll(output, { timeout: 120_000 }).toContain("TASK [Wait]");
        child.kill("SIGTERM");
      },
    },
  );
  rmSync(slow);
  expect([patched(workspace), (await catchUp()).codes, patched(workspace)]).toEqual([["ann"], [], ["ann", "bob"]]);
});

test("a catch-up does not play an address that has gone to another host", async () => {
  const { workspace, catchUp } = await afterFullRun();
  workspace.write("today", withOff("ann", "bob").replace("[laptops]", "db1 ansible_host=127.0.1.2\n[laptops]"));
  await workspace.run({ ...HISTORY, inventory: "today", limit: "db1" });
  patched(workspace);
  const step = await catchUp();
  expect([step.problem("not-caught-up")?.hosts, step.report.still_owed, patched(workspace)]).toEqual([
    ["ann"],
    ["ann"],
    ["bob"],
  ]);
});

test("the tags of ansible.cfg are part of the job", async () => {
  const configuration = "[tags]\nskip = reboot\n";
  const { workspace, catchUp } = await afterFullRun(PATCH, { configuration });
  expect([(await catchUp()).codes, patched(workspace)]).toEqual([["bad-input"], []]);
  expect((await workspace.run({ ...HISTORY, limit: "web1" })).codes).toEqual(["other-job"]);
  expect((await catchUp({ configuration })).report.counts.converged).toBe(2);
});

test("a rollout that a catch-up's own canary has stopped is not carried on", async () => {
  const { workspace, catchUp } = await afterFullRun(
    PATCH.replace("  tasks:", "  serial: 1\n  tasks:"),
    {},
    { "break-ann": "" },
  );
  expect([(await catchUp()).code, patched(workspace)]).toEqual([1, ["ann"]]);
  expect([(await catchUp()).problem("not-caught-up")?.hosts, patched(workspace)]).toEqual([["ann", "bob"], []]);
});

test("a catch-up leaves out the controller where its run did, and sees a change in a nested include or a variable", async () => {
  const playbook = `${PATCH.replace("all", "localhost")}${PATCH}    - include_tasks: a.yml\n`;
  const files = {
    "a.yml": "- include_tasks: b.yml",
    "b.yml": "- ping:",
    "group_vars/all.yml": "{ version: 1, api_token: first }",
  };
  const { workspace, catchUp } = await afterFullRun(playbook, { limit: "web,laptops" }, files);
  for (const [name, changed] of [
    ["b.yml", "- raw: id"],
    ["group_vars/all.yml", "version: 2"],
  ] as const) {
    workspace.write(name, changed);
    expect((await catchUp()).codes, name).toContain("bad-input");
    workspace.write(name, files[name].replace("first", "second"));
  }
  expect([(await catchUp()).code, patched(workspace)]).toEqual([0, ["ann", "bob"]]);
});
