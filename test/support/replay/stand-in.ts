// An ansible-playbook that leaves its work to the test's process. It is a shell script, since those start in no time.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Call } from "./recordings.js";

export interface Start {
  pid: number;
  cwd: string;
  args: string[];
  env: Record<string, string>;
}

export type Ended = Pick<Call["did"], "stdout" | "stderr" | "ending">;

function startOf(pid: number): Start {
  const words = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8").split("\0").slice(0, -1);
  const env = Object.fromEntries(words("environ").map((entry) => entry.split(/=(.*)/s)));
  return { pid, cwd: readlinkSync(`/proc/${pid}/cwd`), args: words("cmdline").slice(2), env };
}

/** Writes the script into `folder`. Returns the function that stops serving it. */
export async function serveStandIn(folder: string, act: (start: Start) => Promise<Ended>): Promise<() => void> {
  const token = randomUUID();
  const server = createServer((socket) =>
    createInterface({ input: socket.on("error", () => {}) }).once("line", async (line) => {
      const [given, pid] = line.split(" ");
      if (given !== token) return socket.destroy();
      const { stdout, stderr, ending } = await act(startOf(Number(pid)));
      writeFileSync(join(folder, `${pid}.out`), stdout);
      writeFileSync(join(folder, `${pid}.err`), stderr);
      return socket.end(`${ending}\n`);
    }),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const script = `#!/bin/bash
exec 3<>/dev/tcp/127.0.0.1/${(server.address() as AddressInfo).port}
echo ${token} $$ >&3
read -r ending <&3
show() { IFS= read -rd '' text <"${folder}/$$.$1"; printf %s "$text"; }
show err >&2
show out
[[ $ending != SIG* ]] || kill -s "$ending" $$
exit "$ending"
`;
  writeFileSync(join(folder, "ansible-playbook"), script, { mode: 0o755 });
  return () => void server.close();
}
