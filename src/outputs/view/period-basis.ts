import type { ExpectedList, Move, Period, PeriodBasis, PeriodHost } from "../../model/report/period-fields.js";
import { indexBy } from "../../util/collections.js";
import { count, number } from "../../util/words.js";
import { dayOf } from "./history-text.js";

// What a period rests on, for a reader who must be sure that no host is left out of it.

/** One scope's part of the basis, with the count of its hosts from the period's start to its end. */
export type ScopeBasis = PeriodBasis["scopes"][number] & {
  hosts: PeriodHost[];
  atStart: number;
  /** A host that joined or left twice counts twice. */
  joined: number;
  left: number;
  atEnd: number;
};

export function movesOf({ moves = [] }: PeriodHost, kind: Move["kind"]): Move[] {
  return moves.filter((move) => move.kind === kind);
}

export function isThereAtEnd({ at_start = false, moves = [] }: PeriodHost): boolean {
  const last = moves.findLast(({ kind }) => kind !== "renamed");
  return last ? last.kind === "joined" : at_start;
}

export function scopeBases({ basis, hosts: all }: Period): ScopeBasis[] {
  const byScope = indexBy(all, ({ scope }) => [scope]);
  return (basis?.scopes ?? []).map((own) => {
    const hosts = byScope.get(own.scope) ?? [];
    const moves = (kind: Move["kind"]): number => hosts.reduce((sum, host) => sum + movesOf(host, kind).length, 0);
    const [atStart, atEnd] = [hosts.filter((host) => host.at_start).length, hosts.filter(isThereAtEnd).length];
    return { ...own, hosts, atStart, joined: moves("joined"), left: moves("left"), atEnd };
  });
}

/** "300 hosts at the start + 3 joined − 2 left = 301 at the end". The end is counted by itself, so the sum is a check. */
export function balanceText({ atStart, joined, left, atEnd }: ScopeBasis): string {
  const sum = `${count(atStart, "host")} at the start + ${number(joined)} joined − ${number(left)} left`;
  const expected = atStart + joined - left;
  return expected === atEnd
    ? `${sum} = ${number(atEnd)} at the end`
    : `${sum} = ${number(expected)}, but the history has ${number(atEnd)} at the end`;
}

export function missingCount({ missing, more_missing = 0 }: ExpectedList): number {
  return missing.length + more_missing;
}

/** The days of the first and the last run that was held against the list. */
export function listDaysText({ from, to }: ExpectedList): string {
  return dayOf(from) === dayOf(to) ? dayOf(from) : `${dayOf(from)} to ${dayOf(to)}`;
}

/** Whether anything but the inventory itself shows that the inventory had every host. */
export function completenessText({ expected_hosts: lists, runs }: ScopeBasis): string {
  const last = lists.toSorted((a, b) => a.to.localeCompare(b.to)).at(-1);
  if (!last)
    return "No list of expected hosts was checked. A machine that was never in the inventory would not show in this report.";
  const checks = lists.reduce((sum, list) => sum + list.runs, 0);
  const often = checks < runs ? `${number(checks)} of ${count(runs, "run")}` : count(checks, "run");
  const lacked = missingCount(last);
  const result = lacked > 0 ? `lacked ${number(lacked)}` : "had all";
  const earlier =
    lacked === 0 && lists.some((list) => missingCount(list) > 0) ? " Earlier checks found hosts missing." : "";
  return `${often} checked the inventory against a list of expected hosts. On ${dayOf(last.to)}, the last time, it ${result} of the ${count(last.hosts, "host")} in ${last.file}.${earlier}`;
}

export function neverTargetedText({ never_targeted: names }: ScopeBasis): string | undefined {
  if (names.length === 0) return undefined;
  return `Today's inventory has ${count(names.length, "host")} that this scope has never targeted, and that this report does not judge`;
}
