import { constants, createReadStream, existsSync, fstatSync, openSync, statSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable } from "node:stream";
import { isatty, ReadStream } from "node:tty";

export function isPipeOrDevice(path: string): boolean {
  const stats = existsSync(path) && statSync(path);
  return stats && (stats.isFIFO() || stats.isCharacterDevice());
}

/**
 * Opens a file, a pipe or a terminal for reading. `createReadStream` alone would wait for a pipe's writer in a thread
 * that nothing can stop, and the process could then not even exit.
 */
export function openInput(path: string): Readable {
  if (!isPipeOrDevice(path)) return createReadStream(path);
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  if (fstatSync(fd).isFIFO()) return new Socket({ fd, writable: false });
  return isatty(fd) ? new ReadStream(fd) : createReadStream(path, { fd });
}
