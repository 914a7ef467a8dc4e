import { eachId } from "../model/ranges.js";
import { isHealthy, isTargeted } from "../model/status.js";
import type { Attempt } from "./format.js";
import { parseStatus, type StoredStatus } from "./stored-status.js";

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
 * tried again or are `gone`, and a later probe or check does not clear a failed playbook run.
 */
export function verdictOf(attempts: readonly Attempt[], gone: ReadonlySet<number>): Attempt["verdict"] {
  if (attempts.every(({ verdict }) => verdict === "pass")) return "pass";
  if (attempts.at(-1)?.verdict === "fail") return "fail";
  const [tried, played] = [new Set<number>(), new Set<number>()];
  for (const attempt of attempts.toReversed()) {
    const isRehearsal = attempt.mode === "preflight" || attempt.check_mode;
    const since = isRehearsal ? tried : played;
    if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id))) return "fail";
    for (const id of idsOf(attempt, () => true)) {
      tried.add(id);
      if (!isRehearsal) played.add(id);
    }
  }
  return "pass";
}
