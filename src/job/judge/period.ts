import type { Settings } from "../../config/settings.js";
import { scheduleStops } from "../../history/fleet/stops.js";
import type { Past } from "../../history/past/past.js";
import { found } from "../../model/evidence.js";
import type { Span } from "../../model/period.js";
import { spanOf } from "../../model/period.js";
import type { Policy } from "../../model/policy.js";
import { failure, warning } from "../../model/problem.js";
import type { Period, PeriodBasis } from "../../model/report/period-fields.js";
import type { Host, Problem } from "../../model/report/report.js";
import { worse } from "../../model/status.js";
import { indexBy, unique } from "../../util/collections.js";
import { count, countAndNames, duration, listed, namesOf } from "../../util/words.js";

const iso = (time: number): string => new Date(time).toISOString();
const day = (time: string): string => time.slice(0, 10);

/** Where a period's facts come from. */
export type Source = Omit<PeriodBasis, "scopes">;

/** The settings that bear on a period. The policy counts only where no run recorded a deadline. */
export function basisSettings({ period, scope, limit }: Settings, policy: Policy): Source["settings"] {
  const { file, max_unconverged: seconds } = policy;
  const max_unconverged = seconds === undefined ? undefined : Number.isFinite(seconds) ? duration(seconds) : "never";
  const all = Object.entries({ period, scope, limit, policy: file, max_unconverged });
  return Object.fromEntries(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

/** The parts of the period of which a scope's history says nothing. */
function unknownParts(scope: string, { played }: Past, period: Span, now: Date): Period["unknown"] {
  const end = Math.min(period.to, now.getTime());
  const [begins] = played;
  const runs = played.map((time) => ({ time: iso(time) }));
  const stops = scheduleStops(runs, now.toISOString()).map(
    ({ from, to }): Span => ({ from: Date.parse(from), to: to ? Date.parse(to) : end }),
  );
  const hasRun = played.some((time) => time >= period.from && time < period.to);
  const parts = [
    { kind: "before-history" as const, from: period.from, to: begins ?? end },
    ...(hasRun ? stops : [{ from: begins ?? end, to: end }]).map((span) => ({ kind: "no-run" as const, ...span })),
    { kind: "to-come" as const, from: end, to: period.to },
  ];
  return parts.flatMap(({ kind, ...span }) => {
    const [from, to] = [Math.max(span.from, period.from), Math.min(span.to, period.to)];
    return from < to ? { scope, kind, from: iso(from), to: iso(to) } : [];
  });
}

function missedProblems({ name, hosts }: Period): Problem[] {
  const late = hosts.filter(({ missed }) => missed.length > 0).sort((a, b) => b.longest.seconds - a.longest.seconds);
  const [worst] = late;
  if (!worst) return [];
  const names = unique(namesOf(late));
  const message = `${count(names.length, "host")} (${listed(names)}) missed a deadline in ${name}. ${worst.name} went ${duration(worst.longest.seconds)} without converging, from ${day(worst.longest.from)}.`;
  const fix =
    "The past cannot be changed. `csv` and `html` list each exception, with its causes and the waivers of the time.";
  return [failure("deadline-missed", message, fix, { hosts: names })];
}

function coverageProblems({ name, hosts, unknown }: Period): Problem[] {
  if (hosts.length === 0)
    return [
      failure("period-not-covered", `The history has no host at any time in ${name}.`, "Check `period` and `scope`."),
    ];
  const early = unknown.filter(({ kind }) => kind === "before-history");
  return early.map(({ scope, to }) =>
    warning(
      "period-not-covered",
      `The history of \`${scope}\` says nothing of ${name} before ${day(to)} ${to.slice(11, 16)} UTC.`,
      "If the job ran before that, `rollcall audit` can record its old logs.",
    ),
  );
}

function policyProblems({ hosts }: Period): Problem[] {
  const own = hosts.filter((host) => host.todays_policy);
  const [without, judged] = [
    own.filter((host) => host.deadline_seconds === null),
    own.filter((host) => host.deadline_seconds !== null),
  ];
  const fix = "Put `max_unconverged` in the policy of the job that records the runs. Each run then stores it.";
  return [
    warning(
      "todays-policy",
      `${countAndNames(without)} had no deadline for all or part of the period, so none could be missed.`,
      `Give \`max_unconverged\`. ${fix}`,
      { hosts: namesOf(without) },
    ),
    warning(
      "todays-policy",
      `For ${countAndNames(judged)}, no deadline was recorded for all or part of the period, so today's policy was used.`,
      fix,
      { hosts: namesOf(judged) },
    ),
  ].filter((problem) => problem.hosts.length > 0);
}

/** Whoever asks for 30 days must not read a pass under a recorded 90 as the answer. */
function askedDeadlineProblems({ hosts }: Period, asked = Number.POSITIVE_INFINITY): Problem[] {
  const over = hosts.filter(({ longest, missed }) => missed.length === 0 && longest.seconds > asked);
  if (over.length === 0) return [];
  const message = `\`max_unconverged\` has no effect where the runs recorded a deadline. ${countAndNames(over)} met that one, and went over ${duration(asked)} without converging.`;
  return [warning("unused-setting", message, "`csv` gives each host's longest time.", { hosts: namesOf(over) })];
}

/** Without its archives, a period could hide a missed deadline, or show one that was met. */
export function lostArchiveProblems(scope: string, { lost }: Past, period: Span): Problem[] {
  const before = lost.filter((time) => time < period.to);
  if (before.length === 0) return [];
  const raise = before.some((time) => time >= period.from) ? failure : warning;
  const message = `The archives of \`${scope}\` lack ${count(before.length, "run")}, the last of them on ${day(iso(Math.max(...before)))}.`;
  return [raise("period-not-covered", message, "Restore the scope's `archive-*.json` files from git or a backup.")];
}

/** The fleet over a past time. */
export function judgePeriod(
  name: string,
  { limit, max_unconverged }: Pick<Settings, "limit" | "max_unconverged">,
  pasts: ReadonlyMap<string, Past>,
  now: Date,
  source?: Source,
): { period: Period; hosts: Host[]; problems: Problem[] } {
  const span = spanOf(name);
  const all = [...pasts].filter(([, { hosts }]) => hosts.length > 0 || limit === undefined);
  const period = {
    name,
    limit,
    from: iso(span.from),
    to: iso(span.to),
    basis: source && { ...source, scopes: all.map(([, { basis }]) => basis) },
    unknown: all.flatMap(([scope, past]) => unknownParts(scope, past, span, now)),
    runs: all.flatMap(([, { runs }]) => runs),
    late_updates: all.flatMap(([, { lateUpdates }]) => lateUpdates),
    hosts: all.flatMap(([scope, { hosts }]) => hosts.flatMap((host) => host.describe(scope) ?? [])),
  };
  const hosts = [...indexBy(period.hosts, (host) => [host.name])].map(([host, own]): Host => {
    const { status, cause, groups } = own.reduce(worse);
    const overdue = own.some(({ missed }) => missed.length > 0);
    return { name: host, ...found(status, "none"), cause, groups, overdue };
  });
  const problems = [
    ...missedProblems(period),
    ...coverageProblems(period),
    ...all.flatMap(([scope, past]) => lostArchiveProblems(scope, past, span)),
    ...policyProblems(period),
    ...askedDeadlineProblems(period, max_unconverged),
  ];
  return { period, hosts, problems };
}
