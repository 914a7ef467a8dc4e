import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { fleetFile } from "../support/servers.js";
import { fleet, PING, ROOT, site, TWO_LIVE } from "../support/workspace.js";
import { callback, earlyPlugin, wrapped } from "../support/wrappers.js";

const MARK = "- { hosts: all, tasks: [{ raw: 'touch {{ playbook_dir }}/played' }] }";
const WRONG_KEY = `[127.*]:* ${fleetFile("other-host.pub")}`;

describe("with a sudo that keeps no variable, as sudo-rs", () => {
  function underSudo(playbook: string) {
    const workspace = site(playbook);
    const sudo =
      '#!/bin/sh\necho "$*" >>sudo.log\nwhile case $1 in -*) ;; *) false ;; esac; do shift; done\nexec env -i PATH=/usr/bin:/bin "$@"\n';
    workspace.write("bin/sudo", sudo, 0o755);
    const env = { PATH: `${workspace.path}/bin:${process.env.PATH}`, "my-token": "it's\nkept $HOME" };
    return { workspace, run: (inputs: object) => workspace.run({ sudo: true, ...inputs }, { env }) };
  }

  test("the run is watched, and gets the environment by no command line", async () => {
    const { workspace, run } = underSudo(
      `${PING}    - copy: { content: "{{ lookup('env', 'my-token') }}", dest: "{{ playbook_dir }}/{{ inventory_hostname }}" }`,
    );
    const step = await run({ key: fleetFile("second"), known_hosts: fleet.knownHosts });
    expect([step.code, step.host("web1")?.evidence], step.output).toEqual([0, "connection"]);
    expect(workspace.read("web1")).toBe("it's\nkept $HOME");
    expect(workspace.read("sudo.log")).not.toMatch(/kept|ANSIBLE_/);
  });

  test("a wrong pinned host key fails", async () => {
    const step = await underSudo(PING).run({ known_hosts: WRONG_KEY });
    expect(step.statuses).toEqual({ web1: "unreachable/host-key", web2: "unreachable/host-key" });
  });
});

describe("where a wrapper drops the environment", () => {
  test("no task runs without the pinned host keys", async () => {
    const workspace = site(MARK);
    const options = wrapped(workspace, "unset ROLLCALL_JOB ANSIBLE_BECOME_PLUGINS ANSIBLE_SSH_EXECUTABLE");
    const step = await workspace.run({ known_hosts: WRONG_KEY }, options);
    expect([step.codes, workspace.has("played")]).toEqual([["bad-input"], false]);
    expect(step.problem("bad-input")?.message).toContain("No task was run");
  });

  test("the plugin puts back the part that is missing", async () => {
    const workspace = site(MARK);
    const step = await workspace.run({ known_hosts: WRONG_KEY }, wrapped(workspace, "unset ANSIBLE_SSH_EXECUTABLE"));
    expect([step.statuses.web1, workspace.has("played")]).toEqual(["unreachable/host-key", false]);
  });
});

test.each([{}, { preflight: "gate", probe: "ansible" }])(
  "an inventory script may run a playbook of its own, with %j",
  async (inputs) => {
    const workspace = site(MARK, "", {
      "refresh.yml": "- { hosts: localhost, tasks: [{ shell: 'touch refreshed' }] }",
      "callback_plugins/options.py": callback(`    def v2_playbook_on_start(self, playbook):
        import sys
        from ansible import context
        open("options", "w").write(repr([sys.argv[1:], list(context.CLIARGS["extra_vars"])]))
`),
    });
    const hosts = JSON.stringify({ web: ["web1"], _meta: { hostvars: { web1: { ansible_host: "127.0.1.1" } } } });
    workspace.write("cloud.sh", `#!/bin/sh -e\nansible-playbook refresh.yml >/dev/null 2>&1\necho '${hosts}'\n`, 0o755);
    const step = await workspace.run({ inventory: "cloud.sh", ...inputs });
    expect([step.codes, step.host("web1")?.evidence], step.output).toEqual([[], "connection"]);
    expect([workspace.has("refreshed"), workspace.has("played")]).toEqual([true, true]);
    expect(workspace.read("options")).toBe("[['site.yml', '--inventory', 'cloud.sh'], []]");
  },
);

