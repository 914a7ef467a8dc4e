import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { delimiter, resolve } from "node:path";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import which from "which";
import { InputError } from "../model/problem.js";
import { messageOf } from "../util/words.js";
import { debug, debugCommand, secondsSince } from "./debug.js";
import { MARKER_VARIABLE, ProcessTree } from "./process-tree.js";
import type { Leftover, Scratch } from "./scratch.js";
import { environmentScript } from "./sudo.js";

export type Stream = "stdout" | "stderr";

export interface Command {
  argv: [string, ...string[]];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Runs it as root. Its environment gets there through a file in this folder. */
  sudo?: Scratch;
  /** Keeps the terminal, for prompts. Otherwise the child has neither a terminal nor an input to wait on. */
  interactive?: boolean;
  signal: AbortSignal;
  /** Its descendants that are interrupted with it, since a shell passes no signal on. */
  alsoInterrupt?(): number[];
  onStart?(pid: number): void;
  /** Called at once, before the rest of its output is read. */
  onExit?(): void;
  announce(leftover: Leftover): void;
  /** The child is held back until the returned promise settles. */
  onOutput(text: string, stream: Stream, bytes: Buffer): void | Promise<void>;
}

export interface ExitStatus {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** A daemon that a task started may hold the pipes open for ever, so a quiet pipe counts as drained. */
const QUIET_MS = 300;
const LONGEST_DRAIN_MS = 5000;

export function findProgram(name: string, env: NodeJS.ProcessEnv, cwd = "."): string | undefined {
  const folders = (env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(cwd, folder));
  const program = name.includes("/") ? resolve(cwd, name) : name;
  return which.sync(program, { path: folders.join(delimiter), nothrow: true }) ?? undefined;
}

function underSudo({ argv, sudo }: Command, env: NodeJS.ProcessEnv): Command["argv"] {
  return sudo ? ["sudo", "-n", "sh", sudo.write(sudo.fresh("as-root"), environmentScript(env)), ...argv] : argv;
}

/** Runs a program with no shell, streams its output, and leaves none of its processes behind if it is cut off. */
export async function runChild(command: Command): Promise<ExitStatus> {
  command.signal.throwIfAborted();
  const marker = randomUUID();
  const env = { ...command.env, [MARKER_VARIABLE]: marker };
  const [program, ...args] = underSudo(command, env);
  debugCommand([program, ...args], command.cwd);
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: command.cwd,
    env,
    stdio: [command.interactive ? "inherit" : "ignore", "pipe", "pipe"],
    detached: !command.interactive,
  });
  if (child.pid === undefined) {
    const [error] = await once(child, "error");
    throw new InputError(
      `${program} could not be started: ${messageOf(error)}.`,
      "Check that it is installed, and that it runs by itself.",
    );
  }
  const identity = { pid: child.pid, marker, sudo: command.sudo !== undefined };
  command.announce(identity);
  command.onStart?.(child.pid);
  const tree = new ProcessTree(identity);
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    stopping ??= tree.stop(command.alsoInterrupt?.());
  };
  command.signal.addEventListener("abort", stop);

  let pieces = 0;
  let writing = 0;
  const pump = async (source: Readable, stream: Stream): Promise<void> => {
    const decoder = new StringDecoder();
    for await (const bytes of source) {
      pieces += 1;
      writing += 1;
      await command.onOutput(decoder.write(bytes), stream, bytes);
      writing -= 1;
    }
  };
  const drained = Promise.allSettled([pump(child.stdout, "stdout"), pump(child.stderr, "stderr")]).then(() => true);
  const [code, signal] = (await once(child, "exit")) as [ExitStatus["code"], ExitStatus["signal"]];
  command.onExit?.();
  debug(`${command.argv[0]} ended with ${signal ?? `exit code ${code}`} after ${secondsSince(started)}`);
  if (signal) stop();
  await stopping;
  for (let seen = -1, waited = 0; (seen !== pieces || writing > 0) && waited < LONGEST_DRAIN_MS; ) {
    seen = pieces;
    if ((await Promise.race([drained, sleep(QUIET_MS, false, { ref: false })])) || command.signal.aborted) break;
    if (writing === 0) waited += QUIET_MS;
  }
  command.signal.removeEventListener("abort", stop);
  child.stdout.destroy();
  child.stderr.destroy();
  return { code, signal };
}
