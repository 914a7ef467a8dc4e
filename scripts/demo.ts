// Patches a small fleet on loopback twice: with plain Ansible, then through Rollcall.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fleetEnvironment, inventoryOf, startFleet } from "../test/support/fleet.js";

const INVENTORY = inventoryOf({
  web: { web1: "127.0.1.1", web2: "127.0.1.2", web3: "127.0.1.3" },
  db: { db1: "127.0.1.4", db2: "127.0.2.1" },
  dmz: { dmz1: "127.0.3.1", dmz2: "127.0.3.2", dmz3: "127.0.3.3" },
});

const PLAYBOOK = `- name: Monthly patches
  hosts: all
  ignore_unreachable: true # added long ago, so that one dead host would not stop the rest
  tasks:
    - name: Install the updates
      ansible.builtin.command: /bin/true
`;

const cli = resolve("dist/cli.js");
const { fleet, stop } = await startFleet();
// Ctrl-C ends the child; this process goes on to clean up.
process.on("SIGINT", () => {});
try {
  const cwd = join(fleet.folder, "site");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "inventory"), INVENTORY);
  writeFileSync(join(cwd, "patch.yml"), PLAYBOOK);
  const { TERM, NO_COLOR } = process.env;
  const env = { ...fleetEnvironment(fleet, cwd), ANSIBLE_TIMEOUT: "2", ANSIBLE_FORKS: "8", TERM, NO_COLOR };
  const show = (title: string, program: string, args: string[]): number | null => {
    console.log(`\n=== ${title}`);
    return spawnSync(program, [...args, "patch.yml", "-i", "inventory"], {
      cwd,
      env,
      stdio: ["ignore", "inherit", "inherit"],
    }).status;
  };
  console.log("Eight hosts on loopback. db2 refuses connections, and the three in the dmz are silent.");
  const plain = show("ansible-playbook patch.yml -i inventory", "ansible-playbook", []);
  const watched = show("rollcall run patch.yml -i inventory", process.execPath, [cli, "run"]);
  console.log(`\nThe same playbook and hosts: ansible-playbook exited ${plain}, and rollcall exited ${watched}.`);
  process.exitCode = plain === 0 && watched === 1 ? 0 : 1;
} finally {
  stop();
}
