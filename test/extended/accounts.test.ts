import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { AS_USER, addUser, cover, USER } from "../support/namespace.js";
import { inputVariables } from "../support/runner.js";
import { fleetFile, sshd } from "../support/servers.js";
import { fleet, PING, ROOT, site, TWO_LIVE } from "../support/workspace.js";

test("ssh_password and become_password serve the run, the probe and a bastion", async () => {
  const workspace = site(
    "- { hosts: all, tasks: [{ command: id -un, become: true, register: who, failed_when: who.stdout != 'root' }] }",
  );
  addUser(workspace, "ALL");
  const { port } = await sshd(
    ["PasswordAuthentication yes", "PubkeyAuthentication no"],
    ["127.0.1.1", "127.0.1.2", "127.0.1.9"],
  );
  const hosts = { direct: "127.0.1.1", behind: `127.0.1.2 ansible_ssh_common_args="-J 127.0.1.9:${port}"` };
  workspace.write("inventory", `${inventoryOf({ web: hosts })}[all:vars]\nansible_port=${port}`);
  const inputs = {
    user: USER.name,
    ssh_password: USER.password,
    become_password: `${USER.password}\n`,
    preflight: "gate",
  };
  const step = await workspace.run(inputs);
  expect(step.statuses, step.output).toEqual({ direct: "ok", behind: "ok" });
  expect((await workspace.run({ ...inputs, become_password: "not the one" })).statuses.direct).toBe(
    "failed/remote-setup",
  );
  expect((await workspace.run({ ...inputs, ssh_password: "not the one" })).statuses).toEqual({
    direct: "unreachable/auth",
    behind: "unreachable/jump-host",
  });
});

test("both probes agree on become, on ~/.ssh and on names that do not resolve", async () => {
  const workspace = site(PING, "", {}, { ANSIBLE_SSH_ARGS: "-C" });
  addUser(workspace, "NOPASSWD: ALL");
  cover(workspace, "/etc/hosts", "127.0.2.1 twice\n127.0.1.2 twice\n127.0.0.1 localhost\n");
  workspace.write("../home/.ssh/id_ed25519", fleetFile("client"), 0o600);
  workspace.write("../home/.ssh/known_hosts", `* ${fleetFile("host.pub")}`);
  workspace.write("../home/.ssh/config", "Host alias\n  HostName 127.0.1.1\n", 0o600);
  workspace.write(
    "inventory",
    `alias\ntwice\nno-such-name.invalid\nsudoer ansible_host=127.0.1.3 ansible_user=${USER.name} ansible_become=true`,
  );
  const expected = {
    alias: "answered",
    twice: "answered",
    "no-such-name.invalid": "unreachable/dns",
    sudoer: "answered",
  };
  for (const inputs of [{}, { key: fleetFile("second") }]) {
    // As in a container job, HOME is not the folder that ssh reads.
    const fast = await workspace.preflight(inputs, { env: { HOME: workspace.temp } });
    expect([fast.statuses, new Set(fast.report.hosts.map(({ probe }) => probe))]).toEqual([
      expected,
      new Set(["ssh2"]),
    ]);
  }
  expect((await workspace.preflight({ probe: "ansible" })).statuses).toEqual(expected);
});

test("sudo runs Ansible as root with the environment, and a user without root can still stop it and clean up", async () => {
  const workspace = site(
    `${PING}    - { shell: "echo $(id -un) $KEPT $$ > who; exec sleep 600", delegate_to: localhost, run_once: true }`,
    TWO_LIVE,
  );
  addUser(workspace, "NOPASSWD:SETENV: ALL");
  cpSync(join(ROOT, "dist"), join(workspace.base, "dist"), { recursive: true });
  execFileSync("chown", ["-R", String(USER.id), workspace.path, workspace.temp]);
  const inputs = {
    playbook: "site.yml",
    inventory: "inventory",
    sudo: true,
    key: fleetFile("client"),
    known_hosts: fleet.knownHosts,
    report: "report.json",
  };
  const ended = await workspace.exec([...AS_USER, process.execPath, "../dist/main.js"], {
    env: { ...inputVariables(inputs), KEPT: "kept", PATH: "/usr/bin:/bin" },
    meanwhile: (child) =>
      vi.waitUntil(() => child.exitCode !== null || workspace.has("who"), 100_000).then(() => child.kill("SIGTERM")),
  });
  expect(workspace.has("who"), ended.output).toBe(true);
  const [user, kept, pid] = workspace.read("who").trim().split(" ");
  expect([user, kept]).toEqual(["root", "kept"]);
  expect(JSON.parse(workspace.read("report.json")).counts).toMatchObject({ incomplete: 2 });
  expect(workspace.has(`/proc/${pid}/cwd`)).toBe(false);
  // A module that is killed leaves its own payload, as it does under plain Ansible.
  expect(readdirSync(workspace.temp).filter((name) => !/results|_payload_/.test(name))).toEqual([]);
});
