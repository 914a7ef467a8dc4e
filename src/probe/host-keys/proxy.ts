import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ask, type ClientConfig, configFileOf } from "../../ssh/client-config.js";
import type { Session } from "../../system/session.js";
import { type HostKey, readKeys } from "./host-key.js";
import type { JumpFiles } from "./jump-shell.js";

/** How ssh gets to a host that it does not connect to directly. */
export interface SshProxy {
  /** The same for hosts that go the same way. */
  id: string;
  /** It leads through the same bastions for every host, and they forward the connection. */
  isBastion: boolean;
}

export function proxyOf(config: ClientConfig | undefined, args: readonly string[]): SshProxy | undefined {
  const [jump, command] = [config?.get("proxyjump"), config?.get("proxycommand")];
  const way = (jump ?? command)?.replaceAll("%r", () => config?.get("user") ?? "");
  if (way === undefined) return undefined;
  const forwards = jump !== undefined || /^(\S*\/)?ssh\s(.*\s)?-\w*W/.test(way);
  const dependsOnHost = way.replace(/%h\]?:%p/, "").includes("%");
  return { id: [way, ...configFileOf(args)].join("\0"), isBastion: forwards && !dependsOnHost };
}

/** The logins and the keys of the bastions on one way. Each way has its own, since two sites may use one address. */
export class Jumps {
  readonly #session: Session;
  readonly #folder: string;

  constructor(session: Session) {
    const { scratch } = session;
    const name = scratch.fresh("jump");
    scratch.write(join(name, "known_hosts"), "");
    this.#session = session;
    // A socket's path may not pass 104 bytes, and ssh takes 58 of them for the name.
    this.#folder = `/tmp/${basename(scratch.path)}-${name}`;
    scratch.linkFrom(this.#folder, scratch.folder(name));
  }

  /** The files for one scan through these bastions. */
  files(): JumpFiles {
    const { scratch } = this.#session;
    const empty = (stem: string): string => scratch.write(scratch.fresh(stem), "");
    return { folder: this.#folder, started: empty("jumps"), log: empty("jump-log") };
  }

  /** What became of the first scan's logins. Each ssh that has logged in leaves a socket. */
  loginsOf({ started }: JumpFiles): "untried" | "made" | "failed" {
    const tried = readFileSync(started, "utf8").length;
    if (tried === 0) return "untried";
    return this.#sockets().length < tried ? "failed" : "made";
  }

  keys(): HostKey[] {
    return readKeys(join(this.#folder, "known_hosts"));
  }

  /** Logs out, even if the command was cancelled. */
  async close(): Promise<void> {
    const tools = { env: this.#session.env, cwd: this.#folder, signal: new AbortController().signal };
    const exit = (socket: string) => ask("ssh", ["-F", "/dev/null", "-S", socket, "-O", "exit", "bastion"], tools);
    await Promise.all(this.#sockets().map(exit));
  }

  #sockets(): string[] {
    const entries = readdirSync(this.#folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isSocket()).map(({ name }) => join(this.#folder, name));
  }
}
