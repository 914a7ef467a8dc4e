// The manual's reference page, from the tables in src.

import { OUTPUTS } from "../src/config/outputs.js";
import { GROUP_KEYS, POLICY_KEYS, TOP_KEYS, WAIVER_KEYS } from "../src/config/policy-file.js";
import { flagOf, SETTINGS, type Setting, type Settings, TOPICS } from "../src/config/settings.js";
import { CAUSES, REASONS, STEP_NAMES } from "../src/model/causes.js";
import { MODE_JOBS, MODES } from "../src/model/modes.js";
import { PROBLEMS } from "../src/model/problem-table.js";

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

const code = (text: string): string => `\`${text}\``;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function describe({ about, type }: Setting): string {
  return type.choices ? `${type.choices.map(code).join(", ")}. ${about}` : about;
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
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
    [
      "- The CLI also has `init` and `recorder`.",
      "- An unset setting passes nothing to Ansible. An unknown one is refused.",
      "- A duration is `90s`, `30m`, `12h` or `30d`; a bare number is seconds.",
      "- The CLI takes a `--NAME-file` setting from that file, or from the variable `ROLLCALL_NAME`. Arguments after `--` are `options`, or for `watch` the command. For GitHub it reads `GITHUB_TOKEN`, `GITHUB_REPOSITORY` and `GITHUB_API_URL`.",
      "- Files that Ansible reads are found from `directory`. Rollcall looks for its own there first, then where it started (the workspace). Files that it writes are placed from where it started.",
      "- The CLI exits 0 for a pass, 1 for a failed gate and 2 where it could not run. `init` exits 1 if no host gave a key, or an existing known_hosts lacks one or has another.",
      "- Colour is used on a terminal or with `FORCE_COLOR`, and never with `NO_COLOR`. `ROLLCALL_DEBUG=1`, or a re-run with debug logging, shows Ansible's commands and the time of each phase, with secrets masked.",
    ].join("\n"),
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
    "## Outputs",
    "They are set on every ending. Long ones are cut, with a notice, so that they pass through `env:`.",
    table(
      ["Output", "Value"],
      Object.entries(OUTPUTS).map(([name, about]) => [code(name), about]),
    ),
    "## Causes",
    "A host's `cause` says why it could not be used, and its `step` how far the connection got.",
    table(
      ["Cause", "Step", "The host", "Next"],
      Object.entries(CAUSES).map(([name, { step, happened, fix }]) => [
        code(name),
        step ? capitalised(STEP_NAMES[step]) : "",
        capitalised(happened),
        fix,
      ]),
    ),
    "An `untouched` host's `reason` says why nothing connected to it.",
    table(
      ["Reason", "Meaning", "Next"],
      Object.entries(REASONS).map(([name, { why, fix }]) => [code(name), capitalised(why), fix]),
    ),
    "## Problem codes",
    "Any problem whose `severity` is `error` fails the verdict. One that only `follows` from another is in the report alone.",
    table(
      ["Code", "Meaning"],
      Object.entries(PROBLEMS).map(([name, { meaning }]) => [code(name), meaning]),
    ),
  ].join("\n\n");
}
