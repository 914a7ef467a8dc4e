import { failure, warning } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import { didYouMean, duration, listed } from "../model/words.js";
import type { Series } from "./format.js";
import { newestRun } from "./view.js";

/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;

/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
export function freshnessProblems(
  series: Series,
  otherScopes: readonly string[],
  maxAge: number | undefined,
  now: Date,
): Problem[] {
  const { scope } = series;
  const newest = newestRun(series);
  if (!newest) {
    const others = otherScopes.length > 0 ? ` The store has: ${listed(otherScopes)}.` : "";
    return [
      failure(
        "history-stale",
        `The scope \`${scope}\` has no run.${didYouMean(scope, otherScopes) || others}`,
        "Give the same store and `scope` as the job that records the runs, and check that it has run.",
      ),
    ];
  }
  if (maxAge === undefined) return [];
  const age = (now.getTime() - Date.parse(newest.time)) / 1000;
  const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
  if (age < -MOST_SKEW_SECONDS) {
    const message = `${subject} lies in the future, so its age is not known.`;
    return [failure("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
  }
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
