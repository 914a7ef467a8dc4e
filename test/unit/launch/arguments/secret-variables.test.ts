import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Paths } from "../../../../src/config/paths.js";
import { addSecretVariables, secretValuesIn } from "../../../../src/launch/arguments/secret-variables.js";
import { Secrets } from "../../../../src/secrets/secrets.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

test("secrets are found by their name, at any depth and through aliases", () => {
  const text = `\ufeffdb_password: at-the-top\r
shared: &shared by-an-alias
users: [{ name: deploy, apiKey: 12345678, token: *shared }]
"ssh_passphrase": !unsafe "a{{b}}c"
`;
  expect(secretValuesIn(text)).toEqual(["at-the-top", "12345678", "by-an-alias", "a{{b}}c"]);
});

test("templates, vaulted and short values, and names that only look secret, are left readable", () => {
  const text = `db_password: "{{ vault_db_password }}"
api_token: !vault |
  $ANSIBLE_VAULT;1.1;AES256
use_token: false
update_password: always
nginx_proxy_pass: http://backend
cache_bypass: enabled
password_file: /etc/password
`;
  expect(secretValuesIn(text)).toEqual([]);
});

test("a file is searched, and a pipe or a missing file is left to Ansible", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "vars.json"), '{\n\t"db": {"password": "from-a-file"}\n}');
  execFileSync("mkfifo", [join(folder, "pipe")]);
  const session = { paths: new Paths(folder), secrets: new Secrets() };
  for (const value of ["@vars.json", "@pipe", "@absent", "a=1 my_token=from-a-pair"])
    addSecretVariables(value, session);
  expect(session.secrets.redact("from-a-file from-a-pair")).toBe("*** ***");
});
