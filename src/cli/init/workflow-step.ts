import { join } from "shlex";
import { stringify } from "yaml";
import type { Settings } from "../../config/settings.js";
import { has, rawArguments, toWords, valuesOf, without } from "../../launch/arguments/arguments.js";

/** The most that a GitHub variable holds. */
const MOST_VARIABLE_BYTES = 48_000;

const expression = (text: string): string => `\${{ ${text} }}`;

/** Each secret input, with Ansible's own options for the same thing. Those name a local file, or prompt. */
const SECRET_INPUTS: [input: keyof Settings, secret: string, options: string[]][] = [
  ["key", "SSH_PRIVATE_KEY", ["--private-key"]],
  ["key_passphrase", "SSH_KEY_PASSPHRASE", []],
  ["ssh_password", "SSH_PASSWORD", ["--ask-pass", "--connection-password-file"]],
  ["vault_password", "VAULT_PASSWORD", ["--ask-vault-password", "--vault-password-file"]],
  ["vault_ids", "VAULT_IDS", ["--vault-id"]],
];

/** The inputs that connect as this command did. Whatever may hold a password becomes a secret. */
function connectingInputs(settings: Settings): Record<string, string | undefined> {
  const { directory, inventory, limit, extra_vars, requirements, user } = settings;
  const raw = rawArguments(settings).options;
  const secrets = SECRET_INPUTS.filter(
    ([input, , options]) =>
      settings[input] !== undefined || has(raw, ...options) || (input === "key" && !settings.ssh_password),
  );
  const options = without(raw, ["--extra-vars", ...SECRET_INPUTS.flatMap(([, , names]) => names)]);
  const variables = [...(extra_vars ?? []), ...valuesOf(raw, "--extra-vars")];
  const isInline = inventory?.some((source) => /[={]|:\s/.test(source));
  const isInFiles = variables.every((source) => /^@\S+$/.test(source));
  return {
    directory,
    inventory: isInline ? expression("secrets.INVENTORY") : inventory?.join("\n"),
    limit,
    extra_vars: isInFiles ? variables.join("\n") || undefined : expression("secrets.EXTRA_VARS"),
    options: join(toWords(options)) || undefined,
    configuration: settings.configuration && expression("vars.ANSIBLE_CFG"),
    requirements,
    user,
    ...Object.fromEntries(secrets.map(([input, secret]) => [input, expression(`secrets.${secret}`)])),
    ssh_config: settings.ssh_config && expression("vars.SSH_CONFIG"),
  };
}

/** How to get the keys to the workflow, and the steps to paste. `keys` is unset where there is no known_hosts. */
export function workflowStep(settings: Settings, keys?: { file: string; bytes: number }): string[] {
  const inputs: Record<string, string | undefined> = {
    playbook: "site.yml",
    pattern: "all",
    ...connectingInputs(settings),
  };
  const advice: string[] = [];
  if (keys && keys.bytes > MOST_VARIABLE_BYTES) {
    advice.push(`Commit ${keys.file}. It is too large for a GitHub variable, so the step reads the file.`, "");
    const line = `UserKnownHostsFile "${expression("github.workspace")}/${keys.file}"`;
    inputs.ssh_config = [line, inputs.ssh_config].filter(Boolean).join("\n");
    inputs.host_key_checking = "strict";
  } else if (keys) {
    advice.push("Store the keys for the workflow:", "", `  gh variable set SSH_KNOWN_HOSTS < ${join([keys.file])}`, "");
    inputs.known_hosts = expression("vars.SSH_KNOWN_HOSTS");
  }
  const steps = [{ uses: "actions/checkout@v6" }, { uses: "OWNER/rollcall@v1", with: inputs }];
  return [
    ...advice,
    "Paste this into the steps of a job. Name your playbook, and create the secrets and variables that it uses.",
    "With `pattern: all`, a host that is in no play fails. If the playbook is for some groups only, name those.",
    "OWNER is the account that holds Rollcall's repository.",
    "",
    stringify(steps, { lineWidth: 0 }).trimEnd(),
  ];
}
