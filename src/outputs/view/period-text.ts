import type { LateUpdate, MissedDeadline, Period, PeriodHost, StatusChange } from "../../model/report/period-fields.js";
import { UPDATE_CAUSES } from "../../model/updates.js";
import { unique } from "../../util/collections.js";
import { count, countAndNames, duration, listed, namesOf, number } from "../../util/words.js";
import { dayOf, when } from "./history-text.js";
import { statusText } from "./text.js";

// The words for a past period that the terminal, the summary, the CSV and the page share.

const UNKNOWN: Record<Period["unknown"][number]["kind"], (part: { from: string; to: string }) => string> = {
  "before-history": ({ to }) => `The history has no run of the job before ${when(to)} UTC.`,
  "no-run": (part) => `No run was recorded: ${daysText(part)}.`,
  "to-come": ({ from }) => `The period is not over. This report ends at ${when(from)} UTC.`,
};
const ENDINGS = { converged: "converged", left: "left the inventory", deadline: "got a longer deadline" };

/** From the first day to the last, both included. */
export function daysText({ from, to }: { from: string; to: string }): string {
  const last = dayOf(new Date(Math.max(Date.parse(from), Date.parse(to) - 1)).toISOString());
  return last === dayOf(from) ? last : `${dayOf(from)} to ${last}`;
}

/** The waivers that were in force at some time from the host's last convergence to the end of a missed deadline. */
export function waiversOfMisses({ waivers, missed }: PeriodHost): PeriodHost["waivers"] {
  return waivers.filter((waiver) =>
    missed.some(({ last_converged, to }) => waiver.to > (last_converged ?? "") && (to === null || waiver.from < to)),
  );
}

/** Those that missed a deadline, the longest without converging first, each with only the waivers of that time. */
export function exceptionsIn({ hosts }: Period): PeriodHost[] {
  return hosts
    .filter(({ missed }) => missed.length > 0)
    .map((host) => ({ ...host, waivers: waiversOfMisses(host) }))
    .sort((a, b) => b.longest.seconds - a.longest.seconds);
}

export function hasManyScopes({ hosts, unknown }: Period): boolean {
  return unique([...hosts, ...unknown].map(({ scope }) => scope)).length > 1;
}

export function unknownTexts(period: Period): string[] {
  const isOfMany = hasManyScopes(period);
  const prefix = (scope: string): string => (isOfMany ? `In ${scope}: ` : "");
  return period.unknown.map((part) => prefix(part.scope) + UNKNOWN[part.kind](part));
}

export function originText(recorded: string | null): string {
  return recorded ? `recorded on ${dayOf(recorded)}` : "by today's policy";
}

/** For each scope, the day from which its history covers the period. It is empty where that is from the start. */
function firstDays({ hosts, unknown }: Period): Map<string, string> {
  const days = new Map([...hosts, ...unknown].map(({ scope }) => [scope, ""]));
  for (const { scope, kind, to } of unknown) if (kind === "before-history") days.set(scope, dayOf(to));
  return days;
}

/** The period's name, with the part of it that could be judged, and the scopes whose history begins later than that. */
export function judgedText(period: Period): string {
  const days = firstDays(period);
  const [begins] = [...days.values()].sort();
  const later = [...days].flatMap(([scope, day]) => (day === begins ? [] : `scope ${scope} only from ${day}`));
  const isOpen = period.unknown.some(({ kind }) => kind === "to-come");
  const judged = [period.name, begins && `from ${begins}`, isOpen && "so far"].filter(Boolean).join(" ");
  return later.length > 0 ? `${judged}, with ${listed(later, 3)}` : judged;
}

export function missText({
  from,
  to,
  ended_by = "converged",
  deadline_seconds,
  recorded,
  causes,
}: MissedDeadline): string {
  const dates = to
    ? `from ${dayOf(from)} until it ${ENDINGS[ended_by]} on ${dayOf(to)}`
    : `since ${dayOf(from)}, and still is`;
  return `overdue ${dates} (${causes.join("; ")}). The deadline was ${duration(deadline_seconds)}, ${originText(recorded)}.`;
}

export function waiverText({ reason, owner, packages, recorded, ...span }: PeriodHost["waivers"][number]): string {
  return `${reason} (${[packages && `only for ${packages.join(", ")}`, owner && `owner ${owner}`, daysText(span), originText(recorded)].filter(Boolean).join(", ")})`;
}

const CHECKED_TEXTS = {
  always: "asked for its updates",
  partly: "asked in only some runs",
  never: "not asked: only the playbook ran",
};

/** No run of the period converged it. It may still be within its deadline. */
function gotNothing({ converged_in }: PeriodHost): boolean {
  return converged_in === "";
}

export function howChecked(host: PeriodHost): string {
  const { checked = "never" } = host;
  return checked === "never" && gotNothing(host) ? "not asked, and did not converge" : CHECKED_TEXTS[checked];
}

/** Which hosts were asked for their updates, and which only ran the playbook. Nothing where none was asked. */
export function checkedText({ hosts }: Period): string | undefined {
  const those = (checked: PeriodHost["checked"]): PeriodHost[] => hosts.filter((host) => host.checked === checked);
  const [always, partly, never] = [those("always"), those("partly"), those("never")];
  if (always.length + partly.length === 0) return undefined;
  return [
    `${count(always.length, "host")} had every convergence checked by the package manager.`,
    partly.length > 0 && `${countAndNames(partly)} had only some checked.`,
    never.length > 0 && `${countAndNames(never)} had no check, so nothing shows that they were patched.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** "from 2026-10-01 until it was gone on 2026-11-02". */
export function missingText({ first_seen, last_seen, ended, waiver }: LateUpdate): string {
  const end = ended ? `gone on ${dayOf(ended)}` : "not yet gone";
  return `first seen on ${dayOf(first_seen)}, last seen on ${dayOf(last_seen)}, ${end}${waiver ? `, waived: ${waiver.reason}` : ""}`;
}

/** Completes "Passed: " or stands in brackets after a failure. */
export function periodText(period: Period): string {
  const { hosts, limit } = period;
  const all = unique(namesOf(hosts));
  const late = new Set(namesOf(hosts.filter(({ missed }) => missed.length > 0)));
  const open = new Set(namesOf(hosts.filter((host) => host.deadline_seconds === null && !late.has(host.name))));
  const met = `${number(all.length - late.size - open.size)} of ${count(all.length, "host")}${limit ? ` of \`${limit}\`` : ""} met every deadline in ${judgedText(period)}`;
  const idle = unique(
    namesOf(hosts.filter((host) => gotNothing(host) && !late.has(host.name) && !open.has(host.name))),
  );
  return [
    met,
    idle.length > 0 && `though ${number(idle.length)} (${listed(idle)}) did not converge in it`,
    open.size > 0 && `and ${number(open.size)} (${listed([...open])}) had no deadline for some of it`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function changeText({ time, status, cause, task, converged, updates, run }: StatusChange): string {
  const what = status === "left" ? "left the inventory" : statusText({ status, cause });
  const ofCheck = updates && updates !== "current" && UPDATE_CAUSES[updates];
  const outcome = ofCheck || (converged !== undefined && (converged ? "converged" : "work not done"));
  const detail = task ? ` at \`${task}\`` : outcome ? `, ${outcome}` : "";
  return `${when(time)}  ${what}${detail} (run ${run})`;
}
