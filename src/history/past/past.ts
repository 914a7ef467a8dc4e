import type { Span } from "../../model/period.js";
import type { Policy } from "../../model/policy.js";
import { limitFinder } from "../../model/policy.js";
import type { LateUpdate, Period, PeriodBasis } from "../../model/report/period-fields.js";
import { isFullRun, jobOf } from "../../model/what-ran.js";
import { ensure, indexBy, unique } from "../../util/collections.js";
import { eachId, idsIn } from "../../util/ranges.js";
import { namesOf } from "../../util/words.js";
import type { HostTest } from "../../verdict/limit.js";
import { waiverFinder } from "../../verdict/waivers.js";
import { eachResult } from "../fleet/results.js";
import type { Archive, Attempt, HostEntry, Series } from "../format/schema.js";
import { parseStatus } from "../format/stored-status.js";
import { Departures } from "./departures.js";
import { expectedLists } from "./expected-lists.js";
import { type Holders, holderAt, holdersByName, noteRenames } from "./holders.js";
import type { Replay } from "./host-past.js";
import { HostPast } from "./host-past.js";
import { lateUpdates } from "./late-updates.js";
import { momentsOf, namedAt } from "./moments.js";
import { RuleBook } from "./rule-book.js";

/** A scope's whole past, as far as a period and some hosts need it. */
export interface Past {
  hosts: HostPast[];
  basis: PeriodBasis["scopes"][number];
  /** The runs that converged a host in the period, after those of `earlier` scopes. */
  runs: Period["runs"];
  lateUpdates: LateUpdate[];
  /** When each real run of the scope's job happened. */
  played: number[];
  /** The times of runs that the live file counts, and that are in no archive. */
  lost: number[];
}

export interface PastRequest {
  period: Span;
  policy: Policy;
  now: Date;
  isWanted: HostTest;
  /** Whether to keep each change of status. */
  tells: boolean;
  /** How many runs the report has from other scopes. */
  earlierRuns: number;
}

function isOfJob({ kind, other_job }: Attempt): boolean {
  return kind === "play" && !other_job;
}

function lostRuns({ earlier }: Series, files: readonly Archive[]): number[] {
  const ids = new Set(files.flatMap(({ attempts }) => attempts.map(({ id }) => id)));
  return earlier.filter(({ id }) => !ids.has(id)).map(({ time }) => Date.parse(time));
}

/** The hosts that the request asks for, by each name that they have had. */
function wantedHosts(
  series: Series,
  files: readonly Archive[],
  replay: Replay,
  request: PastRequest,
): Map<string, Holders> {
  const { period, isWanted, tells } = request;
  // An id is given out again once its host is retired, so hosts are known by name.
  const groups = new Map(files.flatMap(({ hosts }) => hosts.map(({ name, groups: own }) => [name, own] as const)));
  const formerGroups = new Map(
    series.hosts.map(({ name, former_groups = [] }) => [
      name,
      former_groups.filter(({ until }) => period.to > 0 && Date.parse(until) > period.from).map(({ group }) => group),
    ]),
  );
  const byName = holdersByName(groups.keys(), series, (name) =>
    Object.assign(new HostPast(name, replay), { groups: groups.get(name) ?? [], changes: tells ? [] : undefined }),
  );
  for (const holder of [...byName.values()].flat()) {
    const { name, groups: own, renames } = holder.host as HostPast;
    // A limit matches names and groups alike, so a former name finds the host too.
    const terms = [...own, ...(formerGroups.get(name) ?? []), ...renames.map(({ from }) => from)];
    if (!isWanted({ name, groups: terms })) holder.host = undefined;
  }
  return byName;
}

