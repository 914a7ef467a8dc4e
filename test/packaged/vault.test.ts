import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { site, type Workspace } from "../support/workspace.js";
import { earlyPlugin, wrapped } from "../support/wrappers.js";

const PASSWORD = "open-sesame";
const ONE = inventoryOf({ web: { web1: "127.0.1.1" } });
const FILES = { csv: "r.csv", junit: "r.xml", html: "r.html", metrics: "r.prom", history_dir: "history", scope: "s" };

function vault(workspace: Workspace, ...args: string[]) {
  const file = workspace.write("../password", PASSWORD);
  return workspace.exec(["ansible-vault", ...args, "--vault-password-file", file]);
}

async function inline(workspace: Workspace, name: string, value: string) {
  const { output } = await vault(workspace, "encrypt_string", "--name", name, value);
  return `${output.match(/^\w+: !vault[\s\S]*\n +[0-9a-f]+$/m)?.[0]}\n`;
}

function allWritten(workspace: Workspace, step: Awaited<ReturnType<Workspace["run"]>>) {
  const stored = readdirSync(`${workspace.path}/history/s`).map((name) => `history/s/${name}`);
  const files = [FILES.csv, FILES.junit, FILES.html, FILES.metrics, ...stored].map((name) => workspace.read(name));
  return [step.output, step.summary, JSON.stringify([step.outputs, step.report]), ...files].join("\n");
}

test("no value that Ansible decrypts is written anywhere, wherever it comes from", async () => {
  const names = "of_inventory of_group of_host inline of_extra of_file listed[0].deep pin later built".split(" ");
  const all = `${names.map((name) => `{{ ${name} }}`).join(" ")} {{ lookup('file', 'key.pem').splitlines()[1] }}`;
  const workspace = site(
    `- hosts: all
  vars_files: [vars.yml]
  tasks:
    - include_vars: later.yml
    - { name: "Write {{ later }}", copy: { content: x, dest: "{{ playbook_dir }}/{{ of_group }}" } }
    - { debug: { msg: "{{ ('user:' ~ inline) | b64encode }} {{ odd | to_json }}" } }
    - { copy: { src: app.env, dest: "{{ playbook_dir }}/plain.env" } }
    - { name: "Fail with {{ of_file }}", raw: "echo ${all}; cut -d= -f2 {{ playbook_dir }}/plain.env; exit 9" }`,
    "web1 ansible_host=127.0.1.1 of_inventory=Hush-inventory\n",
    {
      "group_vars/all/vault.yml": `of_group: Hush-group\nodd: 'Hush "é" \\ odd'\nbuilt: "{{ 'hush' | title }}-{{ 6 * 7 }}-built"`,
      "host_vars/web1.yml": "of_host: Hush-host\nlisted: [{ deep: Hush-deep }]\npin: 90210777",
      "extra.yml": "of_extra: Hush-extra",
      "vars.yml": '{"of_file": "Hush-file"}',
      "later.yml": "later: Hush-later",
      "key.pem": "-----BEGIN KEY-----\nHushAAAAC3Nz\n-----END KEY-----\n",
      "app.env": "API=Hush-assigned\n",
    },
  );
  const encrypted =
    "inventory group_vars/all/vault.yml host_vars/web1.yml extra.yml vars.yml later.yml key.pem app.env";
  await vault(workspace, "encrypt", ...encrypted.split(" "));
  workspace.write("group_vars/all/main.yml", await inline(workspace, "inline", "Hush: inline"));
  const step = await workspace.run({ vault_password: PASSWORD, extra_vars: "@extra.yml", options: "-v", ...FILES });
  expect(step.statuses, step.output).toEqual({ web1: "failed" });
  expect(step.output).toContain("*** ".repeat(names.length));
  expect(allWritten(workspace, step).match(/.{0,40}(?:Hush|90210777|SHVzaDogaW5s|dXNlcjpIdXNo).{0,20}/g)).toBeNull();
});

test("a variable with a secret's name is masked wherever it is defined, and its lookup runs no more often", async () => {
  const names =
    "inventory_password group_token db.password file_secret looked_up_pass new_api_key fact_token plugin_secret".split(
      " ",
    );
  const workspace = site(
    `- hosts: web1
  vars_files: [vars.yml]
  tasks:
    - add_host: { name: web1, new_api_key: "{{ 'hush' | title }}-added" }
    - set_fact: { fact_token: "{{ 'hush' | title }}-fact" }
    - raw: "echo ${names.map((name) => `{{ ${name} }}`).join(" ")} {{ update_password }}; exit 9"`,
    "web1 ansible_host=127.0.1.1 inventory_password=Hush-inventory\n",
    {
      "group_vars/all.yml": `group_token: Hush-group
update_password: on_create
looked_up_pass: "{{ lookup('pipe', 'echo >>lookups; echo ush-piped | sed s/^/H/') }}"`,
      "host_vars/web1.yml": "db: { password: Hush-host }",
      "vars.yml": "file_secret: Hush-file",
      ...earlyPlugin('VarsModule.get_vars = lambda *_, **__: {"plugin_secret": "Hush-plugin"}'),
    },
  );
  await workspace.exec(["ansible-playbook", "site.yml", "-i", "inventory"]);
  const alone = workspace.read("lookups");
  workspace.write("lookups", "");
  const step = await workspace.run(FILES);
  expect(step.output).toContain(`${"*** ".repeat(names.length)}on_create`);
  expect(allWritten(workspace, step)).not.toContain("Hush");
  expect(workspace.read("lookups")).toBe(alone);
});

