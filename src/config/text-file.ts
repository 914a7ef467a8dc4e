import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { addAbortSignal } from "node:stream";
import { InputError } from "../model/problem.js";
import { messageOf } from "../util/words.js";
import { isPipeOrDevice, openInput } from "./open-input.js";

export const MEBIBYTE = 1024 * 1024;

/** No message quotes a secret YAML text. Its start is masked to be safe, but to mask a megabyte takes seconds. */
export const MOST_MASKED = 32 * 1024;

/** Text as editors and clipboards leave it, with plain line ends, and no byte order mark or zero bytes. */
export function normalised(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replaceAll("\0", "")
    .replaceAll("\r\n", "\n")
    .replaceAll("\r", "\n");
}

/** Excel saves a plain CSV as Windows-1252, and libraries that guess misread it. A byte order mark overrules that label. */
export async function decode(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return normalised(bytes.toString());
  const { decodeBuffer } = await import("encoding-sniffer");
  return normalised(decodeBuffer(bytes, { transportLayerEncodingLabel: "windows-1252" }));
}

/** Undefined where there is more than `most`. */
function readAtMost(path: string, most: number): Buffer | undefined {
  const descriptor = openSync(path, "r");
  try {
    const stats = fstatSync(descriptor);
    if (stats.isFile()) return stats.size > most ? undefined : readFileSync(descriptor);
    // A pipe or a device has no size to check beforehand.
    const bytes = Buffer.allocUnsafe(most + 1);
    for (let size = 0; size <= most; ) {
      const length = readSync(descriptor, bytes, { offset: size });
      if (length === 0) return bytes.subarray(0, size);
      size += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

const WHY_NOT: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" };

function unreadable(label: string, error: unknown): InputError {
  const why = WHY_NOT[(error as NodeJS.ErrnoException).code ?? ""] ?? `cannot be read (${messageOf(error)})`;
  return new InputError(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
}

function tooLarge(label: string, mostBytes: number): InputError {
  const message = `${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`;
  return new InputError(message, "Check that it is the right file.");
}

function readBytes(path: string, label: string, mostBytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(path, mostBytes);
  } catch (error) {
    throw unreadable(label, error);
  }
  if (!bytes) throw tooLarge(label, mostBytes);
  return bytes;
}

/** For a file that Ansible reads too, which makes it UTF-8. */
export function readAnsibleFile(path: string, mostBytes = MEBIBYTE): string {
  return normalised(readBytes(path, path, mostBytes).toString());
}

/**
 * Reads a file that a user saved, or a pipe. Waiting for its writer ends with the signal. `label` names it for a
 * message: "The policy file rollcall.yml".
 */
export async function readTextOrPipe(
  path: string,
  label: string,
  signal: AbortSignal,
  mostBytes = MEBIBYTE,
): Promise<string> {
  if (!isPipeOrDevice(path)) return decode(readBytes(path, label, mostBytes));
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of addAbortSignal(signal, openInput(path))) {
      pieces.push(piece);
      size += piece.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    signal.throwIfAborted();
    throw unreadable(label, error);
  }
  if (size > mostBytes) throw tooLarge(label, mostBytes);
  return decode(Buffer.concat(pieces));
}

interface Entry {
  entry: string;
  line: number;
}

/** The entries of a file with one a line, less blank lines and comments. */
export function* eachEntry(text: string): Generator<Entry> {
  let line = 0;
  for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
    line += 1;
    const entry = whole.replace(/(^|\s)#.*/, "").trim();
    if (entry !== "") yield { entry, line };
  }
}

export function entriesOf(text: string): Entry[] {
  return [...eachEntry(text)];
}
