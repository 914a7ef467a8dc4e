// The time and the CPU that Rollcall adds to a playbook of pings. Arguments: rounds, hosts, tasks.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, startFleet } from "../test/support/fleet.js";
import { compare } from "./compare.js";

const [rounds = 7, size = 20, tasks = 10] = process.argv.slice(2).map(Number);
const { fleet, stop } = await startFleet();
try {
  const hosts = Object.fromEntries(
    Array.from({ length: size }, (_, index) => [`host${index}`, LIVE[index % LIVE.length] as string]),
  );
  writeFileSync(join(fleet.folder, "inventory"), inventoryOf({ fleet: hosts }));
  writeFileSync(join(fleet.folder, "site.yml"), `- hosts: all\n  tasks:\n${"    - ping:\n".repeat(tasks)}`);
  await compare(fleet.folder, fleetEnvironment(fleet, join(fleet.folder, "home")), rounds);
} finally {
  stop();
}
