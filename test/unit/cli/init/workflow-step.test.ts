import { expect, test } from "vitest";
import { parse } from "yaml";
import { workflowStep } from "../../../../src/cli/init/workflow-step.js";
import type { Settings } from "../../../../src/config/settings.js";

const expression = (text: string) => `\${{ ${text} }}`;
const inputsOf = (settings: Settings, bytes = 100) =>
  parse(workflowStep(settings, { file: "ops/known_hosts", bytes }).at(-1) ?? "")[1].with;

test("the step connects as the command did, and shows no secret", () => {
  const inputs = inputsOf({
    inventory: ["web1 ansible_password=hunter2"],
    extra_vars: ["token=hunter2"],
    limit: "*.example.com",
    ssh_password: "hunter2",
    options: "--ask-vault-pass -T 5 -e password=hunter2",
  });
  expect(inputs).toMatchObject({
    inventory: expression("secrets.INVENTORY"),
    extra_vars: expression("secrets.EXTRA_VARS"),
    limit: "*.example.com",
    ssh_password: expression("secrets.SSH_PASSWORD"),
    vault_password: expression("secrets.VAULT_PASSWORD"),
    options: "--timeout 5",
  });
  expect(JSON.stringify(inputs)).not.toMatch(/hunter2|PRIVATE_KEY/);
});

test("keys that do not fit a GitHub variable are read from the repository, and still checked", () => {
  expect(inputsOf({ inventory: ["a", "b"] }, 60_000)).toEqual({
    playbook: "site.yml",
    pattern: "all",
    inventory: "a\nb",
    key: expression("secrets.SSH_PRIVATE_KEY"),
    ssh_config: `UserKnownHostsFile "${expression("github.workspace")}/ops/known_hosts"`,
    host_key_checking: "strict",
  });
});
