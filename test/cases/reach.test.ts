import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { sshd } from "../support/servers.js";
import { fleet, ONE_DEAD, site, TWO_LIVE } from "../support/workspace.js";
import { earlyPlugin } from "../support/wrappers.js";

const WITH_DB = inventoryOf({ web: { web1: "127.0.1.1" }, db: { db1: "127.0.2.1" }, cache: { cache1: "127.0.2.2" } });

/**
 * Ends Ansible's waits, for a task's timeout and for sudo's prompt, once the host's command has begun, and not when a
 * clock says so. A silent host never gets that far, so its wait ends once Ansible is waiting for ssh.
 */
const TIME_IS_UP = `import os, selectors, signal, sys, threading, time, traceback
from ansible.executor.task_executor import TaskExecutor
run, select = TaskExecutor.run, selectors.DefaultSelector.select
def run_until_begun(self):
    name, main = self._host.name, threading.get_ident()
    has_begun = lambda: name.startswith("silent") or os.path.exists(name)
    def waits_for_ssh():
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._current_frames()[main])}
        return "_bare_run" in callers and callers & {"select", "_send_initial_data"}
    def ring():
        while not (has_begun() and waits_for_ssh()):
            time.sleep(0.2)
        signal.pthread_kill(main, signal.SIGALRM)
    def select_until_begun(selector, timeout=None):
        while True:
            is_over, events = has_begun(), select(selector, 0.2)
            if events or is_over:
                return events
    if "sudo" in name:
        selectors.DefaultSelector.select = select_until_begun
    else:
        threading.Thread(target=ring, daemon=True).start()
    return run(self)
TaskExecutor.run = run_until_begun`;

