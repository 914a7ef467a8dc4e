import { CAUSES, type Cause } from "../../model/causes.js";
import type { Host } from "../../model/report/report.js";
import type { Status } from "../../model/status.js";

/** What one run found of one host. The store spells it "ok" or "unreachable/timeout". */
export type StoredStatus = Pick<Host, "status" | "cause">;

export function storedText({ status, cause }: StoredStatus): string {
  return cause ? `${status}/${cause}` : status;
}

export function parseStatus(text: string): StoredStatus {
  const [status, cause] = text.split("/");
  // A later release may know more causes, which is no reason to refuse its store.
  const known = cause && Object.hasOwn(CAUSES, cause) ? (cause as Cause) : "unknown";
  return { status: status as Status, cause: cause ? known : null };
}

/** In a timeline, a run that said nothing of the host. */
export const NOT_TARGETED = ".";

/** A timeline has one of these for each run. */
export const LETTERS: Record<Status, string> = {
  ok: "o",
  answered: "a",
  failed: "f",
  incomplete: "i",
  unreachable: "U",
  lost: "L",
  untouched: "T",
  missing: "M",
  local: NOT_TARGETED,
};

/** The gaps are the capitals. */
export function isMiss(letter: string): boolean {
  return letter >= "A" && letter <= "Z";
}

export function missesIn(timeline: string): number {
  return timeline.match(/[A-Z]/g)?.length ?? 0;
}

/** How one run changed whether a host is dark. */
export const TURNS = ["newly_dark", "still_dark", "recovered"] as const;
export type Turn = (typeof TURNS)[number];
