import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export interface Running {
  port: number;
  stop(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function makeKey(path: string, type = "ed25519", passphrase = ""): string {
  execFileSync("ssh-keygen", [
    "-q",
    "-t",
    type,
    ...(type === "rsa" ? ["-b", "2048"] : []),
    "-N",
    passphrase,
    "-C",
    "",
    "-f",
    path,
  ]);
  return path;
}

/** A real sshd on loopback, as the current user, with its keys in `folder`. The first value of an option stands. */
export async function startSshd(
  folder: string,
  options: string[] = [],
  addresses = ["127.0.0.1"],
): Promise<Running & { log(): string }> {
  const port = await freePort();
  const logFile = join(folder, `sshd-${port}.log`);
  const hostKeys = options.some((option) => option.startsWith("HostKey "))
    ? []
    : ["host", "host-ecdsa"].map((key) => `HostKey ${folder}/${key}`);
  const config = [
    ...options,
    ...hostKeys,
    ...addresses.map((address) => `ListenAddress ${address}:${port}`),
    `AuthorizedKeysFile ${folder}/authorized_keys`,
    `SetEnv HOME=${folder}/home`,
    "PidFile none",
    "StrictModes no",
    "PermitUserRC no",
    "PermitRootLogin yes",
    "PasswordAuthentication no",
    "KbdInteractiveAuthentication no",
    "PrintLastLog no",
    "MaxStartups 2000",
    "LogLevel VERBOSE",
    "Subsystem sftp internal-sftp",
  ];
  const file = join(folder, `sshd-${port}.conf`);
  writeFileSync(file, `${config.join("\n")}\n`);
  writeFileSync(logFile, "");
  // From OpenSSH 9.8, refused logins get the source address banned, and here every source is loopback.
  const hasPenalties = /persourcepenalties/.test(
    execFileSync("/usr/sbin/sshd", ["-T", "-f", file], { encoding: "utf8" }),
  );
  const args = ["-D", "-f", file, "-E", logFile, ...(hasPenalties ? ["-o", "PerSourcePenalties=no"] : [])];
  const child = spawn("/usr/sbin/sshd", args, { stdio: "ignore" });
  const log = (): string => readFileSync(logFile, "utf8");
  while (log().split("Server listening").length <= addresses.length) {
    // The port was free on one address, a moment ago.
    if (log().includes("Address already in use")) {
      child.kill();
      return startSshd(folder, options, addresses);
    }
    if (child.exitCode !== null) throw new Error(`sshd did not start: ${log()}`);
    await sleep(20);
  }
  return { port, log, stop: () => child.kill() };
}

/** Ports that drop packets, with no firewall: each listener never accepts, and its queue is kept full. */
export async function startSilent(addresses: string[], port: number): Promise<Running> {
  const script = `
    const addresses = ${JSON.stringify(addresses)};
    let listening = 0;
    for (const host of addresses) require("net").createServer().listen({ host, port: ${port}, backlog: 1 }, () => {
      if (++listening < addresses.length) return;
      require("fs").writeSync(1, "ready");
      require("fs").readFileSync(0);
      process.exit();
    });`;
  const child = spawn(process.execPath, ["-e", script], { stdio: ["pipe", "pipe", "inherit"] });
  await once(child.stdout, "data");
  const fillers = addresses.flatMap((host) => [1, 2].map(() => connect({ host, port }).on("error", () => {})));
  await Promise.all(fillers.map((socket) => once(socket, "connect")));
  return {
    port,
    stop() {
      for (const socket of fillers) socket.destroy();
      child.kill();
    },
  };
}
