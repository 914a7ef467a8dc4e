import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { fleetFile } from "../support/servers.js";
import { PING, site, TWO_LIVE, type Workspace } from "../support/workspace.js";
import { wrapped } from "../support/wrappers.js";

const ADDRESSES = { web1: "127.0.1.1", web2: "127.0.1.2", dead1: "127.0.2.1", silent: "127.0.3.1" };

/** Notes that it was made, and the options that it then saw. */
const WITNESS = `from ansible import context
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def __init__(self):
        super().__init__()
        open("witness", "a").write("start at %s\\n" % context.CLIARGS["start_at_task"])
`;

/** A site whose inventory is a script, which adds its parent's id to `loads` each time it runs. */
function cloud(playbook: string, names: (keyof typeof ADDRESSES)[], files: Record<string, string> = {}): Workspace {
  const workspace = site(playbook, "", { "callback_plugins/witness.py": WITNESS, ...files });
  const hostvars = Object.fromEntries(names.map((name) => [name, { ansible_host: ADDRESSES[name] }]));
  const inventory = JSON.stringify({ web: names, _meta: { hostvars } });
  workspace.write("cloud.sh", `#!/bin/sh\necho $PPID >>loads\necho '${inventory}'\n`, 0o755);
  return workspace;
}

const lines = (workspace: Workspace, name: string) => workspace.read(name).trimEnd().split("\n");

describe("a run loads the inventory once", () => {
  test.each([
    [{}, { web1: "ok", web2: "ok", dead1: "unreachable/refused" }, "none"],
    [{ preflight: "gate", limit: "web1,web2" }, { web1: "ok", web2: "ok" }, "web1,web2"],
    [{ preflight: "skip" }, { web1: "ok", web2: "ok", dead1: "unreachable/refused" }, "@"],
    [{ shard: "1/1", limit: "web1" }, { web1: "ok" }, "@"],
  ])("with %j", async (inputs, statuses, limit) => {
    const workspace = cloud(`${PING}    - debug: { msg: "limit={{ ansible_limit | default('none') }}" }`, [
      "web1",
      "web2",
      "dead1",
    ]);
    const step = await workspace.run({ inventory: "cloud.sh", ...inputs });
    expect(step.statuses).toEqual(statuses);
    expect([lines(workspace, "loads").length, lines(workspace, "witness")]).toEqual([1, ["start at None"]]);
    expect(step.outputs.output).toContain(`limit=${limit}`);
    expect(step.outputs.output?.includes("dead1")).toBe(limit === "none");
  });

  test.each([
    [{ limit: "web1,wbe2" }, "bad-input"],
    [{ preflight: "gate" }, "not-started"],
  ])("and nobody sees a run that %j stops", async (inputs, code) => {
    const workspace = cloud(PING, ["web1", "web2", "dead1"], { "ansible.cfg": "[defaults]\nlog_path = ansible.log\n" });
    const step = await workspace.run({ inventory: "cloud.sh", ...inputs });
    expect(step.codes).toContain(code);
    expect([lines(workspace, "loads").length, workspace.has("witness")]).toEqual([1, false]);
    expect(step.output + workspace.read("ansible.log")).not.toContain("PLAY");
  });
});

test("a lookup in `hosts:` runs no more often than without Rollcall, and the gate covers the first play", async () => {
  const play = (name: string, host: string, task: string) =>
    `- { name: ${name}, hosts: "{{ lookup('pipe', 'echo ${name} >>lookups; echo ${host}') }}", tasks: [${task}] }\n`;
  const workspace = site(
    play("first", "web1", "ping: ") + play("second", "web2", "command: /bin/false") + play("never", "web1", ""),
  );
  await workspace.exec(["ansible-playbook", "site.yml", "-i", "inventory"]);
  const alone = workspace.read("lookups");
  workspace.write("lookups", "");
  const step = await workspace.run({ preflight: "gate" });
  expect([workspace.read("lookups"), step.statuses]).toEqual([alone, { web1: "ok", web2: "failed" }]);
  expect(step.problem("not-probed")?.message).toMatch(/cover `second`/);
});

test("the user's own ssh, become plugin and --start-at-task survive the wait", async () => {
  const become = `from ansible.plugins.become import BecomeBase
DOCUMENTATION = "{name: own, options: {become_user: {}, become_pass: {}, become_exe: {}, become_flags: {}}}"
class BecomeModule(BecomeBase):
    name = "own"
    def build_become_command(self, cmd, shell):
        super().build_become_command(cmd, shell)
        return "env BECAME=own " + self._build_success_command(cmd, shell)
`;
  const workspace = site(
    `- hosts: web1
  tasks:
    - fail:
    - block: [{ name: Here, debug: }] # ansible-core 2.20.3 by itself skips the rest of the block that it starts in
    - { shell: 'test "$BECAME" = own', become: true, become_method: own, become_user: nobody-else, vars: { ansible_pipelining: true } }`,
    TWO_LIVE,
    {
      "ansible.cfg": "[defaults]\nbecome_plugins = plugins\n[ssh_connection]\nssh_executable = ./own-ssh\n",
      "plugins/own.py": become,
    },
  );
  workspace.write("own-ssh", '#!/bin/sh\necho "$*" >>calls\nexec ssh "$@"\n', 0o755);
  const step = await workspace.run({ shard: "1/1", key: fleetFile("client"), options: "--start-at-task Here" });
  expect([step.code, step.statuses], step.output).toEqual([0, { web1: "ok" }]);
  expect(workspace.read("calls")).toContain("BECAME=own");
});

test("a shard runs no task where Ansible does not load the plugin", async () => {
  const workspace = site("- { hosts: all, tasks: [{ shell: 'touch {{ playbook_dir }}/ran' }] }");
  const step = await workspace.run({ shard: "1/2" }, wrapped(workspace, "unset ANSIBLE_BECOME_PLUGINS"));
  expect([step.codes, workspace.has("ran"), step.output.includes("PLAY")]).toEqual([["bad-input"], false, false]);
});

test.each(["SIGTERM", "SIGKILL"] as const)("a waiting Ansible ends unseen when Rollcall gets %s", async (signal) => {
  const workspace = cloud(PING, ["web1", "silent"]);
  await workspace.step(
    { playbook: "site.yml", inventory: "cloud.sh", preflight: "skip", probe_timeout: 600 },
    {
      meanwhile: (child, output) =>
        vi.waitUntil(() => output().includes("1 of 2"), 100_000).then(() => child.kill(signal)),
    },
  );
  const isGone = () => {
    try {
      return /\) Z/.test(readFileSync(`/proc/${workspace.read("loads").trim()}/stat`, "utf8"));
    } catch {
      return true;
    }
  };
  await vi.waitUntil(isGone, 30_000);
  expect(workspace.has("witness")).toBe(false);
});
