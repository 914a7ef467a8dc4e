// `rollcall init` on a fleet, directly and through one bastion. Arguments: live hosts (up to 300), silent hosts.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, SILENT, startFleet } from "../test/support/fleet.js";
import { type Running, startSshd } from "../test/support/sshd.js";
import { ensure, measure, ROLLCALL } from "./measure.js";

const [live = 260, silent = 40] = process.argv.slice(2).map(Number);
const { fleet, stop } = await startFleet();
// One sshd takes at most 16 addresses.
const servers: Running[] = [];
try {
  while (servers.length * LIVE.length < live) servers.push(await startSshd(fleet.folder, [], LIVE));
  const addresses = [
    ...servers.flatMap(({ port }) => LIVE.map((address) => `${address} ansible_port=${port}`)).slice(0, live),
    ...SILENT.slice(0, silent),
  ];
  const hosts = inventoryOf({ fleet: Object.fromEntries(addresses.map((address, at) => [`host${at}`, address])) });
  const bastion = await startSshd(fleet.folder, ["MaxStartups 10:30:100"]);
  servers.push(bastion);
  const project = join(fleet.folder, "home");
  const ways = { direct: "", bastion: `[all:vars]\nansible_ssh_common_args=-J 127.0.0.1:${bastion.port}` };
  for (const [way, variables] of Object.entries(ways)) {
    writeFileSync(join(project, "inventory"), hosts + variables);
    const { seconds } = await measure(
      [...ROLLCALL, "init", "-i", "inventory"],
      project,
      fleetEnvironment(fleet, project),
    );
    const keys = readFileSync(join(project, "known_hosts"), "utf8").trimEnd().split("\n").length;
    ensure(keys === live + (variables ? 1 : 0), `a key from every live host, not ${keys}`);
    rmSync(join(project, "known_hosts"));
    console.log(`${way.padEnd(8)} ${seconds.toFixed(1).padStart(6)} s`);
  }
} finally {
  for (const server of servers) server.stop();
  stop();
}
