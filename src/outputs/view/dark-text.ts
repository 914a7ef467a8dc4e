import type { KnownHost } from "../../model/report/history-fields.js";
import { number } from "../../util/words.js";
import { dayOf, when } from "./history-text.js";

// Hosts that share a row of "Longest dark" may differ. A row gives the range, so that none takes the figures of the worst.

/** How many runs they have missed in a row: "19", or "1 to 19". */
export function streakText(hosts: readonly KnownHost[]): string {
  const streaks = hosts.map(({ streak }) => streak).sort((a, b) => a - b);
  const [least = 0, most = 0] = [streaks[0], streaks.at(-1)];
  return least === most ? number(most) : `${number(least)} to ${number(most)}`;
}

/** "2026-12-12 03:00", or "2026-11-02 (lap7) to 2026-12-30". */
export function darkSinceText(hosts: readonly KnownHost[]): string {
  const dated = hosts
    .flatMap(({ name, dark_since }) => (dark_since ? { name, since: dark_since } : []))
    .sort((a, b) => a.since.localeCompare(b.since));
  const [first, last] = [dated[0], dated.at(-1)];
  if (!first || !last) return "not known";
  if (when(first.since) === when(last.since)) return when(first.since);
  if (dayOf(first.since) === dayOf(last.since)) return dayOf(first.since);
  return `${dayOf(first.since)} (${first.name}) to ${dayOf(last.since)}`;
}
