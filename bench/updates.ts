// A scan of a fleet with real apt, against parallel OpenSSH running the same file. Argument: the number of hosts.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECK_SOURCE } from "../src/system/plugin-source.js";
import { aptFolder } from "../test/support/apt-folder.js";
import { fleetEnvironment, inventoryOf, LIVE, startFleet } from "../test/support/fleet.js";
import { type Running, startSshd } from "../test/support/sshd.js";
import { ensure, measure, median, ROLLCALL } from "./measure.js";

const size = Number(process.argv[2] ?? 300);
const { fleet, stop } = await startFleet();
// One sshd takes at most 16 addresses, and the probe is gentle with hosts that share an address and a port.
const servers: Running[] = [];
try {
  while (servers.length < 20) servers.push(await startSshd(fleet.folder, [], LIVE));
  const shell = aptFolder(join(fleet.folder, "apt"), { installed: "3.0.1" });
  const targets = Array.from({ length: size }, (_, index) => [
    LIVE[Math.floor(index / servers.length) % LIVE.length],
    servers[index % servers.length]?.port,
  ]);
  const hosts = targets.map(([address, port], index) => [`host${index}`, `${address} ansible_port=${port} ${shell}`]);
  writeFileSync(join(fleet.folder, "inventory"), inventoryOf({ fleet: Object.fromEntries(hosts) }));
  writeFileSync(
    join(fleet.folder, "addresses"),
    targets.map(([address, port]) => `ssh://${address}:${port}\n`).join(""),
  );
  copyFileSync(CHECK_SOURCE, join(fleet.folder, "check.sh"));
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  const scan = [...ROLLCALL, "preflight", "-i", "inventory", "--check-updates", "security", "--report", "report.json"];
  const openssh = `xargs -a addresses -P 64 -I{} sh -c 'ssh -F ssh_config {} "$PWD/apt/sh -s" <check.sh' | grep -c '^openssl:'`;
  const seconds = { rollcall: [] as number[], openssh: [] as number[] };
  for (let round = 0; round < 3; round += 1) {
    seconds.rollcall.push((await measure(scan, fleet.folder, env)).seconds);
    const report = JSON.parse(readFileSync(join(fleet.folder, "report.json"), "utf8"));
    ensure(
      report.problems[0].code === "not-patched" && report.problems[0].hosts.length === size,
      "every host to lack openssl",
    );
    const peer = await measure(["sh", "-c", openssh], fleet.folder, env);
    ensure(Number(peer.output) === size, "OpenSSH to reach every host");
    seconds.openssh.push(peer.seconds);
  }
  for (const [name, all] of Object.entries(seconds))
    console.log(`${name.padEnd(9)} ${median(all).toFixed(1).padStart(6)} s`);
} finally {
  for (const server of servers) server.stop();
  stop();
}
