import { accessSync, constants, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Makes the folder, and throws now if writing there would throw later. */
export function prepareToWrite(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder");
  accessSync(existing && !existing.isFile() ? path : dirname(path), constants.W_OK);
}

/**
 * A reader sees the old content or the new, never a part. The packages write-file-atomic and atomically do not notice
 * a short write, so on a full disk they put a cut-off file in place.
 */
export function writeAtomically(path: string, content: string): void {
  prepareToWrite(path);
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming over /dev/stdout or a pipe would replace it.
  if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) {
    writeFileSync(path, content, { flag: "a" });
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
