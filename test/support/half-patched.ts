import { inventoryOf } from "./fleet.js";
import type { Workspace } from "./workspace.js";

/** Ansible exits 0, and its recap shows no trouble. Only web1 gets the patch. */
export const PLAYBOOK = `- hosts: all
  ignore_unreachable: true
  tasks:
    - name: Look at the disk
      command: "true"
      changed_when: false
      tags: patch
    - name: Upgrade
      command: test {{ inventory_hostname }} != hidden
      when: inventory_hostname != 'skipped'
      failed_when: false
      tags: patch
    - set_fact:
        rollcall_state: { pending_updates: "{{ 0 if inventory_hostname == 'web1' else 3 }}" }
`;
export const INVENTORY = inventoryOf({
  web: { web1: "127.0.1.1", hidden: "127.0.1.2", skipped: "127.0.1.3" },
  laptops: { off: "127.0.2.1" },
});
export const REQUIRED = { web1: "converged", hidden: "incomplete", skipped: "incomplete", off: "unreachable" };

export async function rollcall(workspace: Workspace, commandLine: string) {
  const { report } = await workspace.cli(commandLine.split(" "));
  const outcomes = report.hosts.map(({ name, status, converged }) => [name, converged ? "converged" : status]);
  const errors = report.problems.flatMap(({ code, severity }) => (severity === "error" ? code : []));
  return { report, outcomes: Object.fromEntries(outcomes), errors: [...new Set(errors)] };
}
