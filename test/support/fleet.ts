import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeKey, startSilent, startSshd } from "./sshd.js";

const range = (prefix: string, size: number): string[] =>
  Array.from({ length: size }, (_, index) => `${prefix}.${index + 1}`);

/** All on the fleet's port. Nothing listens on 127.0.2.x, so those addresses refuse. */
export const LIVE = range("127.0.1", 15);
export const SILENT = range("127.0.3", 40);

export interface Fleet {
  /** Holds the keys `client` and `second`, which may log in, and `stranger`, which may not. */
  folder: string;
  port: number;
  /** A known_hosts line that fits every server with the fleet's host key. */
  knownHosts: string;
}

/** Real OpenSSH on loopback. It needs no root, and keeps clear of the user's ~/.ssh. */
export async function startFleet(): Promise<{ fleet: Fleet; stop(): void }> {
  const folder = mkdtempSync(join(tmpdir(), "fleet-"));
  const at = (name: string): string => join(folder, name);
  chmodSync(folder, 0o755);
  mkdirSync(at("home"));
  for (const name of ["host", "other-host", "client", "second", "stranger"]) makeKey(at(name));
  makeKey(at("host-ecdsa"), "ecdsa");
  const publicKey = (name: string): string => readFileSync(at(`${name}.pub`), "utf8");
  const knownHosts = `[127.*]:* ${publicKey("host")}`;
  writeFileSync(at("authorized_keys"), publicKey("client") + publicKey("second"));
  writeFileSync(at("known_hosts"), knownHosts);
  const config = (identity: string, hosts: string): string =>
    [
      `IdentityFile ${identity}`,
      `UserKnownHostsFile ${hosts}`,
      "GlobalKnownHostsFile /dev/null",
      "UpdateHostKeys no",
      "KexAlgorithms curve25519-sha256",
      "",
    ].join("\n");
  writeFileSync(at("ssh_config"), config(at("client"), at("known_hosts")));
  writeFileSync(at("ssh_config_bare"), config(at("stranger"), "/dev/null"));

  const sshd = await startSshd(folder, [], ["127.0.0.1", ...LIVE]);
  const silent = await startSilent(SILENT, sshd.port);
  return {
    fleet: { folder, port: sshd.port, knownHosts },
    stop() {
      sshd.stop();
      silent.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** An environment in which Ansible reaches the fleet, and sees nothing of the user's own configuration. */
export function fleetEnvironment(
  { folder, port }: Fleet,
  home: string,
  sshConfig = join(folder, "ssh_config"),
): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: home,
    LC_ALL: "C.UTF-8",
    ANSIBLE_SSH_ARGS: `-F ${sshConfig} -o ControlMaster=auto -o ControlPersist=3s`,
    ANSIBLE_REMOTE_PORT: String(port),
    ANSIBLE_REMOTE_TMP: join(folder, "home/tmp"),
    ANSIBLE_PYTHON_INTERPRETER: "/usr/bin/python3",
    ANSIBLE_PIPELINING: "1",
    // Without root, sshd may not be able to hand a terminal over.
    ANSIBLE_SSH_USETTY: String(process.getuid?.() === 0),
    ANSIBLE_GATHERING: "explicit",
    ANSIBLE_DEVEL_WARNING: "0",
  };
}

/** An INI inventory from `{ group: { host: "address and further variables" } }`. */
export function inventoryOf(groups: Record<string, Record<string, string>>): string {
  const section = ([group, hosts]: [string, Record<string, string>]): string =>
    [`[${group}]`, ...Object.entries(hosts).map(([name, address]) => `${name} ansible_host=${address}`), ""].join("\n");
  return Object.entries(groups).map(section).join("\n");
}
