import { describe, expect, test, vi } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { ONE_DEAD, PING, site, TWO_LIVE } from "../support/workspace.js";
import { callback, wrapped } from "../support/wrappers.js";

test("a run that reaches every host passes, with every output set", async () => {
  const step = await site(PING).run();
  expect(step.code).toBe(0);
  expect(step.report.hosts.map(({ status, evidence }) => [status, evidence])).toEqual(
    Array(2).fill(["ok", "connection"]),
  );
  expect(step.annotations).toEqual([]);
  expect(step.outputs).toMatchObject({
    verdict: "pass",
    exit_code: "0",
    targeted: "2",
    reached: "2",
    coverage: "100",
    unreachable: "0",
    failed: "0",
    unreached_hosts: "[]",
    retry_limit: "",
  });
  expect(step.outputs.output).toContain("ok: [web1]");
  expect(step.outputs.output).not.toContain("\u001b");
  expect(step.output).toContain("\u001b[0;32mok: [web1]");
  expect(step.summary).toContain("## ✅ Passed: 2 of 2 hosts reached (100%)");
});

describe("watching changes nothing", () => {
  test("the user's callbacks and log see the one run, and tasks see the user's environment", async () => {
    const marker = (name: string, needsEnabling: boolean) =>
      callback(
        `    def v2_playbook_on_start(self, playbook):\n        open("starts", "a").write("${name} ")\n`,
        needsEnabling,
      );
    const workspace = site(`${PING}    - { shell: "env > env", delegate_to: localhost, run_once: true }`, TWO_LIVE, {
      "ansible.cfg":
        "[defaults]\ncallback_plugins = plugins\ncallbacks_enabled = enabled\nlog_path = ansible.log\nstdout_callback = minimal\n",
      "plugins/enabled.py": marker("enabled", true),
      "callback_plugins/adjacent.py": marker("adjacent", false),
    });
    const step = await workspace.run({ preflight: "gate", probe: "ansible" }, { env: { STATE_BUCKET: "own" } });
    expect(step.code).toBe(0);
    expect(workspace.read("env")).toContain("STATE_BUCKET=own");
    expect(workspace.read("starts").trim().split(" ").sort()).toEqual(["adjacent", "enabled"]);
    expect(workspace.read("ansible.log").match(/"ping": "pong"/g)).toHaveLength(2);
    expect(workspace.read("env")).not.toMatch(/ANSIBLE_CALLBACK|ROLLCALL_JOB|FORCE_COLOR|UNPARSED/);
  });

  test("a nested run and a recap that a task printed are not this run's", async () => {
    const step = await site(
      `${PING}    - { command: env ANSIBLE_STDOUT_CALLBACK=default ansible-playbook -i inventory inner.yml, delegate_to: localhost, failed_when: false }`,
      ONE_DEAD,
      {
        "inner.yml": PING,
        "ansible.cfg": "[defaults]\nstdout_callback = minimal\n",
      },
    ).run({ limit: "web1" });
    expect(step.outputs.output).toContain("PLAY RECAP");
    expect(step.report.hosts).toEqual([expect.objectContaining({ name: "web1", status: "ok", recap: "ok" })]);
    expect(step.code).toBe(0);
  });

  test("output streams while the playbook runs", async () => {
    const workspace = site(`${PING}    - wait_for: { path: "{{ playbook_dir }}/go", timeout: 120 }`);
    const step = await workspace.run(
      {},
      {
        async meanwhile(_, output) {
          await vi.waitUntil(() => output().includes("ok: [web1]"), 100_000);
          workspace.write("go", "");
        },
      },
    );
    expect(step.code).toBe(0);
  });
});

describe("where the connection cannot be observed", () => {
  // As if a later Ansible no longer went through the wrapped method.
  const UNWRAP = callback(`    def v2_playbook_on_start(self, playbook):
        from ansible.executor.task_executor import TaskExecutor
        TaskExecutor._get_connection = TaskExecutor._get_connection.__wrapped__
`);
  const files = { "callback_plugins/unwrap.py": UNWRAP };

  test("a healthy fleet passes, labelled and with a warning", async () => {
    const step = await site(PING, TWO_LIVE, files).run();
    expect(step.report.hosts.map(({ status, evidence }) => [status, evidence])).toEqual(
      Array(2).fill(["ok", "inferred"]),
    );
    expect([step.code, step.codes]).toEqual([0, ["inferred"]]);
  });

  test("no misleading playbook gets a host called reached", async () => {
    const dead = ["debug", "delegated", "keyword", "fact", "excused", "ignored", "waited"];
    const step = await site(
      `- { hosts: debug, tasks: [{ debug: }, { assert: { that: true } }] }
- { hosts: delegated, tasks: [{ ping: , delegate_to: web1 }, { ping: , delegate_to: localhost }] }
- { hosts: keyword, connection: local, tasks: [{ ping: }] }
- { hosts: fact, tasks: [{ set_fact: { ansible_connection: local } }, { command: /bin/true }] }
- { hosts: excused, tasks: [{ fetch: { src: no-destination }, failed_when: false, ignore_errors: true }] }
- { hosts: ignored, ignore_unreachable: true, tasks: [{ ping: }] }
- { hosts: waited, tasks: [{ wait_for_connection: { timeout: 1 }, ignore_errors: true }] }
- { hosts: web1, tasks: [{ debug: }] }
- { hosts: web2, tasks: [{ command: /bin/false }] }`,
      TWO_LIVE + inventoryOf({ dead: Object.fromEntries(dead.map((name) => [name, "127.0.2.1"])) }),
      files,
    ).run();
    expect(Object.fromEntries(step.report.hosts.map(({ name, status }) => [name, status]))).toEqual({
      ...Object.fromEntries(dead.map((name) => [name, "untouched"])),
      ignored: "unreachable",
      waited: "unreachable",
      web1: "ok",
      web2: "failed",
    });
  });
});

describe("with no events, or not all of them", () => {
  test("the recap is the last resort, and the run is remarked on", async () => {
    const workspace = site("- { hosts: all, ignore_unreachable: true, tasks: [{ ping: }] }", ONE_DEAD);
    const options = wrapped(workspace, "unset ANSIBLE_BECOME_PLUGINS");
    const healthy = await workspace.run({ limit: "web1" }, options);
    expect([healthy.code, healthy.codes, healthy.host("web1")?.evidence]).toEqual([0, ["no-events"], "log"]);
    const step = await workspace.run({}, options);
    expect([step.code, step.host("dead1")?.status]).toEqual([1, "unreachable"]);
  });

  test("with no recap either, nothing passes", async () => {
    const workspace = site(PING);
    const options = wrapped(workspace, 'if [ "$1" = site.yml ]; then exit 0; fi');
    const step = await workspace.run({ enforce: false }, options);
    expect(step.statuses).toEqual({ web1: "missing", web2: "missing" });
    expect(step.problem("no-events")?.severity).toBe("error");
  });

  test("a gate never opens unseen", async () => {
    const workspace = site(PING);
    const step = await workspace.run({ preflight: "gate" }, wrapped(workspace, "unset ANSIBLE_BECOME_PLUGINS"));
    expect([step.codes, step.outputs.exit_code]).toEqual([["bad-input"], ""]);
  });

  test("a record without its end fails, though Ansible exited 0", async () => {
    const quit = callback("    def v2_playbook_on_stats(self, stats):\n        import os\n        os._exit(0)\n");
    const step = await site(PING, TWO_LIVE, { "callback_plugins/quit.py": quit }).run();
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "0" });
    expect(step.codes).toContain("evidence-incomplete");
  });
});
