import { spawnSync } from "node:child_process";
import { userInfo } from "node:os";
import { join } from "node:path";
import { entriesOf, normalised } from "../config/text-file.js";
import { InputError } from "../model/problem.js";
import { findProgram } from "../system/child.js";
import type { Session } from "../system/session.js";
import { installKeys } from "./keys.js";
import { copyWrapper, hopShell, passwordTeller, sshWrapper } from "./wrapper.js";

const STRICTNESS = { strict: "yes", "accept-new": "accept-new", off: "no" } as const;
const KNOWN_HOSTS_LINE = /^(?:@\S+\s+)?\S+\s+\S+\s+AAAA[\w+/=]+/;

type Executables = Record<"ssh" | "scp" | "sftp", string>;

/** The connecting settings, checked and written to private files. */
export interface Credentials {
  /** What Ansible has to know from its start. */
  env: NodeJS.ProcessEnv;
  /** They say which host keys to trust, or with which key and by which way to connect. */
  protect: boolean;
  /** Puts the settings in force for the given programs and every hop that they make. */
  wrap(executables?: Executables): NodeJS.ProcessEnv;
}

function knownHostsFile({ settings, scratch }: Session): string | undefined {
  if (settings.known_hosts === undefined) return undefined;
  const entries = entriesOf(normalised(settings.known_hosts));
  const bad = entries.find(({ entry }) => !KNOWN_HOSTS_LINE.test(entry));
  if (bad && !entries.some(({ entry }) => KNOWN_HOSTS_LINE.test(entry))) {
    throw new InputError(
      `\`known_hosts\` holds no host key: line ${bad.line} is not "host type key".`,
      "Give the lines that ssh-keyscan prints, not a path or a fingerprint.",
    );
  }
  return scratch.write("ssh/known_hosts", entries.map(({ entry }) => `${entry}\n`).join(""));
}

function trustOptions(session: Session): string[] {
  const file = knownHostsFile(session);
  const checking = session.settings.host_key_checking ?? (file && "strict");
  if (!checking) return [];
  // Even unchecked, a key that differs from a recorded one makes ssh refuse passwords and forwarding.
  const files =
    checking === "off"
      ? ["UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"]
      : file
        ? [`UserKnownHostsFile=${file}`]
        : [];
  return [`StrictHostKeyChecking=${STRICTNESS[checking]}`, ...files];
}

function checkConfig({ settings, scratch, env, paths }: Session): string {
  if (settings.ssh_config === undefined) return "";
  const content = normalised(settings.ssh_config);
  const file = scratch.write("ssh/ssh_config", `${content}\n`);
  const { status, stderr } = spawnSync("ssh", ["-G", "-F", file, "localhost"], {
    env,
    cwd: paths.directory,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status)
    throw new InputError("ssh does not accept `ssh_config`.", "Correct the line that it names.", {
      detail: stderr.replaceAll(file, "ssh_config").trim(),
    });
  return content;
}

/** In an Include, ~ is $HOME. ssh itself goes by the password file, and in a container job the two differ. */
function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    // ssh will say that the user has no account. Other transports need none.
    return "~";
  }
}

export function prepareCredentials(session: Session): Credentials {
  const { settings, scratch, paths } = session;
  const { user, ssh_password, host_key_checking, known_hosts } = settings;
  if (user !== undefined && /^-|["\n]/.test(user))
    throw new InputError("`user` is not a login name.", "Remove the quote, line break or leading dash.");
  const keys = installKeys(session);
  const trust = trustOptions(session);
  const config = checkConfig(session);
  const env: NodeJS.ProcessEnv = {};
  // These two serve the transports that do not go through ssh, such as paramiko and network_cli.
  if (keys[0]) env.ANSIBLE_PRIVATE_KEY_FILE = keys[0];
  if (host_key_checking ?? known_hosts) env.ANSIBLE_HOST_KEY_CHECKING = String(host_key_checking !== "off");

  const wrap = (executables: Executables = { ssh: "ssh", scp: "scp", sftp: "sftp" }): NodeJS.ProcessEnv => {
    if (keys.length + trust.length === 0 && !config && !user && !ssh_password) return {};
    const bin = scratch.folder("ssh/bin");
    const lines = (...parts: string[]): string => `${parts.join("\n")}\n`;
    const before = lines(...trust, ...keys.map((key) => `IdentityFile ${key}`), config, "Host *");
    const after = lines(
      "Host *",
      ...(user ? [`User "${user}"`] : []),
      ...(ssh_password ? ["NumberOfPasswordPrompts 1"] : []),
    );
    const own = `${settings.sudo ? "~root" : accountHome()}/.ssh/config`;
    scratch.write("ssh/bin/config", before + lines(`Include "${own}"`, "Include /etc/ssh/ssh_config") + after);
    const password = ssh_password && scratch.write("ssh/password", `${ssh_password.replace(/[\r\n]+$/, "")}\n`);
    const askpass = password && scratch.write("ssh/tell-password", passwordTeller(password), 0o700);
    const wrapping = {
      bin,
      before: scratch.write("ssh/before", before),
      after: scratch.write("ssh/after", after),
      options: trust,
      hopShell: scratch.write("ssh/hop-shell", hopShell(session.env.SHELL ?? "/bin/sh", bin, askpass), 0o700),
    };
    // A master connection left by an earlier step would get in without these credentials.
    const wrapped: NodeJS.ProcessEnv = { ANSIBLE_SSH_CONTROL_PATH_DIR: scratch.folder("cp") };
    for (const [tool, name] of Object.entries(executables)) {
      const program = findProgram(name, session.env, paths.directory);
      if (!program) continue;
      scratch.write(`ssh/bin/${tool}`, (tool === "ssh" ? sshWrapper : copyWrapper)(program, wrapping), 0o700);
      wrapped[`ANSIBLE_${tool.toUpperCase()}_EXECUTABLE`] = join(bin, tool);
    }
    return wrapped;
  };
  return { env, wrap, protect: keys.length > 0 || config !== "" || (trust.length > 0 && host_key_checking !== "off") };
}