describe("a dead host is not called reached", () => {
  test("through the control socket of a host with another route, and the advice works", async () => {
    const { port } = await sshd();
    const behind = (bastion: string) => `127.0.1.1 ansible_ssh_common_args="-o ProxyJump=${bastion}:${port}"`;
    const hosts = { north: behind("127.0.0.1"), alias: behind("127.0.0.1"), south: behind("127.0.2.1") };
    const workspace = site("- { hosts: all, serial: 1, tasks: [{ ping: }] }", inventoryOf({ sites: hosts }));
    const step = await workspace.run();
    expect(step.statuses).toEqual({ north: "ok", alias: "ok", south: "unreachable/controller-setup" });
    const problem = step.problem("shared-socket");
    expect(problem).toMatchObject({ severity: "error", message: expect.stringContaining("They ran on north") });

    const [, path] = /`ansible_control_path: (.*?)`/.exec(problem?.fix ?? "") ?? [];
    workspace.write("group_vars/all.yml", `ansible_control_path: ${path}\n`);
    expect((await workspace.run()).statuses).toEqual({ north: "ok", alias: "ok", south: "unreachable/jump-host" });
  });

  test("through a control socket that an earlier run opened by another route", async () => {
    const { port } = await sshd();
    const behind = (bastion: string, more = "") =>
      inventoryOf({ web: { web1: `127.0.1.1 ansible_ssh_common_args="-o ProxyJump=${bastion}:${port} ${more}"` } });
    const files = { prod: behind("127.0.2.1"), same: behind("127.0.0.1", "-o Compression=yes") };
    const env = { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config -o ControlMaster=auto -o ControlPersist=30s` };
    const workspace = site("- { hosts: all, tasks: [{ ping: }] }", behind("127.0.0.1"), files, env);
    expect((await workspace.run()).statuses).toEqual({ web1: "ok" });
    const step = await workspace.run({ inventory: "prod" });
    expect([step.statuses, step.codes[0]]).toEqual([{ web1: "unreachable/controller-setup" }, "shared-socket"]);
    expect((await workspace.run({ inventory: "same" })).codes).toEqual([]);
  });

  test("through another host's address, wherever that is defined, while its own address does count", async () => {
    const step = await site(
      `- { hosts: by_task, tasks: [{ ping: , vars: { ansible_host: "{{ hostvars.hv1.ansible_host }}" } }] }
- { hosts: by_fact, tasks: [{ set_fact: { ansible_host: 127.0.1.9 } }, { ping: }] }
- { hosts: own, tasks: [{ ping: , delegate_to: "{{ ansible_host }}" }] }
- { hosts: moved, vars: { ansible_host: 127.0.1.8 }, tasks: [{ ping: }] }`,
      `hv1\n${inventoryOf({ web: { by_task: "127.0.2.1", by_fact: "127.0.2.2", own: "127.0.1.1", moved: "127.0.2.3" } })}`,
      { "host_vars/hv1.yml": "ansible_host: '127.0.1.{{ 4 + 5 }}'\n" },
    ).run();
    expect(step.statuses).toEqual({ by_task: "untouched", by_fact: "untouched", own: "ok", moved: "ok" });
  });

  test("when Ansible stops waiting before ssh does, and a slow live one is not called dead", async () => {
    const become = "ansible_become=true ansible_become_user=nobody";
    const patient = `-F ${fleet.folder}/ssh_config -o ConnectTimeout=600`;
    const hang =
      "touch {{ playbook_dir }}/{{ inventory_hostname }}; while test -e {{ playbook_dir }}; do sleep 1; done";
    const step = await site(
      `- hosts: all
  strategy: free
  tasks:
    - { ping: , when: "'sudo' in inventory_hostname" }
    - { shell: "${hang}", timeout: 200, when: "'task' in inventory_hostname" }
    - { raw: "${hang}", timeout: 200, when: "'raw' in inventory_hostname" }`,
      inventoryOf({
        web: {
          silent_sudo: `127.0.3.1 ${become}`,
          slow_sudo: `127.0.1.1 ${become} ansible_become_exe="${hang}; sudo"`,
          silent_task: "127.0.3.2",
          slow_task: "127.0.1.2",
          silent_raw: "127.0.3.3",
          slow_raw: "127.0.1.3",
        },
      }),
      earlyPlugin(TIME_IS_UP),
      { ANSIBLE_SSH_ARGS: patient, ANSIBLE_FORKS: "6" },
    ).run();
    expect(step.statuses, step.output).toEqual({
      silent_sudo: "unreachable/timeout",
      slow_sudo: "failed/remote-setup",
      silent_task: "unreachable/timeout",
      slow_task: "failed",
      silent_raw: "unreachable/timeout",
      slow_raw: "failed",
    });
  });

  test("or local, through a plugin that inherits from `local`", async () => {
    const plugin = (body: string) =>
      `from ansible.plugins.connection.local import Connection as Local
DOCUMENTATION = "name: own\\nshort_description: Own\\ndescription: Own\\nextends_documentation_fragment: [connection_pipelining]"
class Connection(Local):\n${body}\n`;
    const step = await site(
      "- { hosts: all, tasks: [{ raw: 'true', ignore_errors: true }] }",
      "up ansible_connection=jail_up\ndown ansible_connection=jail_down\nplain ansible_connection=renamed\n",
      {
        "connection_plugins/jail_up.py": plugin("    def exec_command(self, *a, **k): return 0, b'', b''"),
        "connection_plugins/jail_down.py": plugin("    def exec_command(self, *a, **k): return 1, b'', b'no jail'"),
        "connection_plugins/renamed.py": plugin("    pass"),
      },
    ).run();
    expect(step.statuses, step.output).toEqual({ up: "ok", down: "unreachable/unknown", plain: "untouched" });
  });

  test("or left out, where the controller delegates all the work", async () => {
    const step = await site(
      `- hosts: localhost
  tasks:
    - { ping: , delegate_to: "{{ item }}", loop: [web1, dead1, 127.0.1.7, localhost], ignore_unreachable: true }
    - { set_fact: { a: 1 }, delegate_to: spare, delegate_facts: true }`,
      `spare\n${ONE_DEAD}`,
    ).run();
    expect(step.statuses).toEqual({ localhost: "local", web1: "ok", dead1: "unreachable/refused" });
    expect([step.outputs.verdict, step.host("dead1")?.groups]).toEqual(["fail", ["web"]]);
  });
});

describe("a healthy run passes", () => {
  const SITE = `- { hosts: web, tags: web, tasks: [{ ping: }] }
- { hosts: db, tags: db, gather_facts: true, tasks: [{ ping: }] }
- { hosts: cache, tasks: [{ debug: , tags: always }, { include_tasks: cache.yml, tags: always }] }`;
  const CACHE = { "cache.yml": "- { ping: , tags: cache }" };

  test("where tags leave plays out", async () => {
    const workspace = site(SITE, WITH_DB, CACHE);
    const step = await workspace.run({ tags: "web" });
    expect([step.statuses, step.codes]).toEqual([{ web1: "ok" }, []]);
    const gated = await workspace.run({ skip_tags: "db", limit: "web,db", preflight: "gate" });
    expect([gated.statuses, gated.outputs.verdict]).toEqual([{ web1: "ok" }, "pass"]);
  });

  test("but not where a selected play passes a host over, or no work is left", async () => {
    const workspace = site(
      `- { hosts: web, tags: web, tasks: [{ ping: , run_once: true }, { ping: , tags: never, when: false }] }
- { hosts: db, tasks: [{ include_tasks: cache.yml, tags: web, when: false }] }`,
      `${TWO_LIVE}[db]\ndb1`,
      CACHE,
    );
    const step = await workspace.run({ tags: "web" });
    expect(step.statuses).toEqual({ web1: "ok", web2: "untouched", db1: "untouched" });
    expect(step.outputs.retry_limit).toBe("");
    const skipped = await workspace.run({ skip_tags: "web", on_untouched: "allow" });
    expect(skipped.problem("nothing-selected")).toMatchObject({ severity: "error" });
    expect(Object.keys(skipped.statuses)).toHaveLength(3);
  });

  test("with a rescued include, and a proof that another account is refused", async () => {
    // The include comes last, since older versions of Ansible start no further play after it.
    const step = await site(`- hosts: web2
  tasks:
    - ping:
    - { ping: , vars: { ansible_user: retired }, ignore_unreachable: true, register: attempt }
    - assert: { that: attempt is unreachable }
- hosts: web1
  tasks:
    - { block: [{ include_tasks: absent.yml }], rescue: [{ ping: }] }`).run();
    expect([step.statuses, step.outputs.verdict]).toEqual([{ web1: "ok", web2: "ok" }, "pass"]);
  });

  test("but not where the rescue fails, or the play needs that account", async () => {
    const step = await site(`- hosts: web2
  ignore_unreachable: true
  tasks: [{ ping: }, { ping: , remote_user: retired }]
- hosts: web1
  tasks:
    - ping:
    - { block: [{ include_tasks: absent.yml }], rescue: [{ fail: }] }`).run();
    expect(step.statuses).toEqual({ web1: "failed", web2: "lost/auth" });
  });
});

describe("blame and advice", () => {
  const BALANCERS = inventoryOf({
    web: { web1: "127.0.1.1" },
    balancers: { bare: "127.0.1.3 ansible_python_interpreter=/no/python", down: "127.0.2.1", off: "127.0.2.2" },
  });

  test("a delegate's set-up failure names it, and a delegation that stays on the controller warns", async () => {
    const step = await site(
      `- { hosts: localhost, connection: local, tasks: [{ name: Tell, ping: , delegate_to: down }] }
- { hosts: web, tasks: [{ ping: }, { ping: , delegate_to: localhost }, { name: Drain, ping: , delegate_to: bare }] }`,
      BALANCERS,
    ).run();
    expect(step.statuses).toEqual({ localhost: "local", web1: "failed" });
    expect(step.problem("delegate-failed")).toMatchObject({ severity: "error", hosts: ["bare"], place: { line: 2 } });
    expect(step.report.problems.filter(({ code }) => code === "local-delegation")).toMatchObject([
      { severity: "warning", hosts: ["down"], message: expect.stringContaining("`Tell`") },
    ]);
  });

  test("a local play that a probe accepts still warns", async () => {
    const step = await site("- { hosts: web, connection: local, tasks: [{ ping: }] }").run({ on_untouched: "probe" });
    expect([step.outputs.verdict, step.problem("local-delegation")?.hosts]).toEqual(["pass", ["web1", "web2"]]);
  });

  test("a host that Ansible drops after another's rescued failure is incomplete", async () => {
    const workspace = site(`- hosts: web
  any_errors_fatal: true
  tasks: [{ block: [{ raw: "test {{ inventory_hostname }} != web1" }], rescue: [{ debug: }] }]
- { hosts: web, tasks: [{ raw: "touch {{ playbook_dir }}/{{ inventory_hostname }}" }] }`);
    const step = await workspace.run();
    expect(step.statuses).toEqual({ web1: "ok", web2: workspace.has("web2") ? "ok" : "incomplete" });
    expect(JSON.stringify(step.report.problems)).not.toContain("end_batch");
  });

  test("a gate stops for a dead delegate that the run is sure to need, and warns of another", async () => {
    const workspace = site(
      `- hosts: web
  tasks:
    - raw: touch {{ playbook_dir }}/started
    - { name: Tell, ping: , delegate_to: down, tags: tell }
    - { ping: , delegate_to: "off", when: false }
    - { debug: , delegate_to: bare }`,
      BALANCERS,
    );
    const delegates = ({ report }: Awaited<ReturnType<typeof workspace.run>>) =>
      report.problems
        .filter(({ code }) => code.startsWith("delegate"))
        .map(({ severity, hosts }) => [severity, ...hosts]);
    const stopped = await workspace.run({ preflight: "gate" });
    expect(delegates(stopped)).toEqual([
      ["error", "down"],
      ["warning", "off"],
    ]);
    expect([stopped.statuses, workspace.has("started")]).toEqual([{ web1: "answered" }, false]);
    const passed = await workspace.run({ preflight: "gate", skip_tags: "tell" });
    expect([passed.outputs.verdict, delegates(passed)]).toEqual(["pass", [["warning", "off"]]]);
  });

  test("a keyword or a waiver is named only where it applies", async () => {
    const step = await site(
      `- { hosts: db, tasks: [{ wait_for_connection: { timeout: 1, connect_timeout: 1 }, ignore_errors: true }] }
- { hosts: cache, tasks: [{ ping: }] }`,
      WITH_DB.replace("127.0.2.1", "127.0.3.1 ansible_timeout=2"),
    ).run();
    const fixFor = (name: string) =>
      step.report.problems.find(({ code, hosts }) => code === "unreachable" && hosts.includes(name))?.fix;
    expect(step.problem("recap-disagrees")?.fix).toContain("`ignore_errors`");
    expect(fixFor("db1")).toContain("a waiver or `min_coverage` accepts it");
    expect(fixFor("cache1")).toContain("`preflight: gate` or `skip`");
  });
});
