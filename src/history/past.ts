import type { Evidence, Roster } from "../model/evidence.js";
import type { Past, PastHost } from "../model/past.js";
import type { Policy } from "../model/policy.js";
import { warning } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import { namesOf } from "../model/words.js";
import type { Series } from "./format.js";
import { isGone } from "./host-state.js";
import type { RunInfo } from "./record.js";
import { replay } from "./replay.js";
import { checkRoster, missingHosts } from "./shrink.js";
import { isMember, lastSeenIn } from "./view.js";

/** Another job may have added or retired hosts while this one ran. This job's older inventory must not undo that. */
function withChangesSince(atStart: Series, now: Series, roster: Roster): Map<string, string[]> {
  const inventory = new Map(roster.hosts);
  const known = new Set(namesOf(atStart.hosts.filter((entry) => entry.inventory === "present")));
  for (const { name, groups, inventory: state } of now.hosts) {
    if (state === "present" && !known.has(name) && !inventory.has(name)) inventory.set(name, groups);
    if (state === "retired" && known.has(name)) inventory.delete(name);
  }
  return inventory;
}

function withInventory(
  series: Series,
  { roster, hosts }: Evidence,
  policy: Policy,
  run: RunInfo,
): { series: Series; problems: Problem[] } {
  if (roster) return checkRoster(series, withChangesSince(run.atStart ?? series, series, roster), policy, run);
  if (run.acceptShrink === undefined || hosts.length === 0) return { series, problems: [] };
  const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
  return { series, problems: [warning("unused-setting", message, "Give the job its `inventory`.")] };
}

/** The history, set against one job's evidence. */
export interface Comparison {
  stored: Series;
  /** The same, with this job's inventory in it. */
  updated: Series;
  past: Past;
}

export function compare(stored: Series, evidence: Evidence, policy: Policy, run: RunInfo): Comparison {
  const { series: updated, problems } = withInventory(stored, evidence, policy, run);
  const missing = missingHosts(updated, new Set(namesOf(evidence.hosts)), policy);
  const { states, fullRun } = replay(stored);
  const entries = new Map(updated.hosts.map((entry) => [entry.name, entry]));
  const members = states.flatMap((state): PastHost[] => {
    // This job's inventory knows better which hosts there are, and their groups.
    const entry = entries.get(state.entry.name) ?? state.entry;
    const { firstTargeted, lastConverged, plays } = state;
    const isListed = entry.inventory !== "missing" && !isGone(entry) && isMember({ ...state, entry }, stored, policy);
    return isListed && firstTargeted
      ? [{ name: entry.name, groups: entry.groups, firstTargeted, lastConverged, isInPlays: plays === "in" }]
      : [];
  });
  return { stored, updated, past: { lastSeen: lastSeenIn(states), missing, members, fullRun: fullRun?.ran, problems } };
}
