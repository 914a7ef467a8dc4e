import { distance } from "fastest-levenshtein";

/** "12,345". Formatting first loads 20 ms of locale data, which a small fleet does not need. */
export function number(amount: number): string {
  return amount < 1000 ? String(amount) : amount.toLocaleString("en-US");
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}

export function listed(names: readonly string[], most = 5): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${number(rest)} more` : "");
}

export function namesOf(things: readonly { name: string }[]): string[] {
  return things.map(({ name }) => name);
}

/** "2 hosts (web1, web2)". */
export function countAndNames(hosts: readonly { name: string }[]): string {
  return `${count(hosts.length, "host")} (${listed(namesOf(hosts))})`;
}

/** The candidate that `word` is most likely a slip for. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const letters = (text: string): string => [...text].sort().join("");
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const real = candidate.toLowerCase();
    if (Math.abs(real.length - typed.length) >= least) continue;
    const edits = distance(typed, real);
    // Two swapped letters are one slip, though they take two edits.
    const slips = edits === 2 && letters(typed) === letters(real) ? 0.9 : edits;
    if (slips < least && slips < typed.length) [best, least] = [candidate, slips];
  }
  return best;
}

/** A sentence to append, with its leading space, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const match = nearest(word, candidates);
  return match === undefined ? "" : ` Did you mean \`${match}\`?`;
}

export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 86_400)} days`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
