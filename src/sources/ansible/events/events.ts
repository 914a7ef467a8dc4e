import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

// The lines that the callback plugin writes: see plugin/rollcall_recorder.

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
  path: string;
  pattern: string;
  /** Null where the pattern depends on what only the run can know. */
  hosts: string[] | null;
  /** The pattern matches hosts, but none within the limit. */
  limited_out: boolean;
  unknown_terms: string[];
}

export interface Task {
  id: string;
  name: string;
  path: string;
  tags: string[];
  action: string;
  bare_module: boolean;
  handler: boolean;
  /** A block around it has a `rescue`. */
  rescuable: boolean;
  /** Its name without the role, and with its templates. */
  written_name: string;
  role: string | null;
  conditions: string[];
  /** The places of the dynamic includes around it. */
  included_by: string[];
  run_once: boolean;
  /** The task itself has the keyword, as opposed to a block, a role or a play around it. */
  sets_ignore_unreachable: boolean;
  /** For a `meta` task, what it does. */
  meta: string | null;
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
  command: string;
  /** The route of each command, where several have used the socket's path. */
  routes: Record<string, string>;
}

export interface Io extends OnConnection, Partial<Transport> {
  /** Absent where the call raised an error. */
  rc?: number;
  message?: string;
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
  /** The task is delegated to a host that is not local, and the call ran on the controller. */
  swallowed?: boolean;
}

export interface ResultEvent {
  host: string;
  task: string;
  outcome: "ok" | "failed" | "unreachable" | "skipped";
  signs?: string[];
  ignored?: boolean;
  message?: string;
  /** The message of a task that `failed_when` may have turned into an ok. */
  hidden_error?: string;
  /** A failure of this task stops the other hosts too. */
  fatal?: boolean;
  changed?: boolean;
  files?: string[];
  check_mode?: boolean;
  /** It failed, and says that it changed something. */
  maybe_changed?: boolean;
  /** Check mode is why the task, or one of its items, was skipped. */
  unchecked?: boolean;
  /** The module skipped the task because it found the work done. */
  already_done?: boolean;
  item_unreachable?: boolean;
  /** The task is a command such as `reboot`. */
  ends_session?: boolean;
  /** The connection that the variables call for, given only while none is being observed. */
  unobserved?: (Transport & { peer: string }) | null;
}

export interface Counters {
  ok: number;
  failures: number;
  unreachable: number;
}

interface Payloads {
  /** An Ansible of Rollcall's own has its passwords and its inventory, and will ask nothing more. */
  started: object;
  hello: Hello;
  secrets: { values: string[] };
  /** The names of a file, its role, and its plays and tasks, as they are written. */
  names: { values: string[] };
  inventory: { hosts: [string, string[]][]; groups: string[]; unknown_terms: string[] };
  within_limit: { hosts: string[] };
  /** In a sharded run, the hosts that a play would have had with no limit. */
  unlimited: { play: string; hosts: string[] };
  unloadable: { playbook: string; message: string };
  outline: Outline;
  /** An inventory host that a `Delegation` names. */
  delegate: HostDescription;
  host: HostDescription;
  play: Play;
  /** `dropped` are the hosts that Ansible counts as failed, and leaves out. Null where this Ansible does not show them. */
  batch: { play: string; hosts: string[]; strategy: string; dropped: string[] | null };
  /** `removed` are the hosts that failed, or that `meta: end_host` took out. Null as above. */
  batch_end: { removed: string[] | null };
  task: Task;
  /** A task that a play has, whether or not it runs. */
  listed_task: Task;
  meta: { task: string };
  opened: Opened;
  io: Io;
  result: ResultEvent;
  aborted: object;
  /** A host that the probe could not give its connection variables. */
  unpinned: { host: string; message: string };
  stats: { hosts: [string, Counters][]; dropped: string[] | null };
  fault: { message: string };
  end: object;
}

export type Event = { [Name in keyof Payloads]: { event: Name } & Payloads[Name] }[keyof Payloads];

const POLL_MS = 100;

export interface Follower {
  /** Reads all that has been written so far. */
  read(): void;
  stop(): void;
}

/** Reads the events as they are written, so that little is left to read when a run is cancelled. */
export function followEvents(path: string, onEvent: (event: Event) => void): Follower {
  const descriptor = openSync(path, "r");
  const buffer = Buffer.alloc(256 * 1024);
  const decoder = new StringDecoder();
  let partial = "";
  let isStopped = false;
  const read = (): void => {
    if (isStopped) return;
    for (let length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer)) {
      const lines = decoder.write(buffer.subarray(0, length)).split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop() ?? "";
      for (const line of lines) {
        try {
          onEvent(JSON.parse(line));
        } catch (error) {
          onEvent({ event: "fault", message: `An event could not be read: ${error}` });
        }
      }
    }
  };
  const timer = setInterval(read, POLL_MS);
  const stop = (): void => {
    clearInterval(timer);
    read();
    isStopped = true;
    closeSync(descriptor);
  };
  return { read, stop };
}
