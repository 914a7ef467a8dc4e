import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { ONE_DEAD, PING, site, TWO_LIVE, Workspace } from "../support/workspace.js";

replayAnsible();

const TOUCH = "- hosts: all\n  tasks:\n    - file: { path: '{{ playbook_dir }}/ran', state: touch }\n";

test("the running settings reach Ansible, with no shell between", async () => {
  realAnsible();
  const workspace = new Workspace({
    "infra/hosts": ONE_DEAD,
    "infra/first.yml": `- hosts: all
  tasks:
    - ping:
      tags: deploy
    - debug: { msg: "[{{ a }}|{{ b }}|{{ ansible_check_mode }}|{{ ansible_diff_mode }}|{{ ansible_forks }}]" }
      tags: deploy
    - { fail: , tags: [deploy, risky] }
    - fail:`,
    "infra/second.yml": "- { hosts: all, tasks: [{ debug: { msg: second ran }, tags: deploy }] }",
  });
  const step = await workspace.action({
    directory: "infra",
    playbook: "first.yml second.yml",
    inventory: "hosts",
    limit: "web:!dead1:!absent",
    tags: "deploy",
    skip_tags: "risky",
    extra_vars: "a=$(touch x) $HOME",
    options: `-e '{"b": "x; y *"}'`,
    forks: 3,
    check_mode: true,
    diff: true,
    report: "out/report.json",
  });
  expect(step.statuses).toEqual({ web1: "ok" });
  expect(step.outputs.output).toContain("[$(touch x) $HOME|x; y *|True|True|3]");
  expect(step.outputs.output).toContain("second ran");
  expect(step.outputs.report).toBe(`${workspace.path}/out/report.json`);
  expect(step.report.problems).toEqual([]);
  expect(JSON.stringify(step.report)).not.toMatch(/touch x|x; y/);
});

test("an unset setting passes nothing", async () => {
  const { report } = await site(PING).run();
  expect(report.ansible.command).toEqual(["ansible-playbook", "site.yml", "--inventory", "inventory"]);
});

describe("bad input gets one error and a report, and nothing runs", () => {
  test.each([
    [{ playbook: "sit.yml" }, "Did you mean `site.yml`?"],
    [{ playbook: "" }, "No playbook"],
    [{ directory: "nowhere" }, "nowhere does not exist"],
    [{ inventory: "inventry" }, "neither a file that exists nor a host list"],
    [{ inventory: "inventory\nbroken.yml" }, "broken.yml is absent, is an empty folder or does not parse"],
    [{ options: "-i absent.ini" }, "absent.ini is absent, is an empty folder or does not parse"],
    [{ forks: "many" }, "`forks` must be a whole number"],
    [{ chek_mode: true }, "Did you mean `check_mode`?"],
    [{ mode: "prefight" }, "Did you mean `preflight`?"],
    [{ limit: "" }, "The limit is blank"],
    [{ limit: "," }, "is blank"],
    [{ options: "--limit ''" }, "is blank"],
    [{ limit: "@empty" }, "`@empty` is blank"],
    [{ limit: "web1", options: "-vl web2" }, "given twice"],
    [{ limit: "web1,wbe2" }, "Did you mean `web2`?"],
    [{ limit: "~(" }, "cannot read the limit"],
    [{ options: "--no-such-flag" }, "--no-such-flag"],
    [{ options: "--syntax-check" }, "runs no play"],
    [{ options: "-K" }, "no terminal"],
    [{ options: "-e 'open" }, "never closed"],
    [{ report: "inventory/report.json" }, "cannot be written"],
  ])("%j", async (inputs, words) => {
    const workspace = site(TOUCH, TWO_LIVE, { empty: "# none\n\n", "broken.yml": "all:\n  hosts: {web3: \n" });
    const step = await workspace.run(inputs);
    expect(step.annotations).toEqual([
      expect.objectContaining({ name: "error", data: expect.stringContaining(words) }),
    ]);
    expect([step.code, step.outputs.verdict, step.codes]).toEqual([1, "fail", ["bad-input"]]);
    expect(step.summary).toContain("Rollcall could not run");
    expect(workspace.has("ran")).toBe(false);
  });

  test("no Ansible on PATH", async () => {
    const workspace = site(TOUCH);
    symlinkSync(process.execPath, `${workspace.temp}/node`);
    const step = await workspace.run({}, { env: { PATH: workspace.temp } });
    expect(step.report.problems).toEqual([expect.objectContaining({ message: "ansible-playbook is not on PATH." })]);
  });
});

describe("what matches nothing", () => {
  const TAGGED = `- hosts: web
  gather_facts: true
  gather_subset: ["!all", "!min"]
  tasks:
    - { command: "true", tags: always, notify: restart }
    - { ping: , tags: deploy }
    - { include_tasks: inner.yml, tags: outer }
  handlers: [{ name: restart, ping: }]
`;
  const files = { "inner.yml": "- ping:\n" };

  test.each([
    [{ tags: "delpoy" }, "Did you mean `deploy`?"],
    [{ tags: "outer" }, "selected nothing beyond"],
  ])("%j fails, though every host was reached", async (inputs, words) => {
    const step = await site(TAGGED, TWO_LIVE, files).run(inputs);
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "0", reached: "2" });
    expect(step.problem("nothing-selected")?.message).toContain(words);
  });

  test("--start-at-task fails where no task has the name", async () => {
    const step = await site(PING).run({ options: "--start-at-task nothing", on_untouched: "allow" });
    expect([step.outputs.exit_code, step.codes]).toEqual(["0", ["nothing-selected"]]);
  });

  test("a tag, a glob and a play beside others only warn, until on_unmatched_play says otherwise", async () => {
    const workspace = site(
      `${TAGGED}- { hosts: wbe, tasks: [{ ping: }] }\n- { hosts: localhost, tasks: [] }`,
      TWO_LIVE,
      files,
    );
    const step = await workspace.run({ tags: "deploy, outre", limit: "web*,wbe*" });
    expect(step.outputs.verdict).toBe("pass");
    expect(step.codes).toEqual(["unmatched-play", "limited-play", "unmatched-tag", "unmatched-pattern"]);
    expect(step.problem("unmatched-tag")?.message).toContain("Did you mean `outer`?");
    expect((await workspace.run({ on_unmatched_play: "fail" })).problem("unmatched-play")?.severity).toBe("error");
  });
});

test("a limit file may be saved by Windows", async () => {
  const file = Buffer.from("\ufeff# canaries\r\nweb2\r\n\r\n", "utf16le");
  expect((await site(PING, TWO_LIVE, { "my hosts.txt": file }).run({ limit: "@my hosts.txt" })).statuses).toEqual({
    web2: "ok",
  });
});

test("a limit that leaves out other hosts' plays, and a handler that check mode cannot run, raise no warning", async () => {
  const workspace = site(`- hosts: web1
  tasks: [{ copy: { content: x, dest: "{{ playbook_dir }}/new" }, notify: Reload }]
  handlers: [{ name: Reload, command: "true" }]
- { hosts: web2, tasks: [{ ping: }] }`);
  expect((await workspace.run({ limit: "web1", check_mode: true, on_change: "warn" })).codes).toEqual(["changed"]);
});