test("a vault's values change no verdict or cause, and rewrite no name of a host, task, tag or playbook", async () => {
  const workspace = site("", inventoryOf({ postgres: { "postgres-1": "127.0.1.1", "postgres-2": "127.0.2.1" } }), {
    "postgres.yml": "- { hosts: postgres, roles: [{ role: postgres, tags: postgres }] }",
    "roles/postgres/tasks/main.yml": `- { name: Upgrade postgres, command: "echo {{ user }}" }
- { name: "Restart {{ user }}", command: /bin/true }`,
    "group_vars/all.yml": "user: postgres\nphrase: Connection refused",
    "rollcall.yml": "must_run: [Restart postgres]",
  });
  await vault(workspace, "encrypt", "group_vars/all.yml");
  const inputs = { playbook: "postgres.yml", tags: "postgres", vault_password: PASSWORD, report: "r.json" };
  const step = await workspace.run({ ...inputs, options: "-v" });
  expect(step.statuses).toEqual({ "postgres-1": "ok", "postgres-2": "unreachable/refused" });
  expect(step.host("postgres-1")).toMatchObject({ converged: true, groups: ["postgres"] });
  expect(step.report.ran).toMatchObject({ playbooks: ["postgres.yml"], tags: ["postgres"] });
  expect(step.report.tasks?.[0]).toMatchObject({
    name: "Upgrade postgres",
    role: "postgres",
    tags: ["postgres"],
    place: { file: "roles/postgres/tasks/main.yml" },
  });
  expect(step.output).toMatch(/TASK \[postgres : Upgrade postgres\][\s\S]*\[postgres-1\].*"stdout": "\*\*\*"/);
  expect(step.output).not.toContain("::add-mask::postgres");
  const merged = await workspace.cli(["merge", "r.json", "--must-run", "Upgrade postgres"]);
  expect(merged.host("postgres-1")?.converged).toBe(true);
});

test("what a template fills in is masked though it equals a name, and a host that a task adds keeps its name", async () => {
  const workspace = site(
    `- { hosts: localhost, tasks: [{ add_host: { name: "db.{{ word }}", ansible_host: 127.0.1.1 } }] }
- { hosts: db.*, tasks: [{ name: "Let postgres use {{ word }}", raw: "true", tags: postgres }] }`,
    ONE,
    { "extra.yml": "word: postgres" },
  );
  await vault(workspace, "encrypt", "extra.yml");
  const step = await workspace.run({ vault_password: PASSWORD, extra_vars: "@extra.yml" });
  expect(step.report.tasks?.[0]?.rendered_name).toBe("Let postgres use ***");
  expect(step.output).toMatch(/\[Let postgres use \*\*\*\][\s\S]*changed: \[db\.postgres\]/);
});

test("a warning does not wrap a secret over two lines", async () => {
  const workspace = site("- { hosts: 'web:{{ \"x\" * 12 }}-{{ word }}', tasks: [{ ping: }] }", ONE, {
    "extra.yml": "word: Hush-one-Hush-two-Hush-three",
  });
  await vault(workspace, "encrypt", "extra.yml");
  const step = await workspace.run({ vault_password: PASSWORD, extra_vars: "@extra.yml" });
  expect([step.code, step.output]).toEqual([0, expect.stringMatching(/ignoring: x+-\*\*\*/)]);
  expect(step.output + JSON.stringify(step.report)).not.toContain("Hush");
});

test("where Ansible masks short values itself, terms still match, and what it masks stays masked", async () => {
  // As ansible-core 2.22 has it.
  const files = earlyPlugin(`import sys, types
secrets = sys.modules["ansible.module_utils.secrets"] = types.ModuleType("secrets")
secrets.mask_secrets = lambda text: text.replace("app", "$REDACTED$").replace("Hush-known", "$REDACTED$")`);
  const workspace = site(
    `- hosts: all
  tasks:
    - { name: Upgrade the app, copy: { content: x, dest: "{{ playbook_dir }}/Hush-known" } }`,
    ONE,
    files,
  );
  const step = await workspace.run({ must_run: "Upgrade the app" });
  expect([step.code, step.codes, step.report.tasks?.[0]?.files]).toEqual([0, [], [`${workspace.path}/***`]]);
});

test("a run whose secrets are not known keeps the text of its errors out of the report", async () => {
  const workspace = site("- { hosts: all, tasks: [{ ping: }, { fail: { msg: '{{ word }}' } }] }", ONE, {
    "group_vars/all.yml": "word: Hush-unwatched",
  });
  await vault(workspace, "encrypt", "group_vars/all.yml");
  const step = await workspace.run({ vault_password: PASSWORD }, wrapped(workspace, "unset ROLLCALL_JOB"));
  expect([step.statuses, step.codes]).toEqual([{ web1: "failed" }, expect.arrayContaining(["no-events"])]);
  expect(step.summary + JSON.stringify([step.report, step.annotations])).not.toContain("Hush");
});

test("a vaulted inventory that does not parse is not quoted", async () => {
  const workspace = site("- { hosts: all, tasks: [] }", "web1 Hush-stray\n");
  await vault(workspace, "encrypt", "inventory");
  const step = await workspace.run({ vault_password: PASSWORD });
  expect(step.codes).toEqual(["bad-input"]);
  expect(step.output + JSON.stringify(step.report)).not.toContain("Hush");
});
