// When a host becomes owed a catch-up, and when that ends.

import { differenceFrom } from "../../model/what-ran.js";
import type { Attempt, Debt } from "../format/schema.js";
import type { StoredStatus } from "../format/stored-status.js";
import type { Result } from "./host-state.js";

/** The causes of a host that is off or away. Any other, such as a refused login, would be the same in the next catch-up. */
const AWAY: StoredStatus["cause"][] = ["dns", "timeout", "refused", "no-route", "handshake", "jump-host", "dropped"];

function wasPlayedToEnd({ attempt, outcome }: Result): boolean {
  // In a run that was stopped, a host may have answered the probe and nothing more.
  return (
    outcome.status === "ok" || (outcome.status === "answered" && attempt.ran !== undefined && !attempt.ran.stopped)
  );
}

/** After a real run of the scope's job has targeted the host. */
export function debtAfterRun(before: Debt | undefined, result: Result): Debt | undefined {
  const { attempt, outcome, time } = result;
  const { status } = outcome;
  // A scan plays nothing that a catch-up could repeat.
  if (attempt.ran?.scan) return undefined;
  const debt: Debt = {
    run: attempt.id,
    time,
    ran: attempt.ran,
    obstacle: attempt.ran?.stopped ? "stopped" : undefined,
  };
  if (status === "unreachable") return debt;
  if (!before || wasPlayedToEnd(result) || status === "failed" || status === "local") return undefined;
  if (status === "missing" || (status === "answered" && !attempt.ran)) return before;
  return { ...debt, obstacle: debt.obstacle ?? "unfinished" };
}

/** Whether a catch-up gave what the debt is for. */
export function repeats({ ran }: Attempt, debt: Debt | undefined): boolean {
  if (!ran || !debt?.ran) return false;
  // With no record of its variables, the run that it names is all that is known of it.
  return ran.variables ? !differenceFrom(debt.ran, ran) : ran.catch_up === debt.run;
}

export function debtAfterCatchUp(before: Debt, result: Result): Debt | undefined {
  const {
    attempt,
    wasCutOff,
    outcome: { status, cause },
  } = result;
  if (result.converged) return undefined;
  if (wasPlayedToEnd(result)) return { ...before, obstacle: "unfinished" };
  const wasCancelled = attempt.ran?.stopped;
  // The next catch-up must not carry on a rollout that a failure has stopped.
  const hasFailure = Object.keys(attempt.hosts).some((text) => /^(failed|lost)/.test(text));
  const mayTryAgain = wasCutOff
    ? !hasFailure
    : status === "answered" ||
      (status === "incomplete" && wasCancelled) ||
      (status === "unreachable" && AWAY.includes(cause));
  return mayTryAgain ? before : { ...before, obstacle: "unfinished" };
}
