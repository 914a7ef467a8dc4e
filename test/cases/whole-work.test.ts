import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { DO, expectStories, FAILS, handler, install, LOOK, REPAIR } from "../support/stories.js";
import { site, TWO_LIVE } from "../support/workspace.js";

test("a skipped task is done only if the playbook looked and found nothing to do", async () => {
  const hidden = "{ raw: exit 3, register: found, changed_when: false, failed_when: false }";
  await expectStories(
    {
      looked: [`${LOOK}, ${install("when: \"'1' in found.stdout\"")}`, true],
      variable: [`${LOOK}, ${install("when: \"web is defined and '1' in found.stdout\"")}`, /skipped `Install`/],
      look_first: [`${LOOK}, ${install("when: [\"'1' in found.stdout and 1 > 0\", web is defined]")}`, true],
      empty_loop: [`${LOOK}, ${install("loop: '{{ found.stderr_lines | select(\"eq\", 7) | list }}'")}`, true],
      about_error: [`${hidden}, ${install("when: found.rc == 0")}`, true],
      other_code: [`${hidden}, ${install("when: found.rc | int == 100")}`, /skipped/],
      this_code: [`${hidden}, { meta: end_host, when: 'found.rc in [2, 3]' }, ${install("")}`, true],
      despite_error: [`${hidden}, ${install("when: \"'1' in found.stdout\"")}`, /skipped/],
      stray_word: [`${hidden}, ${install("when: \"'success' in found.stdout\"")}`, /skipped/],
      elsewhere: [
        `${LOOK}, { raw: echo, register: found, changed_when: false, delegate_to: localhost }, ${install("when: found.rc > 0")}`,
        /skipped/,
      ],
      include: [`${LOOK}, { include_tasks: install.yml, when: found.rc > 0 }`, true],
      no_include: [`${LOOK}, { include_tasks: install.yml, when: web is defined }`, /skipped the include/],
      ended: [`${LOOK}, { meta: end_host, when: found.rc == 0 }, ${install("")}`, true],
      frozen: [
        `${LOOK}, { meta: end_host, when: 1 > 0 or found.rc == 0 }, ${install("")}`,
        /ended the play before `Install`/,
      ],
      no_reboot: [`${LOOK}, ${install("when: false")}, { reboot: , when: found.rc > 0 }`, /skipped `Install`/],
    },
    { must_run: "patch" },
    {
      "install.yml": `- ${install("")}`,
    },
  );
});

test("a task with `connection: local` does not do a remote host's work", async () => {
  await expectStories(
    {
      local: [`${LOOK}, ${install("connection: local")}`, /`Install` ran on the controller/],
      local_look: [
        `${LOOK}, { raw: echo, register: found, changed_when: false, connection: local }, ${install("when: found.rc > 0")}`,
        /skipped `Install`/,
      ],
      beside_work: [`${DO}, ${install("connection: local")}`, true],
      delegated: [`${LOOK}, ${install("delegate_to: localhost")}`, true],
    },
    { must_run: "patch" },
  );
});

test("a look counts through facts, defaults and loops", async () => {
  const go = (value: string) => `{ set_fact: { go: '{{ ${value} }}' } }, ${install("when: go | bool")}`;
  await expectStories(
    {
      fact_says_no: [`${LOOK}, ${go("web is defined and found.rc == 0")}`, /skipped/],
      look_says_no: [`${LOOK}, ${go("web is undefined and found.rc > 0")}`, true],
      each_item: [`${LOOK}, { include_tasks: item.yml, loop: '{{ found.stdout_lines }}' }`, true],
      own_hostvars: [`${LOOK}, ${install('when: "hostvars[inventory_hostname].found.rc > 0"')}`, true],
      by_default: [`${LOOK}, { import_role: { name: ./roles/due } }`, true],
      through_fact: [
        `${LOOK}, { set_fact: { due: '{{ found.stdout | int }}' } }, ${install("when: due | int > 0")}`,
        true,
      ],
      through_flag: [
        `${LOOK}, { set_fact: { due: true }, when: found.rc > 0 }, ${install("when: due is defined")}`,
        true,
      ],
      overwritten: [`${LOOK}, { set_fact: { found: [] } }, ${install("when: found | length > 0")}`, /skipped/],
    },
    { must_run: "patch" },
    {
      "item.yml": `- ${install("when: item | int > 0")}`,
      "roles/due/defaults/main.yml": "is_due: '{{ found.rc > 0 }}'",
      "roles/due/tasks/main.yml": `- ${install("when: is_due | bool")}`,
    },
  );
});

