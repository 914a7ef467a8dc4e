import { readFileSync } from "node:fs";
import type { Cause } from "../../model/causes.js";
import type { ClientConfig } from "../../ssh/client-config.js";
import { runChild } from "../../system/child.js";
import type { Session } from "../../system/session.js";
import { Tail } from "../../system/tail.js";
import { classify, essence } from "../../verdict/classify.js";
import { type HostKey, readKeys } from "./host-key.js";
import { type JumpFiles, jumpVariables } from "./jump-shell.js";
import { NO_LOGIN, optionsFor, recordingOptions } from "./ssh-options.js";

/** The ssh command with which Ansible would connect to a host. */
export interface Target {
  program: string;
  args: string[];
  address: string;
  config?: ClientConfig;
}

export interface Failure {
  cause: Cause;
  detail: string;
}

/** With neither, the host showed a key that was already known. */
export interface Scan {
  key?: HostKey;
  failure?: Failure;
}

export interface Scanning {
  session: Session;
  env: NodeJS.ProcessEnv;
  /** A known_hosts file of the keys that are trusted already. */
  knownKeys?: string;
}

const DEFAULT_TIMEOUT_SECONDS = 10;

/** What ssh says whenever its proxy has failed, for whatever reason. */
const PROXY_CLOSED = /UNKNOWN port 65535|_exchange_identification: Connection closed/;

function detailOf(message: string): string {
  const lines = essence(message)
    .replaceAll("Stdio forwarding request failed: Session open refused by peer", "The bastion could not connect to it.")
    .split("\n");
  const reasons = lines.filter((line) => !PROXY_CLOSED.test(line));
  return (reasons.length > 0 ? reasons : lines).slice(-2).join(" ");
}

/** Has OpenSSH connect as it would for Ansible, as far as the host key. */
export async function scan({ session, env, knownKeys }: Scanning, target: Target, jumps?: JumpFiles): Promise<Scan> {
  const { scratch, settings } = session;
  const newKeys = scratch.write(scratch.fresh("keys"), "");
  const configured = Number(target.config?.get("connecttimeout")) || DEFAULT_TIMEOUT_SECONDS;
  const seconds = Math.ceil(settings.probe_timeout ?? configured);
  const options = [
    ...recordingOptions(newKeys, knownKeys),
    ...NO_LOGIN,
    ...optionsFor(target.config),
    `ConnectTimeout=${seconds}`,
  ];
  const args = [...options.flatMap((option) => ["-o", option]), ...target.args.filter((arg) => arg !== "-q")];
  // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
  const overdue = AbortSignal.timeout(3000 * seconds);
  const stderr = new Tail(8 * 1024);
  const { code } = await runChild({
    argv: [target.program, "-n", ...args, "--", target.address, "exit"],
    cwd: session.paths.directory,
    env: { ...env, ...(jumps && jumpVariables(jumps)) },
    // A bastion may ask for a passphrase or a second factor.
    interactive: session.interactive && jumps !== undefined,
    signal: AbortSignal.any([session.signal, overdue]),
    announce: session.announce,
    onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
  });
  session.signal.throwIfAborted();
  const [key] = readKeys(newKeys);
  if (key) return { key };
  if (overdue.aborted) return { failure: { cause: "timeout", detail: `No answer within ${3 * seconds} seconds.` } };
  const cause = classify(stderr.text);
  // Only a host whose key was accepted gets as far as the login.
  if (knownKeys && (code === 0 || cause === "auth")) return {};
  const ofJumps = jumps ? readFileSync(jumps.log, "utf8") : "";
  const detail = detailOf(ofJumps + stderr.text) || `ssh exited with ${code}, and did not say why.`;
  return { failure: { cause: classify(ofJumps) === "host-key" ? "host-key" : cause, detail } };
}
