import type { Move, Period, PeriodHost } from "../../model/report/period-fields.js";
import { updateText } from "../../model/updates.js";
import { ensure, indexBy, mapValues, unique } from "../../util/collections.js";
import { idsIn } from "../../util/ranges.js";
import { shortened } from "../../util/words.js";
import { formerNamesText } from "../view/former-names.js";
import { isThereAtEnd, movesOf } from "../view/period-basis.js";
import { missingText, missText, unknownTexts, waiversOfMisses, waiverText } from "../view/period-text.js";
import { csvText, LONGEST_CELL, type Value } from "./csv-text.js";

type Columns = Record<string, (host: PeriodHost) => Value>;

/** So many fit into a cell. */
const MOST_RUNS = 700;

function days(seconds: number | null): Value {
  return seconds && Math.round(seconds / 8640) / 10;
}

function newest(all: string[]): string {
  return (all.length > MOST_RUNS ? `(${all.length - MOST_RUNS} more) ` : "") + all.slice(-MOST_RUNS).join(" ");
}

function deadlineColumns(period: Period): Columns {
  const unknownIn = mapValues(
    indexBy(period.unknown, ({ scope }) => [scope]),
    (unknown) => unknownTexts({ ...period, hosts: [], unknown }).join(" "),
  );
  return {
    deadline_days: (host) => days(host.deadline_seconds),
    deadline_recorded: (host) => host.deadline_recorded,
    todays_policy: (host) => host.todays_policy,
    longest_days: (host) => days(host.longest.seconds),
    longest_from: (host) => host.longest.from,
    longest_to: (host) => host.longest.to,
    deadlines_missed: (host) => host.missed.length,
    missed: (host) => host.missed.map(missText).join("\n"),
    waivers: (host) => host.waivers.map(waiverText).join("\n"),
    without_evidence: (host) => unknownIn.get(host.scope),
  };
}

function convergenceColumns({ runs }: Period): Columns {
  // Most hosts converged in the same runs.
  const byRanges = new Map<string, { times: number; last?: string; ids: string; commits: string }>();
  const evidenceOf = ({ converged_in: ranges }: PeriodHost) =>
    ensure(byRanges, ranges, () => {
      const own = [...idsIn(ranges)].flatMap((position) => runs[position] ?? []);
      const commits = newest(unique(own.flatMap(({ commit }) => commit ?? [])));
      return { times: own.length, last: own.at(-1)?.time, ids: newest(own.map(({ id }) => id)), commits };
    });
  return {
    times_converged: (host) => evidenceOf(host).times,
    last_converged: (host) => evidenceOf(host).last,
    converged_runs: (host) => evidenceOf(host).ids,
    converged_commits: (host) => evidenceOf(host).commits,
  };
}

function updateColumns({ late_updates = [] }: Period): Columns {
  const late = indexBy(
    late_updates.map((update) => ({ ...update, text: `${updateText(update)}: ${missingText(update)}` })),
    ({ scope, hosts }) => hosts.map((host) => `${scope}\n${host}`),
  );
  return {
    checked: (host) => host.checked,
    late_updates: ({ scope, name }) =>
      shortened((late.get(`${scope}\n${name}`) ?? []).map(({ text }) => text).join("\n"), LONGEST_CELL),
  };
}

/** When the host made this move, and the run and commit that noticed. Several moves share a cell, oldest first. */
function moveColumns(kind: Move["kind"]): Columns {
  const each = (read: (move: Move) => string) => (host: PeriodHost) => movesOf(host, kind).map(read).join(" ");
  return {
    [`${kind}_on`]: each(({ time }) => time),
    [`${kind}_run`]: each(({ run }) => run.id),
    [`${kind}_commit`]: each(({ run }) => run.commit ?? "unknown"),
  };
}

/** One row for each host of each scope. New columns go last, since a program may read them by position. */
export function periodCsv(period: Period): string {
  const jobs = new Map(period.basis?.scopes.map(({ scope, job }) => [scope, job]));
  const columns: Columns = {
    host: (host) => host.name,
    scope: (host) => host.scope,
    period: () => period.name,
    groups: (host) => host.groups.join(" "),
    first_targeted: (host) => host.first_targeted,
    left: (host) => host.left,
    ...deadlineColumns(period),
    ...convergenceColumns(period),
    ...updateColumns(period),
    playbooks: (host) => jobs.get(host.scope)?.playbooks.join(" "),
    waivers_of_missed: (host) => waiversOfMisses(host).map(waiverText).join("\n"),
    at_start: (host) => period.basis && host.at_start === true,
    at_end: (host) => period.basis && isThereAtEnd(host),
    ...moveColumns("joined"),
    ...moveColumns("left"),
    ...moveColumns("renamed"),
    former_names: formerNamesText,
  };
  const readers = Object.values(columns);
  return csvText([Object.keys(columns), ...period.hosts.map((host) => readers.map((read) => read(host)))]);
}
