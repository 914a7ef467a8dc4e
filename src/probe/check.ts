import { quote } from "shlex";
import type { Route } from "../evidence/events.js";
import type { RemoteCommand } from "../ssh/login.js";

const SUDO_FLAGS = "-H -S -n";
const PLAIN_FOLDER = /^(?:~|\$HOME|\$\{HOME\})?\/[\w./${}-]*$/;

/** The oldest Python 3 that an ansible-core can manage. Below it, only a real ping can tell. */
function oldestPython(ansibleVersion: string): number {
  const minor = Number(ansibleVersion.split(".")[1]);
  if (minor <= 16) return 6;
  if (minor <= 22) return Math.min(9, 7 + Math.floor((minor - 16) / 2));
  // A guess that is too high only costs a ping.
  return 9 + Math.ceil((minor - 22) / 2);
}

/**
 * A command that shows what a ping needs, and writes nothing: the shell, a terminal, a temp folder that could be
 * made, become and Python. Undefined where the host's settings ask for more than that.
 */
export function checkCommand({ ssh, shell }: Route, nonce: string): RemoteCommand | undefined {
  if (!ssh || (shell ?? "sh") !== "sh") return undefined;
  const { become, executable } = ssh;
  const folder = ssh.remote_tmp ?? "~/.ansible/tmp";
  const isPlainSudo =
    become?.method.replace(/^ansible\.\w+\./, "") === "sudo" &&
    !become.has_secret &&
    (become.user ?? "root") === "root" &&
    (become.exe ?? "sudo") === "sudo" &&
    (become.flags ?? SUDO_FLAGS) === SUDO_FLAGS;
  // `smart` falls back to plain ssh. A method that is forced has to be tried.
  const transfer = String(ssh.ssh_transfer_method ?? ssh.scp_if_ssh ?? "smart");
  const forcesTransfer = !ssh.pipelining && !["smart", "piped"].includes(transfer);
  if (forcesTransfer || (become && !isPlainSudo) || !PLAIN_FOLDER.test(folder)) return undefined;

  const interpreter = ssh.python.startsWith("auto") ? "python3" : ssh.python;
  const python = `${interpreter} -B -S -c 'import sys; print("${nonce} %d.%d" % sys.version_info[:2])'`;
  const canMakeFolder = `d=${folder}; while [ ! -e "$d/" ] && [ ! -e "$d" ]; do d=\${d%/*}; done; [ -d "$d/" ] && [ -w "$d/" ] && `;
  const script =
    (ssh.pipelining ? "" : canMakeFolder) +
    (become ? `sudo ${SUDO_FLAGS} -u root ${executable} -c ${quote(python)}` : python);
  return { line: `${executable} -c ${quote(script)}`, pty: ssh.use_tty && !ssh.pipelining };
}

/** The version comes out of Python, so a shell that merely echoes the command does not pass. */
export function passesCheck(output: string, nonce: string, ansibleVersion: string): boolean {
  const minor = new RegExp(`${nonce} 3\\.(\\d+)`).exec(output)?.[1];
  return Number(minor) >= oldestPython(ansibleVersion);
}
