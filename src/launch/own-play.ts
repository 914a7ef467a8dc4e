import { readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Event } from "../evidence/events.js";
import type { ExitStatus } from "../system/child.js";
import type { Session } from "../system/session.js";
import { Tail } from "../system/tail.js";
import { unique } from "../util/collections.js";
import { commandLine, type Option, without } from "./arguments/arguments.js";
import type { Invocation } from "./arguments/invocation.js";
import { followEvents } from "./follow-events.js";
import { HeldOutput, showOutput } from "./output.js";
import { pluginFolder } from "./plugin-folder.js";
import { SecretFeed } from "./secret-feed.js";
import { type PluginLaunch, runWithPlugin } from "./with-plugin.js";

/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];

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
export async function runOwnPlay(
  session: Session,
  invocation: Invocation,
  play: object,
  { job, options = [], onEvent }: Pick<PluginLaunch, "job"> & { options?: Option[]; onEvent(event: Event): void },
): Promise<{ ending: ExitStatus; stderr: string }> {
  const { scratch, paths } = session;
  const secrets = new SecretFeed(session);
  const prompts = new HeldOutput(showOutput(session, secrets), ["stdout", "stderr"]);
  const stderr = new Tail(64 * 1024);
  const playbooks = ownPlaybooks(session, invocation, play);
  const events = scratch.write(scratch.fresh("events"), "");
  const follower = followEvents(events, (event) => (event.event === "started" ? prompts.drop() : onEvent(event)));
  try {
    const ending = await runWithPlugin(session, {
      job: { playbooks: invocation.playbooks, directory: paths.directory, events, secrets: secrets.job, ...job },
      argv: commandLine(playbooks, [...without(invocation.options, TASK_OPTIONS), ...options]),
      isOwnCommand: true,
      interactive: session.interactive,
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
      onOutput(text, stream, bytes) {
        if (stream === "stderr") stderr.add(text);
        return prompts.write(bytes, stream);
      },
    });
    return { ending, stderr: stderr.text };
  } finally {
    follower.stop();
    secrets.stop();
    prompts.drop();
  }
}
