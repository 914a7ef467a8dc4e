import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../model/problem.js";
import { messageOf } from "../model/words.js";

export const MEBIBYTE = 1024 * 1024;

/** Goes by the byte order mark or, without one, by where the zero bytes of UTF-16 fall. */
export function encodingOf(start: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [a, b, c, d] = start;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && c !== 0 && d === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0) ? "utf-16be" : "utf-8";
}

/** Text as editors and clipboards leave it, with plain line ends and no byte order mark. */
export function normalised(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

export function decode(bytes: Uint8Array): string {
  try {
    return normalised(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return normalised(new TextDecoder("windows-1252").decode(bytes));
  }
}

/** Reads by pieces, since pipes and devices have no size to check beforehand. */
function readAtMost(path: string, most: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const pieces: Buffer[] = [];
    for (let size = 0; size <= most; ) {
      const piece = Buffer.allocUnsafe(64 * 1024);
      const length = readSync(descriptor, piece);
      if (length === 0) break;
      pieces.push(piece.subarray(0, length));
      size += length;
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(descriptor);
  }
}

const WHY_NOT: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" };

/** `label` names the file for a message: "The policy file rollcall.yml". */
export function readText(path: string, label: string, mostBytes = MEBIBYTE): string {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, mostBytes);
  } catch (error) {
    const why = WHY_NOT[(error as NodeJS.ErrnoException).code ?? ""] ?? `cannot be read (${messageOf(error)})`;
    throw new InputError(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
  }
  if (bytes.length > mostBytes) {
    throw new InputError(
      `${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`,
      "Check that it is the right file.",
    );
  }
  return decode(bytes);
}

/** The entries of a file with one a line, less blank lines and comments. */
export function entriesOf(text: string): { entry: string; line: number }[] {
  return text
    .split("\n")
    .map((line, index) => ({ entry: line.replace(/(^|\s)#.*/, "").trim(), line: index + 1 }))
    .filter(({ entry }) => entry !== "");
}
