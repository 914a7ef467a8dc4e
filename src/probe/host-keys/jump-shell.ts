import { quote } from "shlex";
import type { Session } from "../../system/session.js";
import { recordingOptions, sharingOptions } from "./ssh-options.js";

/** What the scripts below need to know of one scan. */
export interface JumpFiles {
  /** Holds the sockets of the bastions, and their keys in `known_hosts`. */
  folder: string;
  /** Gets a line for each ssh that is started for a bastion. */
  started: string;
  /** Gets what those say. ssh itself would throw it away for all but the last bastion. */
  log: string;
}

export function jumpVariables({ folder, started, log }: JumpFiles): NodeJS.ProcessEnv {
  return { ROLLCALL_JUMP_FOLDER: folder, ROLLCALL_JUMP_STARTED: started, ROLLCALL_JUMP_LOG: log };
}

/**
 * ssh passes no -o option on to a bastion, but it starts every ProxyJump and ProxyCommand through $SHELL. This writes
 * a shell for that, under which each ssh records the bastion's key and shares its login. Returns its path.
 */
export function writeJumpShell({ scratch, env }: Session, knownKeys?: string): string {
  const bin = scratch.folder("jump/bin");
  const folder = "$ROLLCALL_JUMP_FOLDER";
  const options = [...recordingOptions(`${folder}/known_hosts`, knownKeys), ...sharingOptions(folder)];
  const ssh = `#!/bin/sh
PATH=\${PATH#${bin}:}
echo >>"$ROLLCALL_JUMP_STARTED"
# -q would hide why the bastion failed.
for word do
  shift
  [ "$word" = -q ] || set -- "$@" "$word"
done
exec "$ROLLCALL_JUMP_SSH" ${options.map((option) => `-o "${option}"`).join(" ")} "$@" 2>>"$ROLLCALL_JUMP_LOG"
`;
  const shell = `#!/bin/sh
export ROLLCALL_JUMP_SSH=ssh PATH="${bin}:$PATH"
command=\${2#exec }
program=\${command%% *}
case $program in
  /*/ssh) ROLLCALL_JUMP_SSH=$program; set -- -c "exec ssh\${command#"$program"}" ;;
esac
exec ${quote(env.SHELL ?? "/bin/sh")} "$@"
`;
  scratch.write("jump/bin/ssh", ssh, 0o700);
  return scratch.write("jump/shell", shell, 0o700);
}
