import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { fleetFile } from "../support/servers.js";
import { fleet, PING, site, TWO_LIVE, Workspace } from "../support/workspace.js";

replayAnsible();

test("a step written for dawidd6/action-ansible-playbook runs unchanged, and leaves the repository as it was", async () => {
  realAnsible();
  const workspace = new Workspace(
    {
      "ops/ansible.cfg": "[defaults]\nroles_path = wrong\n",
      "ops/plays/deploy.yml": "- { hosts: all, roles: [greet] }",
      "ops/my-roles/greet/tasks/main.yml": '- ping:\n- debug: { msg: "{{ v }} {{ secret }} {{ hello }}" }',
      "ops/group_vars/all/vault.yml": "secret: unlocked\n",
      "ops/extra.ini": "db1 ansible_host=127.0.1.3\n",
    },
    { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config_bare` },
  );
  const password = workspace.write("../password", "vault-password");
  await workspace.exec(["ansible-vault", "encrypt", "--vault-password-file", password, "ops/group_vars/all/vault.yml"]);
  const before = readdirSync(workspace.path, { recursive: true });
  const step = await workspace.action({
    playbook: "plays/deploy.yml",
    directory: "./ops",
    configuration: "[defaults]\r\nroles_path = ./my-roles\r\n",
    key: fleetFile("client"),
    inventory: "[all]\nweb1 ansible_host=127.0.1.1\n\n[group1]\nweb1\n",
    known_hosts: fleet.knownHosts,
    vault_password: "vault-password\n",
    options: `--inventory extra.ini\n# a comment, isn't it\n-e '{"v":"x"}' \\\n--extra-vars hello=there\n`,
    sudo: false,
    no_color: true,
    check_mode: true,
  });
  expect(step.statuses).toEqual({ db1: "ok", web1: "ok" });
  expect(step.outputs.output).toContain("x *** there");
  expect(readdirSync(workspace.path, { recursive: true })).toEqual(before);
  expect(workspace.read("ops/ansible.cfg")).toContain("wrong");
});

test.each([
  ["paths", "inventory\r\n\r\nmore hosts.ini\r\n", ["web1", "web2", "db1"]],
  ["a host list", "127.0.1.1, 127.0.1.2", ["127.0.1.1", "127.0.1.2"]],
  ["bare names", "127.0.1.1\n127.0.1.2", ["127.0.1.1", "127.0.1.2"]],
  ["inline YAML", "all:\n  hosts:\n    db1: { ansible_host: 127.0.1.3 }\n", ["db1"]],
])("inventory takes %s", async (_, inventory, hosts) => {
  const step = await site(PING, TWO_LIVE, { "more hosts.ini": "[db]\ndb1 ansible_host=127.0.1.3" }).preflight({
    inventory,
  });
  expect(step.statuses).toEqual(Object.fromEntries(hosts.map((name) => [name, "answered"])));
});

test.each([
  ["YAML", "a: two words\nb: [1, 2]", "two words/[1, 2]"],
  ["JSON", '{"a": "x=y",\n "b": true}', "x=y/True"],
  ["lines and a file", "a=it's here\r\n@vars.yml\r\n", "it's here/filed"],
])("extra_vars takes %s", async (_, extra_vars, shown) => {
  const step = await site('- { hosts: localhost, tasks: [{ debug: { msg: "{{ a }}/{{ b }}" } }] }', TWO_LIVE, {
    "vars.yml": "b: filed",
  }).run({ extra_vars });
  expect(step.outputs.output).toContain(shown);
});

test("requirements installs roles and collections, from tarballs and git", async () => {
  realAnsible();
  const workspace = site(
    "- { hosts: web1, roles: [from_git, from_tar], tasks: [{ import_role: { name: acme.tools.inner } }] }",
    TWO_LIVE,
    {
      "role/tasks/main.yml": "- ping:\n",
      "role/meta/main.yml": "dependencies: []\n",
      "tools/galaxy.yml": "{ namespace: acme, name: tools, version: 1.0.0, readme: README.md, authors: [acme] }",
      "tools/roles/inner/tasks/main.yml": "- debug: { msg: from the collection }\n",
    },
  );
  await workspace.exec([
    "sh",
    "-c",
    "tar czf role.tgz role && ansible-galaxy collection build tools && cd role && git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t",
  ]);
  const roles = `[{ name: from_git, src: "git+file://${workspace.path}/role" }, { name: from_tar, src: "${workspace.path}/role.tgz" }]`;
  workspace.write("both.yml", `roles: ${roles}\ncollections: [{ name: ./acme-tools-1.0.0.tar.gz, type: file }]`);
  const step = await workspace.run({ requirements: "both.yml" });
  expect([step.statuses, step.outputs.output]).toEqual([
    { web1: "ok" },
    expect.stringContaining("from the collection"),
  ]);

  workspace.write("list.yml", `- { name: gone, src: "git+file://${workspace.path}/nowhere" }`);
  const failed = await workspace.run({ requirements: "list.yml" });
  expect([failed.problem("bad-input")?.message, failed.outputs.exit_code]).toEqual([
    expect.stringContaining("could not install list.yml"),
    "",
  ]);
});
