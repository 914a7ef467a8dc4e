import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { ONE_DEAD, PING, site, TWO_LIVE } from "../support/workspace.js";

const THREE = inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.2" }, db: { db1: "127.0.1.3" } });

describe("where Ansible exits 0", () => {
  test("ignore_unreachable hides neither a dead host nor a lost one", async () => {
    const step = await site(
      `- hosts: all
  ignore_unreachable: true
  tasks:
    - ping:
    - ping:
      vars: { ansible_port: 1 }
      when: inventory_hostname in ["web2", "back"]
    - ping:
      when: inventory_hostname == "back"`,
      inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.2", back: "127.0.1.3", dead1: "127.0.2.1" } }),
    ).run();
    expect(step.statuses).toEqual({
      web1: "ok",
      web2: "lost/refused",
      back: "incomplete",
      dead1: "unreachable/refused",
    });
    expect(step.outputs).toMatchObject({
      verdict: "fail",
      exit_code: "0",
      coverage: "50",
      unreached_hosts: '["web2","dead1"]',
    });
    expect(step.summary).toContain("The recap says ok; nothing connected: 1 host (dead1)");
    expect(step.annotations[0]).toMatchObject({ name: "error", properties: { file: "inventory", line: "5" } });
    expect(step.code).toBe(1);
  });

  test("each untouched host is given the reason", async () => {
    const names = ["debug", "delegated", "local", "skipped", "first", "second", "batch1", "batch2"];
    const workspace = site(
      `- { hosts: debug, tasks: [{ debug: { msg: hi } }] }
- { hosts: delegated, tasks: [{ ping: , delegate_to: localhost }] }
- { hosts: local, connection: local, tasks: [{ ping: }] }
- { hosts: skipped, tasks: [{ ping: , when: false }] }
- { hosts: "first,second", tasks: [{ ping: , run_once: true }] }
- { hosts: "batch*", serial: 1, tasks: [{ ping: }, { meta: end_play }] }`,
      inventoryOf({ web: Object.fromEntries(names.map((name) => [name, "127.0.1.1"])) }),
    );
    const step = await workspace.run();
    expect(Object.fromEntries(step.report.hosts.map(({ name, reason, status }) => [name, reason ?? status]))).toEqual({
      debug: "controller-tasks",
      delegated: "delegated",
      local: "local-connection",
      skipped: "skipped",
      first: "ok",
      second: "no-task",
      batch1: "ok",
      batch2: "never-started",
    });
    expect(step.problem("untouched")?.fix).toContain("on_untouched: allow");
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "0" });
    expect((await workspace.run({ on_untouched: "allow" })).outputs).toMatchObject({ verdict: "pass", coverage: "25" });
  });

  test("a cleared failure is a failure, and a rescued or ignored one is not", async () => {
    const step = await site(
      `- hosts: web1
  any_errors_fatal: true
  tasks:
    - block: [{ command: /bin/false }]
      rescue: [{ ping: }]
    - { command: /bin/false, ignore_errors: true }
- hosts: web2,db1
  tasks:
    - { command: /bin/false, when: inventory_hostname == "web2" }
    - ping:
    - meta: clear_host_errors`,
      THREE,
    ).run();
    expect(step.statuses).toEqual({ web1: "ok", web2: "failed", db1: "ok" });
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "0" });
  });

  test("hosts from add_host are targets, and retry_limit can name them", async () => {
    const workspace = site(
      `- hosts: localhost
  tasks:
    - add_host: { name: new 1, groups: added, ansible_host: "{{ address }}" }
- { hosts: "added,web", ignore_unreachable: true, tasks: [{ ping: }] }`,
    );
    const first = await workspace.run({ extra_vars: "address=127.0.2.1" });
    expect(first.statuses).toEqual({
      localhost: "local",
      "new 1": "unreachable/refused",
      web1: "ok",
      web2: "ok",
    });
    const again = await workspace.run({ extra_vars: "address=127.0.1.3", limit: first.outputs.retry_limit });
    expect(again.statuses).toEqual({ localhost: "local", "new 1": "ok" });
    expect(again.report.problems).toEqual([]);
  });

  test("neither another host's address, nor a fact, nor a task's timeout hides a dead host", async () => {
    const step = await site(
      `- hosts: borrower
  tasks:
    - { ping: , vars: { ansible_host: "{{ hostvars.web1.ansible_host }}" } }
    - { set_fact: { ansible_connection: local }, delegate_to: turned, delegate_facts: true }
    - add_host: { name: turned, groups: late }
- { hosts: late, tasks: [{ ping: }] }
- { hosts: silent, tasks: [{ ping: , timeout: 1, ignore_errors: true }] }`,
      inventoryOf({ web: { web1: "127.0.1.1", borrower: "127.0.2.1", turned: "127.0.2.2", silent: "127.0.3.1" } }),
    ).run();
    expect(step.report.hosts.map(({ name, status }) => `${name} ${status}`)).toEqual([
      "borrower untouched",
      "turned untouched",
      "silent unreachable",
    ]);
  });

  test("a connection is credited to the delegate", async () => {
    const step = await site("- { hosts: web, tasks: [{ ping: , delegate_to: web2 }] }").run();
    expect(step.statuses).toEqual({ web1: "untouched", web2: "ok" });
  });
});

