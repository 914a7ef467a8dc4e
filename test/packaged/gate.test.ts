import { userInfo } from "node:os";
import { expect, test } from "vitest";
import { afterFullRun, HISTORY, PATCH, patched, withOff } from "../support/patching.js";
import { currentTape, replayAnsible } from "../support/replay/replay.js";
import { site } from "../support/workspace.js";

replayAnsible();

const ROLLING = PATCH.replace("  tasks:", "  serial: [1, 100%]\n  tasks:");
const LAPTOPS = { "rollcall.yml": "waivers: [{ hosts: laptops, reason: off at night }]" };

test("a gate leaves out the dead hosts that the policy accepts, and they are owed a catch-up", async () => {
  const { full, workspace, catchUp } = await afterFullRun(PATCH, { preflight: "gate" }, LAPTOPS);
  expect([full.codes, full.report.ansible.exit_code, full.statuses.ann]).toEqual([[], 0, "unreachable/refused"]);
  expect([(await catchUp()).codes, patched(workspace)]).toEqual([[], ["ann", "bob"]]);
});

test.each(["gate", "skip"])("under %s, no other host takes the place of a dead canary", async (preflight) => {
  const workspace = site(ROLLING, withOff("web1"));
  const step = await workspace.run({ ...HISTORY, preflight, min_coverage: 50 });
  expect([step.code, step.problem("not-started")?.hosts, patched(workspace)]).toEqual([1, ["web1"], []]);
  workspace.write("inventory", withOff());
  expect((await workspace.run({ ...HISTORY, catch_up: true })).codes).toEqual(["not-caught-up"]);
});

test("a waived canary is passed over, in the play's own order", async () => {
  const reversed = ROLLING.replace(
    "  serial: [1, 100%]",
    "  order: sorted\n  vars: { sizes: [1, 5] }\n  serial: '{{ sizes }}'",
  );
  const workspace = site(reversed, withOff("ann", "bob"), {
    "rollcall.yml": "waivers: [{ hosts: ann, reason: away }]",
  });
  expect((await workspace.run({ preflight: "skip" })).problem("not-started")?.hosts).toEqual(["bob"]);
  workspace.write("inventory", withOff("ann"));
  expect([(await workspace.run({ preflight: "gate" })).codes, patched(workspace)]).toEqual([[], ["bob", "web1"]]);
});

const account = `ansible_user: ${userInfo().username}`;
/** The same account in an event, as a recording quotes it. */
const route = String.raw`\"user\": \"${userInfo().username}\"`;
test.each([
  ["set_fact", `- set_fact: { ${account} }\n    - ping:`],
  ["include_vars", "- include_vars: login.yml\n    - ping:"],
  ["a block's variables", `- { block: [{ ping: }], vars: { ${account} } }`],
])("a gate does not refuse a host for an account that the playbook replaces by %s", async (_, tasks) => {
  Object.assign(currentTape()?.places ?? {}, { account, route });
  const workspace = site(`- hosts: all\n  gather_facts: false\n  tasks:\n    ${tasks}\n`, withOff(), {
    "login.yml": account,
  });
  const step = await workspace.run({ preflight: "gate", user: "nobody-here" });
  expect([step.code, step.report.counts.ok]).toEqual([0, 3]);
  // The account makes no difference to a host that is off.
  workspace.write("inventory", withOff("bob"));
  expect((await workspace.run({ preflight: "gate", user: "nobody-here" })).codes).toContain("not-started");
});

test("a gate does not refuse a host for an address that the playbook replaces, unless it connects first", async () => {
  const move = "    - set_fact: { ansible_host: 127.0.1.3 }\n      when: inventory_hostname == 'bob'\n";
  const playOf = (tasks: string) => `- hosts: all\n  gather_facts: false\n  tasks:\n${tasks}    - ping:\n`;
  expect((await site(playOf(move), withOff("bob")).run({ preflight: "gate" })).statuses.bob).toBe("ok");
  expect((await site(playOf(`    - ping:\n${move}`), withOff("bob")).run({ preflight: "gate" })).codes).toContain(
    "not-started",
  );
});

test("on the CLI, the advice for a retry gives the limit itself", async () => {
  const workspace = site(PATCH, withOff("bob"), { "break-ann": "" });
  const { output } = await workspace.cli(["run", "site.yml", "-i", "inventory"]);
  expect(output).toContain("run again with `--limit ann,bob`");
  expect(output).not.toContain("retry_limit");
});

test.each([
  ["adds another host", "- add_host: { name: new1, ansible_host: 127.0.1.9 }"],
  ["only keeps its connections alive", "- set_fact: { ansible_ssh_common_args: -o ServerAliveInterval=30 }"],
])("a gate still stops for a dead host where the playbook %s", async (_, task) => {
  const workspace = site(PATCH.replace("  tasks:\n", `  tasks:\n    ${task}\n`), withOff("bob"));
  expect((await workspace.run({ preflight: "gate" })).codes).toContain("not-started");
  expect(patched(workspace)).toEqual([]);
});