test("a hidden error leaves the work undone until something makes it good", async () => {
  const job = "async: 60, poll: 0, register: job";
  const wait =
    "{ async_status: { jid: '{{ job.ansible_job_id }}' }, register: s, until: s is finished, retries: 99, delay: 1";
  const asyncDir = "vars: { ansible_async_dir: '{{ playbook_dir }}/async' }";
  const check = "{ name: Verify, raw: /bin/false, changed_when: false }";
  await expectStories(
    {
      ignored: [`${DO}, { ${FAILS}, ignore_errors: true }`, /`Upgrade` failed, and the error was ignored/],
      never_fails: [`${DO}, { ${FAILS}, failed_when: false, no_log: true, loop: [1] }`, /`failed_when: false` hid/],
      polled: ["{ command: /bin/false, async: 60, poll: 1, failed_when: false }", /`failed_when: false` hid/, asyncDir],
      other_database: [
        "{ shell: test $DB = b, environment: { DB: '{{ item }}' }, loop: [a, b], failed_when: false }",
        /`failed_when: false` hid/,
      ],
      own_test: [`{ ${FAILS}, register: r, failed_when: r.rc > 1 }`, true],
      only_looks: [`${DO}, { raw: /bin/false, changed_when: false, ignore_errors: true }`, true],
      retried: [`{ block: [{ ${FAILS} }], rescue: [${REPAIR}, { ${FAILS} }] }`, true],
      half_retried: [
        `{ block: [{ ${FAILS} }, ${install("")}], rescue: [${REPAIR}, { ${FAILS} }] }`,
        /`Install` never ran/,
      ],
      cleaned_up: [`{ block: [{ ${FAILS} }], rescue: [${DO}] }`, /`Upgrade` failed/],
      other_way: [`{ block: [{ ${FAILS} }], rescue: [${install("tags: patch")}] }`, true],
      cut_off: [
        `${DO}, { block: [${check}, ${install("")}], rescue: [{ debug: }] }`,
        /`Verify` failed.*`Install` never ran/,
      ],
      rolled_back: [`{ block: [${install("")}, ${check}], rescue: [${DO}] }`, /`Verify` failed/],
      background: [`${DO}, { command: /bin/true, ${job} }`, /nothing saw it end well/, asyncDir],
      awaited: [`{ command: /bin/true, ${job}, no_log: true }, ${wait} }`, true, asyncDir],
      ended_badly: [
        `{ command: /bin/false, ${job} }, ${wait}, ignore_errors: true }`,
        /nothing saw it end well/,
        asyncDir,
      ],
    },
    { must_run: "patch" },
  );
});

