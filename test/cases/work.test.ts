import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { PING, site, TWO_LIVE } from "../support/workspace.js";

const THREE = inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.2", web3: "127.0.1.3" } });
const whyOf = (host?: { undone?: { why: string }[] }) => host?.undone?.map(({ why }) => why);

const ROLE = {
  "roles/base/tasks/main.yml": `
- name: Write the banner
  copy: { content: top-secret-content, dest: "{{ playbook_dir }}/banner-{{ inventory_hostname }}" }
  notify: Reload
- import_tasks: static.yml
- include_tasks: { file: dynamic.yml, apply: { tags: inner } }
  loop: [a, b]
`,
  "roles/base/tasks/static.yml": "- block:\n    - raw: 'true'\n      loop: [1, 2, 3]\n      changed_when: false\n",
  "roles/base/tasks/dynamic.yml": "- name: Check {{ item }}\n  ping:\n- debug:\n",
  "roles/base/handlers/main.yml": "- name: Reload\n  raw: 'true'\n",
};

test.each(["linear", "free"])("work is counted through roles, includes, loops and handlers (%s)", async (strategy) => {
  const playbook = `- hosts: all\n  strategy: ${strategy}\n  roles:\n    - { role: base, tags: outer }\n`;
  const workspace = site(playbook, TWO_LIVE, { ...ROLE, "banner-web2": "top-secret-content" });
  const step = await workspace.run({ must_run: "outer\ninner\nbase : Write the banner\nWrite the banner", diff: true });
  expect(step.codes).toEqual([]);
  expect(step.report.hosts).toMatchObject([
    { name: "web1", converged: true, work: { ran: 5, changed: 2, skipped: 0, missed: 0, failed: 0 } },
    { name: "web2", converged: true, work: { ran: 4, changed: 0 } },
  ]);
  expect(step.report.tasks?.find(({ name }) => name === "Write the banner")).toMatchObject({
    role: "base",
    place: { file: "roles/base/tasks/main.yml", line: 2 },
    files: [expect.stringMatching(/banner-web1$/)],
    hosts: { changed: ["web1"] },
  });
  expect(JSON.stringify(step.report)).not.toContain("top-secret-content");
  expect(step.outputs).toMatchObject({ changed: "1", converged: "2", changed_hosts: '["web1"]' });
});

test("each host is told why it did not get the work", async () => {
  const names = ["done", "skips", "errs", "leaves", "excluded", "rescued"];
  const inventory = inventoryOf({ web: Object.fromEntries(names.map((name, at) => [name, `127.0.1.${at + 1}`])) });
  const playbook = `
- hosts: all
  tasks:
    - ping:
    - meta: end_host
      when: inventory_hostname == 'leaves'
    - include_tasks: patch.yml
      when: inventory_hostname != 'excluded'
`;
  const patch = `
- block:
    - name: Patch
      shell: echo no mirror >&2; test {{ inventory_hostname }} = done
      when: inventory_hostname != 'skips'
      ignore_errors: "{{ inventory_hostname == 'errs' }}"
  rescue:
    - debug:
`;
  const step = await site(playbook, inventory, { "patch.yml": patch }).run({ must_run: "Patch" });
  expect([step.code, step.report.ansible.exit_code, step.report.counts.reached]).toEqual([1, 0, 6]);
  expect(Object.fromEntries(step.report.hosts.map((host) => [host.name, whyOf(host)?.[0]]))).toEqual({
    done: undefined,
    skips: expect.stringContaining("skipped `Patch` (`when: inventory_hostname != 'skips'`)"),
    errs: expect.stringContaining("ignored or rescued"),
    rescued: expect.stringContaining("ignored or rescued"),
    leaves: expect.stringContaining("`meta: end_host` (`when: inventory_hostname == 'leaves'`)"),
    excluded: expect.stringContaining("skipped the include"),
  });
  expect(step.codes).toEqual(Array(4).fill("not-done"));
  expect(step.problem("not-done")).toMatchObject({
    hosts: ["errs", "rescued"],
    detail: expect.stringContaining("no mirror"),
  });
});

