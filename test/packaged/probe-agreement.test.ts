// Each inventory is probed twice. The fast path has to agree with Ansible's ping, and to decide what it can.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { agent, fleetFile, listen, sshd } from "../support/servers.js";
import { makeKey } from "../support/sshd.js";
import { fleet, Workspace } from "../support/workspace.js";

type Row = [address: string, status: string, probe: "ssh2" | "ansible"];

async function compare(
  workspace: Workspace,
  rows: Record<string, Row>,
  inputs: object = {},
  env: NodeJS.ProcessEnv = {},
) {
  const column = (index: number) =>
    Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[index] as string]));
  workspace.write("inventory", inventoryOf({ estate: column(0) }));
  const fast = await workspace.preflight({ probe_timeout: 4, ...inputs }, { env });
  const slow = await workspace.preflight({ probe_timeout: 4, probe: "ansible", ...inputs }, { env });
  expect(slow.statuses).toEqual(column(1));
  expect(fast.statuses).toEqual(column(1));
  expect(Object.fromEntries(fast.report.hosts.map(({ name, probe }) => [name, probe]))).toEqual(column(2));
  expect(slow.report.hosts.every(({ probe, evidence }) => probe === "ansible" && evidence === "probe")).toBe(true);
}

const args = (text: string) => `ansible_ssh_common_args="${text}"`;
const config = (path: string) => `ansible_ssh_args="-F ${path}"`;

