import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { addAbortSignal } from "node:stream";
import { decodeBuffer } from "encoding-sniffer";
import { InputError } from "../model/problem.js";
import { messageOf } from "../util/words.js";
import { isPipeOrDevice, openInput } from "./open-input.js";

export const MEBIBYTE = 1024 * 1024;

/** Text as editors and clipboards leave it, with plain line ends, and no byte order mark or zero bytes. */
export function normalised(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replaceAll("\0", "")
    .replaceAll("\r\n", "\n")
    .replaceAll("\r", "\n");
}

/** A byte order mark overrules the label. Excel saves a plain CSV as Windows-1252, and libraries that guess misread it. */
export function decode(bytes: Buffer): string {
  return normalised(decodeBuffer(bytes, { transportLayerEncodingLabel: isUtf8(bytes) ? "utf-8" : "windows-1252" }));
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

/** `label` names the file for a message: "The policy file rollcall.yml". */
export function readText(path: string, label: string, mostBytes = MEBIBYTE): string {
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(path, mostBytes);
  } catch (error) {
    throw unreadable(label, error);
  }
  if (!bytes) throw tooLarge(label, mostBytes);
  return decode(bytes);
}

/** The same for a path that the user gives, which may be a pipe. Waiting for its writer ends with the signal. */
export async function readTextOrPipe(
  path: string,
  label: string,
  signal: AbortSignal,
  mostBytes = MEBIBYTE,
): Promise<string> {
  if (!isPipeOrDevice(path)) return readText(path, label, mostBytes);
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
