import { existsSync } from "node:fs";
import { lastError } from "../evidence/ansible-errors.js";
import { InputError } from "../model/problem.js";
import { runChild } from "../system/child.js";
import type { Session } from "../system/session.js";
import { Tail } from "../system/tail.js";
import type { Invocation } from "./arguments/invocation.js";
import { showOutput } from "./output.js";

/** Installs the roles and collections of `requirements`, where Ansible's configuration says they go. */
export async function installRequirements(session: Session, { env }: Invocation): Promise<void> {
  const { requirements } = session.settings;
  if (requirements === undefined) return;
  const path = session.paths.forAnsible(requirements);
  if (!existsSync(path)) {
    throw new InputError(
      `The \`requirements\` file ${requirements} does not exist.`,
      "Correct the path: it is found from `directory`.",
    );
  }
  const shown = showOutput(session);
  const output = new Tail(16 * 1024);
  const { code } = await runChild({
    argv: ["ansible-galaxy", "install", "--role-file", path],
    cwd: session.paths.directory,
    env: { ...env, ...shown.env, GIT_TERMINAL_PROMPT: "0" },
    signal: session.signal,
    announce: session.announce,
    onOutput(text, stream, bytes) {
      if (stream === "stderr") output.add(text);
      return shown.write(bytes, stream);
    },
  });
  await shown.end();
  session.signal.throwIfAborted();
  if (code !== 0) {
    throw new InputError(
      `ansible-galaxy could not install ${requirements}, so nothing was run.`,
      "Fix the entry that it names.",
      {
        detail: lastError(output.text, session.paths)?.message,
        place: { file: session.paths.shown(path) },
      },
    );
  }
}
