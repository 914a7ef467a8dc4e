import type { Said } from "../verdict/classify.js";

// The lines that the plugin writes. A record and a log are translated into these, with fewer facts in them.

export interface Transport {
  transport: string;
  /** A network plugin, whose modules run on the controller. */
  device: boolean;
  network_os?: string | null;
  /** The plugin has another name, and leaves all its work to `local`. */
  renames_local?: boolean;
}

export interface SshRoute {
  port: number | null;
  remote_user: string | null;
  private_key_file: string | null;
  host_key_checking: boolean;
  timeout: number;
  pipelining: boolean | null;
  ssh_transfer_method: string | null;
  /** The transfer method, as older releases spell it. */
  scp_if_ssh: string | boolean | null;
  use_tty: boolean;
  pkcs11_provider: string | null;
  ssh_executable: string;
  ssh_args: string | null;
  ssh_common_args: string | null;
  ssh_extra_args: string | null;
  has_secret: boolean;
  own_executable: boolean;
  python: string;
  executable: string;
  remote_tmp: string | null;
  become: { method: string; has_secret: boolean; user: string | null; exe: string | null; flags: string | null } | null;
}

export interface Route extends Transport {
  address: string;
  shell: string | null;
  /** Only for Ansible's own ssh plugin. */
  ssh?: SshRoute;
}

export interface Hello {
  version: string;
  controller: string;
  executables: Record<"ssh" | "scp" | "sftp", string>;
  tags: string[];
  skip_tags: string[];
}

export interface HostDescription {
  name: string;
  groups: string[];
  source: string | null;
  /** The inventory gives it a local connection. */
  local?: boolean;
  /** Its plays use a local connection, whoever asked for that. */
  runs_locally?: boolean;
  route?: Route;
  /** A digest of its address and port. */
  address?: string;
  /** Why its connection variables have no value yet. */
  unresolved?: string;
  /** The playbook and the play whose variables the route was resolved with. */
  play?: [number, number];
  /** The `pattern` setting matches it. */
  in_pattern?: boolean;
}

export interface Play {
  id: string;
  name: string;
  written_name: string;
  path: string;
  pattern: string;
  /** Null where the pattern depends on what only the run can know. */
  hosts: string[] | null;
  /** The pattern matches hosts, but none within the limit. */
  limited_out: boolean;
  unknown_terms: string[];
}

/** What a task does to its host, as far as that can end a session. */
export type Effect = "reboot" | "halt" | "disconnect" | "restart";

export interface Task {
  id: string;
  name: string;
  /** Its name without the role, and with its templates. */
  written_name: string;
  role: string | null;
  path: string;
  tags: string[];
  own_tags: string[];
  /** The tags that an include gives its tasks. */
  applied_tags: string[];
  action: string;
  bare_module: boolean;
  /** The same for tasks that are written with the same module and arguments. */
  signature: string;
  conditions: string[];
  /** The places of the dynamic includes around it. */
  included_by: string[];
  /** The places of the blocks whose `rescue` covers it, and of the block in whose `rescue` it stands. */
  rescued_in: string[];
  rescue_of: string | null;
  handler: boolean;
  /** The names by which a handler is notified. One that listens to topics has a name of its own for those. */
  answers_to: string[];
  /** The variables that get its result, or a part of it. */
  registers: string[];
  delegated: boolean;
  run_once: boolean;
  /** It has `changed_when: false`, `failed_when: false`, or any `changed_when`. */
  never_changes: boolean;
  never_fails: boolean;
  sets_changed: boolean;
  /** The task itself has the keyword, as opposed to a block, a role or a play around it. */
  sets_ignore_unreachable: boolean;
  /** For a `meta` task, what it does. */
  meta: string | null;
  effect: Effect | null;
  /** Its command line holds more than that effect, as `apt-get upgrade && reboot` does. */
  does_more: boolean;
}

/** The registered variables and the facts of `set_fact` that an expression uses. */
export interface Reads {
  names: string[];
  /** It asks whether there was an error, as `rc == 0` and `is failed` do. */
  about_error: boolean;
  /** For each name, the exit codes that it is compared with. */
  codes?: Record<string, number[]>;
}

/** One call of a task's action, as it ended before `failed_when`. A loop or a retry makes several. */
export interface Attempt {
  host: string;
  task: string;
  /** A digest of the module and its rendered arguments. */
  arguments: string;
  failed?: boolean;
  message?: string;
  /** The exit code, where it failed. */
  rc?: number;
  /** Of a `command` or `shell` that failed: whether it wrote to each stream, and sent standard error elsewhere. */
  streams?: { stdout: boolean; stderr: boolean; redirects_stderr: boolean };
  /** It was to stop or disable a service, and failed because there is none. */
  no_service?: boolean;
  /** The handlers that it notifies if the task reports a change. */
  notifies?: string[];
  skipped?: boolean;
  /** It was skipped because `creates` or `removes` found the work done. */
  already_done?: boolean;
  check_mode?: boolean;
  /** The id of a job that it left running in the background, or that `async_status` saw end. */
  started_job?: string;
  ended_job?: string;
  /** The file that it changed. */
  file?: string;
}

