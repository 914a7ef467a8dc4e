import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { HISTORY, PATCH } from "../support/patching.js";
import { fleet, ONE_DEAD, ROOT, site, TWO_LIVE } from "../support/workspace.js";

const PLAY = "ansible-playbook -i inventory site.yml";
const MIXED = `- hosts: all
  tasks:
    - debug: { msg: hello }
    - { name: Patch, command: id, tags: patch, when: inventory_hostname != 'dead1' }
`;

async function recorded(playbook: string, inventory = TWO_LIVE, files = {}) {
  const workspace = site(playbook, inventory, files);
  await workspace.exec([process.execPath, `${ROOT}/dist/cli.js`, "recorder", "callback_plugins"]);
  const shell = async (line: string) => (await workspace.exec(["sh", "-c", line])).output;
  const audit = (log: string, ...flags: string[]) => workspace.cli(["audit", "-", ...flags], { input: log });
  return { workspace, shell, audit };
}

function decoded(log: string): string {
  const data = [...log.matchAll(/ DATA (\S+)/g)].map(([, piece]) => piece).join("");
  return inflateSync(
    Buffer.from(
      data.replace(/[^\w-]/g, (sign) => String(".+/=~^!?:;".indexOf(sign))),
      "base64url",
    ),
  ).toString();
}

