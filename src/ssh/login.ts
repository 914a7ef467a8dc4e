import { createPrivateKey, type KeyObject, sign } from "node:crypto";
import type { Duplex } from "node:stream";
import ssh2, { type Client, type ParsedKey, type SignCallback, type SigningRequestOptions } from "ssh2";
import { Tail } from "../system/tail.js";
import { deadline } from "./deadline.js";
import type { Endpoint } from "./endpoints.js";
import type { Undecided } from "./undecided.js";
import { undecided } from "./undecided.js";

const MOST_OUTPUT = 64 * 1024;
const RSA_SIGNATURES: Record<string, string> = { sha1: "ssh-rsa", sha256: "rsa-sha2-256", sha512: "rsa-sha2-512" };

/** The digest that each type of key signs with, unless the server names one. Ed25519 has its own. */
const DIGESTS: Record<string, string> = {
  "ssh-rsa": "sha1",
  "ecdsa-sha2-nistp256": "sha256",
  "ecdsa-sha2-nistp384": "sha384",
  "ecdsa-sha2-nistp521": "sha512",
};

/** ssh2 would decode a private key again for each signature, which costs more than the signing. */
const decodedKeys = new WeakMap<ParsedKey, KeyObject>();

function signWith(key: ParsedKey, data: Buffer, hash?: string): Buffer | Error {
  try {
    const decoded = decodedKeys.get(key) ?? createPrivateKey(key.getPrivatePEM());
    decodedKeys.set(key, decoded);
    return sign(hash ?? DIGESTS[key.type], data, decoded);
  } catch (error) {
    // The key may be only a public half.
    return error as Error;
  }
}

/** Offers an endpoint's identities in order, whether they live in files or in an agent. */
class Keyring extends ssh2.BaseAgent<ParsedKey> {
  readonly #endpoint: Endpoint;

  constructor(endpoint: Endpoint) {
    super();
    this.#endpoint = endpoint;
  }

  override getIdentities(done: (error: undefined, keys: ParsedKey[]) => void): void {
    done(
      undefined,
      this.#endpoint.identities.map(({ key }) => key),
    );
  }

  override sign(
    key: ParsedKey,
    data: Buffer,
    options: SigningRequestOptions | SignCallback,
    callback?: SignCallback,
  ): void {
    const { hash } = options as SigningRequestOptions;
    const done = callback as SignCallback;
    const agent = this.#endpoint.identities.find((identity) => identity.key === key)?.agent;
    // ssh2 would fall back to SHA-1, which OpenSSH no longer does.
    const algorithm = key.type === "ssh-rsa" ? RSA_SIGNATURES[hash ?? "sha1"] : key.type;
    if (!this.#endpoint.signatures.includes(algorithm ?? "")) done(new Error(`${algorithm} is not allowed`));
    else if (agent) new ssh2.OpenSSHAgent(agent).sign(key, data, { hash }, done);
    else {
      const signature = signWith(key, data, hash);
      if (signature instanceof Error) done(signature);
      else done(undefined, signature);
    }
  }
}

/** `dropped`: the server hung up before it showed a key, as a busy sshd does. No login was tried. */
export type Login = { kind: "in"; client: Client } | { kind: "dropped" } | Undecided;

export function logIn(stream: Duplex, endpoint: Endpoint, timeoutMs: number): Promise<Login> {
  if (stream.destroyed || !stream.writable) return Promise.resolve({ kind: "dropped" });
  return new Promise((resolve) => {
    const client = new ssh2.Client();
    let sawKey = false;
    const giveUp = (outcome: Login): void => {
      timer.cancel();
      resolve(outcome);
      stream.destroy();
    };
    const timer = deadline(timeoutMs, () => giveUp(undecided("the login took too long")));
    const onHangUp = (why: string): void => giveUp(sawKey ? undecided(why) : { kind: "dropped" });
    client.on("error", ({ level, message }) =>
      level === "handshake" ? giveUp(undecided(message)) : onHangUp(message),
    );
    client.on("close", () => onHangUp("the server hung up during the login"));
    client.on("ready", () => {
      timer.cancel();
      resolve({ kind: "in", client });
    });
    client.connect({
      sock: stream,
      username: endpoint.user,
      agent: new Keyring(endpoint),
      authHandler: ["agent"],
      algorithms: endpoint.algorithms,
      readyTimeout: 0,
      hostVerifier(key: Buffer) {
        sawKey = true;
        return endpoint.trusts(key);
      },
    });
  });
}

export interface RemoteCommand {
  line: string;
  /** It needs a terminal, which a server or an authorized key may refuse. */
  pty: boolean;
  input?: string;
  /** For a command that may take longer than a login. */
  seconds?: number;
  /** Of longer output, only the end is kept. */
  mostBytes?: number;
}

/** The command's output, or nothing unless it exited 0 in time. */
export function runCommand(
  client: Client,
  { line, pty, input = "", seconds, mostBytes = MOST_OUTPUT }: RemoteCommand,
  timeoutMs: number,
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const finish = (output?: string): void => {
      timer.cancel();
      resolve(output);
    };
    const timer = deadline(seconds ? 1000 * seconds : timeoutMs, finish);
    client.once("close", () => finish());
    client.exec(line, { pty }, (error, channel) => {
      if (error) return finish();
      const output = new Tail(mostBytes);
      channel.setEncoding("utf8").on("data", (text: string) => output.add(text));
      channel.on("error", () => finish());
      channel.on("close", (code: unknown) => finish(code === 0 ? output.text : undefined));
      channel.stderr.resume();
      channel.end(input);
    });
  });
}
