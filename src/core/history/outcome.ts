import { CAUSES, type Cause } from "../causes.js";
import type { Host } from "../report.js";
import type { Status } from "../status.js";

/** What one run found of one host. The store spells it "ok" or "unreachable/timeout". */
export type Outcome = Pick<Host, "status" | "cause">;

export function outcomeText({ status, cause }: Outcome): string {
  return cause ? `${status}/${cause}` : status;
}

export function parseOutcome(text: string): Outcome {
  const [status, cause] = text.split("/");
  // A later release may know more causes, which is no reason to refuse its store.
  const known = cause && Object.hasOwn(CAUSES, cause) ? (cause as Cause) : "unknown";
  return { status: status as Status, cause: cause ? known : null };
}

/** In a timeline, a run that said nothing of the host. */
export const NO_WORD = ".";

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
  local: NO_WORD,
};

/** The gaps are the capitals. */
export function isMiss(letter: string): boolean {
  return letter >= "A" && letter <= "Z";
}
