// Compare-and-swap for a file that several processes, or machines, write.
//
// The lock is a folder that holds its owner's draft. It is taken by renaming a private folder onto it, which works only
// while it is absent or empty. Moving the draft into place then commits and unlocks in one step. A lock is broken by
// deleting the draft in it, so an owner that was merely slow has nothing left to commit, and cannot overwrite anyone.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeDraft } from "../../system/write-file.js";

const POLL_MS = 20;
/** A lock is held for one read and one rename. Breaking it early costs its owner a retry, and nothing more. */
const ABANDONED_LOCK_MS = 1500;
const ABANDONED_DRAFT_MS = 3_600_000;
const DRAFT_PREFIX = ".draft-";

/** Runs the action, and gives `undefined` where it fails with one of these codes. */
function unless<T>(codes: readonly string[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

function tryRename(from: string, to: string, refusals: readonly string[]): boolean {
  const renamed = unless(refusals, () => {
    renameSync(from, to);
    return true;
  });
  return renamed ?? false;
}

export function readIfPresent(file: string): string | undefined {
  return unless(["ENOENT"], () => readFileSync(file, "utf8"));
}

async function takeLock(own: string, lock: string, signal: AbortSignal): Promise<void> {
  let watched: { holder: string | undefined; since: number } | undefined;
  while (!tryRename(own, lock, ["ENOTEMPTY", "EEXIST"])) {
    const holder = unless(["ENOENT"], () => readdirSync(lock)[0]);
    // By this process's own clock, since the holder's may be another machine's.
    if (!watched || watched.holder !== holder) watched = { holder, since: performance.now() };
    if (holder && performance.now() - watched.since > ABANDONED_LOCK_MS)
      rmSync(join(lock, holder), { recursive: true, force: true });
    else await sleep(POLL_MS, undefined, { signal });
  }
}

/** Removes what killed writers left behind. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - made > ABANDONED_DRAFT_MS)
      unless(["EACCES", "EPERM"], () => rmSync(join(folder, name), { recursive: true, force: true }));
  }
}

/** Replaces the file's content, unless it is no longer `expected`. */
export async function swapFile(
  file: string,
  expected: string | undefined,
  content: string,
  signal: AbortSignal,
): Promise<boolean> {
  const folder = dirname(file);
  const id = randomUUID();
  const [own, lock] = [join(folder, DRAFT_PREFIX + id), join(folder, ".lock")];
  sweep(folder);
  try {
    mkdirSync(own);
    writeDraft(join(own, id), content, file);
    await takeLock(own, lock, signal);
    return readIfPresent(file) === expected && tryRename(join(lock, id), file, ["ENOENT"]);
  } finally {
    rmSync(own, { recursive: true, force: true });
    unless(["ENOENT", "EACCES"], () => rmSync(join(lock, id)));
    unless(["ENOENT", "ENOTEMPTY", "EEXIST"], () => rmdirSync(lock));
  }
}
