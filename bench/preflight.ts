// One preflight of the same fleet by each tool. Arguments: live hosts, silent hosts, peers, and how far down
// the inventory the silent hosts stand, from 0 to 1.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, SILENT, startFleet } from "../test/support/fleet.js";
import { type Running, startSshd } from "../test/support/sshd.js";
import { ensure, type Measurement, measure, ROLLCALL } from "./measure.js";

const [live = "260", silent = "40", peers = "openssh,ansible", position = "0.5"] = process.argv.slice(2);
const { fleet, stop } = await startFleet();
// One sshd takes at most 16 addresses, and the probe is gentle with hosts that share an address and a port.
const servers: Running[] = [];
try {
  while (servers.length < 20) servers.push(await startSshd(fleet.folder, [], LIVE));
  const targets = Array.from({ length: Number(live) }, (_, index) => [
    LIVE[Math.floor(index / servers.length) % LIVE.length],
    servers[index % servers.length]?.port,
  ]);
  targets.splice(
    targets.length * Number(position),
    0,
    ...SILENT.slice(0, Number(silent)).map((address) => [address, fleet.port]),
  );
  const hosts = Object.fromEntries(
    targets.map(([address, port], index) => [`host${index}`, `${address} ansible_port=${port}`]),
  );
  writeFileSync(join(fleet.folder, "inventory"), inventoryOf({ fleet: hosts }));
  writeFileSync(
    join(fleet.folder, "addresses"),
    targets.map(([address, port]) => `ssh://${address}:${port}\n`).join(""),
  );
  // A preflight also shows that Python runs.
  writeFileSync(join(fleet.folder, "check"), `/usr/bin/python3 -B -S -c 'print("SUCCESS")'`);
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  const row = (name: string, { seconds, megabytes }: Measurement, answered: number): void => {
    ensure(answered === Number(live), `${name} to find ${live} hosts, not ${answered}`);
    console.log(`${name.padEnd(9)} ${seconds.toFixed(1).padStart(6)} s ${megabytes.toFixed(0).padStart(5)} MB`);
  };
  const own = await measure(
    [...ROLLCALL, "preflight", "-i", "inventory", "--probe-timeout", "10", "--report", "report.json"],
    fleet.folder,
    env,
  );
  row("rollcall", own, JSON.parse(readFileSync(join(fleet.folder, "report.json"), "utf8")).counts.reached);
  const commands: Record<string, string> = {
    openssh: `xargs -a addresses -P 128 -I{} sh -c 'ssh -n -F ssh_config -o ConnectTimeout=10 {} "$(cat check)" || true'`,
    ansible: "ansible all -i inventory -m ping -f 50 -T 10",
  };
  for (const [name, command] of Object.entries(commands).filter(([peer]) => peers.includes(peer))) {
    const measured = await measure(["sh", "-c", `${command} | grep -c SUCCESS`], fleet.folder, env);
    row(name, measured, Number(measured.output));
  }
} finally {
  for (const server of servers) server.stop();
  stop();
}