test("with no setting, the same rules warn, and the host stays ok", async () => {
  const notify = (name = "Restart") => install(`notify: '${name}'`);
  const end = "{ meta: end_host }";
  const step = await expectStories(
    {
      handled: [notify(), true, handler()],
      excused: [notify(), true, handler("when: false")],
      dropped: [`${notify("restart")}, ${end}`, /`Restart` was notified, and never ran/, handler()],
      templated: [`${notify('{{ "Re" }}start')}, ${end}`, /`Restart` was notified, and never ran/, handler()],
      one_topic: [
        `${notify("restart")}, ${end}`,
        /`Restart` was notified, and never ran/,
        "handlers: [{ name: Restart, listen: restart, raw: /bin/true }, { listen: restart, debug: }]",
      ],
      own_role: ["", /`once : Restart` was notified/, "roles: [{ role: ./roles/once, when: done is undefined }]"],
      flushed: [`${notify()}, { meta: flush_handlers }, ${end}`, true, handler()],
      failing: [notify(), /`Restart` failed/, "handlers: [{ name: Restart, raw: /bin/false, ignore_errors: true }]"],
      shadowed: [
        "",
        /`metrics : Restart` was notified/,
        "roles: [./roles/app, { role: ./roles/metrics, when: false }]",
      ],
      only_pings: ["{ ping: }", true, handler()],
      idle: [`{ ping: }, ${install("when: false")}`, /got no work: .*skipped `Install`/],
      no_reboot: [`${LOOK}, { reboot: , when: found.rc > 0 }`, true],
      unpacked: ["{ unarchive: { src: a.tgz, remote_src: true, dest: /, creates: / }, no_log: true }", true],
      rehearsed: [
        `{ ping: }, { copy: { content: x, dest: /x }, loop: [1], check_mode: '{{ 1 > 0 }}' }`,
        /check mode only/,
      ],
    },
    {},
    {
      "roles/app/tasks/main.yml": `- ${notify()}`,
      "roles/app/handlers/main.yml": "- { name: Restart, raw: /bin/true }",
      "roles/once/tasks/main.yml": `[${notify()}, { set_fact: { done: true } }]`,
      "roles/once/handlers/main.yml": "- { name: Restart, raw: /bin/true }",
      "roles/metrics/handlers/main.yml": "- { name: Restart, raw: /bin/true }",
    },
  );
  expect([step.code, new Set(Object.values(step.statuses))]).toEqual([0, new Set(["ok"])]);
});

describe("another host's condition does not speak for this one", () => {
  const look = "{ raw: 'echo {{ inventory_hostname }}', register: found, changed_when: false }";
  const pipe = "lookup('pipe', 'echo >>lookups') == 'x'";
  test.each([
    [`{ meta: end_play, when: "'web1' in found.stdout" }, ${install("")}`, false],
    [`{ meta: end_play, when: "'web' in found.stdout" }, ${install("")}`, true],
    [`${DO}, ${install("run_once: true, when: \"'web2' in found.stdout\"")}`, false],
    [`${DO}, ${install("run_once: true, when: item == inventory_hostname, with_items: [web2]")}`, false],
    [`${DO}, ${install("run_once: true, when: item == inventory_hostname, loop: [web3]")}`, true],
    [`${DO}, ${install(`run_once: true, when: "${pipe}"`)}`, false],
  ])("%s", async (tasks, converged) => {
    const workspace = site(`- { hosts: all, tasks: [${look}, ${tasks}] }`, TWO_LIVE, { lookups: "" });
    const step = await workspace.run();
    expect(step.report.hosts.map((host) => host.converged)).toEqual([true, converged]);
    expect(step.report.problems).toMatchObject(converged ? [] : [{ code: "not-done", hosts: ["web2"] }]);
    expect(workspace.read("lookups")).toBe(tasks.includes("lookup(") ? "\n" : "");
  });
});

test("a term may name an assert, a handler, or a task in an include that no host needed", async () => {
  const step = await site(
    `- hosts: all
  tasks:
    - ${LOOK}
    - { name: Nothing is pending, assert: { that: inventory_hostname == 'web1' }, ignore_errors: true }
    - { include_role: { name: app }, when: found.rc > 0 }
  ${handler()}`,
    TWO_LIVE,
    { "roles/app/tasks/main.yml": "- include_tasks: install.yml", "roles/app/tasks/install.yml": `- ${install("")}` },
  ).run({ must_run: "Nothing is pending\nRestart\napp : Install" });
  expect([step.statuses, step.codes]).toEqual([{ web1: "ok", web2: "incomplete" }, ["not-done"]]);
});