/** Tasks that a host will not come to: after a failure, by its own condition, or by another host's. */
export interface NeverCame {
  host: string;
  list: string;
  why: "rescue" | "condition" | "other_host";
  /** The `meta` task that ended the play. */
  end?: string;
  reads?: Reads | null;
}

/** A play that had no hosts, because the inventory lacks what its pattern names. */
export interface Unmatched {
  play: string;
  play_tasks: Task[];
  /** Each `group_by` or `add_host` that could give it hosts. */
  makers: (OutlinedTask & { path: string; ran: boolean })[];
}

/** Where a connection goes, and as whom. */
export interface Way {
  transport: string;
  address: string | null;
  port: number | string | null;
  user: string | null;
  /** Those of ssh. */
  arguments: string;
}

export interface OutlinedTask {
  action: string;
  tags: string[];
}

/** A task that is delegated to an inventory host by a fixed name. */
export interface Delegation extends OutlinedTask {
  delegate: string;
  name: string;
  path: string;
  /** A healthy run is sure to come to the task, and it connects as a probe does. */
  unconditional: boolean;
}

/** The tasks that a play has in sight before it runs. Dynamic includes hide theirs. */
export interface Outline {
  play: string;
  /** Each pair of action and tags once, without the handlers. */
  tasks: OutlinedTask[];
  delegations: Delegation[];
  opening: OpeningTask[];
  /** Where `serial` is a list: the size of the first batch, as a number or a percentage, and the hosts in their order. */
  rollout: { first: string; hosts: string[] } | null;
}

/** One of the first tasks of a play. */
export interface OpeningTask extends OutlinedTask {
  /** It may be skipped, runs elsewhere, or allows for a failure to connect. */
  optional: boolean;
  /** What it replaces of the connection: its own, that of the host from then on, that of any host, or that of the host with this `name`. */
  replaces: {
    part: "address" | "account" | "setup";
    of: "task" | "host" | "any" | "named";
    name: string | null;
  } | null;
}

/** What a catch-up must have as the run had it. */
export interface Inputs {
  /** The files and folders of the playbooks and their roles. */
  paths: string[];
  /** A digest of the variables in `vars_files` and in the playbooks' `group_vars`, secrets aside. */
  values: string;
  /** A digest of each extra variable that is no secret. */
  variables: Record<string, string>;
}

interface OnConnection {
  host: string;
  task: string;
  /** The far end: the delegate, or the host itself. */
  peer: string;
  /** The far end is another host of the inventory. */
  listed?: boolean;
}

export type Opened = OnConnection & Transport;

/** How an ssh command used a control socket. Commands and routes are given as digests. */
export interface SocketUse {
  id: string;
  /** The socket was made while the command ran. */
  is_new: boolean;
  /** It was there before the command, and was opened by another route. */
  leads_elsewhere: boolean;
  command: string;
  /** The route of each command, where several have used the socket's path. */
  routes: Record<string, string>;
}

export interface Io extends OnConnection, Partial<Transport>, Said {
  /** Absent where the call raised an error. */
  rc?: number;
  /** The error was a connection failure. */
  broken?: boolean;
  /** With a non-zero `rc`: whether anything was written to each stream. */
  stdout?: boolean;
  stderr?: boolean;
  /** With a non-zero `rc`: the output is a module's own report of a failure. */
  module?: boolean;
  /** Ansible stopped waiting, for the become prompt or at the task's `timeout`. */
  gave_up?: "become" | "task";
  /** With `gave_up`: whether a session had opened. Null where nothing shows it. */
  session?: boolean | null;
  /** A digest of the account and the key. */
  login?: string;
  socket?: SocketUse | null;
  way?: Way;
  /** A variable has given the peer a route that no host of the inventory has. Both are digests. */
  moved?: { from: string; to: string };
  /** The task is not delegated, and a variable has sent it to the route of another host. */
  misrouted?: boolean;
  /** The task is delegated to a host that is not local, and the call ran on the controller. */
  ran_locally?: boolean;
}

