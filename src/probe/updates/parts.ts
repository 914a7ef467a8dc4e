// Finds the output of host/check-updates.sh among a host's other output, and splits it into its parts.
import { stripVTControlCharacters } from "node:util";
import type { UnknownReason } from "../../model/updates.js";

/** The lines of each part, by its name. */
export type Parts = ReadonlyMap<string, readonly string[]>;

/** Ends the reading: the answer is unknown. The detail may quote the host, so it is kept short and printable. */
export class NoAnswer extends Error {
  readonly reason: UnknownReason;

  constructor(reason: UnknownReason, detail: string) {
    const withoutLogins = detail.slice(0, 2000).replace(/\/\/[^/\s]*@/g, "//");
    super(withoutLogins.replace(/[^ -~]/g, "?").slice(0, 200));
    this.reason = reason;
  }
}

const BEGIN = "@rollcall-updates begin";
const END = "@rollcall-updates end ";
/** The exit codes of `timeout`. */
const TIMED_OUT = [124, 137];

export function readParts(output: string): Parts {
  const all = stripVTControlCharacters(output).replaceAll("\r", "").split("\n");
  const begin = all.lastIndexOf(BEGIN);
  if (begin < 0) {
    const last = all.findLast((line) => line.trim() !== "") ?? "there is no output";
    throw new NoAnswer("error", `the check did not start: ${last}`);
  }
  const end = all.findIndex((line, index) => index > begin && line.startsWith(END));
  if (end < 0) throw new NoAnswer("error", "the output is cut off");
  const lines = all.slice(begin + 1, end);
  if (all[end] !== `${END}${lines.length}`) throw new NoAnswer("error", "the output has lost or gained lines");

  const parts = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of lines) {
    if (line.startsWith("@part ")) {
      current = [];
      parts.set(line.slice("@part ".length), current);
    } else if (line.trim() !== "") current.push(line);
  }
  linesOf(parts, "host");
  return parts;
}

export function linesOf(parts: Parts, name: string): readonly string[] {
  const lines = parts.get(name);
  if (!lines) throw new NoAnswer("error", `the output has no part "${name}"`);
  return lines;
}

/** The value of a line `key=value` about the host, or "". */
export function hostFact(parts: Parts, key: string): string {
  const line = linesOf(parts, "host").find((line) => line.startsWith(`${key}=`)) ?? "";
  return line.slice(key.length + 1).replace(/^["']|["']$/g, "");
}

/** What a command printed, if it ended with one of the `good` exit codes. */
export function outputOf(parts: Parts, name: string, command: string, good = [0]): string[] {
  const all = linesOf(parts, name);
  const code = exitCodeOf(parts, name);
  const lines = all.filter((line) => !line.startsWith("@exit "));
  if (good.includes(code)) return lines;
  if (TIMED_OUT.includes(code)) throw new NoAnswer("error", `${command} took too long, or waited for a lock`);
  const said = lines.find((line) => /^(E|Error):/.test(line)) ?? lines.findLast((line) => !line.startsWith("@"));
  throw new NoAnswer("error", `${command} exited with ${code}${said ? `: ${said}` : ""}`);
}

export function exitCodeOf(parts: Parts, name: string): number {
  const line = linesOf(parts, name).find((line) => /^@exit \d+$/.test(line));
  return Number(line?.slice("@exit ".length));
}

export function notUnderstood(command: string, line: string): NoAnswer {
  return new NoAnswer("error", `${command} printed a line that is not understood: ${line.trim()}`);
}

/** A file that the account may not read could hide an update. */
export function requireAccess(parts: Parts): void {
  const [file] = linesOf(parts, "unreadable");
  if (file) throw new NoAnswer("needs-root", `it may not read ${file}`);
  const denied = [...parts.values()].flat().find((line) => line.includes("Permission denied"));
  if (denied) throw new NoAnswer(hostFact(parts, "user") === "0" ? "error" : "needs-root", denied);
}