test("networks and servers", async () => {
  const other = await sshd([`HostKey ${fleet.folder}/other-host`]);
  const sntrup = await sshd(["KexAlgorithms sntrup761x25519-sha512@openssh.com"]);
  const echo = await sshd(['ForceCommand echo "$SSH_ORIGINAL_COMMAND"']);
  const noTerminal = await sshd(["PermitTTY no"]);
  const http = await listen((socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
  await compare(new Workspace(), {
    live: ["127.0.1.1", "answered", "ssh2"],
    discovered: ["127.0.1.2 ansible_python_interpreter=auto_silent", "answered", "ssh2"],
    chacha: [`127.0.1.3 ${args("-c chacha20-poly1305@openssh.com")}`, "answered", "ssh2"],
    unpiped: ["127.0.1.3 ansible_ssh_pipelining=false", "answered", "ssh2"],
    needsTerminal: [
      `127.0.0.1 ansible_port=${noTerminal.port} ansible_ssh_pipelining=false ansible_ssh_use_tty=true`,
      "failed/remote-setup",
      "ansible",
    ],
    needsNone: [`127.0.0.1 ansible_port=${noTerminal.port} ansible_ssh_use_tty=true`, "answered", "ssh2"],
    refused: ["127.0.2.1", "unreachable/refused", "ssh2"],
    silent: ["127.0.3.1", "unreachable/timeout", "ssh2"],
    changed: [`127.0.0.1 ansible_port=${other.port}`, "unreachable/host-key", "ansible"],
    ghost: ["127.0.1.4 ansible_user=nobody-at-all", "unreachable/auth", "ansible"],
    http: [`127.0.0.1 ansible_port=${http}`, "unreachable/handshake", "ansible"],
    sntrup: [
      `127.0.0.1 ansible_port=${sntrup.port} ${args("-o KexAlgorithms=+sntrup761x25519-sha512@openssh.com")}`,
      "answered",
      "ansible",
    ],
    echo: [`127.0.0.1 ansible_port=${echo.port}`, "failed/remote-setup", "ansible"],
    nopython: ["127.0.1.5 ansible_python_interpreter=/no/python", "failed/remote-setup", "ansible"],
    notmp: ["127.0.1.6 ansible_remote_tmp=/dev/null/x ansible_ssh_pipelining=false", "failed/remote-setup", "ansible"],
    become: [
      "127.0.1.7 ansible_become=true ansible_become_user=nobody ansible_become_exe=/bin/false",
      "failed/remote-setup",
      "ansible",
    ],
    unmodelled: [`127.0.2.2 ${args("-b 127.0.0.1")}`, "unreachable/refused", "ansible"],
    misspelt: [`127.0.1.8 ${args("-o NoSuchOption=1")}`, "unreachable/controller-setup", "ansible"],
  });
});

test("a forced command that ends before Ansible has sent its module", async () => {
  const echo = await sshd(["ForceCommand echo closed for repairs"]);
  const workspace = new Workspace();
  // Ansible's write then always fails. On a busy machine it sometimes does so by itself.
  const deaf = workspace.write("deaf-ssh", '#!/bin/sh\nexec ssh "$@" </dev/null\n', 0o755);
  workspace.write("inventory", `echo ansible_host=127.0.0.1 ansible_port=${echo.port}\ndead ansible_host=127.0.2.1\n`);
  const { statuses } = await workspace.preflight({ probe: "ansible" }, { env: { ANSIBLE_SSH_EXECUTABLE: deaf } });
  expect(statuses).toEqual({ echo: "failed/remote-setup", dead: "unreachable/refused" });
});

test("identities", async () => {
  const workspace = new Workspace();
  const at = (name: string) => `${workspace.path}/${name}`;
  const own = ["rsa", "ecdsa"].map((type) => makeKey(at(type), type));
  const strangers = [1, 2].map((number) => makeKey(at(`stranger${number}`)));
  for (const name of ["ca", "certified", "held"]) makeKey(at(name));
  execFileSync("sh", ["-c", 'ssh-keygen -q -s ca -I test -n "$(id -un)" certified.pub'], { cwd: workspace.path });
  workspace.write("crlf", fleetFile("client").replaceAll("\n", "\r\n").trim(), 0o600);
  workspace.write("../home/key", fleetFile("client"), 0o600);
  workspace.write("open", fleetFile("client"), 0o644);
  workspace.write(
    "authorized",
    [...own, at("held")].map((key) => workspace.read(`${key}.pub`)).join("") + fleetFile("client.pub"),
  );
  workspace.write(
    "config",
    `UserKnownHostsFile ${fleet.folder}/known_hosts\nIdentityFile ${at("stranger2")}\nKexAlgorithms curve25519-sha256\n`,
  );
  const keys = `AuthorizedKeysFile ${at("authorized")}`;
  const [usual, strict] = [
    await sshd([keys, `TrustedUserCAKeys ${at("ca.pub")}`]),
    await sshd([keys, "MaxAuthTries 2"]),
  ];
  const only = (key: string) =>
    `127.0.0.1 ansible_port=${usual.port} ansible_ssh_private_key_file=${key} ${args("-o IdentitiesOnly=yes")}`;
  await compare(
    workspace,
    {
      rsa: [only("rsa"), "answered", "ssh2"],
      ecdsa: [only("ecdsa"), "answered", "ssh2"],
      home: [only("~/key"), "answered", "ssh2"],
      agent: [`127.0.0.1 ansible_port=${usual.port}`, "answered", "ssh2"],
      named: [only("held.pub"), "answered", "ssh2"],
      certificate: [only("certified"), "answered", "ansible"],
      withheld: [only("stranger1"), "unreachable/auth", "ansible"],
      crowded: [
        `127.0.0.1 ansible_port=${strict.port} ansible_ssh_private_key_file=rsa`,
        "unreachable/auth",
        "ansible",
      ],
      crlf: [only("crlf"), "unreachable/controller-setup", "ansible"],
      open: [only("open"), "unreachable/controller-setup", "ansible"],
    },
    { probe_concurrency: 4 },
    { ANSIBLE_SSH_ARGS: `-F ${at("config")}`, SSH_AUTH_SOCK: await agent(workspace, [...strangers, at("held")]) },
  );
});

test("known hosts", async () => {
  const workspace = new Workspace();
  const name = `[127.0.1.1]:${fleet.port}`;
  const files = {
    hashed: `${name} ${fleetFile("host.pub")}`,
    ecdsa: `${name} ${fleetFile("host-ecdsa.pub")}`,
    stale: `${name} ${fleetFile("other-host.pub")}${name} ${fleetFile("host-ecdsa.pub")}`,
    negated: `[127.*]:*,!${name} ${fleetFile("host.pub")}`,
    revoked: `${fleet.knownHosts}@revoked * ${fleetFile("host.pub")}`,
    portless: `127.0.1.1 ${fleetFile("host.pub")}`,
    portlessEcdsa: `127.0.1.1 ${fleetFile("host-ecdsa.pub")}`,
    mislabelled: `${name} ${fleetFile("host.pub").replace("ssh-ed25519", "ssh-rsa")}`,
    "a b": `${name} ${fleetFile("other-host.pub")}`,
    alias: `pet ${fleetFile("host.pub")}`,
    empty: "",
  };
  for (const [file, content] of Object.entries(files)) workspace.write(file, content);
  execFileSync("ssh-keygen", ["-q", "-H", "-f", "hashed"], { cwd: workspace.path, stdio: "ignore" });
  const trusting = (file: string, more = "") => `127.0.1.1 ${args(`-o UserKnownHostsFile=${file} ${more}`)}`;
  await compare(workspace, {
    hashed: [trusting("hashed"), "answered", "ssh2"],
    ecdsa: [trusting("ecdsa"), "answered", "ssh2"],
    portless: [trusting("portless"), "answered", "ssh2"],
    alias: [trusting("alias", "-o HostKeyAlias=pet"), "answered", "ssh2"],
    unchecked: [`${trusting("/dev/null")} ansible_host_key_checking=false`, "answered", "ssh2"],
    unknown: [trusting("empty"), "unreachable/host-key", "ansible"],
    stale: [trusting("stale", "-o StrictHostKeyChecking=accept-new"), "unreachable/host-key", "ansible"],
    portlessEcdsa: [trusting("portlessEcdsa"), "unreachable/host-key", "ansible"],
    mislabelled: [trusting("mislabelled"), "unreachable/host-key", "ansible"],
    spaced: [
      `127.0.1.1 ${args("-o 'UserKnownHostsFile=\\\"a b\\\"' -o StrictHostKeyChecking=accept-new")}`,
      "unreachable/host-key",
      "ansible",
    ],
    negated: [trusting("negated"), "unreachable/host-key", "ansible"],
    revoked: [trusting("revoked"), "unreachable/host-key", "ansible"],
  });
});

test("ssh configs, bastions, templates and vaults", async () => {
  const workspace = new Workspace({ password: "vault-password", "group_vars/estate.yml": "third: 3\n" });
  const closed = await sshd(["AllowTcpForwarding no"]);
  workspace.write(
    "included",
    `Host moved\n  HostName 127.0.2.9\nHost gate\n  HostName 127.0.1.9\n  Port ${fleet.port}\n`,
  );
  workspace.write(
    "config",
    `Include ${workspace.path}/included\nHost 1.*\n  HostName 127.0.%h\nHost inner*\n  HostName 127.0.1.10\n  ProxyJump gate\nHost *\n${fleetFile("ssh_config")}`,
  );
  workspace.write("matching", `Match host 127.0.1.13\n  User nobody-at-all\nMatch all\n${fleetFile("ssh_config")}`);
  const vaulted = await workspace.exec([
    "ansible-vault",
    "encrypt_string",
    "--vault-password-file",
    "password",
    "-n",
    "ansible_host",
    "127.0.1.4",
  ]);
  workspace.write("host_vars/vaulted.yml", vaulted.output.replace("Encryption successful", ""));
  await compare(
    workspace,
    {
      templated: ['"127.0.1.{{ third }}"', "answered", "ssh2"],
      borrowed: [`"{{ hostvars['templated'].ansible_host }}"`, "answered", "ssh2"],
      vaulted: ["127.0.2.1", "answered", "ssh2"],
      moved: ["moved", "unreachable/refused", "ssh2"],
      ...Object.fromEntries([1, 2, 3, 4].map((number) => [`suffixed${number}`, [`1.${number}`, "answered", "ssh2"]])),
      ...Object.fromEntries(
        [11, 12].map((number) => [
          `unmatched${number}`,
          [`127.0.1.${number} ${config("matching")}`, "answered", "ssh2"],
        ]),
      ),
      matched: [`127.0.1.13 ${config("matching")}`, "unreachable/auth", "ansible"],
      inner: ["inner", "answered", "ssh2"],
      twohops: [`127.0.1.1 ${args(`-J gate,127.0.1.2:${fleet.port}`)}`, "answered", "ssh2"],
      command: [`127.0.1.1 ${args("-o ProxyCommand='ssh -F config -W %h:%p gate'")}`, "answered", "ansible"],
      deadgate: [`127.0.1.1 ${args(`-J 127.0.2.1:${fleet.port}`)}`, "unreachable/jump-host", "ssh2"],
      beside: [`127.0.1.2 ${args(`-J 127.0.1.9:${fleet.port}`)}`, "answered", "ssh2"],
      behind: [`127.0.1.1 ${args(`-J 127.0.1.9:${fleet.port}`)}`, "answered", "ssh2"],
      itself: [`127.0.1.9 ${args(`-J 127.0.1.9:${fleet.port}`)}`, "unreachable/jump-host", "ansible"],
      deadbehind: [`127.0.2.1 ${args("-J gate")}`, "unreachable/jump-host", "ssh2"],
      silentbehind: [`127.0.3.1 ${args("-J gate")}`, "unreachable/jump-host", "ssh2"],
      forbidden: [`127.0.1.1 ${args(`-J 127.0.0.1:${closed.port}`)}`, "unreachable/jump-host", "ansible"],
    },
    { vault_password: "vault-password" },
    { ANSIBLE_SSH_ARGS: "-F config" },
  );
});
