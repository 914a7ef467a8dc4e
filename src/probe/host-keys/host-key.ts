import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** One line of a known_hosts file. */
export interface HostKey {
  /** The name that ssh looks the key up by: an address, `[address]:port` or a HostKeyAlias. */
  name: string;
  type: string;
  /** In base64. */
  key: string;
}

/** Reads the lines that ssh has added to a file that was empty. */
export function readKeys(file: string): HostKey[] {
  const lines = readFileSync(file, "utf8").matchAll(/^(\S+) (\S+) (\S+)$/gm);
  return [...lines].map(([, name = "", type = "", key = ""]) => ({ name, type, key }));
}

export function lineOf({ name, type, key }: HostKey): string {
  return `${name} ${type} ${key}`;
}

export function distinct(keys: readonly HostKey[]): HostKey[] {
  return [...new Map(keys.map((key) => [lineOf(key), key])).values()];
}

/** As `ssh-keygen -l` prints it. */
export function fingerprintOf({ key }: HostKey): string {
  return `SHA256:${createHash("sha256").update(key, "base64").digest("base64").replace(/=+$/, "")}`;
}