export interface ResultEvent extends Said {
  host: string;
  task: string;
  outcome: "ok" | "failed" | "unreachable" | "skipped";
  signs?: string[];
  ignored?: boolean;
  /** The message of a task that `failed_when` may have turned into an ok. */
  hidden_error?: string;
  /** A failure of this task stops the other hosts too. */
  fatal?: boolean;
  changed?: boolean;
  check_mode?: boolean;
  /** It failed, and says that it changed something. */
  says_changed?: boolean;
  item_unreachable?: boolean;
  /** How many items of its loop failed. */
  failed_items?: number;
  /** Its loop ended on an error of its own, and gave no results. */
  loop_broke?: boolean;
  /** Of a task that lost its connection, with its templates rendered. */
  effect?: Effect;
  /** With its template rendered. */
  run_once?: boolean;
  /** What all its conditions read. Given only once a command on this host may have hidden an error. */
  when_reads?: Reads;
  /** Of such a command: its `changed_when` reads its own result, and compares it with these exit codes. */
  own_test?: { codes: number[] };
  /** Of a skipped task: what its first false clause, or its empty loop, reads. */
  reads?: Reads;
  /** Of `set_fact`: what each value reads. */
  sets?: Record<string, Reads | null>;
  /** Of a handler: only a condition on its role has skipped it. */
  blocked?: boolean;
  /** The connection that the variables call for, given only while none is being observed. */
  unobserved?: (Transport & { peer: string }) | null;
}

export interface Counters {
  ok: number;
  changed: number;
  skipped: number;
  rescued: number;
  ignored: number;
  failures: number;
  unreachable: number;
}

/** How an ansible-playbook was started. */
export interface LaunchFacts {
  /** In seconds since 1970. */
  started: number;
  directory?: string;
  playbooks: string[];
  commit?: string | null;
  check: boolean;
  start_at_task: string | null;
  limit: string[];
  /** ansible-pull has started it. */
  pull: boolean;
  inventory: string[];
  /** The inventory sources that did not parse. */
  unparsed: string[];
}

/** The names and values of `rollcall_state`, with a list for a value that is not flat. Null if it is no map. */
export type StateValues = [string, string | boolean | null | []][] | "no_log" | null;

interface Payloads {
  /** An Ansible of Rollcall's own has its passwords and its inventory, and will ask nothing more. */
  started: object;
  hello: Hello;
  /** Only among the secrets, and only with the debug log on: an exception that the plugin went on after. */
  debug: { text: string };
  exit: { code: number; time: number };
  state: { host: string; values: StateValues };
  secrets: { values: string[] };
  /** The names of a file, its role, and its plays and tasks, as they are written. */
  names: { values: string[] };
  /** A host that a task has added, and its groups. */
  hosts: { values: string[] };
  inventory: { hosts: [string, string[]][]; groups: string[]; local: string[]; unknown_terms: string[] };
  /** Where `expected_hosts` has addresses: those of the hosts that are no targets. */
  addresses: { hosts: [string, string][] };
  within_limit: { hosts: string[] };
  /** In a sharded run, the hosts that a play would have had with no limit. */
  unlimited: { play: string; hosts: string[] };
  unloadable: { playbook: string; message: string };
  outline: Outline;
  inputs: Inputs;
  /** An inventory host that a `Delegation` names. */
  delegate: HostDescription;
  host: HostDescription;
  play: Play;
  /** `dropped` are the hosts that Ansible counts as failed, and leaves out. Null where this Ansible does not show them. */
  batch: { play: string; hosts: string[]; strategy: string; dropped: string[] | null };
  batch_end: object;
  /** A task is about to run for its first host. */
  queued: Pick<Task, "id" | "name" | "path" | "action">;
  task: Task;
  /** A task that a play has, whether or not it runs. */
  listed_task: Task;
  task_list: { id: string; tasks: string[] };
  never_came: NeverCame;
  /** Only from a log: a notification whose task it does not show, and open work that it may have hidden the end of. */
  notified: { host: string; handler: string };
  unseen: { host: string; what: "jobs" | "handlers" };
  /** `has_more` says that its play still had tasks for it. */
  left_inventory: { host: string; has_more: boolean };
  attempt: Attempt;
  /** A private name of Ansible's is gone, and with it these events. Or the attribute `name` has a new `shape`. */
  unshown: { what: "attempts" | "flow" | "tasks" | "shape"; name?: string };
  unmatched: Unmatched;
  /** Two entries of an inventory file give this host different addresses or ports. */
  duplicate: { host: string; file: string; lines: number[] };
  opened: Opened;
  /** ssh has logged in, and its first call is taking long. */
  session: OnConnection;
  io: Io;
  result: ResultEvent;
  aborted: object;
  /** A host that the probe could not give its connection variables. */
  unpinned: { host: string; message: string };
  /** What a command of Rollcall's own printed on a host. */
  output: { host: string; text: string };
  stats: { hosts: [string, Counters][]; dropped: string[] | null };
  fault: { message: string };
  end: object;
}

export type Event = { [Name in keyof Payloads]: { event: Name } & Payloads[Name] }[keyof Payloads];
