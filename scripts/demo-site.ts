import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { aptFolder } from "../test/support/apt-folder.js";
import { type Fleet, fleetEnvironment, inventoryOf } from "../test/support/fleet.js";

const PLAYBOOK = `- name: Monthly patches
  hosts: all
  ignore_unreachable: true # added long ago, so that one dead host would not stop the rest
  tasks:
    - name: Install the updates
      ansible.builtin.command: apt-get -y upgrade
`;

/** Writes patch.yml and its inventory beside the fleet. Each live host has real apt, in a folder of its own. */
export function demoSite(fleet: Fleet): { cwd: string; env: NodeJS.ProcessEnv } {
  const cwd = join(fleet.folder, "site");
  mkdirSync(cwd);
  const live = (last: number, held = false): string =>
    `127.0.1.${last} ${aptFolder(join(fleet.folder, `apt-${last}`), { installed: "3.0.1", held })}`;
  const inventory = inventoryOf({
    web: { web1: live(1), web2: live(2), web3: live(3, true) },
    db: { db1: live(4), db2: "127.0.2.1" },
    dmz: { dmz1: "127.0.3.1", dmz2: "127.0.3.2", dmz3: "127.0.3.3" },
  });
  writeFileSync(join(cwd, "inventory"), inventory);
  writeFileSync(join(cwd, "patch.yml"), PLAYBOOK);
  const { TERM, NO_COLOR } = process.env;
  return { cwd, env: { ...fleetEnvironment(fleet, cwd), ANSIBLE_TIMEOUT: "2", ANSIBLE_FORKS: "8", TERM, NO_COLOR } };
}
