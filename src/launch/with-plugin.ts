import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "../config/paths.js";
import { type Command, type ExitStatus, runChild } from "../system/child.js";
import type { Session } from "../system/session.js";
import { pluginFolder } from "./plugin-folder.js";

export interface PluginLaunch extends Omit<Command, "cwd" | "signal" | "announce" | "sudo"> {
  /** What the plugin is to do: see plugin/rollcall_recorder/start/handshake.py. */
  job: { kind: "survey" | "run" | "probe" } & Record<string, unknown>;
  /** Rollcall has built `argv`, which is one ansible-playbook. */
  isOwnCommand: boolean;
  /** Variables that only Ansible's start-up should see. The plugin puts the user's own values back for tasks. */
  startupEnv?: NodeJS.ProcessEnv;
  onJobFile?(path: string): void;
}

/** The ways into Ansible: see the one file in each of these folders of the plugin. */
const ENTRIES = {
  become: { variable: "ANSIBLE_BECOME_PLUGINS", key: "become_plugins" },
  doc_fragments: { variable: "ANSIBLE_DOC_FRAGMENT_PLUGINS", key: "doc_fragment_plugins" },
};

/** A variable replaces the user's own folders. The plugin gives those back, and until it is loaded they need listing. */
function ownFolders({ env, paths }: Session, kind: keyof typeof ENTRIES): string {
  const { variable, key } = ENTRIES[kind];
  const file = [env.ANSIBLE_CONFIG ?? "", "ansible.cfg", "~/.ansible.cfg", "/etc/ansible/ansible.cfg"]
    .map((path) => paths.forAnsible(path))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const given = file && new RegExp(`^${key}\\s*[=:]\\s*(\\S+)`, "m").exec(readFileSync(file, "utf8"))?.[1];
  const configured = given
    ?.split(":")
    .map((folder) => locate(dirname(file ?? ""), folder))
    .join(":");
  const defaults = `${env.ANSIBLE_HOME ?? "~/.ansible"}/plugins/${kind}:/usr/share/ansible/plugins/${kind}`;
  return env[variable] ?? (configured || defaults);
}

/** The variables that lead Ansible to the plugin. The user's settings for callbacks stay as they are. */
function entryFolders(session: Session, isOwnCommand: boolean): Record<string, string> {
  const plugin = pluginFolder(session);
  if (isOwnCommand) return { [ENTRIES.become.variable]: join(plugin, "become") };
  const kinds = ["become", "doc_fragments"] as const;
  return Object.fromEntries(
    kinds.map((kind) => [ENTRIES[kind].variable, `${join(plugin, kind)}:${ownFolders(session, kind)}`]),
  );
}

/** Runs a command in an environment that leads each Ansible to Rollcall's plugin. */
export function runWithPlugin(session: Session, launch: PluginLaunch): Promise<ExitStatus> {
  const { scratch, settings } = session;
  const { argv, env, isOwnCommand } = launch;
  const folders = entryFolders(session, isOwnCommand);
  const startupEnv = {
    ...folders,
    ...(isOwnCommand && { ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1" }),
    ...launch.startupEnv,
  };
  const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, env[name] ?? null]));
  // It sets no variable. The plugin tells this Ansible by it from one that an inventory script starts.
  const token = isOwnCommand ? `@${scratch.write(`${scratch.fresh("token")}.json`, "{}")}` : undefined;
  // The list may be given only to the merge of the shards, which needs one of them to tell it.
  const wants_addresses = session.policy.expected?.addresses !== undefined || settings.shard?.index === 1;
  const job = scratch.write(
    scratch.fresh("job"),
    JSON.stringify({ ...launch.job, wants_addresses, restore, folders, token }),
  );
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