test("no two modules of the recorder define the same name", async () => {
  const { workspace } = await recorded(PATCH);
  const names = [
    ...workspace.read("callback_plugins/rollcall_record.py").matchAll(/^(?:def |class )?([A-Za-z_]\w*)(?:\(|:| =)/gm),
  ];
  expect(names.length).toBeGreaterThan(100);
  expect(names.map(([, name]) => name).filter((name, at, all) => all.indexOf(name) !== at)).toEqual([]);
});

test("a record gives the evidence of a run, through prefixes and colour, and only while it is whole and its recap's own", async () => {
  const { workspace, shell, audit } = await recorded(MIXED, ONE_DEAD);
  const log = await shell(`ANSIBLE_FORCE_COLOR=1 ${PLAY} 2>&1 | sed 's/^/2020-01-01T10:00:00Z job | /'`);
  const whole = await audit(log, "--must-run", "patch");
  expect(whole.report.hosts).toMatchObject([
    { name: "web1", status: "ok", evidence: "connection", converged: true },
    { name: "dead1", status: "untouched" },
  ]);
  expect([whole.report.ran?.playbooks, whole.host("web1")?.observed?.slice(0, 4)]).toEqual([
    ["site.yml"],
    new Date().toISOString().slice(0, 4),
  ]);

  const own = await shell(`${PLAY} -l web1 2>&1`);
  expect((await audit(own + own.replace(/^[\s\S]*(?=PLAY RECAP)/, ""))).codes).toEqual([]);
  workspace.write("old.log", own);
  workspace.write(
    "quoting/site.yml",
    `${MIXED}    - debug: { msg: "{{ lookup('file', '../old.log').splitlines() }}" }\n`,
  );
  const damaged = {
    "no end": own.replace(/.* END\n/, ""),
    "no record": own.replace(/.* (DATA .*|END)\n/g, ""),
    "a lost line": own.replace(/.* DATA .*\n/, ""),
    "another recap": own.replace("ok=2", "ok=3"),
    "printed by a task": await shell("ansible-playbook -i inventory quoting/site.yml -l web1 2>&1"),
  };
  for (const [what, text] of Object.entries(damaged)) {
    const { code, codes, host } = await audit(text);
    expect([code, codes[0], host("web1")?.converged], what).toEqual([1, "bad-record", false]);
  }
});

test("a record holds no secret, no ssh argument and no output, and still gives each cause", async () => {
  const playbook = `- hosts: all
  tasks:
    - { name: "Say {{ api_token }}", shell: "echo from-the-$(echo host) {{ api_token }} >&2; false", ignore_errors: true }
    - set_fact: { rollcall_state: { note: "is {{ api_token }}", pending: "{{ 1 + 2 }}" } }
`;
  const { shell, audit } = await recorded(playbook, ONE_DEAD);
  const log = await shell(`ANSIBLE_PIPELINING=0 ${PLAY} -e api_token=s3cret-value 2>&1`);
  const inRecord = decoded(log) + log.match(/ TEXT .*/g);
  for (const text of ["s3cret-value", "from-the-host", fleet.folder, "ControlPersist", "127.0."])
    expect(inRecord).not.toContain(text);
  const { statuses, host, report } = await audit(log);
  expect([statuses, report.ansible.exit_code]).toEqual([{ dead1: "unreachable/refused", web1: "ok" }, 4]);
  expect([host("dead1")?.detail, host("web1")?.state]).toEqual([
    expect.stringContaining("refused"),
    { note: "is ***", pending: 3 },
  ]);
});

test("it does not record under run or watch, and watch reads it where the environment does not reach", async () => {
  const { workspace } = await recorded(PATCH);
  const watch = (command: string, inputs = {}) =>
    workspace.action({ mode: "watch", command, must_run: "patch", ...inputs });
  for (const step of [await workspace.run(), await watch(`${PLAY} | tee live.log`)])
    expect([step.codes, step.output.includes("ROLLCALL-RECORD")]).toEqual([[], false]);
  const step = await watch(`env -u ROLLCALL_JOB -u ANSIBLE_BECOME_PLUGINS ${PLAY} | tee old.log`, HISTORY);
  expect([step.codes, step.report.counts.converged]).toEqual([[], 2]);
  const printed = await watch("cat old.log");
  expect([printed.code, printed.report.counts.converged]).toEqual([1, 0]);
});

test("beside a JSON callback, the record goes to standard error", async () => {
  const plugin = `import json
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION, CALLBACK_TYPE, CALLBACK_NAME = 2.0, "stdout", "own_json"
    def v2_playbook_on_stats(self, stats):
        rows = {host: stats.summarize(host) for host in stats.processed}
        self._display.display(json.dumps({"custom_stats": {}, "plays": [{"play": {"name": "all"}, "tasks": []}], "stats": rows}, indent=4))
`;
  const { workspace, shell } = await recorded(PATCH, TWO_LIVE, { "callback_plugins/own_json.py": plugin });
  await shell(`ANSIBLE_STDOUT_CALLBACK=own_json ${PLAY} >out.json 2>err.log`);
  expect(Object.keys(JSON.parse(workspace.read("out.json")).stats).sort()).toEqual(["web1", "web2"]);
  const { codes, report } = await workspace.cli(["audit", "out.json", "err.log", "--must-run", "patch"]);
  expect([codes, report.counts.converged]).toEqual([[], 2]);
});

test("a pull node's log can meet must_run, and one without a record cannot", async () => {
  const playbook = "- { hosts: localhost, tasks: [{ command: id, tags: patch, when: due | bool }, { command: id }] }";
  const { workspace, shell } = await recorded(playbook, "due\nidle\nbare\n");
  await shell(
    "git init -qb main && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t && mkdir beats",
  );
  for (const node of ["due", "idle"])
    await shell(
      `ansible-pull -d ../${node} -U "$PWD" -i localhost, site.yml -e due=${node === "due"} >beats/${node}.log 2>&1`,
    );
  workspace.write("beats/bare.log", workspace.read("beats/due.log").replace(/ROLLCALL-RECORD.*\n/g, ""));
  const beats = await workspace.cli([
    "heartbeats",
    "beats",
    "-i",
    "inventory",
    "--interval",
    "1h",
    "--must-run",
    "patch",
  ]);
  expect(beats.statuses, beats.output).toEqual({ due: "ok", idle: "incomplete", bare: "incomplete" });
  const audits = await Promise.all(
    ["due", "idle"].map((node) => workspace.cli(["audit", `beats/${node}.log`, "--must-run", "patch"])),
  );
  expect(audits.map(({ codes }) => codes)).toEqual([[], ["not-done"]]);
});

test("a vaulted delegate or added host is not in the compressed data, and AWX's doubled backslashes change no text", async () => {
  const state = { site: "Zürich", note: 'a "b"', path: "C:\\temp\\u00fc" };
  const playbook = `- hosts: web1
  tasks:
    - { raw: 'true' }
    - { raw: 'true', delegate_to: '{{ vault_delegate }}' }
    - add_host: { name: '{{ vault_added }}', groups: added }
    - set_fact: { rollcall_state: ${JSON.stringify(state)} }
- { hosts: added, tasks: [{ raw: 'true' }] }
- { hosts: '{{ vault_group }}', tasks: [{ raw: 'true', tags: patch }] }
`;
  const vault = "{ vault_delegate: 127.0.1.7, vault_added: 127.0.1.8, vault_group: hush-hush }";
  const { shell, audit } = await recorded(playbook, TWO_LIVE, { password: "open-sesame", "vault.yml": vault });
  await shell("ansible-vault encrypt --vault-password-file password vault.yml");
  const log = await shell(`${PLAY} -e @vault.yml --vault-password-file password 2>&1`);
  expect(decoded(log)).not.toMatch(/127\.0\.1\.[78]|hush-hush/);
  const { statuses, host } = await audit(log.replaceAll("\\", "\\\\"));
  expect([statuses, host("web1")?.state]).toEqual([{ web1: "ok", "127.0.1.8": "ok" }, state]);
  const masked = await audit(log.replaceAll("127.0.1.8", "***"), "--must-run", "patch");
  expect([masked.report.counts.reached, masked.problem("unmatched-play")?.severity]).toEqual([2, "error"]);
});

test("a pull that ran only as localhost, beside a play with no host, converges only by must_run", async () => {
  const playbook = "[{ hosts: localhost, tasks: [{ command: id, tags: note }] }, { name: Desks, hosts: desks }]";
  const { workspace, shell } = await recorded(playbook, "recorded\nbare\n");
  await shell(
    `git init -qb main && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t && mkdir beats
    # ansible-pull copies its child's two streams ten bytes at a time, so a warning could land inside another line.
    export ANSIBLE_HOST_PATTERN_MISMATCH=ignore
    ansible-pull -d ../node -U "$PWD" -i localhost, site.yml >beats/recorded.log 2>&1
    grep -v ROLLCALL-RECORD beats/recorded.log >beats/bare.log`,
  );
  const beats = ["heartbeats", "beats", "-i", "inventory", "--interval", "1h"];
  for (const [command, converged] of [
    [beats, 0],
    [[...beats, "--must-run", "note"], 1],
    [["audit", "beats/recorded.log"], 0],
    [["audit", "beats/recorded.log", "--must-run", "note"], 1],
  ] as const) {
    const { report, problem, output } = await workspace.cli([...command]);
    expect(
      [report.counts.converged, problem("unmatched-play")?.message],
      output + workspace.read("beats/bare.log"),
    ).toEqual([converged, expect.stringContaining("`Desks`")]);
  }
});
