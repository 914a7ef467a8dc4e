import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { ansibleMinor } from "../support/replay/replay.js";
import { DO, expectStories, install } from "../support/stories.js";
import { site, TWO_LIVE } from "../support/workspace.js";
import { earlyPlugin } from "../support/wrappers.js";

const ask = (command: string, keys = "ignore_errors: true") =>
  `{ name: Ask, shell: "${command}", register: r, ${keys} }`;
const READ_ONLY = "changed_when: false, failed_when: false";
const FAILED = /`Ask` failed/;
const onError = install("when: r.rc != 0");

test("an exit code that a condition reads is an answer, unless the command complained or may have", async () => {
  await expectStories(
    {
      own_test: [`${DO}, ${ask("exit 1", "failed_when: false, changed_when: r.rc == 0")}`, true],
      later_when: [`${ask("exit 1")}, ${onError}`, true],
      hidden_output: [`${ask("exit 1", "ignore_errors: true, no_log: true")}, ${onError}`, true],
      named_code: [`${ask("echo due; exit 100")}, ${install("when: r.rc == 100")}`, true],
      through_fact: [`${ask("exit 100")}, { set_fact: { due: '{{ r.rc == 100 }}' } }, ${install("when: due")}`, true],
      each_item: [
        `${ask("exit {{ item }}", "ignore_errors: true, loop: [0, 3]")}, ${install("when: item.rc == 3, loop: '{{ r.results }}'")}`,
        true,
      ],
      unread: [`${DO}, ${ask("exit 1")}`, FAILED],
      complains: [`${ask("echo E >&2; exit 1")}, ${onError}`, FAILED],
      unnamed_code: [`${ask("exit 22")}, ${onError}`, FAILED],
      prints: [`${ask("echo E; exit 1")}, ${onError}`, FAILED],
      silenced: [`${ask("ls /absent 2>/dev/null || exit 1")}, ${install("when: r.rc == 1")}`, FAILED],
      rescued: [`{ block: [${ask("exit 1", "")}], rescue: [${onError}] }`, FAILED],
      not_work: [`${ask("exit 1", "failed_when: false")}, { debug: , when: r.rc == 1 }`, /no other task did the work/],
      others_code: [
        `${ask("exit 100")}, { shell: exit 0, register: s }, ${install("when: s.rc == 100 or r.rc != 0")}`,
        FAILED,
      ],
    },
    { must_run: "patch" },
  );
});

test("a command that never started gave no answer, and a reboot in the background needs no wait", async () => {
  const items = ask("exit {{ item.code }}", "ignore_errors: true, loop: [{ code: 1 }, {}]");
  await expectStories(
    {
      not_installed: [
        `{ name: Ask, command: absent-tool, register: r, ignore_errors: true }, ${install("when: r.rc == 2")}`,
        FAILED,
      ],
      bad_item: [`${items}, ${install("when: r is failed")}`, FAILED],
      templated_reboot: [
        `${DO}, { shell: 'sleep 0 && {{ tool }}', async: 60, poll: 0 }`,
        true,
        "vars: { tool: /absent/reboot, ansible_async_dir: '{{ playbook_dir }}/async' }",
      ],
    },
    { must_run: "patch" },
  );
});

test("a task that an answer skips had nothing to do, and stopping an absent service is no error", async () => {
  const none = ask("true 2>/dev/null | grep x", READ_ONLY);
  const service = (keys: string) =>
    `${DO}, { name: Agent, sysvinit: { name: absent-agent, ${keys} }, failed_when: false }`;
  await expectStories(
    {
      no_lines: [`${none}, ${install("when: r.stdout | length > 0")}`, true],
      through_fact: [
        `${none}, { set_fact: { due: '{{ r.stdout_lines }}' } }, ${install("when: due | length > 0")}`,
        true,
      ],
      ended: [`${none}, { meta: end_host, when: r.stdout == '' }, ${install("")}`, true],
      broken: [`${ask("ls /absent | grep x", READ_ONLY)}, ${install("when: r.stdout | length > 0")}`, /skipped/],
      other_code: [`${none}, ${install("when: r.rc == 100")}`, /skipped/],
      stopped: [service("state: stopped, enabled: false"), true],
      started: [service("state: started"), /`Agent` failed/],
      enabled: [service("state: stopped, enabled: true"), /`Agent` failed/],
    },
    { must_run: "patch" },
  );
});

