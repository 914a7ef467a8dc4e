import { MODES, type Mode } from "../model/modes.js";
import { LEVELS } from "../model/updates.js";
import {
  boolean,
  choice,
  deadline,
  duration,
  path,
  percentage,
  period,
  shard,
  text,
  type ValueType,
  wholeNumber,
} from "./values.js";

export interface Setting<T = unknown> {
  type: ValueType<T>;
  modes: readonly Mode[];
  /** Its first sentence stands alone in `-h`, and in the completion of zsh. */
  about: string;
  /** The text of a file. The CLI takes it as --NAME-file or from ROLLCALL_NAME, never as a value. */
  content?: "plain" | "secret";
  /** The CLI takes the flag more than once. */
  repeats?: true;
  /** The CLI's one-letter flag, the same as Ansible's. */
  short?: string;
  /** The mode whose command takes this setting as its operands. */
  operandOf?: Mode;
  /** The operand is one value, not a list of words. */
  single?: true;
  /** The policy file may hold it too. */
  inPolicy?: true;
  /** Only for inputs that no policy file can set, since a default in action.yml would always win over the file. */
  actionDefault?: string;
}

const RUN = ["run"] as const;
const CONNECTING = ["run", "preflight"] as const;
const JUDGING = MODES.filter((mode) => mode !== "trend");
const WITH_INVENTORY = ["run", "preflight", "audit", "heartbeats"] as const;

const WITH_WORK = ["run", "watch", "audit", "merge"] as const;
/** For what reaches Ansible through the environment, and so through any command. */
const LOGGING_IN = [...CONNECTING, "watch"] as const;

const content = text("FILE");
const folder = { ...path, placeholder: "DIR" };

