// The time and the CPU that Rollcall adds to a playbook of pings. Arguments: rounds, hosts, tasks.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, startFleet } from "../test/support/fleet.js";
import { ensure, type Measurement, measure, median, ROLLCALL } from "./measure.js";

const [rounds = 7, size = 20, tasks = 10] = process.argv.slice(2).map(Number);
const { fleet, stop } = await startFleet();
try {
  const hosts = Object.fromEntries(
    Array.from({ length: size }, (_, index) => [`host${index}`, LIVE[index % LIVE.length] as string]),
  );
  writeFileSync(join(fleet.folder, "inventory"), inventoryOf({ fleet: hosts }));
  writeFileSync(join(fleet.folder, "site.yml"), `- hosts: all\n  tasks:\n${"    - ping:\n".repeat(tasks)}`);
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  const time = async (command: string[]): Promise<Measurement> => {
    const measured = await measure([...command, "site.yml", "-i", "inventory"], fleet.folder, env);
    ensure(measured.code === 0, "exit 0");
    return measured;
  };
  await time(["ansible-playbook"]);
  const pairs: [plain: Measurement, watched: Measurement][] = [];
  // In pairs, so that a drift in the machine's speed cancels out.
  while (pairs.length < rounds) pairs.push([await time(["ansible-playbook"]), await time([...ROLLCALL, "run"])]);
  const plain = median(pairs.map(([{ seconds }]) => seconds));
  const added = median(pairs.map(([without, watched]) => watched.seconds - without.seconds));
  const ratio = median(pairs.map(([without, watched]) => watched.cpuSeconds / without.cpuSeconds));
  console.log(
    `ansible-playbook ${plain.toFixed(2)} s; Rollcall adds ${added.toFixed(2)} s, and takes ${ratio.toFixed(2)} times the CPU`,
  );
} finally {
  stop();
}
