import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "../../config/paths.js";
import { shellWords } from "../../config/shell-words.js";
import { InputError } from "../../model/problem.js";
import { prepareCredentials } from "../../ssh/credentials.js";
import type { Command, ExitStatus } from "../../system/child.js";
import { findProgram, runChild } from "../../system/child.js";
import type { Session } from "../../system/session.js";
import { Tail } from "../../system/tail.js";
import { pluginFolder } from "../ansible/command/launch.js";
import { splitPattern } from "../ansible/command/limit.js";
import { showOutput } from "../ansible/command/output.js";
import { SecretFeed } from "../ansible/command/secret-feed.js";
import type { LaunchedPlaybooks } from "../ansible/launched.js";
import { LogParser } from "../logs/log-parser.js";
import type { LogSummary } from "../logs/log-summary.js";
import type { LoggedRun } from "../logs/logged-run.js";
import { Launches } from "./launches.js";
import { PlaybookProcesses } from "./processes.js";

/** All that was seen of a command. */
export interface WatchedCommand {
  ending: ExitStatus;
  runs: LaunchedPlaybooks[];
  /** The command was itself the one playbook. */
  isPlaybook: boolean;
  /** How many of its ansible-playbook processes did not report to Rollcall. */
  unreported: number;
  /** What each output stream showed, and the playbook runs in them. */
  logs: LogSummary[];
  shown: ShownRun[];
  stderr: string;
  unknownSecrets?: string;
}

export type ShownRun = Pick<LoggedRun, "rows" | "hasStart"> & { hosts: string[] };

/** The variable replaces the user's own folders. ansible-playbook gets those back, and an ad-hoc command needs them listed. */
function ownBecomeFolders({ env, paths }: Session): string {
  const file = [env.ANSIBLE_CONFIG ?? "", "ansible.cfg", "~/.ansible.cfg", "/etc/ansible/ansible.cfg"]
    .map((path) => paths.forAnsible(path))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const given = file && /^become_plugins\s*[=:]\s*(\S+)/m.exec(readFileSync(file, "utf8"))?.[1];
  const configured = given
    ?.split(":")
    .map((folder) => locate(dirname(file ?? ""), folder))
    .join(":");
  return env.ANSIBLE_BECOME_PLUGINS ?? (configured || "~/.ansible/plugins/become:/usr/share/ansible/plugins/become");
}

function programOf(command: string, { shell, scratch, env, paths }: Session): Command["argv"] {
  const [program = "", ...args] = shell
    ? [...shell, scratch.write("command.sh", `${command}\n`)]
    : shellWords("command", command);
  if (!findProgram(program, env, paths.directory))
    throw new InputError(
      `The command's program \`${program}\` does not exist, or may not be run.`,
      "Correct it. For a pipe or a variable, use `sh -c '...'`.",
    );
  return [program, ...args];
}

/** Rollcall reads the command's output, and the command still finds a terminal there if it would have. */
function inTerminal(argv: Command["argv"], session: Session): Command["argv"] {
  const { terminal, env } = session;
  const python = terminal && findProgram("python3", env);
  if (!terminal || !python) return argv;
  const relay = join(pluginFolder(session), "terminal/relay.py");
  return [python, "-IS", relay, String(terminal.rows), String(terminal.columns), terminal.streams.join(""), ...argv];
}

/** The connecting settings and the vault's password, all of which reach Ansible through the environment. */
function withCredentials(session: Session): NodeJS.ProcessEnv {
  const { vault_password } = session.settings;
  const credentials = prepareCredentials(session);
  const vault = vault_password && {
    ANSIBLE_VAULT_PASSWORD_FILE: session.scratch.write("vault_password", vault_password),
  };
  return { ...session.env, ...credentials.env, ...credentials.wrap(), ...vault };
}

/** Runs a command as it would run alone, with two variables that lead each ansible-playbook to Rollcall's plugin. */
export async function watchCommand(session: Session, command: string): Promise<WatchedCommand> {
  const { pattern } = session.settings;
  const argv = inTerminal(programOf(command, session), session);
  const env = withCredentials(session);
  const secrets = new SecretFeed(session);
  const launches = new Launches(session);
  const job = session.scratch.write(
    "job",
    JSON.stringify({
      kind: "watch",
      pid: process.pid,
      launches: launches.path,
      pattern: pattern ?? null,
      terms: splitPattern(pattern ?? ""),
      secrets: secrets.job,
      restore: { ANSIBLE_BECOME_PLUGINS: env.ANSIBLE_BECOME_PLUGINS ?? null },
    }),
  );
  const shown: ShownRun[] = [];
  const parsers = { stdout: new LogParser(), stderr: new LogParser() };
  for (const { summary } of Object.values(parsers))
    summary.onPlaybook = ({ rows, hasStart, byHost }) => shown.push({ rows, hasStart, hosts: [...byHost.keys()] });
  const output = showOutput(session, secrets);
  const stderr = new Tail(64 * 1024);
  const processes = new PlaybookProcesses(`ROLLCALL_JOB=${job}`);
  const ending = await runChild({
    argv,
    cwd: session.paths.directory,
    env: {
      ...env,
      ROLLCALL_JOB: job,
      ANSIBLE_BECOME_PLUGINS: `${join(pluginFolder(session), "become")}:${ownBecomeFolders(session)}`,
    },
    interactive: true,
    signal: session.signal,
    announce: session.announce,
    alsoInterrupt: () => launches.running(),
    onStart: (pid) => processes.start(pid),
    // A cancelled command may end before its playbooks have.
    onExit: () => session.signal.aborted || launches.stop(),
    onOutput(text, stream) {
      launches.read();
      parsers[stream].push(text);
      if (stream === "stderr" || session.terminal) stderr.add(text);
      return output.write(text, stream);
    },
  }).finally(async () => {
    launches.stop();
    await processes.stop();
    await output.end();
    secrets.stop();
  });
  for (const parser of Object.values(parsers)) parser.end();
  return {
    ending,
    runs: launches.all.map(({ run }) => run),
    isPlaybook: launches.all.some((launched) => launched.pid === processes.command),
    // Counted, since a sandbox may give a process another id than the one that is seen here.
    unreported: Math.max(0, processes.found.size - launches.all.length),
    logs: Object.values(parsers).map(({ summary }) => summary),
    shown,
    stderr: stderr.text,
    unknownSecrets: secrets.unknown,
  };
}