test("a term that matches nothing, or only a task that did not really run, does not pass", async () => {
  const playbook = `
- hosts: all
  tasks:
    - { name: Rehearse, ping: , check_mode: true }
    - { name: Migrate, ping: , run_once: true }
    - { name: Talk, debug: }
    - { name: Left out, ping: , tags: never }
`;
  const step = await site(playbook).run({ must_run: "Rehearse\nMigrate\nTalk\nLeft out\nMigrat" });
  expect(step.report.problems.filter(({ code }) => code === "unmatched-term").map(({ message }) => message)).toEqual([
    expect.stringContaining("`Talk`"),
    expect.stringContaining("Did you mean `Migrate`?"),
  ]);
  expect(whyOf(step.host("web2"))?.join("\n")).toMatch(
    /check mode only\n.*`run_once`.*\n.*\n`Left out`: .*`tags` left it out/,
  );
});

test("with no setting, a host that conditions leave without work warns, and does not converge", async () => {
  const playbook =
    "- hosts: all\n  gather_facts: true\n  gather_subset: ['!all', '!min']\n  tasks:\n    - { name: Patch, ping: , when: inventory_hostname == 'web1' }\n";
  const step = await site(playbook, THREE).run({ history_dir: "history", scope: "prod" });
  expect([step.code, step.problem("no-work")?.hosts]).toEqual([0, ["web2", "web3"]]);
  expect(step.report.hosts.map(({ last_converged }) => last_converged !== null)).toEqual([true, false, false]);
});

test("a probe does not stand in for required work", async () => {
  const playbook = "- hosts: all\n  tasks:\n    - { name: Patch, ping: , when: inventory_hostname == 'web1' }\n";
  const step = await site(playbook).run({ must_run: "Patch", on_untouched: "probe" });
  expect([step.code, step.statuses]).toEqual([1, { web1: "ok", web2: "incomplete" }]);
});

test("a missed task fails under an inherited ignore_unreachable, and warns under the task's own", async () => {
  const away = (host: string) =>
    `vars: { ansible_host: "{{ '127.0.2.1' if inventory_hostname == '${host}' else '127.0.1.' ~ inventory_hostname[-1] }}" }`;
  const playbook = `
- hosts: all
  tasks:
    - raw: 'true'
    - ignore_unreachable: true
      block:
        - { name: Patch, ping: , ${away("web1")} }
    - { name: Peek, raw: 'true', ignore_unreachable: true, ${away("web2")} }
    - name: Reboot
      raw: kill -9 $PPID
      ignore_unreachable: true
      when: inventory_hostname == 'web3'
    - ping:
`;
  const step = await site(playbook, THREE).run();
  expect(step.statuses).toEqual({ web1: "incomplete", web2: "ok", web3: "ok" });
  expect(step.report.problems).toMatchObject([
    { code: "missed-task", severity: "error", hosts: ["web1"] },
    { code: "missed-task", severity: "warning", hosts: ["web2"] },
  ]);
  expect(step.report.hosts.map(({ converged, work }) => [converged, work?.missed])).toEqual([
    [false, 1],
    [false, 1],
    [true, 0],
  ]);
});

test("a drift gate names what would change, and what it could not check", async () => {
  const playbook = `
- hosts: all
  tasks:
    - name: Keep the banner
      lineinfile: { path: "{{ playbook_dir }}/banner-{{ inventory_hostname }}", line: managed }
    - { name: Rotate, command: "true" }
    - { name: Not here, command: "true", when: false }
`;
  const workspace = site(playbook, TWO_LIVE, { "banner-web1": "managed\n", "banner-web2": "edited\n" });
  const step = await workspace.run({ check_mode: true, on_change: "fail", must_run: "Not here" });
  expect(step.report.problems).toMatchObject([
    {
      code: "changed",
      severity: "error",
      hosts: ["web2"],
      message: expect.stringContaining("`Keep the banner` would change"),
    },
    { code: "not-checked", severity: "warning", message: expect.stringContaining("could not run `Rotate` on 2 hosts") },
    { code: "unused-setting", severity: "warning", message: expect.stringContaining("`must_run`") },
  ]);
  expect(step.report.tasks?.[0]?.files).toEqual([expect.stringMatching(/banner-web2$/)]);
  expect(step.outputs.converged).toBe("0");
});

