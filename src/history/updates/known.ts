import type { Update, Updates } from "../../model/report/update-fields.js";
import { OBSTACLES, UNKNOWN_REASONS, type UnknownReason } from "../../model/updates.js";
import { ensure } from "../../util/collections.js";
import type { HostState } from "../fleet/host-state.js";
import type { OpenUpdate, Series } from "../format/schema.js";
import { openUpdatesById } from "./note.js";

function updateOf({ name, installed, available, security, held, obstacle, waiver, first_seen }: OpenUpdate): Update {
  // A later release may know more obstacles and reasons, which is no reason to refuse its store.
  const known = OBSTACLES.find((one) => one === obstacle);
  return { name, installed, available, security, held, obstacle: known, waiver, first_seen };
}

/** Finds what a host's last check said. Hosts share the objects of the updates that they lack. */
export function updatesFinder(series: Series): (state: HostState) => Updates | undefined {
  const open = openUpdatesById(series);
  const shared = new Map<OpenUpdate, Update>();
  return ({ entry: { id, check }, played }) =>
    check && {
      status: check.status,
      level: check.level,
      checked: check.time,
      lists_date: check.lists_date,
      reboot_required: check.reboot_required,
      reboot_waiver: check.reboot_waiver,
      pending: (open.get(id) ?? []).map((row) => ensure(shared, row, () => updateOf(row))),
      reason: Object.hasOwn(UNKNOWN_REASONS, check.reason ?? "") ? (check.reason as UnknownReason) : undefined,
      stale: !played?.wasAsked || undefined,
    };
}

/** This job's answer, with the date on which each update was first seen. */
export function withFirstSeen(own: Updates, known: Updates | undefined): Updates {
  return known?.checked === own.checked && own.status !== "unknown" ? { ...own, pending: known.pending } : own;
}
