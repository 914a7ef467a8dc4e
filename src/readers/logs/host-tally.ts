import type { Attempt, ResultEvent } from "../../evidence/events.js";
import { NO_COUNTS, type WorkCounts } from "../../evidence/work/work-recorder.js";
import type { Banner } from "./logged-task.js";

/** A loop has the last of these that any of its items had. */
export const OUTCOMES = ["skipped", "unchecked", "ok", "failed", "dropped", "unreachable"] as const;
type Outcome = (typeof OUTCOMES)[number];

/** What one line, or one event, says of a task on a host. */
export interface WorkLine {
  outcome: Outcome;
  isChanged: boolean;
  /** A failed command says `changed`. That is no change that was made, though the recap may count it. */
  saysChanged?: boolean;
  isItem?: boolean;
  action?: string;
  error?: string;
  delegate?: string;
}

/** What the fields of a host's last result add to its line. */
export interface Details {
  attempts: Attempt[];
  reads?: ResultEvent["reads"];
  onlyReads?: boolean;
}

/** Counts of the results that a recap counts too, whether they are work or not. */
type Shown = Record<"succeeded" | "changed" | "skipped", number>;

/** One host's counts in a log, and the task that it is at. */
export class HostTally {
  readonly name: string;
  readonly counts: WorkCounts = { ...NO_COUNTS };
  readonly shown: Shown = { succeeded: 0, changed: 0, skipped: 0 };
  /** The host's last task. It becomes an event when the next begins, since a loop has no last line. */
  banner?: Banner;
  /** Overwritten in place: keeping each line's own object alive would triple the garbage collector's work. */
  readonly last: WorkLine = {
    outcome: "skipped",
    isChanged: false,
    saysChanged: false,
    isItem: false,
    action: undefined,
    error: undefined,
    delegate: undefined,
  };
  details?: Details;
  /** The handlers that it last notified, and the banner under which it did. */
  notified?: { banner: Banner; handlers: string[] };

  constructor(name: string) {
    this.name = name;
  }
}
