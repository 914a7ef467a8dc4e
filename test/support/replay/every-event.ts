// One case in which the plugin writes every kind of event, and a form of its events in which two runs are equal.
import { expect } from "vitest";
import { site } from "../workspace.js";
import type { Call } from "./recordings.js";

const INVENTORY = `[web]
web1 ansible_host=127.0.1.1
web2 ansible_host=127.0.1.2 db_password=not-for-the-log
[rest]
dead1 ansible_host=127.0.2.1
leaver ansible_host=127.0.1.3
twice ansible_host=127.0.1.4
[again]
twice ansible_host=127.0.1.5
`;

/** Without `throttle`, two hosts would race to open the control socket of their delegate. */
const PLAYBOOK = `- hosts: localhost
  tasks:
    - add_host: { name: added, groups: late, ansible_host: 127.0.1.6 }
- hosts: web:dead1
  ignore_unreachable: true
  tags: patch
  tasks:
    - { name: Look, raw: "echo {{ inventory_hostname }}", register: found, changed_when: false }
    - { meta: end_host, when: inventory_hostname == 'dead1' }
    - { name: Ask, shell: exit 3, register: asked, failed_when: false, changed_when: asked.rc == 0 }
    - { set_fact: { due: "{{ asked.rc == 3 }}", rollcall_state: { pending: 1 } } }
    - { name: Install, raw: "test {{ item }}", loop: [a, b], when: due and 'web1' in found.stdout, notify: Restart }
    - { name: Tell, raw: "true", delegate_to: leaver, throttle: 1 }
    - { name: Rehearse, copy: { content: x, dest: /absent/file }, check_mode: true }
    - include_tasks: inner.yml
  handlers:
    - { name: Restart, raw: "true" }
    - { name: Unused, raw: "true" }
- { hosts: absent, tasks: [{ name: Patch, raw: "true" }] }
- hosts: leaver:web1
  tasks:
    - { raw: "sed -i /leaver/d {{ playbook_dir }}/inventory", run_once: true }
    - meta: refresh_inventory
    - { name: Stay, raw: "true" }
- { hosts: web, max_fail_percentage: 0, tasks: [{ name: Break, raw: "test {{ inventory_hostname }} = web2" }] }
- { hosts: twice, tasks: [{ name: Late, raw: "true" }] }
`;

const INNER = `- block: [{ name: Try, raw: "test {{ inventory_hostname }} = web1" }, { name: Go on, raw: "true" }]
  rescue: [{ debug: }]
`;

export async function playEveryEvent(): Promise<void> {
  const workspace = site(PLAYBOOK, INVENTORY, { "inner.yml": INNER, "broken.yml": "- hosts: [" });
  const run = await workspace.run({ shard: "1/1", options: "broken.yml" });
  expect(run.statuses, run.output).toMatchObject({ web1: "failed", dead1: "unreachable/refused", twice: "untouched" });
  const probe = await workspace.preflight({ probe: "ansible", limit: "web1,dead1" });
  expect(probe.statuses).toEqual({ web1: "answered", dead1: "unreachable/refused" });
}

type Event = { event: string } & Record<string, unknown>;

/** A placeholder that stands for a number has no quotes. */
const parsed = (lines = ""): Event[] =>
  lines.split("\n").flatMap((line) => (line ? [JSON.parse(line.replace(/(?<=": ?)<[\w-]+>(?=[,}])/g, '"$&"'))] : []));

export function eventsOf(calls: Call[]): Event[] {
  const all = calls.flatMap(({ did }) => [did.asked?.survey, did.asked?.secrets, did.events, did.secrets]);
  // Whether a login takes long enough for this one depends on the machine's load.
  return all.flatMap(parsed).filter(({ event }) => event !== "session");
}

/** Their values depend on the machine, the user, the patch release or OpenSSH's wording. */
const VARYING = new Set(["version", "time", "use_tty", "message", "hidden_error", "is_new"]);
/** A socket's id is new whenever its master has timed out. */
const SOCKET_ID = /("socket":\{"id":)"\w+"/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const DIGEST = /\b[\da-f]{16}\b/g;
/** These come whenever the first host needs them. */
const UNORDERED = new Set([
  "queued",
  "task",
  "listed_task",
  "task_list",
  "secrets",
  "names",
  "hosts",
  "host",
  "unshown",
]);

/** Each host's events in their order, with tasks named by their places, and digests numbered as they first come. */
export function normalised(calls: Call[]) {
  return calls.map((call) => {
    const events = eventsOf([call]);
    const places = new Map(events.flatMap(({ id, path, name }) => (path ? [[id, `${path} ${name}`]] : [])));
    const lanes: Record<string, string[]> = {};
    for (const event of events) {
      const lane = UNORDERED.has(event.event) ? "unordered" : `of ${event.host ?? "the run"}`;
      const line = JSON.stringify(event, (key, value) => {
        if (VARYING.has(key)) return typeof value;
        return ["hosts", "dropped", "values"].includes(key) && Array.isArray(value) ? value.toSorted() : value;
      });
      lanes[lane] ??= [];
      lanes[lane].push(line.replace(SOCKET_ID, "$1null").replace(UUID, (id) => places.get(id) ?? "id"));
    }
    lanes.unordered?.sort((a, b) => a.replace(DIGEST, "").localeCompare(b.replace(DIGEST, "")));
    const digests: string[] = [];
    const numbered = (digest: string) => `digest ${digests.indexOf(digest) + 1 || digests.push(digest)}`;
    const sorted = Object.entries(lanes).sort(([a], [b]) => a.localeCompare(b));
    return {
      ending: call.did.ending,
      launched: JSON.stringify(call.did.asked?.launched)?.replace(UUID, "id"),
      ...Object.fromEntries(sorted.map(([lane, lines]) => [lane, lines.map((line) => line.replace(DIGEST, numbered))])),
    };
  });
}
