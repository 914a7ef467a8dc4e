import { existsSync, readFileSync } from "node:fs";
import ssh2, { type ParsedKey } from "ssh2";
import { ensure } from "../util/collections.js";
import { ask, type Tools } from "./client-config.js";

export interface Identity {
  key: ParsedKey;
  /** The socket of the agent that signs for it. Without one, `key` signs if it is a private key. */
  agent?: string;
}

/** Certificates and hardware keys are beyond ssh2. */
const MODELLED_KEY = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d+) /;

function parsed(text: string | Buffer): ParsedKey | undefined {
  const key = ssh2.utils.parseKey(text);
  return key instanceof Error ? undefined : key;
}

function publicKey(line: string): ParsedKey | undefined {
  return MODELLED_KEY.test(line) ? parsed(line.trim()) : undefined;
}

function isSame(a: ParsedKey, b: ParsedKey): boolean {
  return a.getPublicSSH().equals(b.getPublicSSH());
}

function contentOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The keys that OpenSSH would offer, in its order. Leaving one out could get in where OpenSSH runs out of tries. */
export class Identities {
  readonly #tools: Tools;
  readonly #files = new Map<string, Promise<ParsedKey | "absent" | undefined>>();
  readonly #agents = new Map<string, Promise<(ParsedKey | undefined)[]>>();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  /** Undefined where one of them is of a kind that ssh2 cannot offer. */
  async offered(files: string[], agent: string | undefined, filesOnly: boolean): Promise<Identity[] | undefined> {
    const loaded = await Promise.all(files.map((file) => ensure(this.#files, file, () => this.#load(file))));
    const held = agent ? await ensure(this.#agents, agent, () => this.#list(agent)) : [];
    if (loaded.includes(undefined) || (!filesOnly && held.includes(undefined))) return undefined;
    const fromFiles = loaded.filter((key) => typeof key === "object");
    const inAgent = held.filter((key) => key !== undefined);
    const hasFile = (key: ParsedKey): boolean => fromFiles.some((other) => isSame(key, other));
    return [
      ...[...inAgent.filter(hasFile), ...inAgent.filter((key) => !filesOnly && !hasFile(key))].map((key) => ({
        key,
        agent,
      })),
      ...fromFiles.filter((key) => !inAgent.some((other) => isSame(key, other))).map((key) => ({ key })),
    ];
  }

  async #load(file: string): Promise<ParsedKey | "absent" | undefined> {
    if (existsSync(`${file}-cert.pub`) || existsSync(`${file}-cert`)) return undefined;
    const [content, beside] = [contentOf(file), contentOf(`${file}.pub`)];
    if (!existsSync(file) && !beside) return "absent";
    const announced = publicKey(content) ?? publicKey(beside);
    // ssh2 reads keys that OpenSSH refuses, for their line ends or their permissions.
    const readable = await ask("ssh-keygen", ["-y", "-P", "", "-f", file], this.#tools);
    if (!readable) return announced;
    const key = publicKey(readable.stdout) && parsed(content);
    return key && (!beside || (announced && isSame(key, announced))) ? key : undefined;
  }

  async #list(agent: string): Promise<(ParsedKey | undefined)[]> {
    const answer = await ask("ssh-add", ["-L"], { ...this.#tools, env: { ...this.#tools.env, SSH_AUTH_SOCK: agent } });
    return (answer?.stdout.split("\n") ?? []).filter(Boolean).map(publicKey);
  }
}