describe("the survey waits for nothing that the run would not", () => {
  test("a plugin's thread pool works only in Ansible's own process", async () => {
    const files = earlyPlugin(`import sys
from concurrent.futures import ThreadPoolExecutor
pool = vars(sys).setdefault("pool", ThreadPoolExecutor(1))
pool.submit(int).result()
VarsModule.get_vars = lambda *_, **__: pool.submit(dict, rack=1).result()`);
    const workspace = site(
      "- { hosts: all, tasks: [{ command: 'test {{ rack }} = 1' }] }",
      inventoryOf({ web: { web1: "127.0.1.1", dead1: "127.0.2.1" } }),
      files,
    );
    const step = await workspace.run({ preflight: "skip" });
    expect(step.statuses, step.output).toEqual({ web1: "ok", dead1: "unreachable/refused" });
    expect([step.host("web1")?.evidence, step.host("dead1")?.evidence]).toEqual(["connection", "probe"]);
  });

  test("a lookup waits for an earlier play", async () => {
    const workspace = site(
      "- { hosts: localhost, tasks: [{ shell: 'echo 127.0.1.1 >address' }] }\n- { hosts: web, tasks: [{ ping: }] }",
      "[web]\nweb1\n",
      {
        "host_vars/web1.yml": `ansible_host: "{{ lookup('pipe', 'until cat address || ! test -e site.yml; do sleep 1; done') }}"`,
      },
    );
    const step = await workspace.run();
    expect([step.code, step.host("web1")?.evidence], step.output).toEqual([0, "connection"]);
  });
});

test.each([
  ["a run", ["run", "site.yml"]],
  ["a preflight", ["preflight"]],
])("a vault script's prompt is shown while it waits, in %s", async (_, words) => {
  const workspace = site(PING, TWO_LIVE, {
    "terminal.py": `import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
seen = b""
while b"Unlock code:" not in seen:
    seen += os.read(terminal, 4096)
os.write(terminal, b"open-sesame\\n")
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`,
  });
  workspace.write(
    "vault.sh",
    '#!/bin/sh -e\nprintf "Unlock code: " >&2\n(while sleep 0.1; do printf . >&2; done) >/dev/null &\nread code\nkill $!\necho $code\n',
    0o755,
  );
  const argv = [process.execPath, join(ROOT, "dist/cli.js"), ...words, "-i", "inventory"];
  const { code } = await workspace.exec(["python3", "terminal.py", ...argv, "--", "--vault-password-file", "vault.sh"]);
  expect(code).toBe(0);
});

describe("where a private name of Ansible's is gone", () => {
  test("the hosts that it may have left out after a failure are not counted as played", async () => {
    const files = earlyPlugin(`from ansible.executor.task_queue_manager import TaskQueueManager
method = TaskQueueManager.send_callback
for one in (method, method.__wrapped__):
    one.__code__ = one.__code__.replace(co_name="renamed")`);
    const workspace = site(
      `${PING}    - { fail: , when: fails | default('') == inventory_hostname }\n- { hosts: web2, tasks: [] }`,
      TWO_LIVE,
      files,
    );
    const healthy = await workspace.run();
    expect([healthy.code, healthy.codes]).toEqual([0, ["partly-watched"]]);
    const step = await workspace.run({ extra_vars: "fails=web1" });
    expect(step.statuses).toEqual({ web1: "failed", web2: "incomplete" });
    expect(step.host("web2")?.detail).toContain("may have");
  });

  test("no host has converged if the tasks that it never came to are not known", async () => {
    const files = earlyPlugin(`from ansible.executor.play_iterator import PlayIterator
if "mark_host_failed" in vars(PlayIterator):
    del PlayIterator.mark_host_failed`);
    const step = await site(PING, TWO_LIVE, files).run();
    expect([step.code, step.codes, step.outputs.converged]).toEqual([0, ["partly-watched"], "0"]);
  });
});
