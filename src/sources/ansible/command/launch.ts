import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, type ExitStatus, runChild } from "../../../system/child.js";
import type { Session } from "../../../system/session.js";
import { unique } from "../../../util/collections.js";
import type { Event } from "../events/events.js";
import { followEvents } from "../events/follow.js";
import { PLUGIN_SOURCE } from "../plugin-source.js";
import { type Option, toWords, without } from "./arguments.js";
import type { Invocation } from "./invocation.js";
import { HeldOutput, showOutput } from "./output.js";
import { SecretFeed } from "./secret-feed.js";

export interface Launch {
  /** What the plugin is to do: see plugin/rollcall_recorder/start.py. */
  job: { kind: "survey" | "run" | "probe" } & Record<string, unknown>;
  playbooks: string[];
  options: Option[];
  env: NodeJS.ProcessEnv;
  /** Variables that only Ansible's start-up should see. The plugin puts the user's own values back for tasks. */
  startupEnv: NodeJS.ProcessEnv;
  secrets: SecretFeed;
  onEvent(event: Event): void;
  onOutput: Command["onOutput"];
}

/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];

/** A copy, since Python writes its caches beside the source. */
export function pluginFolder({ scratch }: Session): string {
  const folder = join(scratch.path, "plugin");
  if (!existsSync(folder)) {
    cpSync(PLUGIN_SOURCE, folder, { recursive: true });
    // Made here, they can be emptied here, even after Python has filled them as root.
    for (const name of readdirSync(folder)) scratch.folder(join("plugin", name, "__pycache__"));
  }
  return folder;
}

export function commandLine({ playbooks, options }: Pick<Launch, "playbooks" | "options">): Command["argv"] {
  return ["ansible-playbook", ...playbooks, ...toWords(options)];
}

/** Runs ansible-playbook with Rollcall's plugins. */
export async function launch(session: Session, spec: Launch): Promise<ExitStatus> {
  const { scratch } = session;
  const startupEnv = {
    // See plugin/become/rollcall_start.py. The user's callback settings stay as they are.
    ANSIBLE_BECOME_PLUGINS: join(pluginFolder(session), "become"),
    ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1",
    ...spec.startupEnv,
  };
  const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, spec.env[name] ?? null]));
  const events = scratch.write(scratch.fresh("events"), "");
  // It sets no variable. The plugin tells this Ansible by it from one that an inventory script starts.
  const token = `@${scratch.write(`${scratch.fresh("token")}.json`, "{}")}`;
  const sharded = session.settings.shard !== undefined;
  const job = scratch.write(
    scratch.fresh("job"),
    JSON.stringify({ ...spec.job, sharded, events, restore, token, secrets: spec.secrets.job }),
  );
  const follower = followEvents(events, spec.onEvent);
  try {
    return await runChild({
      argv: commandLine({ ...spec, options: [...spec.options, { name: "--extra-vars", value: token }] }),
      cwd: session.paths.directory,
      env: { ...spec.env, ...startupEnv, ROLLCALL_JOB: job },
      sudo: session.settings.sudo ? scratch : undefined,
      interactive: session.interactive,
      signal: session.signal,
      announce: session.announce,
      onOutput: spec.onOutput,
    });
  } finally {
    follower.stop();
    spec.secrets.stop();
  }
}

/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session: Session, { playbooks }: Invocation, play: object): string[] {
  const { paths, scratch } = session;
  const folders = unique(playbooks.map((playbook) => dirname(paths.forAnsible(playbook))));
  return (folders.length > 0 ? folders : [paths.directory]).map((folder, index) => {
    const plays = [index === 0 ? play : { hosts: "localhost", gather_facts: false }];
    const path = scratch.write(join(scratch.fresh("playbook"), "rollcall.yml"), JSON.stringify(plays));
    for (const name of readdirSync(folder).filter((entry) => /^(collections|(?!callback)\w+_plugins)$/.test(entry))) {
      symlinkSync(join(folder, name), join(dirname(path), name));
    }
    return path;
  });
}

/** Runs a play of Rollcall's own on the user's inventory, unseen by the user's callbacks and log. */
export function launchOwn(
  session: Session,
  invocation: Invocation,
  play: object,
  spec: Pick<Launch, "job" | "onEvent" | "onOutput"> & { options?: Option[] },
): Promise<ExitStatus> {
  const options = [...without(invocation.options, TASK_OPTIONS), ...(spec.options ?? [])];
  const secrets = new SecretFeed(session);
  const prompts = new HeldOutput(showOutput(session, secrets), ["stdout", "stderr"]);
  return launch(session, {
    job: { playbooks: invocation.playbooks, directory: session.paths.directory, ...spec.job },
    playbooks: ownPlaybooks(session, invocation, play),
    options,
    env: {
      ...invocation.env,
      ANSIBLE_STDOUT_CALLBACK: "minimal",
      ANSIBLE_CALLBACK_PLUGINS: join(pluginFolder(session), "callback"),
      ANSIBLE_CALLBACKS_ENABLED: "rollcall",
      ANSIBLE_LOG_PATH: "/dev/null",
      ANSIBLE_RETRY_FILES_ENABLED: "0",
      PYTHONUNBUFFERED: "1",
      ANSIBLE_NOCOLOR: "1",
      ANSIBLE_FORCE_COLOR: "0",
    },
    startupEnv: {},
    secrets,
    onEvent(event) {
      if (event.event === "started") prompts.drop();
      spec.onEvent(event);
    },
    async onOutput(text, stream) {
      await prompts.write(text, stream);
      await spec.onOutput(text, stream);
    },
  }).finally(() => prompts.drop());
}
