// The time that Rollcall adds to a playbook of 10 tasks on 20 hosts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, startFleet } from "../test/support/fleet.js";
import { ensure, measure, median, ROLLCALL } from "./measure.js";

const ROUNDS = Number(process.argv[2] ?? 7);
const { fleet, stop } = await startFleet();
try {
  const hosts = Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`host${index}`, LIVE[index % LIVE.length] as string]),
  );
  writeFileSync(join(fleet.folder, "inventory"), inventoryOf({ fleet: hosts }));
  writeFileSync(join(fleet.folder, "site.yml"), `- hosts: all\n  tasks:\n${"    - ping:\n".repeat(10)}`);
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  const time = async (command: string[]): Promise<number> => {
    const { seconds, code } = await measure([...command, "site.yml", "-i", "inventory"], fleet.folder, env);
    ensure(code === 0, "exit 0");
    return seconds;
  };
  await time(["ansible-playbook"]);
  const rounds: [plain: number, watched: number][] = [];
  // In pairs, so that a drift in the machine's speed cancels out.
  while (rounds.length < ROUNDS) rounds.push([await time(["ansible-playbook"]), await time([...ROLLCALL, "run"])]);
  const plain = median(rounds.map(([seconds]) => seconds));
  const added = median(rounds.map(([without, watched]) => watched - without));
  console.log(
    `ansible-playbook ${plain.toFixed(2)} s; Rollcall adds ${added.toFixed(2)} s; the budget is ${(1.5 + 0.02 * plain).toFixed(2)} s`,
  );
} finally {
  stop();
}