/** The one table of settings. action.yml, the help, completion, the policy schema and docs/reference.md come from it. */
export const TOPICS = {
  Running: {
    playbook: {
      type: text("PLAYBOOK..."),
      modes: RUN,
      operandOf: "run",
      about: "One or more playbooks, separated by spaces or lines.",
    },
    command: {
      type: text("COMMAND"),
      modes: ["watch"],
      operandOf: "watch",
      about: "The command whose playbooks are watched. In the action, a script for `bash -e`.",
    },
    directory: { type: folder, modes: MODES, about: "The working directory. Files that are read are found from here." },
    inventory: {
      type: text("SOURCE"),
      modes: WITH_INVENTORY,
      repeats: true,
      short: "i",
      about:
        "The inventory's file or folder. Several go one a line. It may also be a host list with commas, such as `web1,`, or inline INI or YAML, which takes its `group_vars` from `directory`. It comes after any `-i` in `options`.",
    },
    limit: {
      type: text("PATTERN"),
      modes: [...WITH_INVENTORY, "trend"],
      short: "l",
      actionDefault: "all",
      about:
        "A host pattern or `@file` that narrows the targets. A blank one is refused; `all` is no limit. In `trend`: names, groups or globs.",
    },
    tags: { type: text("TAGS"), modes: RUN, repeats: true, short: "t", about: "Run only the tasks with these tags." },
    skip_tags: { type: text("TAGS"), modes: RUN, repeats: true, about: "Leave out the tasks with these tags." },
    extra_vars: {
      type: text("VARS"),
      modes: WITH_INVENTORY,
      repeats: true,
      short: "e",
      about:
        "Extra variables, as YAML, JSON, `key=value` lines or `@file`. They reach Ansible by a private file. An `-e` in `options` wins.",
    },
    forks: { type: wholeNumber(1, 10_000), modes: RUN, short: "f", about: "How many hosts Ansible works on at once." },
    check_mode: {
      type: boolean,
      modes: ["run", "audit"],
      short: "C",
      about: "Run with `--check`. In an audit: whether the log is of such a run, where it does not show that.",
    },
    diff: { type: boolean, modes: RUN, short: "D", about: "Run with `--diff`." },
    options: {
      type: text("ARGS"),
      modes: WITH_INVENTORY,
      about: "Further ansible-playbook arguments, split as a shell would, with nothing expanded.",
    },
    configuration: {
      type: content,
      content: "plain",
      modes: WITH_INVENTORY,
      about:
        "The content of an ansible.cfg, used in place of the repository's. A link to it lies in `directory` during the run.",
    },
    requirements: {
      type: path,
      modes: WITH_INVENTORY,
      about: "A Galaxy file of roles and collections to install first.",
    },
    sudo: {
      type: boolean,
      modes: CONNECTING,
      about: "Run Ansible under sudo on the controller, keeping the environment.",
    },
    no_color: { type: boolean, modes: MODES, about: "Turn colour off." },
  },
  Connecting: {
    user: {
      type: text("NAME"),
      modes: CONNECTING,
      short: "u",
      about: "The login name, where the inventory gives none.",
    },
    key: {
      type: content,
      content: "secret",
      modes: LOGGING_IN,
      about: "One or more private SSH keys, offered to hosts and bastions.",
    },
    key_passphrase: { type: content, content: "secret", modes: LOGGING_IN, about: "The passphrase of `key`." },
    known_hosts: {
      type: content,
      content: "plain",
      modes: LOGGING_IN,
      about:
        "The hosts' keys, as the content of a known_hosts file. It is used in place of the runner's, and implies `host_key_checking: strict`.",
    },
    host_key_checking: {
      type: choice("strict", "accept-new", "off"),
      modes: LOGGING_IN,
      about: "How host keys are checked. Unset, Ansible's and ssh's own configuration decides.",
    },
    ssh_config: {
      type: content,
      content: "plain",
      modes: LOGGING_IN,
      about: "The content of an ssh_config, read before the runner's own.",
    },
    ssh_password: {
      type: content,
      content: "secret",
      modes: CONNECTING,
      about: "The login password. Ansible before 2.19 needs sshpass for it.",
    },
    become_password: { type: content, content: "secret", modes: CONNECTING, about: "The password for become." },
    vault_password: {
      type: content,
      content: "secret",
      modes: [...WITH_INVENTORY, "watch"],
      about: "The Ansible Vault password.",
    },
    vault_ids: {
      type: content,
      content: "secret",
      modes: WITH_INVENTORY,
      about:
        "A YAML map from vault id to password, for vaults with different passwords. Put each password in single quotes, and write a `'` in it twice.",
    },
  },
  Probing: {
    pattern: {
      type: text("PATTERN"),
      modes: [...WITH_INVENTORY, "watch"],
      operandOf: "preflight",
      single: true,
      about:
        "The hosts that must be reached. Default: `all`. In a run and under `watch`, they are added to the hosts of the plays, and the default is none.",
    },
    preflight: {
      type: choice("off", "gate", "skip"),
      modes: ["run", "watch"],
      about:
        "Probe the hosts first, and leave the dead ones out. `gate` starts the playbook only if the policy accepts them, and `skip` starts it anyway. Default: `off`.",
    },
    probe: {
      type: choice("auto", "ansible"),
      modes: LOGGING_IN,
      about:
        "How hosts are probed. `auto`, the default, tries the built-in SSH client first; `ansible` pings every host.",
    },
    probe_timeout: {
      type: duration,
      modes: LOGGING_IN,
      about: "How long a host has to answer. Default: Ansible's `timeout`.",
    },
    probe_concurrency: {
      type: wholeNumber(1, 10_000),
      modes: LOGGING_IN,
      about: "How many logins are under way at once. Default: 64.",
    },
  },
  Judging: {
    policy: { type: path, modes: MODES, about: "The policy file. Default: rollcall.yml, where it exists." },
    min_coverage: {
      type: percentage,
      modes: JUDGING,
      inPolicy: true,
      about: "The percentage of unwaived targets that must be reached. Default: 100.",
    },
    min_hosts: {
      type: wholeNumber(0),
      modes: JUDGING,
      inPolicy: true,
      about: "The fewest hosts that the inventory may have.",
    },
    expected_hosts: {
      type: path,
      modes: JUDGING,
      inPolicy: true,
      about:
        "A file of the hosts that should exist. It has one name a line, or is a CMDB's CSV export, or what `ansible-inventory --list` prints. Those that the inventory lacks are `missing`.",
    },
    on_untouched: {
      type: choice("fail", "probe", "allow"),
      modes: JUDGING,
      inPolicy: true,
      about:
        "What to do about targets that nothing connected to. Outside `run` and `watch`, `probe` is `fail`, the default.",
    },
    on_unmatched_play: {
      type: choice("warn", "fail"),
      modes: ["run", "watch", "audit"],
      inPolicy: true,
      about:
        "What to do about a play whose pattern matches nothing. Default: `fail` if it has `must_run` work, else `warn`.",
    },
    must_run: {
      type: text("TERM"),
      modes: [...WITH_WORK, "heartbeats"],
      repeats: true,
      inPolicy: true,
      about:
        "Tags or task names whose work every target must get. Give one a line. For each, a host must get the matching work, whole.",
    },
    check_updates: {
      type: choice(...LEVELS, "off"),
      modes: [...LOGGING_IN, "merge"],
      inPolicy: true,
      about: "Ask each host which of these updates it still lacks. Its package manager answers. Default: `off`.",
    },
    on_change: {
      type: choice("allow", "warn", "fail"),
      modes: WITH_WORK,
      inPolicy: true,
      about: "What to do about hosts that changed, or in check mode would. Default: `allow`.",
    },
    enforce: {
      type: boolean,
      modes: JUDGING,
      inPolicy: true,
      about: "`false` turns coverage failures into warnings, for a trial period. Default: `true`.",
    },
  },
  "Other sources": {
    logs: {
      type: text("LOG..."),
      modes: ["audit"],
      operandOf: "audit",
      about: "Saved output: files or globs, plain or gzipped. On the CLI, `-` is standard input.",
    },
    exit_code: {
      type: wholeNumber(0, 255),
      modes: ["audit"],
      about: "The exit code of the run that the log is of. Anything but 0 fails.",
    },
    heartbeats: {
      type: folder,
      modes: ["heartbeats"],
      operandOf: "heartbeats",
      single: true,
      about: "The folder of heartbeat files, one a node.",
    },
    interval: {
      type: duration,
      modes: ["heartbeats"],
      about: "How often the nodes pull. A heartbeat older than two intervals is stale.",
    },
  },
  "Splitting the work": {
    shard: { type: shard, modes: CONNECTING, about: "Take one stable part of the targets, such as `2/8`." },
    reports: {
      type: text("REPORT..."),
      modes: ["merge"],
      operandOf: "merge",
      about: "The reports to merge: files, folders or globs.",
    },
  },
  History: {
    history_branch: {
      type: text("BRANCH"),
      modes: MODES,
      about: "Keep the history on this orphan branch, through GitHub's API. Needs `contents: write`.",
    },
    history_dir: { type: folder, modes: MODES, about: "Keep the history in this folder." },
    scope: {
      type: text("NAME"),
      modes: MODES,
      about:
        "The name of the series, such as `prod-patching`. History needs one, and metrics carry it. Without one, `trend` reports every scope.",
    },
    run_id: {
      type: text("ID"),
      modes: JUDGING,
      about: "Records with the same id are attempts at one run. Default: the workflow run's id.",
    },
    max_shrink: {
      type: percentage,
      modes: JUDGING,
      inPolicy: true,
      about: "The percentage of hosts that may leave the inventory before they count as `missing`. Default: 10.",
    },
    accept_shrink: {
      type: wholeNumber(0),
      modes: JUDGING,
      about: "The inventory's new host count, to accept that the others have left.",
    },
    accept_job: {
      type: boolean,
      modes: [...WITH_WORK, "preflight"],
      about: "Make this step's playbooks and tags, its command or its scan the job of the scope.",
    },
    escalate_after: {
      type: wholeNumber(1, 1000),
      modes: JUDGING,
      inPolicy: true,
      about: "Keep an issue for each dark segment missed this many runs in a row. Needs `issues: write`.",
    },
    max_age: {
      type: duration,
      modes: ["trend"],
      inPolicy: true,
      about: "Fail if the newest run of the scope is older than this.",
    },
    period: {
      type: period,
      modes: ["trend"],
      about: "Report on a past time, such as `2026-Q3`, `2026-09` or `2026-07-01..2026-09-30`, in UTC.",
    },
    max_unconverged: {
      type: deadline,
      modes: MODES,
      inPolicy: true,
      about: "Fail for a host that has not converged for this long, whatever kept the work from it.",
    },
    catch_up: {
      type: boolean,
      modes: RUN,
      about:
        "Repeat a run on the hosts that it found unreachable, and that answer now. Start from today's checkout, with the run's variables. If hosts are owed another commit, check out `owed_commit`, and run it again.",
    },
    token: {
      type: content,
      content: "secret",
      modes: MODES,
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
      actionDefault: "${{ github.token }}",
      about: "The GitHub token for `history_branch`, `escalate_after` and `comment`.",
    },
  },
  "Telling people": {
    notify: {
      type: content,
      content: "secret",
      modes: MODES,
      about: "A YAML list of channels to tell: `slack`, `teams`, `pagerduty`, `json` or `ping`.",
    },
    comment: {
      type: boolean,
      modes: MODES,
      about: "Keep one comment for this job on the pull request. Needs `pull-requests: write`.",
    },
  },
  Writing: {
    report: { type: path, modes: MODES, about: "Where to write the JSON report." },
    csv: { type: path, modes: MODES, about: "Where to write a CSV file with one row a host." },
    junit: { type: path, modes: MODES, about: "Where to write JUnit XML with one test a host." },
    metrics: { type: path, modes: MODES, about: "Where to write a Prometheus textfile." },
    html: { type: path, modes: MODES, about: "Where to write a self-contained page of the coverage and its history." },
    badge: { type: path, modes: MODES, about: "Where to write an SVG badge of the coverage." },
  },
} as const satisfies Record<string, Record<string, Setting>>;

type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Table = Merged<(typeof TOPICS)[keyof typeof TOPICS]>;

export type Settings = {
  -readonly [Name in keyof Table]?: Table[Name] extends Setting<infer T>
    ? Table[Name] extends { repeats: true }
      ? T[]
      : T
    : never;
};

export const SETTINGS = new Map<string, Setting>(Object.values(TOPICS).flatMap((topic) => Object.entries(topic)));

export function flagOf(name: string): string {
  return `--${name.replaceAll("_", "-")}${SETTINGS.get(name)?.content ? "-file" : ""}`;
}

/** The environment variable from which the CLI takes a content setting. */
export function variableOf(name: string): string {
  return `ROLLCALL_${name.toUpperCase()}`;
}

/** A setting of a run that would have to build or narrow Ansible's command, which under `watch` is the user's own. */
export function shapesCommand(name: string): boolean {
  const modes: readonly Mode[] = SETTINGS.get(name)?.modes ?? [];
  return modes.includes("run") && !modes.includes("watch");
}
