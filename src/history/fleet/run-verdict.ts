import { isReal } from "../../model/kind.js";
import { isHealthy, isTargeted } from "../../model/status.js";
import { jobText } from "../../model/what-ran.js";
import { ensure } from "../../util/collections.js";
import { eachId } from "../../util/ranges.js";
import type { Attempt } from "../format/schema.js";
import { parseStatus, type StoredStatus } from "../format/stored-status.js";

function idsOf({ hosts }: Attempt, isWanted: (outcome: StoredStatus) => boolean): number[] {
  const ids: number[] = [];
  for (const [text, ranges] of Object.entries(hosts)) {
    if (isWanted(parseStatus(text))) eachId(ranges, (id) => ids.push(id));
  }
  return ids;
}

/** The hosts that a failed attempt failed on; all of them, where no host shows why. */
function suspectsOf(attempt: Attempt): number[] {
  const troubled = idsOf(attempt, (outcome) => isTargeted(outcome) && !isHealthy(outcome));
  return troubled.length > 0 ? troubled : idsOf(attempt, isTargeted);
}

/**
 * The attempts of a run may be the legs of a matrix as well as retries. So a failure stands until its hosts have been
 * tried again or are `gone`. A real run is tried again only by a real run of the same job.
 */
export function verdictOf(attempts: readonly Attempt[], gone: ReadonlySet<number>): Attempt["verdict"] {
  if (attempts.every(({ verdict }) => verdict === "pass")) return "pass";
  if (attempts.at(-1)?.verdict === "fail") return "fail";
  const tried = new Set<number>();
  const playedBy = new Map<string, Set<number>>();
  for (const attempt of attempts.toReversed()) {
    const job = attempt.other_job ? JSON.stringify(attempt.ran && jobText(attempt.ran)) : "";
    const since = isReal(attempt.kind) ? ensure(playedBy, job, () => new Set<number>()) : tried;
    if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id))) return "fail";
    for (const id of idsOf(attempt, () => true)) {
      tried.add(id);
      since.add(id);
    }
  }
  return "pass";
}
