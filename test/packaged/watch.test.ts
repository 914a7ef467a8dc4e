import { expect, test } from "vitest";
import { HISTORY, PATCH, patched, withOff } from "../support/patching.js";
import { fleetFile } from "../support/servers.js";
import { fleet, ONE_DEAD, PING, ROOT, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

const PLAY = "ansible-playbook -i inventory";
const HELLO = "- { hosts: all, tasks: [{ debug: { msg: hello } }] }";
const script = (workspace: Workspace, command: string, inputs = {}) =>
  workspace.action({ mode: "watch", command, ...inputs });

test("a script's playbooks are one run, and a listing or a nested playbook is none of them", async () => {
  const nested = "- { hosts: localhost, tasks: [{ command: ansible-playbook -i dead hello.yml }] }";
  const workspace = site(PATCH, TWO_LIVE, { "hello.yml": HELLO, "nested.yml": nested, dead: ONE_DEAD });
  const listing = `#!/bin/sh\nansible-playbook -i dead hello.yml >/dev/null 2>&1\necho '{"all": {"hosts": []}}'\n`;
  workspace.write("listing.sh", listing, 0o755);
  const lines = [
    `${PLAY} site.yml --syntax-check`,
    `${PLAY} site.yml --list-hosts`,
    `${PLAY} -i listing.sh hello.yml`,
    `${PLAY} nested.yml`,
    `${PLAY} site.yml --check`,
    `${PLAY} site.yml`,
  ];
  const step = await script(workspace, lines.join("\n"), { must_run: "patch" });
  expect([step.codes, step.statuses]).toEqual([[], { web1: "ok", web2: "ok", localhost: "local" }]);
  expect([step.report.counts.converged, step.host("web1")?.evidence]).toEqual([2, "connection"]);
});

test("a host that was only checked, or only played locally, fails `must_run` beside one that got the work", async () => {
  const workspace = site(PATCH, TWO_LIVE, { "ping.yml": PING });
  for (const [rest, why] of [
    [`${PLAY} site.yml -l web2 --check`, "in check mode only"],
    [`${PLAY} ping.yml\n${PLAY} site.yml -l web2 -c local`, "ran on the controller"],
  ]) {
    const step = await script(workspace, `${PLAY} site.yml -l web1\n${rest}`, { must_run: "patch" });
    expect([step.code, step.codes, step.statuses]).toEqual([1, ["not-done"], { web1: "ok", web2: "incomplete" }]);
    expect(step.report.problems[0]?.message).toContain(why);
  }
});

test("playbooks that run at once are told apart, and a dead host that ran only debug is caught", async () => {
  const workspace = site(PATCH, ONE_DEAD, { "hello.yml": HELLO });
  const step = await script(workspace, `${PLAY} site.yml -l web1 &\n${PLAY} hello.yml -l dead1 &\nwait`);
  expect([step.code, step.statuses]).toEqual([1, { web1: "ok", dead1: "untouched" }]);
  expect(step.codes).not.toContain("not-recorded");
});

/** It goes on until the workspace is removed. */
const HOLD = "touch began; while [ -e began ]; do sleep 0.1; done";
const leftBehind = (words: string) => `${PLAY} ${words} >/dev/null 2>&1 &\nuntil [ -e began ]; do sleep 0.1; done`;

test.each([
  ["whose exit code a pipe hides", `${PLAY} broken.yml | cat`, "failed"],
  ["that does not parse", `${PLAY} garbled.yml >/dev/null 2>&1 || true`, "exit-code"],
  ["that does not exist", `${PLAY} nothing.yml >/dev/null 2>&1 || true`, "not-recorded"],
  ["that is killed", `${PLAY} killer.yml || true`, "exit-code"],
  ["that is left running", leftBehind("slow.yml"), "exit-code"],
  ["that is only just starting", leftBehind("-i slow.sh site.yml"), "not-recorded"],
  ["that gets no plugin", `env -u ROLLCALL_JOB ${PLAY} site.yml`, "not-recorded"],
  ["whose inventory does not parse", "ansible-playbook -i inventroy site.yml 2>/dev/null", "unparsed-inventory"],
  ["whose limit has a typing mistake", `${PLAY} site.yml -l web1,wbe2`, "unmatched-pattern"],
])("a playbook %s fails the job", async (_, line, code) => {
  const onController = (task: string) => `- { hosts: localhost, tasks: [{ ${task} }] }`;
  const workspace = site(PING, TWO_LIVE, {
    "broken.yml": onController("fail: "),
    "garbled.yml": "- hosts: [",
    "killer.yml": onController(`debug: { msg: "{{ lookup('pipe', 'kill -9 ' ~ lookup('env', 'OWN')) }}" }`),
    "slow.yml": onController(`shell: "${HOLD}"`),
  });
  workspace.write("slow.sh", `#!/bin/sh\n${HOLD}\n`, 0o755);
  const own = line.includes("killer") ? `sh -c 'OWN=$$ exec ${line.replace(" || true", "")}' || true` : line;
  const step = await script(workspace, `${PLAY} site.yml\n${own}`);
  expect([step.code, step.codes[0]], step.output).toEqual([1, code]);
});

test("a command that fails by itself, or starts no playbook, fails, and what it left out is not counted as done", async () => {
  const workspace = site(PATCH);
  expect((await script(workspace, "ansible all -i inventory -m ping")).codes[0]).toBe("no-run");
  const step = await script(workspace, `${PLAY} site.yml\nfalse\n${PLAY} second.yml`);
  expect([step.codes, step.report.counts.converged]).toEqual([["command-failed", "not-done"], 0]);
  expect((await script(workspace, `${PLAY} site.yml\nfalse`, { must_run: "patch" })).report.counts.converged).toBe(2);
});

test("the command keeps its input, its terminal, its step's files and the environment of its tasks", async () => {
  const environment = `- { hosts: localhost, tasks: [{ shell: 'env | grep -c -e ROLLCALL_JOB -e BECOME_PLUGINS >count; true' }] }`;
  const workspace = site(environment);
  // A pipe can be read only once.
  const piped = await workspace.cli(["watch", "--", "sh", "-c", "cat | ansible-playbook /dev/stdin"], {
    input: environment,
  });
  expect([piped.codes, piped.statuses]).toEqual([[], { localhost: "local" }]);
  const step = await script(
    workspace,
    `${PLAY} site.yml\nprintf 'own<<END\\n1\\nEND\\n' >>"$GITHUB_OUTPUT"\necho '::add-mask::made-up-here'\necho made-up-here`,
  );
  expect([step.code, step.outputs.own, workspace.read("count")]).toEqual([0, "1", "0\n"]);
  expect(step.commands).toContainEqual({ name: "add-mask", properties: {}, data: "made-up-here" });
  expect(step.outputs.output).not.toContain("made-up-here");

  const inside = `read answer; [ -t 0 ] && [ -t 1 ] && [ -t 2 ] && echo "got $answer"; ${PLAY} site.yml`;
  const spawn = "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) and 1)";
  const cli = [process.execPath, `${ROOT}/dist/cli.js`, "watch", "--", "sh", "-c", inside];
  const { code, output } = await workspace.exec(["python3", "-c", spawn, ...cli], { input: "yes\n" });
  expect([code, output]).toEqual([0, expect.stringContaining("got yes")]);
});

test("secrets are masked, and the history keeps no more of the command than names its job", async () => {
  const workspace = site(`${PATCH}    - debug: { msg: "{{ db_password }}" }\n`, withOff());
  const command = (more: string) => `TOKEN=written-in-9 ${PLAY} site.yml -e db_password=${more}`;
  const first = await script(workspace, command("first-secret"), HISTORY);
  const written = first.output + JSON.stringify(first.report) + workspace.read("history/prod/history.json");
  expect(written).not.toMatch(/first-secret|written-in-9/);
  expect((await script(workspace, command("second-secret -l ann -v"), HISTORY)).codes).toEqual([]);
  expect((await script(workspace, `${PLAY} site.yml -e db_password=x -t patch`, HISTORY)).codes).toEqual(["other-job"]);
});

test("the connecting settings work through a command, and those that would build it are refused", async () => {
  const workspace = site(PATCH, TWO_LIVE, {}, { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config_bare` });
  const refused = await workspace.cli(["watch", "--limit", "web1", "--", "true"]);
  expect([refused.code, refused.problem("bad-input")?.message]).toEqual([2, expect.stringContaining("narrow")]);
  const step = await script(workspace, `${PLAY} site.yml`, { key: fleetFile("client"), known_hosts: fleet.knownHosts });
  expect([step.codes, patched(workspace)]).toEqual([[], ["web1", "web2"]]);
});

test("cancelling the job interrupts the playbook behind a shell, and the report says how far it got", async () => {
  const workspace = site(`${PING}    - { name: Wait, command: sleep 20 }\n`);
  const step = await workspace.action(
    { mode: "watch", command: `${PLAY} site.yml\ntouch went-on` },
    {
      async meanwhile(child, output) {
        await expect.poll(output, { timeout: 120_000 }).toContain("TASK [Wait]");
        child.kill("SIGINT");
      },
    },
  );
  expect([step.codes[0], step.statuses, workspace.has("went-on")]).toEqual([
    "cancelled",
    { web1: "incomplete", web2: "incomplete" },
    false,
  ]);
});

test("a host of one inventory does not vouch for its namesake in another", async () => {
  const playbook = "- { hosts: all, tasks: [{ debug: }, { command: id, tags: patch, when: frozen is not defined }] }";
  const workspace = site(playbook, "web1 ansible_host=127.0.1.1", { prod: "web1 ansible_host=127.0.2.1 frozen=true" });
  const step = await script(workspace, `${PLAY} site.yml\nansible-playbook -i prod site.yml`, { must_run: "patch" });
  expect([step.code, step.statuses]).toEqual([1, { "web1 (inventory)": "ok", "web1 (prod)": "untouched" }]);
});

test("a log that is printed again is no second run, as one that looks the same is, and tags from the environment make another job", async () => {
  const workspace = site(PATCH, withOff(), { "deploy.sh": `${PLAY} site.yml --tags "\${TAGS:-all}"` });
  const again = `${PLAY} site.yml | tee log\ntail -n 6 log\ngrep -E 'PLAY|failed=' log\ncat log`;
  expect((await script(workspace, again)).codes).toEqual([]);
  const twice = await script(workspace, `${PLAY} site.yml\nenv -u ROLLCALL_JOB ${PLAY} site.yml`);
  expect(twice.codes[0]).toBe("not-recorded");
  await script(workspace, "sh deploy.sh", HISTORY);
  const narrowed = await workspace.action(
    { mode: "watch", command: "sh deploy.sh", ...HISTORY },
    { env: { TAGS: "patch" } },
  );
  expect(narrowed.codes).toEqual(["other-job"]);
});

test("watch does not warn of Molecule's tags, nor ask for an inventory that was given", async () => {
  const workspace = site("- { hosts: web, tasks: [{ name: Patch, raw: 'true', tags: patch }] }", TWO_LIVE, {
    empty: "",
  });
  const watch = (options: string) =>
    workspace.action({ mode: "watch", command: `ansible-playbook site.yml ${options}` });
  expect((await watch("-i inventory --skip-tags molecule-notest,notest")).codes).toEqual([]);
  expect((await watch("-i empty")).problem("no-targets")?.fix).toMatch(/^Find out why empty lists no host/);
});
