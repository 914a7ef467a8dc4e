import { failure } from "../model/problem.js";
import type { Problem } from "../model/report.js";
import { didYouMean, duration, listed } from "../model/words.js";
import type { Series } from "./format.js";

/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;

/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
export function freshnessProblems(
  { scope, attempts }: Series,
  otherScopes: readonly string[],
  maxAge: number | undefined,
  now: Date,
): Problem[] {
  const newest = attempts.at(-1);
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