describe("where Ansible exits non-zero", () => {
  test("the failure that counted is the one named, and a message does not make it a set-up fault", async () => {
    const step = await site(`- hosts: web1
  tasks:
    - ping:
    - block: [{ name: real, fail: { msg: No space left on device } }]
      always: [{ block: [{ name: tidy, command: /bin/false }], rescue: [{ debug: }] }]`).run();
    expect(step.host("web1")).toMatchObject({ status: "failed", cause: null, task: { name: "real" } });
  });

  test("a host is ok after another's rescued run_once failure only if Ansible went on with it", async () => {
    const workspace = site(`- hosts: web
  tasks:
    - ping:
    - { block: [{ command: /bin/false, run_once: true }], rescue: [{ debug: }] }
    - file: { path: "{{ playbook_dir }}/{{ inventory_hostname }}", state: touch }`);
    expect((await workspace.run()).statuses).toEqual({ web1: "ok", web2: workspace.has("web2") ? "ok" : "incomplete" });
  });

  test("a failure is annotated on its task, and the hosts that it stopped are incomplete", async () => {
    const step = await site(
      `- hosts: web
  max_fail_percentage: 0
  tasks:
    - name: Restart the app
      shell: "echo no such unit >&2; test {{ inventory_hostname }} = web1"
    - ping:
- { hosts: db, tasks: [{ ping: }] }`,
      THREE,
    ).run();
    expect(step.statuses).toEqual({ web1: "incomplete", web2: "failed", db1: "untouched" });
    const annotation = step.annotations.find(({ data }) => data.includes("Restart the app"));
    expect(annotation).toMatchObject({
      properties: { file: "site.yml", line: "4" },
      data: expect.stringContaining("no such unit"),
    });
    expect(step.problem("exit-code")?.message).toContain("exited 2: a task failed");
  });

  test("the dynamic groups of a playbook that never started are targets", async () => {
    const step = await site(
      "- { hosts: web1, tasks: [{ add_host: { name: late, groups: added } }, { command: /bin/false }] }",
      THREE,
      {
        "second.yml": "- { hosts: 'added,db', tasks: [{ ping: }] }",
      },
    ).run({ options: "second.yml" });
    expect(step.statuses).toEqual({ web1: "failed", db1: "untouched", late: "untouched" });
    expect(step.output).not.toContain("Could not match");
  });

  test("a live host that Ansible calls unreachable, and a dead one that it calls failed", async () => {
    const step = await site(
      `- hosts: all
  tasks:
    - { wait_for_connection: { timeout: 1, connect_timeout: 1 }, when: inventory_hostname == "dead1" }
    - ping:`,
      inventoryOf({
        web: {
          web1: "127.0.1.1",
          dead1: "127.0.2.1",
          notmp: "127.0.1.2 ansible_remote_tmp=/dev/null/x ansible_pipelining=false ansible_ssh_pipelining=false",
          nopython: "127.0.1.3 ansible_python_interpreter=/no/python",
        },
      }),
    ).run();
    expect(step.statuses).toEqual({
      web1: "ok",
      dead1: "unreachable/refused",
      notmp: "failed/remote-setup",
      nopython: "failed/remote-setup",
    });
  });

  test("a dead delegate is named, and its live host is not blamed", async () => {
    const step = await site("- { hosts: web1, tasks: [{ ping: }, { ping: , delegate_to: dead1 }] }", ONE_DEAD).run();
    expect(step.statuses).toEqual({ web1: "incomplete" });
    expect(step.problem("delegate-unreachable")).toMatchObject({ severity: "error", hosts: ["dead1"] });
    expect(step.problem("exit-code")?.message).toContain("no target is down");
  });

  test("exit 4 for a syntax error is explained as one", async () => {
    const step = await site("- hosts: all\n  tasks:\n    - no_such_module:\n").run();
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "4", unreachable: "0" });
    expect(step.problem("exit-code")).toMatchObject({
      message: expect.stringContaining("syntax error"),
      place: { file: "site.yml", line: 3 },
    });
  });

  test("a killed Ansible leaves its later plays on the record", async () => {
    const step = await site(
      `- hosts: web
  tasks:
    - ping:
    - { shell: "kill -9 $(awk '/^PPid/ { print $2 }' /proc/{{ lookup('pipe', 'echo $PPID') }}/status)", delegate_to: localhost, run_once: true }
- { hosts: db, tasks: [{ ping: }] }`,
      THREE,
    ).run();
    expect(step.statuses).toEqual({ web1: "incomplete", web2: "incomplete", db1: "untouched" });
    expect(step.report.ansible).toMatchObject({ exit_code: null, signal: "SIGKILL" });
    expect(step.outputs.verdict).toBe("fail");
  });
});

describe("local hosts", () => {
  const CONTROLLER = "- { hosts: localhost, tasks: [{ ping: }] }\n";

  test("a playbook for the controller passes, unless another play matched nothing", async () => {
    expect((await site(CONTROLLER).run()).outputs).toMatchObject({ verdict: "pass", targeted: "0", coverage: "" });
    const step = await site(`${CONTROLLER}- { hosts: wbe, tasks: [{ ping: }] }`).run();
    expect(step.codes).toEqual(["no-targets", "unmatched-play"]);
    expect(step.problem("unmatched-play")?.message).toContain("Did you mean `web`?");
  });

  test("only the inventory can make a host local", async () => {
    const workspace = site(PING, `${TWO_LIVE}api ansible_connection=local\n`);
    const step = await workspace.run();
    expect(step.statuses).toEqual({ web1: "ok", web2: "ok", api: "local" });
    expect(step.problem("local-hosts")).toMatchObject({ severity: "warning", hosts: ["api"] });
    const forced = await workspace.run({ extra_vars: "ansible_connection=local" });
    expect(forced.statuses).toEqual({ web1: "untouched", web2: "untouched", api: "local" });
  });
});

test("a host with no Python fails its set-up, also where the task that gathers facts is the first to need it", async () => {
  const play = "- { hosts: web1, gather_facts: true, vars: { ansible_python_interpreter: /absent/python3 } }";
  expect((await site(play).run()).statuses).toEqual({ web1: "failed/remote-setup" });
});
