import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cleanRun, play, recap } from "../support/logs.js";
import { fleet, ROOT, Workspace } from "../support/workspace.js";

const EXAMPLE = join(ROOT, "examples/pull");
const PLAYBOOK = `- hosts: localhost
  tasks:
    - name: Check the disk
      fail: { msg: the disk is full }
      when: lookup('env', 'DISK') == 'full'
    - debug:
`;
const HEARTBEATS = { mode: "heartbeats", interval: "30m" };

/** A workspace with a git repository for nodes to pull. */
async function withRepository() {
  const workspace = new Workspace({ "site/local.yml": PLAYBOOK });
  const commit = "git -c user.name=test -c user.email=test@example.test commit -qm Start";
  const { output } = await workspace.exec([
    "sh",
    "-ec",
    `cd site; git init -q 2>/dev/null; git add .; ${commit}; git rev-parse HEAD`,
  ]);
  return { workspace, url: `file://${workspace.path}/site`, commit: output.trim() };
}

test("a bootstrapped node sends a heartbeat whether its pull fails, passes or is skipped", async () => {
  const { workspace, url, commit } = await withRepository();
  const at = (name: string): string => join(workspace.path, name);
  for (const name of ["etc", "drop"]) mkdirSync(at(name));
  // Stands in for the node's ~/.ssh/config.
  workspace.write(
    "bin/sftp",
    `#!/bin/sh\nexec /usr/bin/sftp -F ${fleet.folder}/ssh_config -P ${fleet.port} "$@"\n`,
    0o755,
  );
  workspace.write("inventory", "web1 pull_scheduler_here=cron\nweb2 pull_scheduler_here=systemd\n");
  const variables = {
    pull_url: url,
    pull_arguments: ["--only-if-changed", "local.yml"],
    pull_scheduler: "{{ pull_scheduler_here }}",
    pull_splay_seconds: 1,
    pull_heartbeat_to: `127.0.1.1:${at("drop")}`,
    pull_folder: at("node"),
    pull_script: at("bin/pull it"),
    pull_path: `${at("bin")}:${process.env.PATH}`,
    pull_cron_folder: at("etc"),
    pull_unit_folder: at("etc"),
  };
  workspace.write("variables.json", JSON.stringify(variables));
  const bootstrap = await workspace.exec([
    "sh",
    "-c",
    `ansible-playbook ${EXAMPLE}/bootstrap.yml -i inventory -c local -e @variables.json --skip-tags start </dev/null 2>&1 | cat`,
  ]);
  expect(readdirSync(at("etc")), bootstrap.output).toEqual([
    "rollcall-pull",
    "rollcall-pull.service",
    "rollcall-pull.timer",
  ]);
  expect(workspace.read("etc/rollcall-pull.timer")).toContain("OnCalendar=*:0/30\n");
  expect(workspace.read("etc/rollcall-pull.service")).toContain(
    `ExecStart='${at("bin/pull it")}' web2 ${at("node")} 1 --url`,
  );

  const job = `set -a\n${workspace
    .read("etc/rollcall-pull")
    .replace(/^PATH=(.*)/, 'PATH="$1"')
    .replace("*/30 * * * * root ", "")}`;
  const pull = async (env = {}) => {
    const { code, output } = await workspace.exec(["sh", "-c", job], { env });
    return { code, output, ...JSON.parse(workspace.read("drop/web1.json")) };
  };
  expect(await pull({ DISK: "full" })).toMatchObject({ code: 2, output: "", result: "failed", commit });
  // The repository has not changed, but a failure is tried again.
  expect(await pull()).toMatchObject({ code: 0, result: "ok", commit });
  expect(await pull()).toMatchObject({ code: 0, result: "unchanged", commit });
  expect(readdirSync(at("drop"))).toEqual(["web1.json"]);

  const step = await workspace.action({ ...HEARTBEATS, heartbeats: "drop", inventory: "inventory" });
  expect([step.statuses, step.codes]).toEqual([{ web1: "answered", web2: "missing" }, ["missing", "not-converged"]]);
});

test("a pull that finds the lock held does nothing, and one that cannot check out says so", async () => {
  const workspace = new Workspace({ "node/lock": "" });
  const command = [
    `${EXAMPLE}/files/rollcall-pull`,
    "web1",
    join(workspace.path, "node"),
    "0",
    "--url",
    `file://${workspace.path}/absent`,
  ];
  expect((await workspace.exec(["flock", "node/lock", ...command])).code).toBe(0);
  expect(workspace.has("node/web1.json")).toBe(false);
  expect((await workspace.exec(command)).code).not.toBe(0);
  expect(JSON.parse(workspace.read("node/web1.json"))).toMatchObject({ result: "failed", commit: "" });
});

test("a pull whose playbook matches no host has failed, though its checkout printed a recap", async () => {
  const workspace = new Workspace({ output: cleanRun("localhost") + play() + recap() });
  workspace.write("bin/ansible-pull", "#!/bin/sh\ncat output\n", 0o755);
  const env = { PATH: `${join(workspace.path, "bin")}:${process.env.PATH}` };
  await workspace.exec([`${EXAMPLE}/files/rollcall-pull`, "web1", "node", "0", "local.yml"], { env });
  expect(workspace.read("node/last-output")).toContain("PLAY RECAP");
  expect(JSON.parse(workspace.read("node/web1.json")).result).toBe("failed");
});

test("the saved output of ansible-pull serves as a heartbeat, and can be audited", async () => {
  const { workspace, url, commit } = await withRepository();
  const script = `mkdir beats
    pull() { ansible-pull -U ${url} -d "$PWD/checkout" "$@" </dev/null 2>&1; }
    DISK=full pull >beats/broken.log
    cp beats/broken.log beats/fixed.log
    ANSIBLE_LOG_PATH="$PWD/beats/logged.log" pull >>beats/fixed.log
    pull -o >beats/idle.log`;
  await workspace.exec(["sh", "-c", script]);
  const step = await workspace.action({ ...HEARTBEATS, heartbeats: "beats", inventory: "broken,fixed,logged,idle" });
  expect(step.statuses).toEqual({ broken: "failed", fixed: "ok", logged: "ok", idle: "answered" });
  expect(step.host("broken")).toMatchObject({ task: { name: "Check the disk" }, heartbeat: { commit } });
  const audited = await Promise.all(
    ["fixed", "logged", "idle"].map((name) => workspace.cli(["audit", `beats/${name}.log`])),
  );
  expect(audited.map(({ code, codes }) => [code, codes[0]])).toEqual([
    [1, "failed"],
    [0, "unknown-targets"],
    [1, "no-run"],
  ]);
});
