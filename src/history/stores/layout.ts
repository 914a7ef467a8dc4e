import { posix } from "node:path";
import type { Archive } from "../format/schema.js";

const LIVE_FILE = "history.json";
const LOG_FILE = "told.json";
const STORE_FILE = /^([^/]+)\/(history|archive-[\dTZ.]+)\.json$/;

/** File systems allow 255 bytes in a name. */
export const LONGEST_FOLDER = 200;

/** Any scope makes one plain folder name, and no two make the same. */
export function folderOf(scope: string): string {
  return scope.replace(/^\.|[^\w.-]/gu, (char) =>
    Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

export function livePath(scope: string): string {
  return posix.join(folderOf(scope), LIVE_FILE);
}

/** A trend of every scope keeps what belongs to no one scope at the top of the store. */
export function notificationLogPath(scope: string | undefined): string {
  return posix.join(folderOf(scope ?? ""), LOG_FILE);
}

/** Whether Rollcall wrote the file. A scope whose first job was refused has only its notification log. */
export function isStoreFile(path: string): boolean {
  return STORE_FILE.test(path) || posix.basename(path) === LOG_FILE;
}

/** Named after its last attempt, so that writers who archive the same attempts write the same file. */
export function archivePath({ scope, attempts }: Archive): string {
  return `${folderOf(scope)}/archive-${attempts.at(-1)?.time.replace(/[-:]/g, "")}.json`;
}

/** The scope that a path belongs to, if it is a file of a store. */
export function scopeOf(path: string): string | undefined {
  return STORE_FILE.exec(path)?.[1]?.replace(/(%[\dA-F]{2})+/g, (bytes) =>
    Buffer.from(bytes.replaceAll("%", ""), "hex").toString(),
  );
}
