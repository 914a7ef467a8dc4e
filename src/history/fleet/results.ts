import { isReal } from "../../model/kind.js";
import { isGap, isHealthy } from "../../model/status.js";
import type { Level, UpdateStatus } from "../../model/updates.js";
import { eachId, idsIn, sizeOf } from "../../util/ranges.js";
import type { Attempt, EarlierCheck } from "../format/schema.js";
import { parseStatus } from "../format/stored-status.js";
import type { Result } from "./host-state.js";

function byId<T>(byKey: Record<string, string> = {}, toValue: (key: string) => T): Map<number, T> {
  const values = new Map<number, T>();
  for (const [key, ranges] of Object.entries(byKey)) {
    const value = toValue(key);
    eachId(ranges, (id) => values.set(id, value));
  }
  return values;
}

/** With `only`, visits just those hosts. */
export function eachResult(
  attempt: Attempt,
  visit: (id: number, result: Result) => void,
  only?: ReadonlySet<number>,
): void {
  const [idle, probed, heldBack] = [idsIn(attempt.unconverged), idsIn(attempt.probed), idsIn(attempt.held_back)];
  const { ran } = attempt;
  const by = {
    run: attempt.id,
    url: attempt.url,
    playbooks: ran?.scan ? undefined : ran?.playbooks,
    commit: ran?.commit,
  };
  const checks = byId(attempt.checks, (text) => {
    const [level, status] = text.split("/") as [Level, UpdateStatus];
    return { level, status, by: { ...by, checked: level } };
  });
  const asOf = new Map<number, EarlierCheck>();
  for (const earlier of attempt.converged_as_of ?? []) eachId(earlier.hosts, (id) => asOf.set(id, earlier));
  const byCommit = byId(attempt.commits, (commit) => ({ ...by, commit }));
  const dates = Object.entries(attempt.observed ?? {});
  // Mostly one date is that of all the hosts.
  const isOneDate =
    dates.length === 1 && sizeOf(dates.map(([, ranges]) => ranges)) === sizeOf(Object.values(attempt.hosts));
  const times = isOneDate ? undefined : byId(attempt.observed, (time) => time);
  const special = new Set([idle, probed, heldBack, byCommit.keys(), times?.keys() ?? []].flatMap((ids) => [...ids]));
  for (const [text, ranges] of Object.entries(attempt.hosts)) {
    const outcome = parseStatus(text);
    const resultOf = (id?: number): Result => {
      const has = (ids: ReadonlySet<number>): boolean => id !== undefined && ids.has(id);
      const isPlayed = isReal(attempt.kind) && !attempt.other_job && !has(probed);
      const check = checks.get(id ?? -1);
      const isWell = check ? isHealthy(outcome) && check.status === "current" : outcome.status === "ok";
      const converged = isPlayed && isWell && !has(idle);
      const convergedBy = converged ? (check?.by ?? byCommit.get(id ?? -1) ?? by) : undefined;
      const time = (times ? times.get(id ?? -1) : dates[0]?.[0]) ?? attempt.time;
      const wasCutOff = has(heldBack);
      return {
        attempt,
        outcome,
        time,
        isPlayed,
        wasCutOff,
        isHeldBack: wasCutOff && isGap(outcome),
        converged,
        convergedBy,
        wasAsked: check !== undefined,
        check,
        convergedAsOf: asOf.get(id ?? -1),
      };
    };
    // A store holds millions of results, and nearly all of an attempt's are alike.
    const usual = resultOf();
    eachId(ranges, (id) => {
      if (!only || only.has(id))
        visit(id, (special.size > 0 && special.has(id)) || (checks.size > 0 && checks.has(id)) ? resultOf(id) : usual);
    });
  }
}
