import type { Policy } from "../../model/policy.js";
import type { Update, Updates } from "../../model/report/update-fields.js";
import { OBSTACLES, UNKNOWN_REASONS, type UnknownReason } from "../../model/updates.js";
import { ensure } from "../../util/collections.js";
import { hasExpired } from "../../verdict/updates.js";
import type { HostState } from "../fleet/host-state.js";
import type { OpenUpdate, Series } from "../format/schema.js";
import { openUpdatesById } from "./note.js";

function updateOf({ name, installed, available, security, held, obstacle, waiver, first_seen }: OpenUpdate): Update {
  // A later release may know more obstacles and reasons, which is no reason to refuse its store.
  const known = OBSTACLES.find((one) => one === obstacle);
  return { name, installed, available, security, held, obstacle: known, waiver, first_seen };
}

/** Finds what a host's last check said, and whether that still stands. Hosts share the objects of their updates. */
export function updatesFinder(series: Series, policy: Policy, now: Date): (state: HostState) => Updates | undefined {
  const open = openUpdatesById(series);
  const shared = new Map<OpenUpdate, Update>();
  return ({ entry, played }) => {
    if (!entry.check) return undefined;
    const { status, level, time, lists_date, max_list_age, reboot_required, reboot_waiver, reason, contradicted } =
      entry.check;
    const updates: Updates = {
      status,
      level,
      checked: time,
      lists_date,
      max_list_age,
      reboot_required,
      reboot_waiver,
      pending: (open.get(entry.id) ?? []).map((row) => ensure(shared, row, () => updateOf(row))),
      reason: Object.hasOwn(UNKNOWN_REASONS, reason ?? "") ? (reason as UnknownReason) : undefined,
    };
    const isStale =
      !played?.wasAsked || contradicted || (status === "current" && hasExpired(updates, entry, policy, now));
    return isStale ? { ...updates, stale: true } : updates;
  };
}

/** This job's answer, with the date on which each update was first seen. */
export function withFirstSeen(own: Updates, known: Updates | undefined): Updates {
  return known?.checked === own.checked && own.status !== "unknown" ? { ...own, pending: known.pending } : own;
}
