import { expect, test } from "vitest";
import { afterFullRun, HISTORY, LIVE, PATCH, patched, withOff } from "../support/patching.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { site, type Workspace } from "../support/workspace.js";

replayAnsible();

const WAIVED = { "rollcall.yml": "waivers: [{ hosts: laptops, reason: off at night }]\n" };
const STORE = ["--history-dir", "history", "--scope", "prod"];

async function git(workspace: Workspace, command: string): Promise<string> {
  const line = `git -c user.name=ci -c user.email=ci@example.invalid ${command}`;
  return (await workspace.exec(["sh", "-c", line])).output.trim();
}

async function commit(workspace: Workspace, inventory: string): Promise<string> {
  workspace.write("inventory", inventory);
  for (const command of ["init -qb main", "add site.yml inventory", "commit -qm change"]) await git(workspace, command);
  return git(workspace, "rev-parse HEAD");
}

const without = (name: string, inventory: string) => inventory.replace(new RegExp(`^${name} .*\n`, "m"), "");

test("today's inventory ends the debt of a host that it has lost, and an older one ends none", async () => {
  const workspace = site(PATCH, "", WAIVED);
  const catchUp = () => workspace.cli(["run", "site.yml", "-i", "inventory", ...STORE, "--catch-up"]);
  const older = await commit(workspace, without("bob", withOff("ann")));
  const owed = await commit(workspace, withOff("ann", "bob"));
  await workspace.run({ ...HISTORY, preflight: "skip" });
  await git(workspace, `checkout -q ${older}`);
  expect((await catchUp()).report.still_owed).toEqual(["ann", "bob"]);

  await git(workspace, "checkout -q main");
  await commit(workspace, without("bob", withOff()));
  patched(workspace);
  const today = await catchUp();
  expect([today.code, today.codes, today.report.still_owed]).toEqual([0, ["not-caught-up", "hosts-left"], ["ann"]]);
  expect(today.output).toContain(`first run: git checkout ${owed}`);

  await git(workspace, `checkout -q ${owed}`);
  workspace.write("inventory", withOff());
  expect([(await catchUp()).report.still_owed, patched(workspace)]).toEqual([[], ["ann"]]);
});

test("an inventory that loses many hosts with no new commit ends no debt", async () => {
  const { workspace, catchUp } = await afterFullRun();
  workspace.write("inventory", without("ann", without("bob", withOff())));
  const short = await catchUp();
  expect([short.codes, short.report.still_owed]).toEqual([["hosts-left"], ["ann", "bob"]]);
});

test("hosts that are all down and waived pass with a warning and are owed, and a watched script goes on", async () => {
  realAnsible();
  const workspace = site(PATCH, withOff("ann", "bob"), WAIVED);
  const run = await workspace.run({ ...HISTORY, preflight: "gate", limit: "laptops" });
  expect([run.code, run.codes]).toEqual([0, ["not-started"]]);
  const script = "set -e; for group in laptops web; do ansible-playbook site.yml -i inventory -l $group; done";
  const watched = await workspace.cli(["watch", "--preflight", "gate", "--", "sh", "-c", script]);
  expect([watched.code, watched.codes, patched(workspace)], watched.output).toEqual([0, ["not-started"], ["web1"]]);

  workspace.write("inventory", withOff());
  await workspace.run({ ...HISTORY, catch_up: true });
  expect(patched(workspace)).toEqual(["ann", "bob"]);
});

test("the controller's plays, and the hosts that they add, still run while all other hosts are down and waived", async () => {
  const add = "- { hosts: localhost, tasks: [{ add_host: { name: new1, ansible_host: 127.0.1.5 } }] }\n";
  const workspace = site(add + PATCH, without("web1", withOff("ann", "bob")), WAIVED);
  const step = await workspace.run({ preflight: "gate" });
  expect([step.code, patched(workspace)], step.output).toEqual([0, ["new1"]]);
});

test("a cloud's list is matched by address, outside the limit too, and nothing else of it is kept", async () => {
  const cloud = [1, 2, 3, 4].map((last) => `i-0${last} ansible_host=127.0.1.${last} token=Hush-77\n`).join("");
  const workspace = site(PATCH, withOff().replace(/^bob .*/m, "bob"), {
    "cloud.ini": cloud,
    "host_vars/bob.yml": "ansible_host: '127.0.1.{{ 1 + 2 }}'",
  });
  await workspace.exec(["ansible-inventory", "-i", "cloud.ini", "--list", "--output", "cloud.json"]);
  const step = await workspace.run({ ...HISTORY, expected_hosts: "cloud.json", limit: "web1" });
  expect(step.statuses, step.output).toEqual({ web1: "ok", "i-04": "missing" });
  expect(step.output + JSON.stringify(step.report) + workspace.read(LIVE)).not.toContain("Hush-77");
});

test("hosts that are renamed in the inventory are known by their routes, even one that is off", async () => {
  const workspace = site(PATCH, withOff("bob"));
  const first = await workspace.run({ ...HISTORY, run_id: "first" });
  workspace.write("inventory", withOff("bob").replace("ann", "anna").replace("bob", "robert"));
  workspace.write("break-anna", "");
  const second = await workspace.run(HISTORY);
  expect([second.host("anna")?.last_converged, second.host("robert")?.streak, second.problem("hosts-left")]).toEqual([
    first.host("ann")?.last_converged,
    2,
    undefined,
  ]);
  expect((await workspace.cli(["trend", ...STORE, "--limit", "anna"])).output).toMatch(
    /^\nanna in prod.*\n {2}Now: failed, not converged\n {2}Last converged: [\d :-]+, by run first\n {2}Deadline: none\n {2}Former name: ann,/,
  );
});