test("shards carry their work to the merge, which may be the one to require it", async () => {
  const playbook =
    "- hosts: web\n  tasks:\n    - ping:\n    - { raw: 'true', tags: patch, when: inventory_hostname != 'web3' }\n";
  const workspace = site(playbook, `stray\n${THREE}`);
  for (const index of [1, 2]) await workspace.run({ shard: `${index}/2`, report: `parts/${index}.json` });
  const step = await workspace.cli(["merge", "parts", "--must-run", "patch"]);
  expect(step.statuses).toEqual({ web1: "ok", web2: "ok", web3: "incomplete" });
  expect(step.report).toMatchObject({ untargeted: 1, counts: { changed: 2, converged: 2 } });
  expect(step.report.tasks?.map(({ counts }) => counts.ran)).toEqual([3, 2]);
});

test("`pattern` makes a target of a host that no play names", async () => {
  const step = await site(PING.replace("all", "web"), `stray\n${TWO_LIVE}`).run({ pattern: "all" });
  expect([step.code, step.host("stray")]).toMatchObject([1, { status: "untouched", reason: "no-play" }]);
});

test("a rescued assert, which leaves out the rest of its block, does not meet must_run", async () => {
  const step = await site(`- hosts: web
  tasks:
    - tags: patch
      block:
        - { name: Download, ping: }
        - { name: Verify, assert: { that: inventory_hostname == 'web1' } }
        - { name: Install, ping: }
      rescue: [{ debug: }]`).run({ must_run: "patch" });
  expect(step.statuses).toEqual({ web1: "ok", web2: "incomplete" });
  expect(whyOf(step.host("web2"))).toEqual([expect.stringContaining("`Verify` failed")]);
});

test("a tag that selects an include and nothing inside it excuses no host", async () => {
  const playbook = `- { hosts: web1, tasks: [{ ping: , tags: patch }] }
- { hosts: web2, tasks: [{ include_tasks: inner.yml, tags: patch }] }`;
  const step = await site(playbook, TWO_LIVE, { "inner.yml": "- ping:" }).run({ tags: "patch" });
  expect(step.statuses).toEqual({ web1: "ok", web2: "untouched" });
  expect(step.problem("untouched")?.fix).toContain("`apply`");
});

test("where every play is for the controller, it is held to must_run", async () => {
  const workspace = site(
    "- { hosts: localhost, tasks: [{ name: Patch, ping: , when: false }, { name: Look, ping: }] }",
  );
  expect((await workspace.run({ must_run: "Patch" })).problem("not-done")).toMatchObject({ severity: "error" });
  expect((await workspace.run({ must_run: "Look" })).codes).toEqual([]);
});

test.each([
  ["a task that stays out of checks", "{ name: Patch, ping: , when: not ansible_check_mode }", true],
  ["a task that is only checked", "{ name: Patch, command: 'true', check_mode: true }", false],
  ["a command that fails half way", "{ name: Patch, command: 'false', ignore_errors: true }", false],
])("`No changes` is not said after %s", async (_, task, check_mode) => {
  const step = await site(`- { hosts: web1, tasks: [{ ping: }, ${task}] }`).run({ check_mode, on_change: "fail" });
  expect(step.problem("not-checked")?.message).toContain("`Patch`");
  expect(step.summary).toContain("not everything is known");
});

test("a secret that is also a required tag does not change a merge's verdict", async () => {
  const workspace = site("- { hosts: web1, tasks: [{ ping: , tags: postgres }] }");
  await workspace.run({ must_run: "postgres", extra_vars: "db_password=postgres", report: "part.json" });
  expect((await workspace.action({ mode: "merge", reports: "part.json", must_run: "postgres" })).codes).toEqual([]);
});
