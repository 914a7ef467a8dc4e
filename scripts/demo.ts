// Patches a small fleet on loopback twice: with plain Ansible, then through Rollcall.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { startFleet } from "../test/support/fleet.js";
import { demoSite } from "./demo-site.js";

const cli = resolve("dist/cli.js");
const { fleet, stop } = await startFleet();
// Ctrl-C ends the child; this process goes on to clean up.
process.on("SIGINT", () => {});
try {
  const { cwd, env } = demoSite(fleet);
  const show = (title: string, program: string, args: string[]): number | null => {
    console.log(`\n=== ${title}`);
    return spawnSync(program, [...args, "patch.yml", "-i", "inventory"], {
      cwd,
      env,
      stdio: ["ignore", "inherit", "inherit"],
    }).status;
  };
  console.log("Eight hosts on loopback. db2 refuses connections, and the three in the dmz are silent.");
  console.log("web3 is up, but someone has put its openssl on hold.");
  const plain = show("ansible-playbook patch.yml -i inventory", "ansible-playbook", []);
  const watched = show("rollcall run --check-updates security patch.yml -i inventory", process.execPath, [
    cli,
    "run",
    "--check-updates",
    "security",
  ]);
  console.log(`\nThe same playbook and hosts: ansible-playbook exited ${plain}, and rollcall exited ${watched}.`);
  process.exitCode = plain === 0 && watched === 1 ? 0 : 1;
} finally {
  stop();
}
