import { expect, test } from "vitest";
import { PING, site, TWO_LIVE } from "../support/workspace.js";

const PASSWORDS = { inventory: "0700123", hosts: "a: b #c", tasks: "plain-vault-password" };
const vault_ids = "inventory: 0700123\nhosts: 'a: b #c'\n";

test("vault_ids and vault_password together open the inventory, the probe and the run", async () => {
  const tasks = `    - assert: { that: "word == 'opened'" }
    - { shell: "cat /proc/[0-9]*/cmdline > argv; env > env", delegate_to: localhost }
    - fail: { msg: "{{ lookup('file', 'leak') }}" }
      ignore_errors: true\n`;
  const workspace = site(
    PING + tasks,
    "all: { hosts: { web1: } }",
    {
      "host_vars/web1.yml": "ansible_host: 127.0.1.1",
      "group_vars/all.yml": "word: opened",
      leak: `${PASSWORDS.inventory} and ${PASSWORDS.hosts}`,
    },
    // Each password must arrive under its own id.
    { ANSIBLE_VAULT_ID_MATCH: "1" },
  );
  const encrypt = (id: string, password: string, file: string) =>
    workspace.exec(["ansible-vault", "encrypt", "--vault-id", `${id}@${workspace.write(`../${id}`, password)}`, file]);
  await Promise.all([
    encrypt("inventory", PASSWORDS.inventory, "inventory"),
    encrypt("hosts", PASSWORDS.hosts, "host_vars/web1.yml"),
    encrypt("default", PASSWORDS.tasks, "group_vars/all.yml"),
  ]);
  expect(workspace.read("inventory")).toContain("AES256;inventory");

  const step = await workspace.run({ vault_ids, vault_password: PASSWORDS.tasks, preflight: "gate", probe: "ansible" });
  expect([step.code, step.statuses]).toEqual([0, { web1: "ok" }]);
  const log = step.output.replace(/^::add-mask::.*$/gm, "");
  expect(log).toContain("*** and ***");
  const written = [log, step.summary, JSON.stringify(step.report), workspace.read("argv"), workspace.read("env")];
  for (const password of Object.values(PASSWORDS)) {
    expect(step.output).toContain(`::add-mask::${password}\n`);
    expect(written.filter((text) => text.includes(password))).toEqual([]);
  }

  const env = { ROLLCALL_VAULT_IDS: `${vault_ids}default: ${PASSWORDS.tasks}` };
  expect((await workspace.cli(["preflight", "-i", "inventory"], { env })).statuses).toEqual({ web1: "answered" });
});

test("a bad map is refused, and not shown", async () => {
  const workspace = site(PING, undefined, { ids: "prod: hunter2: more" });
  const ended = await workspace.cli(["run", "site.yml", "-i", "inventory", "--vault-ids-file", "ids"]);
  expect([ended.code, ended.codes]).toEqual([2, ["bad-input"]]);
  expect(ended.output + JSON.stringify(ended.report)).not.toContain("hunter2");
});

test("a missing vault password is a refusal that says so", async () => {
  const workspace = site(PING, TWO_LIVE, { "group_vars/web.yml": "secret: 1\n", password: "open sesame" });
  await workspace.exec(["ansible-vault", "encrypt", "--vault-password-file", "password", "group_vars/web.yml"]);
  for (const step of [await workspace.preflight({ on_untouched: "allow" }), await workspace.run()])
    expect(step.problem("bad-input")?.fix, step.output).toContain("`vault_password`");
});
