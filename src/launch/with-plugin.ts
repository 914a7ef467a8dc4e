import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "../config/paths.js";
import { type Command, type ExitStatus, runChild } from "../system/child.js";
import type { Session } from "../system/session.js";
import { pluginFolder } from "./plugin-folder.js";

export interface PluginLaunch extends Omit<Command, "cwd" | "signal" | "announce" | "sudo"> {
  /** What the plugin is to do: see plugin/rollcall_recorder/start.py. */
  job: { kind: "survey" | "run" | "probe" } & Record<string, unknown>;
  /** Rollcall has built `argv`, which is one ansible-playbook. */
  isOwnCommand: boolean;
  /** Variables that only Ansible's start-up should see. The plugin puts the user's own values back for tasks. */
  startupEnv?: NodeJS.ProcessEnv;
  onJobFile?(path: string): void;
}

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

/** Runs a command with two variables that lead each ansible-playbook to Rollcall's plugin. */
export function runWithPlugin(session: Session, launch: PluginLaunch): Promise<ExitStatus> {
  const { scratch, settings } = session;
  const { argv, env, isOwnCommand } = launch;
  // See plugin/become/rollcall_start.py. The user's callback settings stay as they are.
  const entry = join(pluginFolder(session), "become");
  const startupEnv = {
    ANSIBLE_BECOME_PLUGINS: isOwnCommand ? entry : `${entry}:${ownBecomeFolders(session)}`,
    ...(isOwnCommand && { ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1" }),
    ...launch.startupEnv,
  };
  const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, env[name] ?? null]));
  // It sets no variable. The plugin tells this Ansible by it from one that an inventory script starts.
  const token = isOwnCommand ? `@${scratch.write(`${scratch.fresh("token")}.json`, "{}")}` : undefined;
  const job = scratch.write(scratch.fresh("job"), JSON.stringify({ ...launch.job, restore, token }));
  launch.onJobFile?.(job);
  return runChild({
    ...launch,
    argv: token ? [...argv, "--extra-vars", token] : argv,
    cwd: session.paths.directory,
    env: { ...env, ...startupEnv, ROLLCALL_JOB: job },
    sudo: settings.sudo ? scratch : undefined,
    signal: session.signal,
    announce: session.announce,
  });
}
