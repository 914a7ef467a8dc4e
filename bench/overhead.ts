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
  const all: [plain: Measurement, run: Measurement, watch: Measurement][] = [];
  // In turn, so that a drift in the machine's speed cancels out.
  while (all.length < rounds)
    all.push([
      await time(["ansible-playbook"]),
      await time([...ROLLCALL, "run"]),
      await time([...ROLLCALL, "watch", "--", "ansible-playbook"]),
    ]);
  console.log(`ansible-playbook: ${median(all.map(([{ seconds }]) => seconds)).toFixed(2)} s`);
  for (const [mode, at] of [
    ["run", 1],
    ["watch", 2],
  ] as const) {
    const added = median(all.map((round) => round[at].seconds - round[0].seconds));
    const ratio = median(all.map((round) => round[at].cpuSeconds / round[0].cpuSeconds));
    console.log(`${mode} adds ${added.toFixed(2)} s, and takes ${ratio.toFixed(2)} times the CPU`);
  }
} finally {
  stop();
}
