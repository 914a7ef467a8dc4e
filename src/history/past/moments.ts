import { isInFuture } from "../../model/clock.js";
import { idsIn, sizeOf, toRanges } from "../../util/ranges.js";
import type { Archive, Attempt, StoredRules } from "../format/schema.js";

// Puts all that a scope has stored into the order of the evidence's dates. An old log may be recorded long after newer runs.

/** The results of one attempt that have one date. */
export interface Moment {
  time: number;
  attempt: Attempt;
  /** The archive or the live file whose ids the attempt uses. */
  file: Archive;
  /** The hosts, where not all of the attempt's have this date. */
  ids?: string;
  /** Set on an attempt's earliest moment. */
  rules?: StoredRules;
  /** Changes of the inventory are dated with the attempt's latest result. */
  isLast: boolean;
  /** It was recorded after a run with later evidence, as an old log is. */
  isLate: boolean;
}

/** The time at which its hosts had the names that it uses. A run is recorded, with its renames, after its results. */
export function namedAt({ time, attempt, isLate }: Moment): number {
  return isLate ? time : Date.parse(attempt.time);
}

/** The attempt's hosts that `observed` gives no date. */
function undated({ hosts, observed = {} }: Attempt): string {
  if (sizeOf(Object.values(observed)) >= sizeOf(Object.values(hosts))) return "";
  const dated = idsIn(Object.values(observed).join(","));
  return toRanges([...idsIn(Object.values(hosts).join(","))].filter((id) => !dated.has(id)));
}

/** `files` are the archives, oldest first, and then the live file. An attempt may be in two of them. */
export function momentsOf(files: readonly Archive[], now: Date): Moment[] {
  const moments: Moment[] = [];
  const seen = new Set<string>();
  let lastRules: StoredRules | undefined;
  let newest = 0;
  for (const file of files) {
    for (const attempt of file.attempts) {
      if (typeof attempt.rules === "object") lastRules = attempt.rules;
      const key = JSON.stringify([attempt.id, attempt.time, attempt.shard]);
      if (seen.has(key) || isInFuture(attempt.time, now)) continue;
      seen.add(key);
      const dated = [...Object.entries(attempt.observed ?? {}), [attempt.time, undated(attempt)] as const]
        .filter(([, ids]) => ids !== "")
        .map(([time, ids]) => ({ time: Math.min(Date.parse(time), now.getTime()), ids }))
        .sort((a, b) => a.time - b.time);
      const isLate = (dated.at(-1)?.time ?? newest) < newest;
      if (attempt.rules) newest = Math.max(newest, dated.at(-1)?.time ?? 0);
      for (const [index, { time, ids }] of dated.entries()) {
        const rules = index === 0 && attempt.rules ? lastRules : undefined;
        moments.push({
          time,
          attempt,
          file,
          ids: dated.length > 1 ? ids : undefined,
          rules,
          isLate,
          isLast: index === dated.length - 1,
        });
      }
    }
  }
  return moments.sort((a, b) => a.time - b.time);
}
