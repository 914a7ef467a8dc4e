import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Fleet, fleetEnvironment, inventoryOf } from "../test/support/fleet.js";

const INVENTORY = inventoryOf({
  web: { web1: "127.0.1.1", web2: "127.0.1.2", web3: "127.0.1.3 packages=dnf" },
  db: { db1: "127.0.1.4", db2: "127.0.2.1" },
  dmz: { dmz1: "127.0.3.1", dmz2: "127.0.3.2", dmz3: "127.0.3.3" },
});

const PLAYBOOK = `- name: Monthly patches
  hosts: all
  ignore_unreachable: true # added long ago, so that one dead host would not stop the rest
  tasks:
    - name: Check the free space
      ansible.builtin.command: df /
      changed_when: false
    - name: Install the updates
      ansible.builtin.command: /bin/true
      when: packages | default('apt') == 'apt' # written before web3 was rebuilt with another system
      tags: patch
`;

/** Writes patch.yml and its inventory beside the fleet. */
export function demoSite(fleet: Fleet): { cwd: string; env: NodeJS.ProcessEnv } {
  const cwd = join(fleet.folder, "site");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "inventory"), INVENTORY);
  writeFileSync(join(cwd, "patch.yml"), PLAYBOOK);
  const { TERM, NO_COLOR } = process.env;
  return { cwd, env: { ...fleetEnvironment(fleet, cwd), ANSIBLE_TIMEOUT: "2", ANSIBLE_FORKS: "8", TERM, NO_COLOR } };
}
