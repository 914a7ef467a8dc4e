import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { currentTape } from "./replay/replay.js";
import { startSshd } from "./sshd.js";
import { fleet, type Workspace } from "./workspace.js";

export const fleetFile = (name: string) => readFileSync(join(fleet.folder, name), "utf8");

/** A further sshd with the fleet's keys, for one test. */
export async function sshd(options: string[] = [], addresses?: string[]) {
  const server = await startSshd(fleet.folder, options, addresses);
  onTestFinished(server.stop);
  currentTape()?.ports.push(server.port);
  const occurrences = (words: string) => server.log().split(words).length - 1;
  return { ...server, occurrences, connections: () => occurrences("Connection from") };
}

/** A TCP server on loopback, for one test. */
export async function listen(onConnection: (socket: Socket) => void): Promise<number> {
  const server = createServer((socket) => onConnection(socket.on("error", () => {}))).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  currentTape()?.ports.push(port);
  return port;
}

/** An ssh-agent that holds these keys, for one test. Returns its socket. */
export async function agent(workspace: Workspace, keys: string[]): Promise<string> {
  const socket = join(workspace.base, "agent");
  const child = spawn("ssh-agent", ["-D", "-a", socket]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  execFileSync("ssh-add", ["-q", ...keys], { env: { ...workspace.env, SSH_AUTH_SOCK: socket } });
  return socket;
}