test("may_fail excuses the hidden errors that it names, and a merge remembers that", async () => {
  const fails = (name: string, keys: string) => `{ name: ${name}, raw: /bin/false, ${keys} }`;
  const step = await expectStories(
    {
      by_name: [`${DO}, ${fails("Stop", "ignore_errors: true")}`, true],
      by_tag: [`${DO}, ${fails("Tidy", "failed_when: false, tags: optional")}`, true],
      handler: [install("notify: Stop"), true, `handlers: [${fails("Stop", "ignore_errors: true")}]`],
      alone: [fails("Stop", "failed_when: false"), /no other task did the work/],
      cuts_off: [`{ block: [${fails("Stop", "")}, ${install("")}], rescue: [{ debug: }] }`, /`Install` never ran/],
      other: [`${DO}, ${fails(`'Drop "old"'`, "ignore_errors: true, notify: Stop")}`, /failed/],
      unnamed: ["{ raw: 'true' },\n  { raw: /bin/false, ignore_errors: true }", /failed/],
      fatal: [`${DO}, ${fails("Stop", "")}`, /Stop/],
    },
    { must_run: "patch" },
    { "rollcall.yml": "may_fail: [Stop, optional]" },
  );
  const adviceFor = (name: string) => step.report.problems.find(({ hosts }) => hosts.includes(name))?.fix;
  expect(adviceFor("other")).toContain('`may_fail: ["Drop \\"old\\""]`');
  expect(adviceFor("unnamed")).toContain("give the task a name");
  expect(adviceFor("cuts_off")).not.toContain("may_fail");
  expect(JSON.stringify(step.report.problems)).not.toContain("changed_when");

  const elsewhere = site("", "", { "part.json": JSON.stringify(step.report) });
  const converged = async () => (await elsewhere.cli(["merge", "part.json"])).report.counts.converged;
  expect(await converged()).toBe(3);
  elsewhere.write("rollcall.yml", "may_fail: [optional]");
  expect(await converged()).toBe(1);
});

test("the hidden error of a run_once task is that of its whole batch", async () => {
  const fails = "raw: 'test {{ inventory_hostname }} != a1', ignore_errors: true";
  const plays = [
    `{ hosts: a, serial: 2, tags: patch, tasks: [{ name: Migrate, ${fails}, run_once: '{{ 1 > 0 }}' }, ${DO}] }`,
    `{ hosts: b, tasks: [${install("notify: Reload, tags: patch")}], handlers: [{ name: Reload, raw: /bin/false, run_once: true, ignore_errors: true }] }`,
    `{ hosts: c, tags: patch, tasks: [{ shell: exit 1, register: r, run_once: true, ignore_errors: true }, ${install("when: r.rc == 1")}] }`,
  ];
  const inventory = inventoryOf({
    a: { a1: "127.0.1.1", a2: "127.0.1.2", a3: "127.0.1.3" },
    b: { b1: "127.0.1.4", b2: "127.0.1.5" },
    c: { c1: "127.0.1.6", c2: "127.0.1.7" },
  });
  const { report } = await site(`[${plays}]`, inventory).run({ must_run: "patch" });
  expect(report.hosts.filter(({ converged }) => converged).map(({ name }) => name)).toEqual(["a3", "c1", "c2"]);
  expect(report.problems.flatMap(({ hosts }) => hosts).sort()).toEqual(["a1", "a2", "b1", "b2"]);
});

test("a handler that a hidden loop item names is still waited for", async () => {
  const notify = install("notify: 'Restart {{ item }}', loop: [app], no_log: true");
  const handlers = "handlers: [{ name: Restart app, raw: /bin/true }]";
  await expectStories(
    { ran: [notify, true, handlers], dropped: [`${notify}, { meta: end_host }`, /never ran/, handlers] },
    {},
  );
});

test("an action that says it has no check mode is not checked, even where its task ends ok", async () => {
  const plugin = `from ansible.errors import AnsibleActionSkip
from ansible.plugins.action import ActionBase
class AnsibleActionNoCheckMode(AnsibleActionSkip.__base__):
    pass
class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        raise AnsibleActionNoCheckMode("no check mode")
`;
  const playbook = "- { hosts: web1, tasks: [{ ping: }, { name: Tune, tune: , ignore_errors: true }] }";
  const { report } = await site(playbook, TWO_LIVE, { "action_plugins/tune.py": plugin }).run({ check_mode: true });
  expect(report.tasks?.find(({ name }) => name === "Tune")?.counts.unchecked).toBe(1);
});

test("an attribute in a shape that the plugin does not know is not taken for none", async () => {
  const patch = `from ansible.playbook.task import Task
load = Task.load
def loaded(*args, **kwargs):
    task = load(*args, **kwargs)
    task.run_once = 0.0
    return task
Task.load = staticmethod(loaded)`;
  const step = await site(`- { hosts: web1, tasks: [${DO}] }`, TWO_LIVE, earlyPlugin(patch)).run();
  expect(step.report.problems, step.output).toMatchObject([{ code: "partly-watched", detail: "run_once" }]);
  expect(step.host("web1")?.converged).toBe(false);
});

// Earlier releases of Ansible have no such syntax.
test.runIf(ansibleMinor() >= 21)("each name of a `register` with several is followed", async () => {
  const several = (code: number) =>
    `{ name: Ask, shell: exit ${code}, ${READ_ONLY}, register: { code: _task.result.rc, lines: _task.result.stdout_lines, due: 1 > 2 } }`;
  await expectStories(
    {
      first: [`${several(0)}, ${install("when: code == 100")}`, true],
      second: [`${several(0)}, ${install("when: lines | length > 0")}`, true],
      about_error: [`${several(3)}, ${install("when: code == 0")}`, true],
      other_code: [`${several(3)}, ${install("when: code == 100")}`, /skipped/],
      no_result: [`${several(0)}, ${install("when: due")}`, /skipped/],
    },
    { must_run: "patch" },
  );
});
