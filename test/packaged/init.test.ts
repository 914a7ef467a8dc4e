import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { inventoryOf, LIVE } from "../support/fleet.js";
import { fleetFile, sshd } from "../support/servers.js";
import { fleet, PING, ROOT, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

/** A machine with no key and no known host of its own. */
const BARE = { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config_bare -o ControlMaster=auto -o ControlPersist=3s` };
const KEY = ["--key-file", join(fleet.folder, "client")];
const OTHER_KEY = [`HostKey ${fleet.folder}/other-host`];

const init = (workspace: Workspace, args: string[] = [], env?: NodeJS.ProcessEnv) =>
  workspace.exec([process.execPath, join(ROOT, "dist/cli.js"), "init", "-i", "inventory", ...args], { env });
const line = (name: string, key = "host") => `${name} ${fleetFile(`${key}.pub`).trim()}`;
const at = (address: string, port = fleet.port) => `[${address}]:${port}`;
const linesOf = (workspace: Workspace) => workspace.read("known_hosts").trimEnd().split("\n").sort();
const through = (option: string) => `ansible_ssh_common_args="-o ${option}"`;

test("collects the keys of hosts and bastions, and its files and its step make a run pass", async () => {
  const [host, outer, inner, command, fullPath] = await Promise.all([
    sshd([], LIVE.slice(0, 8)),
    sshd(OTHER_KEY),
    sshd(),
    sshd(OTHER_KEY),
    sshd(),
  ]);
  const ssh = execFileSync("sh", ["-c", "command -v ssh"], { encoding: "utf8" }).trim();
  const inventory = `${inventoryOf({
    web: {
      direct: "127.0.1.1",
      aliased: `127.0.1.2 ${through("HostKeyAlias=stable-name")}`,
      careless: `127.0.1.3 ${through("UserKnownHostsFile=/dev/null")} ansible_host_key_checking=false`,
      configured: "short-name",
      chained1: `127.0.1.5 ${through(`ProxyJump=gate,127.0.0.1:${inner.port}`)}`,
      chained2: `127.0.1.6 ${through(`ProxyJump=gate,127.0.0.1:${inner.port}`)}`,
      proxied: `127.0.1.7 ${through(`ProxyCommand='ssh -q -F none -p ${command.port} -W %h:%p 127.0.0.1'`)}`,
    },
  })}[elsewhere]
by-path ansible_host=127.0.1.8 ${through(`ProxyCommand='${ssh} -F ${fleet.folder}/ssh_config -p ${fullPath.port} -W %h:%p 127.0.0.1'`)}
controller ansible_connection=local
[all:vars]
ansible_port=${host.port}`;
  const workspace = site(PING, inventory, {}, BARE);
  const own = join(workspace.base, "home/.ssh");
  mkdirSync(own);
  const ssh_config = `HashKnownHosts yes
UserKnownHostsFile ${own}/known_hosts
Host short-name
  HostName 127.0.1.4
Host gate
  HostName 127.0.0.1
  Port ${outer.port}
  ControlMaster auto
  ControlPath ${own}/socket
  ControlPersist 5`;
  const { code, output } = await init(workspace, KEY, { ROLLCALL_SSH_CONFIG: ssh_config });

  expect(code, output).toBe(0);
  expect(linesOf(workspace)).toEqual(
    [
      ...[1, 3, 4, 5, 6, 7, 8].map((last) => line(at(`127.0.1.${last}`, host.port))),
      line("stable-name"),
      ...[outer, command].map(({ port }) => line(at("127.0.0.1", port), "other-host")),
      ...[inner, fullPath].map(({ port }) => line(at("127.0.0.1", port))),
    ].sort(),
  );
  const fingerprints = execFileSync("ssh-keygen", ["-lf", join(workspace.path, "known_hosts")], { encoding: "utf8" });
  for (const [, fingerprint, name] of fingerprints.matchAll(/(SHA256:\S+) (\S+)/g))
    expect(output.replace(/ +/g, " ")).toContain(`${name} ssh-ed25519 ${fingerprint}`);
  expect(output).toMatch(/trusted on first use[\s\S]*Compare the fingerprints/);
  expect(output).toContain("Left out 1 host (controller)");
  expect(host.log()).not.toMatch(/publickey/);
  for (const bastion of [outer, inner, command, fullPath]) {
    expect(bastion.occurrences("Accepted publickey")).toBe(1);
    await vi.waitFor(() => expect(bastion.log()).toMatch(/Disconnected from user|Closing connection/), 5000);
  }
  expect([readdirSync(own), readdirSync(workspace.temp)]).toEqual([[], []]);
  expect(parse(workspace.read("rollcall.yml"))).toEqual({ min_hosts: 9 });

  const stored: Record<string, string> = {
    "secrets.SSH_PRIVATE_KEY": fleetFile("client"),
    "vars.SSH_KNOWN_HOSTS": workspace.read("known_hosts"),
    "vars.SSH_CONFIG": ssh_config.replace(/\n {2}Control.*/g, ""),
  };
  const pasted = Object.entries<string>(parse(output.slice(output.indexOf("- uses:")))[1].with);
  const inputs = Object.fromEntries(pasted.map(([name, value]) => [name, stored[value.slice(4, -3)] ?? value]));
  const step = await workspace.action({ ...inputs, limit: "web", preflight: "gate" });
  expect([step.code, step.codes, step.report.counts.ok]).toEqual([0, [], 7]);
});

test("says which hosts gave no key and why, and tries a bastion's login only once", async () => {
  const [open, locked] = await Promise.all([sshd(), sshd(["AuthorizedKeysFile /dev/null"])]);
  const behind = ({ port }: { port: number }) => through(`ProxyJump=127.0.0.1:${port}`);
  const hosts = {
    web1: "127.0.1.1",
    off: "127.0.2.1",
    silent: "127.0.3.1",
    "off-behind": `127.0.2.2 ${behind(open)}`,
    "on-behind": `127.0.1.2 ${behind(open)}`,
    locked1: `127.0.1.3 ${behind(locked)}`,
    locked2: `127.0.1.4 ${behind(locked)}`,
    unset: "{{nowhere}}",
  };
  const workspace = site(PING, inventoryOf({ web: hosts }), {}, BARE);
  const { code, output } = await init(workspace, [...KEY, "--probe-timeout", "4"]);

  expect(code, output).toBe(0);
  expect(output).toMatch(/refused the connection:\n {2}off: /);
  expect(output).toMatch(/timed out:\n {2}silent: /);
  expect(output).toContain("off-behind: The bastion could not connect to it.");
  expect(output).toMatch(/locked1, locked2: .*Permission denied/);
  expect(output).toMatch(/unset: .*nowhere/);
  expect(output).toContain("2 of 8 hosts gave a key.");
  expect(locked.connections()).toBe(1);
  expect(linesOf(workspace)).toEqual(expect.arrayContaining([line(at("127.0.1.1")), line(at("127.0.1.2"))]));
});

test("overwrites nothing, tells new keys from changed ones, and does not log in to a bastion that has changed", async () => {
  const bastion = await sshd();
  const hosts = {
    same: "127.0.1.1",
    changed: "127.0.1.2",
    added: "127.0.1.3",
    behind: `127.0.1.4 ${through(`ProxyJump=127.0.0.1:${bastion.port}`)}`,
  };
  const known_hosts = [
    line(at("127.0.1.1"), "host-ecdsa"),
    line(at("127.0.1.2"), "other-host"),
    line(at("127.0.0.1", bastion.port), "other-host"),
  ].join("\r\n");
  const workspace = site(PING, inventoryOf({ web: hosts }), { known_hosts, "rollcall.yaml": "min_hosts: 1" });
  const { code, output } = await init(workspace);

  expect(code, output).toBe(1);
  expect([workspace.read("known_hosts"), workspace.has("rollcall.yml")]).toEqual([known_hosts, false]);
  expect(output).toContain(`It lacks 1 key. To trust them, add these lines:\n\n${line(at("127.0.1.3"))}\n`);
  expect(output).toMatch(/differs from the one in known_hosts.*\n {2}changed: .*\n {2}behind: /);
  expect(bastion.log()).not.toContain("publickey");
});

test("reads a vaulted inventory, keeps to the limit, and can be run again", async () => {
  const workspace = site(PING, TWO_LIVE, { "../password": "127.0.1" });
  await workspace.exec(["ansible-vault", "encrypt", "--vault-id", "prod@../password", "inventory"]);
  const again = () => init(workspace, ["-l", "web2"], { ROLLCALL_VAULT_IDS: "prod: 127.0.1" });
  const first = await again();
  expect([first.code, linesOf(workspace)]).toEqual([0, [line(at("127.0.1.2"))]]);
  expect(first.output).toContain(at("127.0.1.2"));
  expect(first.output).toMatch(/limit: web2\n[\s\S]*vault_ids: \$\{\{ secrets.VAULT_IDS }}/);
  expect(workspace.read("rollcall.yml")).toContain("\nmin_hosts: 2\n");
  expect(await again()).toMatchObject({ code: 0, output: expect.stringContaining("1 of 1 host gave a key.") });
});

test.each([
  [1, [], "No host gave a key"],
  [2, ["--min-hosts", "1"], "`rollcall init` has no option --min-hosts"],
])("writes nothing where it exits %i", async (code, args, words) => {
  const workspace = site(PING, "off ansible_host=127.0.2.1");
  expect(await init(workspace, args)).toMatchObject({ code, output: expect.stringContaining(words) });
  expect(readdirSync(workspace.path).sort()).toEqual(["inventory", "site.yml"]);
});
