import { readdirSync } from "node:fs";
import { join } from "node:path";
import { prepareToWrite, writeAtomically } from "../../system/write-file.js";
import { messageOf } from "../../util/words.js";
import { type Snapshot, type Store, StoreError } from "./store.js";
import { readIfPresent, swapFile } from "./swap-file.js";

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // The live file is read on its own, and reports whatever keeps this scope from being used.
    return [];
  }
}

async function explained<T>(action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const fix = "Check that `history_dir` is a folder that this user may read and write, and that its disk has room.";
    throw new StoreError(messageOf(error), fix);
  }
}

export function folderStore(root: string, shownAs: string, signal: AbortSignal): Store {
  const read = (path: string): Snapshot => {
    const file = join(root, path);
    // Listed first: an archive seen without a live file is damage, and must not be a write that came in between.
    const paths = namesIn(root).flatMap((folder) => namesIn(join(root, folder)).map((name) => `${folder}/${name}`));
    const content = readIfPresent(file);
    return {
      content,
      paths,
      replace: ({ content: next, archive }) =>
        explained(() => {
          prepareToWrite(file);
          // First, so that its attempts are never in neither file. Being in both for a while does no harm.
          if (archive) writeAtomically(join(root, archive.path), archive.content, file);
          return swapFile(file, content, next, signal);
        }),
    };
  };
  return { name: `the folder ${shownAs}`, read: (path) => explained(() => read(path)) };
}