test("a host that skipped everything is told the task that the others ran", async () => {
  const tasks = ["zypper", "apk", "dnf", "web1"].map(
    (one) => `{ name: For ${one}, raw: 'true', when: inventory_hostname == '${one}' }`,
  );
  const step = await site(`- { hosts: all, tasks: [{ ping: }, ${tasks}] }`).run();
  expect(step.problem("no-work")?.message).toMatch(/\(web2\) got no work: [^`]*`For web1` \([^)]*\)\.$/);
});

test("a host that a refresh drops in mid-play is incomplete", async () => {
  const forget = "{ raw: 'sed -i /web2/d {{ playbook_dir }}/inventory', run_once: true }";
  const step = await site(`- { hosts: all, tasks: [${DO}, ${forget}, { meta: refresh_inventory }, ${DO}] }`).run();
  expect([step.code, step.statuses]).toEqual([1, { web1: "ok", web2: "incomplete" }]);
});

test("tags that select no work converge no host, and a tag that stops at an include warns", async () => {
  const workspace = site(
    "- { hosts: web1, tasks: [{ raw: 'true', tags: always }, { raw: 'true', tags: config }, { include_tasks: i.yml, tags: deploy }] }",
    TWO_LIVE,
    { "i.yml": `- ${DO}` },
  );
  const none = await workspace.run({ tags: "deploy", report: "none.json" });
  expect([none.codes, none.outputs.converged]).toEqual([["nothing-selected"], "0"]);
  expect((await workspace.cli(["merge", "none.json"])).report.counts.converged).toBe(0);
  const half = await workspace.run({ tags: "config,deploy" });
  expect(half.report.problems).toMatchObject([{ code: "unmatched-tag", message: expect.stringContaining("`deploy`") }]);
});

test("a check names a loop's files and what `debug` reports, and a skipped no_log task is no doubt", async () => {
  const step = await site(`- hosts: web1
  tasks:
    - { copy: { content: x, dest: "/absent/{{ item }}" }, loop: [a, b] }
    - { name: Rules are missing, debug: , changed_when: true }
    - { group_by: { key: any } }
    - { copy: { content: x, dest: /absent/c }, no_log: true, when: false }`).run({
    check_mode: true,
    on_change: "fail",
  });
  expect(step.report.problems).toMatchObject([
    { code: "changed", message: expect.stringContaining("Rules are missing") },
  ]);
  expect([step.report.tasks?.[0]?.files, step.host("web1")?.work?.changed]).toEqual([["/absent/a", "/absent/b"], 2]);
});

test("a rollback is seen through an import, and a check that passes after it proves nothing", async () => {
  const check = `${FAILS.replace("Upgrade", "Verify")}, changed_when: false`;
  const rolledBack = /`Verify` failed, and a `rescue` ran .* rolled the work back/;
  await expectStories(
    {
      imported: [`{ block: [${DO}, { ${check} }], rescue: [{ import_tasks: back.yml }] }`, rolledBack],
      from_role: [`{ block: [${DO}, { ${check} }], rescue: [{ import_role: { name: back } }] }`, rolledBack],
      checked_again: [`{ block: [${DO}, { ${check} }], rescue: [${REPAIR}, { ${check} }] }`, rolledBack],
      only_repaired: [`{ block: [{ ${check} }], rescue: [${REPAIR}, { ${check} }] }`, true],
      repaired_first: ["{ include_tasks: repair.yml, loop: [1, 2] }", true],
      other_way: [`{ block: [{ ${FAILS} }], rescue: [{ import_tasks: mirror.yml }] }`, true],
    },
    { must_run: "patch" },
    {
      "back.yml": `- ${install("")}`,
      "repair.yml": `- { block: [{ ${check} }, ${DO}], rescue: [${REPAIR}, { ${check} }, ${DO}] }`,
      "roles/back/tasks/main.yml": `- ${install("")}`,
      "mirror.yml": `- ${install("tags: patch")}`,
    },
  );
});

test("a rescued failure is no early end", async () => {
  const step = await site("- { hosts: web1, tasks: [{ block: [{ fail: }], rescue: [{ debug: }] }] }").run({
    on_untouched: "probe",
  });
  expect([step.statuses, step.codes]).toEqual([{ web1: "answered" }, []]);
});

test("a host that is switched off as planned is ok, and one that never returns from a reboot is lost", async () => {
  const workspace = site(
    "- { hosts: all, tasks: [{ ping: }, { raw: 'exec {{ playbook_dir }}/{{ command }}', ignore_unreachable: true }] }",
    inventoryOf({ web: { web1: "127.0.1.1 command=poweroff", web2: "127.0.1.2 command=reboot" } }),
  );
  for (const name of ["poweroff", "reboot"]) workspace.write(name, "#!/bin/sh\nkill -9 $PPID\n", 0o755);
  expect((await workspace.run()).statuses).toEqual({ web1: "ok", web2: "lost/dropped" });
});
