import { expect, test } from "vitest";
import { startChannels } from "../support/channels.js";
import { inventoryOf } from "../support/fleet.js";
import { HISTORY } from "../support/patching.js";
import { ONE_DEAD, PING, ROOT, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

const MARK =
  "- { hosts: all, tasks: [{ name: Deploy, raw: 'echo {{ inventory_hostname }} >>{{ playbook_dir }}/played' }] }";
const PLAY = "ansible-playbook site.yml -i inventory";
const ROLLCALL = `${process.execPath} ${ROOT}/dist/cli.js`;

const watch = (workspace: Workspace, command: string, inputs = {}) =>
  workspace.action({ mode: "watch", command, ...inputs });
const played = (workspace: Workspace) =>
  workspace.has("played") ? workspace.read("played").split("\n").filter(Boolean).sort() : [];

test("a gate stops each playbook of a script, or leaves out the hosts that the policy accepts, and probes a host once", async () => {
  const workspace = site(MARK, ONE_DEAD, { "sub/hosts": ONE_DEAD });
  const refused = await watch(workspace, `${PLAY} || true`, { preflight: "gate" });
  expect([refused.codes, played(workspace)]).toEqual([["unreachable", "not-started"], []]);

  workspace.write("rollcall.yml", "waivers: [{ hosts: dead1, reason: off }]");
  const twice = `cd sub; ansible-playbook ../site.yml -i hosts -l web; ansible-playbook ../site.yml -i hosts -e again=1`;
  const step = await workspace.action(
    { mode: "watch", command: twice, preflight: "gate", probe: "ansible" },
    { env: { ROLLCALL_DEBUG: "1" } },
  );
  expect([step.code, step.statuses, played(workspace)]).toEqual([
    0,
    { web1: "ok", dead1: "unreachable/refused" },
    ["web1", "web1"],
  ]);
  expect(step.output.match(/Ansible's ping took/g)).toHaveLength(1);
});

test("a script that fails half way keeps its hosts' names, holds the rest back, and loses nobody", async () => {
  const workspace = site(`${MARK}\n- { hosts: all, tasks: [{ raw: 'test ! -e {{ playbook_dir }}/broken' }] }`, "", {
    "staging/hosts": inventoryOf({ web: { web1: "127.0.1.1" } }),
    "prod/hosts": inventoryOf({ web: { web1: "127.0.1.2" } }),
  });
  const script = "for stage in staging prod; do cd $stage; ansible-playbook ../site.yml -i hosts; cd ..; done";
  expect((await watch(workspace, script, HISTORY)).statuses).toEqual({
    "web1 (staging/hosts)": "ok",
    "web1 (prod/hosts)": "ok",
  });
  workspace.write("broken", "");
  const { statuses, host, codes } = await watch(workspace, script, HISTORY);
  expect(statuses).toEqual({ "web1 (staging/hosts)": "failed", "web1 (prod/hosts)": "untouched" });
  expect([host("web1 (prod/hosts)")?.reason, codes.includes("hosts-left")]).toEqual(["never-started", false]);
});

test("a second try replaces the result of each task that it runs again, and no other", async () => {
  const names = [
    "fixed",
    "never_handled",
    "badly_handled",
    "skipped_after",
    "never_came",
    "other_arguments",
    "rolled_back",
    "done_before",
  ];
  const inventory = inventoryOf({ web: Object.fromEntries(names.map((name, at) => [name, `127.0.1.${at + 1}`])) });
  const playbook = `- hosts: all
  vars: { turn: "{{ lookup('env', 'TRY') }}", me: "{{ inventory_hostname }}", unlocked: "test -e {{ playbook_dir }}/unlocked" }
  tasks:
    - { name: Unpack, raw: 'true', changed_when: turn == '1', register: unpack, notify: Load, when: me != 'done_before' or turn == '1' }
    - { name: Migrate, raw: 'false', when: me == 'skipped_after' and unpack is changed }
    - { name: Build, raw: 'test {{ turn }} = 2', ignore_errors: true, when: me == 'other_arguments' }
    - { name: Fetch, raw: '{{ unlocked }}', ignore_errors: true, when: me == 'fixed' }
    - { name: Patch, raw: '{{ unlocked }}', when: "me in ['never_handled', 'never_came']" }
    - { name: Install, raw: 'true', when: me == 'never_came' and unpack.changed }
    - block:
        - { name: Switch, raw: 'true', when: "me in ['rolled_back', 'fixed'] and unpack is changed" }
        - { name: Health, raw: '{{ unlocked }}', changed_when: false, when: "me in ['rolled_back', 'fixed']" }
      rescue: [{ name: Roll back, raw: 'true', when: me == 'rolled_back' }]
  handlers: [{ name: Load, raw: 'test {{ me }} != badly_handled', ignore_errors: true }]`;
  const step = await watch(site(playbook, inventory), `TRY=1 ${PLAY} || { touch unlocked; TRY=2 ${PLAY}; }`);
  expect([new Set(Object.values(step.statuses)), new Set(step.codes)]).toEqual([
    new Set(["ok"]),
    new Set(["exit-code", "not-done"]),
  ]);
  expect(names.filter((name) => step.host(name)?.converged)).toEqual(["fixed", "done_before"]);
});

test("a second try does not erase a rollback on a local host", async () => {
  const playbook = `- hosts: localhost
  tasks:
    - block:
        - { name: Install, raw: 'true', when: "lookup('env', 'TRY') == '1'" }
        - { name: Health, raw: 'test $TRY = 2', changed_when: false }
      rescue: [{ name: Roll back, raw: 'true' }]`;
  const step = await watch(site(playbook), `TRY=1 ${PLAY}; TRY=2 ${PLAY}`, { must_run: "Install" });
  expect([step.code, step.problem("not-done")?.message]).toEqual([1, expect.stringContaining("rolled the work back")]);
});

test("one inventory that gives a name to two machines does not let one do the work for the other", async () => {
  const at = (group: string, address: string, enabled: boolean) =>
    inventoryOf({ [group]: { web1: `${address} enabled=${enabled}` } });
  const playbook = "- { hosts: all, tasks: [{ raw: 'true' }, { name: Patch, raw: 'true', when: enabled | bool }] }";
  const workspace = site(playbook, "", {
    staging: at("staging", "127.0.1.1", true),
    prod: at("prod", "127.0.1.2", false),
    "rollcall.yml": "groups: { prod: { must_run: [Patch] } }",
  });
  const script = `for stage in staging prod; do cp $stage inventory; ${PLAY} -e stage=$stage; done`;
  const step = await watch(workspace, script);
  expect([step.code, step.codes, step.host("web1")?.converged]).toEqual([1, ["duplicate-name"], false]);
  workspace.write("prod", at("prod", "127.0.1.2", true));
  expect((await watch(workspace, script)).codes).toEqual([]);
});

test.each(["web2", "web2 (prod)"])(
  "the gate and the verdict both accept a namesake that is waived as %s",
  async (name) => {
    const workspace = site(MARK, TWO_LIVE, {
      prod: inventoryOf({ web: { web1: "127.0.1.3", web2: "127.0.2.1" } }),
      list: "web1\nweb2",
      "rollcall.yml": `waivers: [{ hosts: ${name}, reason: off }]`,
    });
    const step = await watch(workspace, `${PLAY}; ansible-playbook site.yml -i prod`, {
      preflight: "gate",
      expected_hosts: "list",
    });
    expect([step.code, step.host("web2 (prod)")?.waiver?.reason, played(workspace)], step.output).toEqual([
      0,
      "off",
      ["web1", "web1", "web2"],
    ]);
    expect(step.codes).not.toContain("unmatched-policy");
  },
);

test("a namesake that is already in a group of its name is counted there once", async () => {
  const at = (address: string) => inventoryOf({ db: { db: address } });
  const workspace = site(MARK, at("127.0.1.1"), { prod: at("127.0.1.2") });
  const step = await watch(workspace, `${PLAY}; ansible-playbook site.yml -i prod`);
  expect(step.report.hosts.map(({ groups }) => groups)).toEqual([["db"], ["db"]]);
});

test("a host whose own name ends in brackets is no namesake", async () => {
  const hosts = { "web1 (old)": { ansible_host: "127.0.2.1" }, web2: { ansible_host: "127.0.1.2" } };
  const workspace = site(MARK, TWO_LIVE, {
    "hosts.json": JSON.stringify({ web: { hosts } }),
    "rollcall.yml": "waivers: [{ hosts: web1, reason: off }]",
  });
  const step = await watch(workspace, `${PLAY} -i hosts.json -l 'web2,*old*'`, { preflight: "gate" });
  expect([step.host("web1 (old)")?.status, step.host("web1 (old)")?.waiver]).toEqual(["unreachable", undefined]);
});

test("a playbook that was only checked keeps a host from converging, beside one that ran for real", async () => {
  const workspace = site(MARK, TWO_LIVE, { "prepare.yml": MARK.replace("Deploy", "Prepare") });
  const step = await watch(workspace, `ansible-playbook prepare.yml -i inventory; ${PLAY} --check; ${PLAY} -l web1`);
  expect([step.code, step.problem("not-done")?.hosts]).toEqual([0, ["web2"]]);
  expect([step.host("web1")?.converged, step.host("web2")?.converged]).toEqual([true, false]);
});

test("a script may call Rollcall itself, and print its log again", async () => {
  const workspace = site(MARK);
  const script = `${ROLLCALL} preflight -i inventory --probe ansible
${ROLLCALL} run site.yml -i inventory --preflight gate --must-run Deploy | tee run.log
cat run.log`;
  const step = await watch(workspace, script, { must_run: "Deploy" });
  expect([step.codes, step.report.counts.converged, played(workspace)], step.output).toEqual([[], 2, ["web1", "web2"]]);
});

test("output passes byte for byte, but for a secret", async () => {
  const workspace = site("", TWO_LIVE, { password: "Zürich-secret" });
  const print = String.raw`printf 'caf\351 Zürich-secret \303'`;
  workspace.write("print.sh", print);
  await workspace.exec([
    "sh",
    "-c",
    `${ROLLCALL} watch --vault-password-file password -- sh print.sh | od -An -tx1 -N10 >out`,
  ]);
  expect(workspace.read("out").trim()).toBe("63 61 66 e9 20 2a 2a 2a 20 c3");
});

test("on a terminal, Ctrl-C lets the script clean up, and a second one ends it", async () => {
  const terminal = `import os, pty, sys, time
def wait_for(name):
    while not os.path.exists(name): time.sleep(0.05)
pid, terminal = pty.fork()
if pid == 0: os.execvp(sys.argv[1], sys.argv[1:])
wait_for("waiting"); os.write(terminal, b"\\x03"); wait_for("cleaning")
if os.path.exists("twice"): os.write(terminal, b"\\x03")
else: open("go-on", "w")
try:
    while os.read(terminal, 4096): pass
except OSError: os.waitpid(pid, 0)`;
  const script = `trap 'trap "" INT; touch cleaning; until [ -e go-on ]; do sleep 0.05; done; touch unlocked; exit 1' INT
touch waiting; while :; do sleep 0.05; done`;
  for (const twice of [false, true]) {
    const workspace = site("", TWO_LIVE, { "deploy.sh": script, ...(twice && { twice: "" }) });
    await workspace.exec([
      "/usr/bin/python3",
      "-c",
      terminal,
      ...ROLLCALL.split(" "),
      "watch",
      "--report",
      "r.json",
      "--",
      "bash",
      "deploy.sh",
    ]);
    expect([workspace.has("unlocked"), JSON.parse(workspace.read("r.json")).problems[0].code]).toEqual([
      !twice,
      "cancelled",
    ]);
  }
});

test("an alert that a check raised before its playbook began ends when the command passes", async () => {
  const channels = await startChannels();
  const workspace = site(PING, TWO_LIVE, { broken: "" });
  const inputs = { ...HISTORY, notify: JSON.stringify([{ type: "json", url: channels.url("json") }]) };
  const script = `test ! -e broken\n${PLAY} --check`;
  await watch(workspace, script, inputs);
  await workspace.exec(["rm", "broken"]);
  await watch(workspace, script, inputs);
  expect(JSON.stringify(channels.take()).match(/(?<=change\W+)(?:began|ended)/g)).toEqual(["began", "ended"]);
});
