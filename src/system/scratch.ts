import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside } from "../config/paths.js";
import { failure, InputError, TEMP_FIX, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { messageOf } from "../util/words.js";
import { FolderLock, newFolderName, removeFolder, tempFolders } from "./scratch-lock.js";

/** What a killed Rollcall would leave behind. The action's post step removes it. */
export type Leftover = { path: string } | { pid: number; marker: string; sudo: boolean };

/** Sockets live below the folder, and their paths may not pass 108 bytes. ssh also expands % and $ in them. */
const USABLE_BASE = /^[\w/.+-]{1,48}$/;

/** The plugin deletes this file when it cannot write an event. Unlike writing, deleting works on a full disk. */
const NO_WRITE_FAILED = "no-write-failed";

function baseFolder(env: NodeJS.ProcessEnv, workspace: string): string {
  for (const candidate of tempFolders(env)) {
    try {
      const real = realpathSync(candidate);
      if (USABLE_BASE.test(real) && !isInside(workspace, real)) return real;
    } catch {
      // A folder that is not there is simply no candidate.
    }
  }
  return realpathSync("/tmp");
}

/** A private folder outside the workspace, gone when the job ends. After a kill, the next job removes it. */
export class Scratch {
  readonly path: string;
  readonly #announce: (leftover: Leftover) => void;
  readonly #lock: FolderLock;
  #serial = 0;

  constructor(env: NodeJS.ProcessEnv, workspace: string, announce: (leftover: Leftover) => void) {
    this.#announce = announce;
    this.path = join(baseFolder(env, workspace), newFolderName());
    this.#lock = new FolderLock(this.path);
    // Announced before it exists, so that no kill can come between the two.
    announce({ path: this.path });
    try {
      mkdirSync(this.path, { mode: 0o700 });
      this.#lock.take();
      this.write(NO_WRITE_FAILED, "");
    } catch (error) {
      if (existsSync(this.path)) this.remove();
      throw new InputError(
        `The temp folder ${dirname(this.path)} cannot be written to: ${messageOf(error)}.`,
        TEMP_FIX,
      );
    }
  }

  /** A name that no earlier call has given. */
  fresh(stem: string): string {
    this.#serial += 1;
    return `${stem}-${this.#serial}`;
  }

  folder(name: string): string {
    const path = join(this.path, name);
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  }

  write(name: string, content: string, mode = 0o600): string {
    this.folder(dirname(name));
    const path = join(this.path, name);
    writeFileSync(path, content, { mode });
    return path;
  }

  /** A link from elsewhere, removed with the folder. */
  linkFrom(path: string, target: string): void {
    this.#announce({ path });
    this.#lock.addLink(path);
    symlinkSync(target, path);
  }

  /** Names a disk that filled up, which would otherwise show only as a broken record or a failed task. */
  diskProblems(): Problem[] {
    const disk = `The disk of the temp folder ${dirname(this.path)}`;
    if (!existsSync(this.path)) return [];
    if (!existsSync(join(this.path, NO_WRITE_FAILED))) {
      const message = `${disk} filled up during the job. Part of what happened was not recorded, so the statuses cannot be trusted.`;
      return [failure("disk-full", message, TEMP_FIX)];
    }
    try {
      this.write(this.fresh("room"), "x".repeat(64 * 1024));
      return [];
    } catch {
      return [warning("disk-full", `${disk} is full. That may be the cause of other problems.`, TEMP_FIX)];
    }
  }

  remove(): void {
    try {
      removeFolder(this.path, this.#lock.links);
    } finally {
      this.#lock.release();
    }
  }
}
