// The words for an outage that issues and notifications share. They are plain text, with backticks for code.

import type { Member } from "../history/fleet/fleet.js";
import { CAUSES } from "../model/causes.js";
import { groupsOf } from "../util/collections.js";
import { count } from "../util/words.js";
import type { HostChanges } from "./outages.js";

const WITHOUT_CAUSE: Record<string, { happened: string; fix: string }> = {
  missing: { happened: "went missing", fix: "Restore the hosts, or stop expecting them." },
  untouched: {
    happened: "had no connection from the run",
    fix: "Read in the run's summary why nothing connected to them.",
  },
};

export const NEXT_FOR_OVERDUE = "Run the playbook on these hosts, and check that a play gives them work.";

/** For each cause, commonest first: "3 hosts refused the connection (`refused`)", and what to do. */
export function causesOf(members: readonly Member[]): { what: string; next: string }[] {
  return groupsOf(members, ({ host }) => host.cause ?? host.status)
    .sort((a, b) => b.length - a.length)
    .map((alike) => {
      const { cause, status } = alike[0].host;
      const { happened, fix } = cause ? CAUSES[cause] : (WITHOUT_CAUSE[status] ?? CAUSES.unknown);
      return { what: `${count(alike.length, "host")} ${happened} (\`${cause ?? status}\`)`, next: fix };
    });
}

/** What became of the hosts of an outage that is over. `movedTo` is where those that are no better are now listed. */
export function changesText(changes: HostChanges, movedTo: string): { isRecovery: boolean; text: string } {
  const { recovered, converged, extended, waived, moved, gone } = changes;
  const kinds: [amount: number, change: string][] = [
    [recovered, "reached again"],
    [converged, "converged"],
    [extended, "within the deadline again"],
    [waived, "waived"],
    [gone, "no longer among the hosts of this scope"],
    [moved, `still dark or overdue, and now in ${movedTo}`],
  ];
  const parts = kinds.filter(([amount]) => amount > 0).map(([amount, change]) => `${count(amount, "host")} ${change}`);
  return {
    isRecovery: recovered + converged > 0 && parts.length === 1,
    text: parts.join("; ") || "none of its hosts is dark",
  };
}
