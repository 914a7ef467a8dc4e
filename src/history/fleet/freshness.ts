import { isInFuture } from "../../model/clock.js";
import { failure, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { didYouMean, duration, listed } from "../../util/words.js";
import type { Series } from "../format/schema.js";
import { newestRun } from "./describe.js";
import type { Fold } from "./fold.js";

/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
export function freshnessProblems(fold: Fold, otherScopes: readonly string[], maxAge: number | undefined): Problem[] {
  const {
    series: { scope },
    now,
  } = fold;
  const newest = newestRun(fold);
  if (!newest) {
    const others = otherScopes.length > 0 ? ` The store has: ${listed(otherScopes)}.` : "";
    return [
      failure(
        "history-stale",
        `The scope \`${scope}\` has no run${fold.ahead.length > 0 ? " that is dated in the past" : ""}.${didYouMean(scope, otherScopes) || others}`,
        "Give the same store and `scope` as the job that records the runs, and check that it has run.",
      ),
    ];
  }
  if (maxAge === undefined) return [];
  const age = (now.getTime() - Date.parse(newest.time)) / 1000;
  const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
  if (age <= maxAge) return [];
  return [
    failure(
      "history-stale",
      `${subject} is ${duration(age)} old, and \`max_age\` is ${duration(maxAge)}.`,
      "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`.",
    ),
  ];
}

/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
export function newScopeProblems({ scope, attempts }: Series, otherScopes: readonly string[]): Problem[] {
  const hint = attempts.length === 0 ? didYouMean(scope, otherScopes) : "";
  const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
  return hint
    ? [warning("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
    : [];
}

export function futureRunProblems({ ahead, series, now }: Fold): Problem[] {
  const dates = series.hosts.flatMap(({ before }) => [before?.last_converged ?? [], before?.observed ?? []].flat());
  const time = ahead[0]?.time ?? dates.find((date) => isInFuture(date, now));
  if (time === undefined) return [];
  const message = `The history of \`${series.scope}\` has results that are dated in the future (${time}), and they are no evidence.`;
  return [warning("future-clock", message, "Correct the clock of this runner, or of the one that recorded them.")];
}
