// Tells the private folder of a running job from one that a killed job left behind.
//
// A job listens on a socket in its folder, and the kernel closes that socket however the job ends. A process id would
// not do: ids are used again, and mean nothing in another container that shares the temp folder.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { hostname, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { unique } from "../util/collections.js";
import { messageOf } from "../util/words.js";
import { debug } from "./debug.js";

const FOLDER_NAME = /^rollcall-[\da-f]{12}$/;
const SOCKET = "owner.sock";
const RECORD = "owner.json";
const BOOT_ID = "/proc/sys/kernel/random/boot_id";

interface Owner {
  /** The names by which the job's machine is known. */
  machine: string[];
  /** Links from elsewhere into the folder. */
  links: string[];
}

export function newFolderName(): string {
  return `rollcall-${randomBytes(6).toString("hex")}`;
}

/** Where a private folder may be, best first. */
export function tempFolders(env: NodeJS.ProcessEnv): string[] {
  return unique([env.RUNNER_TEMP || tmpdir(), tmpdir(), "/tmp"]);
}

/** Containers share their machine's boot id, and the host name outlasts a reboot. */
function thisMachine(): string[] {
  return [hostname(), ...(existsSync(BOOT_ID) ? [readFileSync(BOOT_ID, "utf8").trim()] : [])];
}

/** Shows other jobs that a folder is in use. */
export class FolderLock {
  readonly links: string[] = [];
  readonly #folder: string;
  readonly #server = createServer((socket) => socket.destroy()).unref();

  constructor(folder: string) {
    this.#folder = folder;
  }

  take(): void {
    this.#server.on("error", (error) => debug(`After a kill, ${this.#folder} would stay: ${messageOf(error)}`));
    this.#server.listen(join(this.#folder, SOCKET));
    this.#save();
  }

  addLink(path: string): void {
    this.links.push(path);
    this.#save();
  }

  release(): void {
    this.#server.close();
  }

  /** Only a folder with a record is ever removed, so the record must not come before the socket answers. */
  #save(): void {
    const owner: Owner = { machine: thisMachine(), links: this.links };
    if (this.#server.listening) writeFileSync(join(this.#folder, RECORD), JSON.stringify(owner), { mode: 0o600 });
  }
}

function leadsInto(folder: string, link: string): boolean {
  const isLink = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  return isLink && readlinkSync(link).includes(`/${basename(folder)}/`);
}

/** The lock goes last, so that the next job can finish a removal that was itself killed. */
export function removeFolder(folder: string, links: readonly string[]): void {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name !== SOCKET && name !== RECORD) remove(join(folder, name));
  for (const link of links) if (leadsInto(folder, link)) remove(link);
  remove(folder);
}

/** Any other error, such as the full queue of a stopped process, does not prove that the job has ended. */
async function isRefused(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ECONNREFUSED";
  } finally {
    socket.destroy();
  }
}

async function removeIfAbandoned(folder: string): Promise<void> {
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || !existsSync(join(folder, RECORD))) return;
  const { machine, links }: Owner = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
  // On a network file system, the socket of another machine's job always refuses.
  if (!thisMachine().some((name) => machine.includes(name)) || !(await isRefused(join(folder, SOCKET)))) return;
  removeFolder(folder, links);
  debug(`Removed ${folder}, which a killed job left behind`);
}

function foldersIn(temp: string): string[] {
  try {
    return readdirSync(temp).flatMap((name) => (FOLDER_NAME.test(name) ? join(temp, name) : []));
  } catch {
    return [];
  }
}

/** Removes this user's private folders whose jobs were killed. They may hold keys and passwords. */
export async function removeAbandonedFolders(env: NodeJS.ProcessEnv): Promise<void> {
  for (const folder of tempFolders(env).flatMap(foldersIn))
    await removeIfAbandoned(folder).catch((error) => debug(`${folder} is not removed: ${messageOf(error)}`));
}
