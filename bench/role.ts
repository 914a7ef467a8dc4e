// The headline: what Rollcall adds to an ordinary role. Each host has a vault, and half of the 40 tasks are skipped.
// Arguments: rounds, hosts.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fleetEnvironment, inventoryOf, LIVE, startFleet } from "../test/support/fleet.js";
import { compare } from "./compare.js";

/** Ten tasks, of which five are skipped: by a variable, and by what an earlier task registered. */
const tasksOf = (part: string): string => `
- name: Look for the old ${part} layout
  stat: { path: "{{ app_root }}/old-${part}" }
  register: old_${part}
- name: Move the old ${part} layout
  command: mv {{ app_root }}/old-${part} {{ app_root }}/${part}
  when: old_${part}.stat.exists
- name: Make the ${part} folders
  file: { path: "{{ app_root }}/${part}/{{ item }}", state: directory, mode: "0750" }
  loop: "{{ app_folders }}"
- name: Install ${part} on Red Hat
  command: dnf install -y {{ item }}
  loop: [${part}, ${part}-tools]
  when: app_family == "RedHat"
- name: Read the ${part} version
  command: echo 2.4
  register: version_${part}
  changed_when: false
- name: Upgrade ${part}
  command: upgrade ${part}
  when:
    - app_upgrades | bool
    - version_${part}.stdout is version(app_version, "<")
- name: Configure ${part}
  template: { src: app.conf.j2, dest: "{{ app_root }}/${part}/app.conf", mode: "0600" }
  notify: Reload the app
- name: Turn on ${part} tracing
  lineinfile: { path: "{{ app_root }}/${part}/app.conf", line: trace = on }
  when: app_tracing | bool
- name: Note the ${part} version
  set_fact: { running_${part}: "{{ version_${part}.stdout }}" }
- name: Report an unknown ${part} version
  fail: { msg: No version }
  when: running_${part} | length == 0
`;

const [rounds = 3, size = 20] = process.argv.slice(2).map(Number);
const { fleet, stop } = await startFleet();
try {
  const names = Array.from({ length: size }, (_, index) => `host${index}`);
  const vaults = Object.fromEntries(
    names.map((name) => [
      `host_vars/${name}/vault.yml`,
      `vault_db_password: Db-of-${name}-4f9a\nvault_api_token: Api-of-${name}-77c1\n`,
    ]),
  );
  const files = {
    ...vaults,
    "ansible.cfg": "[defaults]\nvault_password_file = password\n",
    password: "the-vault-password\n",
    inventory: inventoryOf({
      fleet: Object.fromEntries(names.map((name, index) => [name, LIVE[index % LIVE.length] as string])),
    }),
    "site.yml": "- { hosts: all, roles: [app] }\n",
    "group_vars/all.yml": 'db_password: "{{ vault_db_password }}"\napi_token: "{{ vault_api_token }}"\n',
    "roles/app/defaults/main.yml": `app_root: "{{ playbook_dir }}/hosts/{{ inventory_hostname }}"
app_folders: [data, logs]
app_family: Debian
app_version: "2.4"
app_upgrades: true
app_tracing: false
`,
    "roles/app/tasks/main.yml": ["web", "queue", "cache", "cron"].map(tasksOf).join(""),
    "roles/app/handlers/main.yml": "- { name: Reload the app, command: 'true' }\n",
    // The time makes every run change the file, and so call the handler.
    "roles/app/templates/app.conf.j2": "# {{ now() }}\npassword = {{ db_password }}\ntoken = {{ api_token }}\n",
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(fleet.folder, name)), { recursive: true });
    writeFileSync(join(fleet.folder, name), content);
  }
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  // Ansible's own default. With less, a slow machine logs in again between two tasks.
  env.ANSIBLE_SSH_ARGS = env.ANSIBLE_SSH_ARGS?.replace(/ControlPersist=\w+/, "ControlPersist=60s");
  execFileSync("ansible-vault", ["encrypt", ...Object.keys(vaults)], { cwd: fleet.folder, env, stdio: "ignore" });
  await compare(fleet.folder, env, rounds);
} finally {
  stop();
}
