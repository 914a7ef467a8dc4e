import { readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { isPipeOrDevice } from "../../config/open-input.js";
import { BLANK_LIMIT_FIX } from "../../config/request.js";
import { entriesOf, MEBIBYTE, readTextOrPipe } from "../../config/text-file.js";
import { InputError } from "../../model/problem.js";
import type { Session } from "../../system/session.js";
import { escapeRegExp } from "../../util/words.js";

export interface Limit {
  /** The value of --limit. */
  argument: string;
  /** Its single patterns, with files read out. */
  terms: string[];
}

/** Splits as inventory/manager.py does: on commas if there are any, otherwise on colons and spaces outside brackets. */
export function splitPattern(pattern: string): string[] {
  const isAddress = pattern.includes(":") && (/^[\w.-]+:\d+$/.test(pattern) || isIPv6(pattern));
  const parts =
    pattern.includes(",") || isAddress ? pattern.split(",") : (pattern.match(/(?:[^\s:[\]]|\[[^\]]*\])+/g) ?? []);
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function limitOf(terms: string[], { scratch }: Pick<Session, "scratch">): Limit {
  return { argument: `@${scratch.write(scratch.fresh("limit"), `${terms.join("\n")}\n`)}`, terms };
}

export async function readLimit(given: string, session: Pick<Session, "paths" | "scratch" | "signal">): Promise<Limit> {
  const parts = splitPattern(/^@[^,]*\s/.test(given.trim()) ? `${given},` : given);
  // inventory/manager.py would split a path with a space, and take a byte order mark or a comment for part of a name.
  let readsAlike = parts.join() === splitPattern(given).join();
  const termsOf = async (part: string): Promise<string[]> => {
    if (!part.startsWith("@")) return [part];
    const path = session.paths.forAnsible(part.slice(1));
    const text = await readTextOrPipe(path, `The limit file ${part.slice(1)}`, session.signal, 16 * MEBIBYTE);
    const entries = entriesOf(text).map(({ entry }) => entry);
    // A pipe can be read only once.
    if (isPipeOrDevice(path) || `${entries.join("\n")}\n` !== readFileSync(path, "utf8")) readsAlike = false;
    return entries;
  };
  const terms = (await Promise.all(parts.map(termsOf))).flat();
  if (terms.length === 0) throw new InputError(`The limit \`${given}\` is blank: it names no host.`, BLANK_LIMIT_FIX);
  return readsAlike ? { argument: given, terms } : limitOf(terms, session);
}

/** One term that matches exactly these names, whatever characters they hold. */
function termFor(names: readonly string[]): string {
  return `~(?:${names.map((name) => escapeRegExp(name).replaceAll("\n", "\\n").replace(/[\s#]/g, "[$&]")).join("|")})$`;
}

/** In a limit file, a host's exact name stands for that host alone, even where a group has the same name. */
export function exactTerm(name: string): string {
  return /^[^\s!&~#]([^\n#]*[^\s#])?$/.test(name) ? name : termFor([name]);
}

/** One term that matches this host, and is no mistake while the inventory lacks it. */
export function optionalTerm(name: string): string {
  return termFor([name]);
}

/** The user's limit, less some hosts. With no limit of the user's, the implicit localhost has to be named to stay. */
export function excluding(
  limit: Limit | undefined,
  names: readonly string[],
  session: Pick<Session, "scratch">,
): Limit {
  return limitOf([...(limit?.terms ?? ["all", "localhost"]), `!${termFor(names)}`], session);
}
