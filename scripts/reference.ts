// The manual's reference page, from the tables in src.

import { OUTPUTS } from "../src/config/outputs.js";
import { GROUP_KEYS, POLICY_KEYS, TOP_KEYS, WAIVER_KEYS } from "../src/config/policy-file.js";
import { flagOf, SETTINGS, type Setting, type Settings, TOPICS } from "../src/config/settings.js";
import { MODE_JOBS, MODES } from "../src/model/modes.js";
import { EVIDENCE_KINDS, type EvidenceKind } from "../src/model/status.js";
import { code, list, table } from "./markdown.js";

const COMMON: (keyof Settings)[] = [
  "playbook",
  "inventory",
  "key",
  "known_hosts",
  "vault_password",
  "pattern",
  "must_run",
  "preflight",
  "policy",
  "history_branch",
  "scope",
  "notify",
];

const EVIDENCE: Record<EvidenceKind, string> = {
  connection: "Rollcall saw the connection work, or fail.",
  inferred: "It was [inferred](problems.md#inferred) from task results, as under Mitogen and for network devices.",
  probe: "Rollcall tried to log in.",
  log: "Ansible's output says so: in an audit, or where [the plugin did not load](problems.md#no-events).",
  heartbeat: "The node reported it.",
  none: "Nothing was seen of the host.",
};

const CLI = [
  "The CLI also has `init`, `recorder`, `explain` and `completion`. `rollcall COMMAND -h` shows an example and the common options, and `--help` shows them all.",
  "For completion, put `source <(rollcall completion bash)` in ~/.bashrc. For zsh, put `source <(rollcall completion zsh)` in ~/.zshrc, after `compinit`.",
];

const POLICY_SYNTAX = [
  "Files may be UTF-8, UTF-16 with a byte order mark, or Windows-1252.",
  "YAML values are read as text, so `no` and `010` are host names. Anchors and `<<` work.",
  "A repeated key is refused. So are the ambiguous `0.95` as a percentage, and a date with the year last.",
];

const PROBE = [
  "A host is probed with the variables of the first play that connects to it. It is not held to an account or an address that the playbook replaces first.",
  "Hosts that tasks add cannot be probed first. A host for which the tags select nothing is not probed. [Delegates with a fixed name](problems.md#delegate-unreachable) are.",
  "The built-in SSH client tries first. It checks the host key and offers identities as OpenSSH would. Then it tests Python, the temp folder and `sudo`. It may conclude only that the host answered, or that the network said no.",
  "Ansible's `ping` decides all else: passwords, certificates, a `ProxyCommand`, an unknown ssh option, an old Python and other transports. It may create `~/.ansible/tmp`.",
  "Each host's `probe` in the report says which of the two decided.",
  "Windows gets `raw: echo`, and `network_cli` an empty command. No harmless probe exists for `httpapi` or `netconf`, so those hosts stay `untouched`.",
  "No probe uses a ControlPersist socket, since one can outlive a revoked key.",
];

const COMMENT = [
  "GitHub masks nothing in a comment. So it has names and counts, and no file's content or error text.",
  "Each job, scope and shard has its own comment. If the legs of a matrix differ only in secrets or variables, give each a `scope`.",
  "It names its commit. A slow run of an earlier push leaves a newer result alone.",
  "With a read-only token the job warns, and its verdict stands.",
];

export function describe({ about, type }: Setting): string {
  return type.choices ? `${type.choices.map(code).join(", ")}. ${about}` : about;
}

function settingsTable(names: string[]): string {
  const rows = names.map((name) => {
    const setting = SETTINGS.get(name) as Setting;
    const { operandOf, short, modes } = setting;
    const flags = [flagOf(name), ...(short ? [`-${short}`] : [])].map(code).join(", ");
    return [
      code(name),
      operandOf ? `operand of ${code(operandOf)}` : flags,
      modes.length === MODES.length ? "all" : modes.join(", "),
      describe(setting),
    ];
  });
  return table(["Input", "CLI", "Modes", "Meaning"], rows);
}

function keysTable(heading: string, keys: typeof TOP_KEYS): string {
  return table(
    [heading, "Meaning"],
    Object.entries(keys).map(([name, { about }]) => [code(name), about]),
  );
}

export function referencePage(): string {
  return [
    "# Reference",
    "## The settings that most people need",
    settingsTable(COMMON),
    "## Modes",
    table(
      ["`mode`, or command", "Job"],
      MODES.map((mode) => [code(mode), MODE_JOBS[mode]]),
    ),
    list([
      ...CLI,
      "An unset setting passes nothing to Ansible. An unknown one is refused.",
      "A duration is `90s`, `30m`, `12h` or `30d`; a bare number is seconds.",
      "The CLI takes a `--NAME-file` setting from that file, or from the variable `ROLLCALL_NAME`. Arguments after `--` are `options`, or for `watch` the command. For GitHub it reads `GITHUB_TOKEN`, `GITHUB_REPOSITORY` and `GITHUB_API_URL`.",
      "Files that Ansible reads are found from `directory`. Rollcall looks for its own there first, then where it started (the workspace). Files that it writes are placed from where it started.",
      "The CLI exits 0 for a pass, 1 for a failed gate and 2 where it could not run. `init` exits 1 if no host gave a key, or an existing known_hosts lacks one or has another.",
      "Colour is used on a terminal or with `FORCE_COLOR`, and never with `NO_COLOR`. `ROLLCALL_DEBUG=1`, or a re-run with debug logging, shows Ansible's commands and the time of each phase, with secrets masked.",
    ]),
    "## The other settings",
    ...Object.entries(TOPICS).flatMap(([title, topic]) => [
      `### ${title}`,
      settingsTable(Object.keys(topic).filter((name) => !COMMON.includes(name as keyof Settings))),
    ]),
    "## The policy file",
    `It takes \`groups\`, \`waivers\` and these settings: ${Object.keys(TOP_KEYS)
      .filter((key) => !(key in POLICY_KEYS))
      .map(code)
      .join(", ")}.`,
    keysTable("Only in the file", POLICY_KEYS),
    keysTable("In a group", GROUP_KEYS),
    "A waiver needs `hosts` and a `reason`.",
    keysTable("In a waiver", WAIVER_KEYS),
    "### How it is read",
    list(POLICY_SYNTAX),
    "## The probe",
    list(PROBE),
    "## The comment on a pull request",
    list(COMMENT),
    "## Outputs",
    "They are set on every ending. Long ones are cut, with a notice, so that they pass through `env:`.",
    table(
      ["Output", "Value"],
      Object.entries(OUTPUTS).map(([name, about]) => [code(name), about]),
    ),
    "## Evidence",
    "A host's `evidence` in the report says how its status is known.",
    table(
      ["Evidence", "Meaning"],
      EVIDENCE_KINDS.map((kind) => [code(kind), EVIDENCE[kind]]),
    ),
    "## Causes",
    "A host's `cause` says why it could not be used, and its `step` how far the connection got. An `untouched` host's `reason` says why nothing connected to it. Each [cause](problems.md#causes-why-a-connection-failed) and each [reason](problems.md#reasons-why-nothing-connected-to-a-host) has an example and a fix.",
    "## Problem codes",
    "Any problem whose `severity` is `error` fails the verdict. One that only `follows` from another is in the report alone. [Problems](problems.md) explains every code.",
  ].join("\n\n");
}
