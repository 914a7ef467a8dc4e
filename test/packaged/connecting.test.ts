import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { fleetFile, sshd } from "../support/servers.js";
import { makeKey } from "../support/sshd.js";
import { fleet, PING, site, TWO_LIVE } from "../support/workspace.js";

/** A runner with no key and no known host of its own. */
const BARE = { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config_bare -o ControlMaster=auto -o ControlPersist=3s` };
const known_hosts = fleet.knownHosts;
const key = fleetFile("client");

describe("key and known_hosts serve hosts and bastions, whatever ssh arguments the inventory has", () => {
  const inventory = inventoryOf({
    web: {
      direct: `127.0.1.1 ansible_ssh_common_args="-o UserKnownHostsFile=/dev/null -o IdentitiesOnly=yes"`,
      jumped: `127.0.1.2 ansible_ssh_common_args="-o ProxyJump=127.0.1.9:${fleet.port}"`,
      proxied: `127.0.1.3 ansible_ssh_common_args="-o ProxyCommand='ssh -F /dev/null -p ${fleet.port} -W %h:%p 127.0.1.9'"`,
      replaced: `127.0.1.4 ansible_ssh_args="-qF/dev/null" ansible_ssh_pipelining=false`,
    },
  });

  test("in a run, file transfers included", async () => {
    const step = await site(PING, inventory, {}, BARE).run({ key, known_hosts });
    expect(Object.values(step.statuses)).toEqual(["ok", "ok", "ok", "ok"]);
    expect(step.output).not.toContain("transfer mechanism failed");
  });

  test("in the probe", async () => {
    const { report } = await site(PING, inventory, {}, BARE).preflight({ key, known_hosts });
    expect(report.hosts.map(({ status, probe }) => `${status} ${probe}`)).toEqual([
      "answered ssh2",
      "answered ssh2",
      "answered ansible",
      "answered ssh2",
    ]);
  });
});

test("ssh_config and user apply to the bastion too", async () => {
  const bastion = await sshd();
  const ssh_config = `Host inner\r\n  HostName 127.0.1.1\r\n  ProxyJump gate\r\nHost gate\r\n  HostName 127.0.0.1\r\n  Port ${bastion.port}`;
  const workspace = site(PING, "inner\n", {}, BARE);
  expect((await workspace.run({ key, known_hosts, ssh_config, preflight: "gate" })).statuses).toEqual({ inner: "ok" });
  expect(bastion.occurrences("Accepted publickey")).toBe(2);
  expect((await workspace.run({ key, known_hosts, ssh_config, user: "nobody-at-all" })).statuses).toEqual({
    inner: "unreachable/jump-host",
  });
  expect(bastion.log()).toContain("Invalid user nobody-at-all");
});

describe("host keys", () => {
  test("are never left unchecked silently, and the message gives the fix", async () => {
    const step = await site(PING, TWO_LIVE, {}, BARE).run({ key });
    expect(step.statuses).toEqual({ web1: "unreachable/host-key", web2: "unreachable/host-key" });
    expect(step.problem("unreachable")?.fix).toMatch(/known_hosts[\s\S]*host_key_checking/);
  });

  test.each([
    [{ known_hosts }, "answered", "unreachable/host-key"],
    [
      { known_hosts: `[127.0.0.1]:* ${fleetFile("host.pub")}`, host_key_checking: "accept-new" },
      "answered",
      "unreachable/host-key",
    ],
    [{ host_key_checking: "strict" }, "unreachable/host-key", "unreachable/host-key"],
    [{ known_hosts, host_key_checking: "off" }, "answered", "answered"],
  ])("%#: the setting wins over an inventory that turns checking off", async (inputs, usual, changed) => {
    const other = await sshd([`HostKey ${fleet.folder}/other-host`]);
    const inventory = `${inventoryOf({ web: { usual: "127.0.1.1", changed: `127.0.0.1 ansible_port=${other.port}` } })}[all:vars]
ansible_host_key_checking=false
ansible_ssh_common_args=-o StrictHostKeyChecking=no`;
    expect((await site(PING, inventory, {}, BARE).preflight({ key, ...inputs })).statuses).toEqual({ usual, changed });
  });
});

describe("keys as people paste them", () => {
  test("several, with CRLF, indentation, a passphrase and no final newline", async () => {
    const workspace = site(PING, TWO_LIVE, {}, BARE);
    const locked = makeKey(`${workspace.base}/locked`, "rsa", "open sesame");
    const server = await sshd([`AuthorizedKeysFile ${locked}.pub`]);
    workspace.write("inventory", `${TWO_LIVE}locked ansible_host=127.0.0.1 ansible_port=${server.port}`);
    const pasted = [fleetFile("stranger").replaceAll("\n", "\\n"), key.replace(/^/gm, "  "), workspace.read(locked)]
      .join("\n")
      .replaceAll("\n", "\r\n")
      .trim();
    const step = await workspace.run({ key: pasted, key_passphrase: "open sesame", known_hosts, preflight: "gate" });
    expect(step.statuses).toEqual({ web1: "ok", web2: "ok", locked: "ok" });
  });

  test.each<[string, (locked: string) => object]>([
    ["`key` is a public key", () => ({ key: fleetFile("client.pub") })],
    ["`key` is not a private key", () => ({ key: "~/.ssh/id_ed25519" })],
    ["`key` is cut short", () => ({ key: key.slice(0, 200) })],
    ["Key 2 of `key` is damaged", () => ({ key: key + key.replace(/\n.{40}/, "\n") })],
    ["protected by a passphrase", (locked) => ({ key: locked })],
    ["`key_passphrase` does not unlock", (locked) => ({ key: locked, key_passphrase: "wrong words" })],
    ["`known_hosts` holds no host key", () => ({ known_hosts: "SHA256:abcdef" })],
    ["ssh does not accept `ssh_config`", () => ({ ssh_config: "Hostt x" })],
  ])("refused before anything connects: %s", async (words, inputs) => {
    const server = await sshd();
    const workspace = site(PING, `web1 ansible_host=127.0.0.1 ansible_port=${server.port}`);
    const step = await workspace.run({
      ...inputs(workspace.read(makeKey(`${workspace.base}/locked`, "ed25519", "open sesame"))),
    });
    expect(step.report.problems).toEqual([
      expect.objectContaining({ code: "bad-input", message: expect.stringContaining(words) }),
    ]);
    expect(server.connections()).toBe(0);
  });

  test("the CLI takes them from a file or the environment", async () => {
    const ended = await site(PING, TWO_LIVE, { key: Buffer.from(`\ufeff${key}`, "utf16le") }, BARE).cli(
      ["preflight", "-i", "inventory", "--key-file", "key"],
      {
        env: { ROLLCALL_KNOWN_HOSTS: known_hosts },
      },
    );
    expect(ended.code).toBe(0);
  });
});

test("a master connection from an earlier step does not let a wrong key in", async () => {
  const workspace = site(PING, TWO_LIVE, {}, { ANSIBLE_SSH_ARGS: BARE.ANSIBLE_SSH_ARGS.replace("=3s", "=15s") });
  expect((await workspace.run({ key, known_hosts })).code).toBe(0);
  expect((await workspace.run({ key: fleetFile("stranger"), known_hosts })).statuses).toMatchObject({
    web1: "unreachable/auth",
  });
});