/** Replays all the attempts of a scope, those in its archives too. */
export function replayPast(series: Series, archives: readonly Archive[], request: PastRequest): Past {
  const { period, policy, now, earlierRuns } = request;
  const files = [...archives, series];
  const moments = momentsOf(files, now);
  const [deadlineOf, waiversOf] = [limitFinder(policy, "max_unconverged"), waiverFinder(policy.waivers)];
  const attempts = new Map(moments.map(({ attempt }) => [attempt.id, attempt]));
  const replay: Replay = {
    period,
    today: (host) => ({ deadline: deadlineOf(host), waivers: waiversOf(host) }),
    runOf: (id) => ({
      id,
      url: attempts.get(id)?.url,
      commit: attempts.get(id)?.ran?.commit ?? attempts.get(id)?.commit,
    }),
    plays: [],
  };
  const byName = wantedHosts(series, files, replay, request);
  const hosts = unique([...byName.values()].flat().flatMap(({ host }) => host ?? []));
  const tables = new Map(
    files.map((file) => [file, new Map(file.hosts.map(({ id, name }) => [id, byName.get(name)]))]),
  );
  const begins = moments[0]?.time;
  const lost = lostRuns(series, files);
  if (begins !== undefined && (lost.length > 0 || archives.length === 0)) startFromStoredState(series, byName, begins);

  const departures = new Departures(series, files, moments);
  const book = new RuleBook();
  const times = new Map<string, number>();
  const timeOf = (text: string): number => ensure(times, text, () => Date.parse(text));
  const runs: Period["runs"] = [];
  const positions = new Map<string, number>();
  const leaveBy = (time: number): void => {
    for (const { name, run } of departures.dueBy(time)) holderAt(byName.get(name), run.time)?.leave(run.time, run.id);
  };
  const renames = indexBy(series.renames ?? [], (rename) => [rename.time]);
  const begun = new Set<string>();
  for (const moment of moments) {
    const { time, attempt, file, ids, rules, isLast, isLate } = moment;
    const [table, named] = [tables.get(file) as Map<number, Holders | undefined>, namedAt(moment)];
    const hostOf = (id: number): HostPast | undefined => holderAt(table.get(id), named);
    leaveBy(time);
    noteRenames(byName, renames.get(attempt.time) ?? [], time);
    renames.delete(attempt.time);
    if (isOfJob(attempt) && !begun.has(attempt.id)) {
      begun.add(attempt.id);
      replay.plays.push({ id: attempt.id, time, isFull: isFullRun(attempt.ran, attempt.kind) });
    }
    for (const [id, own] of rules ? book.byId(rules) : []) hostOf(id)?.setRules(time, own, attempt.time, isLate);
    const only = ids === undefined ? undefined : idsIn(ids);
    const tasks = new Map(
      (attempt.failed_tasks ?? []).flatMap(({ name, hosts }) => [...idsIn(hosts)].map((id) => [id, name] as const)),
    );
    let last: { commit?: string; position: number } | undefined;
    eachResult(
      attempt,
      (id, { outcome, isPlayed, convergedBy, check, convergedAsOf }) => {
        const result = {
          status: outcome.status,
          cause: outcome.cause,
          time,
          run: attempt.id,
          task: tasks.get(id),
          isPlayed,
          isLate,
          hasConverged: convergedBy !== undefined,
          updates: check?.status,
          convergedAsOf: convergedAsOf && timeOf(convergedAsOf.time),
        };
        hostOf(id)?.add(result, () => {
          const commit = convergedBy?.commit ?? attempt.ran?.commit;
          if (last && last.commit === commit) return last.position;
          const run = {
            scope: series.scope,
            id: attempt.id,
            time: new Date(time).toISOString(),
            url: attempt.url,
            commit,
          };
          last = {
            commit,
            position: ensure(positions, `${commit} ${attempt.id}`, () => earlierRuns + runs.push(run) - 1),
          };
          return last.position;
        });
      },
      only,
    );
    if (!isLast) continue;
    eachId(attempt.left ?? "", (id) => hostOf(id)?.leave(time, attempt.id));
    eachId(attempt.returned ?? "", (id) => hostOf(id)?.comeBack(time, attempt.id));
  }
  leaveBy(now.getTime());
  for (const host of hosts) host.advance(now.getTime());
  const played = moments.filter(({ attempt }) => isOfJob(attempt));
  const isUntargeted = ({ name, inventory, local }: HostEntry): boolean =>
    inventory === "present" && !local && byName.get(name)?.[0]?.host?.wasTargeted === false;
  return {
    hosts,
    basis: {
      scope: series.scope,
      job: series.job && jobOf(series.job),
      runs: replay.plays.filter(({ time }) => time >= period.from && time < period.to).length,
      expected_hosts: expectedLists(moments, period),
      never_targeted: namesOf(series.hosts.filter(isUntargeted)),
    },
    runs,
    lateUpdates: lateUpdates(series, moments, tables, period, now),
    played: played.map(({ time }) => time),
    lost,
  };
}

/** Where the archives are gone, the live file still knows how long each host had gone without converging. */
function startFromStoredState({ hosts }: Series, byName: ReadonlyMap<string, Holders>, begins: number): void {
  for (const { name, before } of hosts) {
    const [first, last] = [before?.first_targeted, before?.last_converged].map((time) =>
      time ? Date.parse(time) : undefined,
    );
    if (before && first !== undefined && (last ?? first) < begins)
      holderAt(byName.get(name), begins)?.startFrom(begins, first, last, parseStatus(before.outcome));
  }
}
