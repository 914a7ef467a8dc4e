import { inventoryOf } from "./fleet.js";
import { site, type Workspace } from "./workspace.js";

export const HISTORY = { history_dir: "history", scope: "prod" };
export const LIVE = "history/prod/history.json";
const DAY = 86_400_000;

/** Each patch leaves a line in the file `patched`. */
export const PATCH = `- hosts: all
  tasks:
    - name: Patch
      shell: echo {{ inventory_hostname }} >> {{ playbook_dir }}/patched; test ! -e {{ playbook_dir }}/break-{{ inventory_hostname }}
      tags: patch
`;

export function withOff(...off: string[]): string {
  const at = (name: string, last: number) => [name, `127.0.${off.includes(name) ? 2 : 1}.${last}`];
  return inventoryOf({
    web: Object.fromEntries([at("web1", 1)]),
    laptops: Object.fromEntries([at("ann", 2), at("bob", 3)]),
  });
}

/** Moves every date of a stored history back, which is how time passes in these tests. */
export function aged(history: string, days: number): string {
  return history.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, (time) => new Date(Date.parse(time) - days * DAY).toISOString());
}

/** The hosts that have been patched since the last call. */
export function patched(workspace: Workspace): string[] {
  const names = workspace.has("patched") ? workspace.read("patched").split("\n").filter(Boolean).sort() : [];
  workspace.write("patched", "");
  return names;
}

/** A workspace whose full run has missed both laptops, which are awake again. */
export async function afterFullRun(playbook = PATCH, inputs: object = {}, files = {}) {
  const workspace = site(playbook, withOff("ann", "bob"), files);
  const full = await workspace.run({ ...HISTORY, preflight: "skip", ...inputs });
  workspace.write("inventory", withOff());
  patched(workspace);
  return { workspace, full, catchUp: (more: object = {}) => workspace.run({ ...HISTORY, catch_up: true, ...more }) };
}
