import { basename, dirname, join } from "node:path";
import { shellWords } from "../../config/shell-words.js";
import { InputError } from "../../model/problem.js";
import { prepareCredentials } from "../../ssh/credentials.js";
import { type Command, findProgram } from "../../system/child.js";
import type { Session } from "../../system/session.js";
import { AnsibleCommand } from "../ansible-command.js";
import { parseArguments, without } from "../arguments/arguments.js";
import type { Invocation } from "../arguments/invocation.js";
import { limitOf, splitPattern } from "../arguments/limit.js";
import type { Launched } from "../handshake.js";
import { pluginFolder } from "../plugin-folder.js";
import type { PlaybookProcesses } from "./processes.js";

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

/** Starts the user's command as it would run alone. */
export function startCommand(session: Session, command: string, processes: PlaybookProcesses): AnsibleCommand {
  const { pattern, preflight = "off" } = session.settings;
  return new AnsibleCommand(session, {
    argv: inTerminal(programOf(command, session), session),
    env: withCredentials(session),
    isOwnCommand: false,
    interactive: true,
    survey: { pattern: pattern ?? null, terms: splitPattern(pattern ?? "") },
    needsAnswer: preflight !== "off",
    onJobFile: (path) => processes.expect(path),
    onStart: (pid) => processes.start(pid),
  });
}

/** How the command started a playbook. With that, a probe connects as the playbook will. */
export function invocationOf(
  session: Session,
  { argv: [program = "", ...words], env, playbooks, limit }: Launched,
): Invocation {
  const { options } = parseArguments(words, (word) => playbooks.includes(word));
  // It may be that of a virtual environment.
  const path = basename(program) === "ansible-playbook" ? `${dirname(program)}:${env.PATH}` : env.PATH;
  return {
    playbooks,
    options: without(options, ["--limit"]),
    limit: limit.length > 0 ? limitOf(limit, session) : undefined,
    env: { ...env, PATH: path },
  };
}
