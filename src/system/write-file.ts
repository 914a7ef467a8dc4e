import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

/** A text, whole or in pieces. */
export type FileContent = string | Iterable<string>;

export function piecesIn(content: FileContent): Iterable<string> {
  return typeof content === "string" ? [content] : content;
}

/** Makes the folder, and throws now if writing there would throw later. */
export function prepareToWrite(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder");
  accessSync(existing && !existing.isFile() ? path : dirname(path), constants.W_OK);
}

/** Only root may give a file away, and some file systems have no owners or modes. */
function isAllowed(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

function copyAccess(descriptor: number, { uid, gid, mode }: Stats): void {
  const hasSameGroup = isAllowed(() => fchownSync(descriptor, -1, gid));
  // Another group has other members, so it gets only what everyone had.
  const forAll = mode & (mode >> 3) & 0o7;
  isAllowed(() => fchmodSync(descriptor, hasSameGroup ? mode & 0o777 : (mode & 0o700) | (forAll << 3) | forAll));
  isAllowed(() => fchownSync(descriptor, uid, -1));
}

/** Writes a new file with the mode, owner and group of `model`, if that exists. It is never more readable than that. */
export function writeDraft(path: string, content: FileContent, model: string): void {
  const access = statSync(model, { throwIfNoEntry: false });
  const descriptor = openSync(path, "wx", access ? access.mode & 0o600 : 0o666);
  try {
    if (access) copyAccess(descriptor, access);
    for (const piece of piecesIn(content)) writeFileSync(descriptor, piece);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * A reader sees the old content or the new, never a part. The packages write-file-atomic and atomically do not notice
 * a short write, so on a full disk they put a cut-off file in place.
 */
export function writeAtomically(path: string, content: FileContent, model = path): void {
  prepareToWrite(path);
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming over /dev/stdout or a pipe would replace it.
  if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) {
    writeFileSync(path, [...piecesIn(content)].join(""), { flag: "a" });
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    writeDraft(draft, content, model);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
