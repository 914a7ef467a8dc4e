import type { Span } from "../../model/period.js";
import type { Policy } from "../../model/policy.js";
import type { LateUpdate, Period } from "../../model/report/period-fields.js";
import { ensure, mapValues } from "../../util/collections.js";
import { eachId, idsIn } from "../../util/ranges.js";
import { deadlineFinder } from "../../verdict/deadline.js";
import type { HostTest } from "../../verdict/limit.js";
import { waiverFinder } from "../../verdict/waivers.js";
import { eachResult } from "../fleet/fold.js";
import { secondsOf } from "../format/rules.js";
import type { Archive, Series, StoredRules } from "../format/schema.js";
import { parseStatus } from "../format/stored-status.js";
import { Departures } from "./departures.js";
import type { PastWaiver, Rules } from "./host-past.js";
import { HostPast } from "./host-past.js";
import { lateUpdates } from "./late-updates.js";
import { momentsOf } from "./moments.js";

/** A scope's whole past, as far as a period and some hosts need it. */
export interface Past {
  hosts: HostPast[];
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

/** Gives equal rules one object, so that a change shows at a glance. */
class RuleBook {
  readonly #waivers = new Map<string, PastWaiver>();
  readonly #rules = new Map<string, Rules>();
  readonly #byId = new WeakMap<StoredRules, Map<number, Rules>>();

  byId(stored: StoredRules): Map<number, Rules> {
    const known = this.#byId.get(stored);
    if (known) return known;
    const parts = new Map([...idsIn(stored.hosts)].map((id): [number, Rules] => [id, { waivers: [] }]));
    for (const { max_unconverged, hosts } of stored.deadlines)
      eachId(hosts, (id) => Object.assign(parts.get(id) ?? {}, { deadline: secondsOf(max_unconverged) }));
    for (const { reason, owner, until, max_unconverged, packages, hosts } of stored.waivers) {
      const key = JSON.stringify([reason, owner, until, max_unconverged, packages]);
      const waiver = ensure(this.#waivers, key, () => ({
        reason,
        owner,
        until,
        packages,
        max_unconverged: secondsOf(max_unconverged),
      }));
      eachId(hosts, (id) => parts.get(id)?.waivers.push(waiver));
    }
    const keyOf = ({ deadline, waivers }: Rules): string =>
      `${deadline} ${waivers.map((one) => `${JSON.stringify(one)}${one.max_unconverged}`)}`;
    const all = mapValues(parts, (rules) => ensure(this.#rules, keyOf(rules), () => rules));
    this.#byId.set(stored, all);
    return all;
  }
}

function lostRuns({ earlier }: Series, files: readonly Archive[]): number[] {
  const ids = new Set(files.flatMap(({ attempts }) => attempts.map(({ id }) => id)));
  return earlier.filter(({ id }) => !ids.has(id)).map(({ time }) => Date.parse(time));
}

/** Replays all the attempts of a scope, those in its archives too. */
export function replayPast(series: Series, archives: readonly Archive[], request: PastRequest): Past {
  const { period, policy, now, isWanted, tells, earlierRuns } = request;
  const files = [...archives, series];
  const moments = momentsOf(files, now);
  const [deadlineOf, waiversOf] = [deadlineFinder(policy), waiverFinder(policy.waivers)];
  const today = (host: HostPast): Rules => ({ deadline: deadlineOf(host), waivers: waiversOf(host) });
  // An id is given out again once its host is retired, so hosts are known by name.
  const groups = new Map(files.flatMap(({ hosts }) => hosts.map(({ name, groups: own }) => [name, own] as const)));
  const formerGroups = new Map(
    series.hosts.map(({ name, former_groups = [] }) => [
      name,
      former_groups.filter(({ until }) => period.to > 0 && Date.parse(until) > period.from).map(({ group }) => group),
    ]),
  );
  const byName = new Map<string, HostPast>();
  for (const [name, own] of groups) {
    if (isWanted({ name, groups: [...own, ...(formerGroups.get(name) ?? [])] }))
      byName.set(
        name,
        Object.assign(new HostPast(name, period, today), { groups: own, changes: tells ? [] : undefined }),
      );
  }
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
  for (const { time, attempt, file, ids, rules, isLast, isLate } of moments) {
    const table = tables.get(file) as Map<number, HostPast | undefined>;
    for (const { name, run } of departures.dueBy(time)) byName.get(name)?.leave(run.time, run.id);
    for (const [id, own] of rules ? book.byId(rules) : []) table.get(id)?.setRules(time, own, attempt.time, isLate);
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
        table.get(id)?.add(result, () => {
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
    eachId(attempt.left ?? "", (id) => table.get(id)?.leave(time, attempt.id));
    eachId(attempt.returned ?? "", (id) => table.get(id)?.comeBack(time));
  }
  for (const { name, run } of departures.dueBy(now.getTime())) byName.get(name)?.leave(run.time, run.id);
  for (const host of byName.values()) host.advance(now.getTime());
  const played = moments.filter(({ attempt }) => attempt.kind === "play" && !attempt.other_job);
  return {
    hosts: [...byName.values()],
    runs,
    lateUpdates: lateUpdates(series, moments, tables, period, now),
    played: played.map(({ time }) => time),
    lost,
  };
}

/** Where the archives are gone, the live file still knows how long each host had gone without converging. */
function startFromStoredState({ hosts }: Series, byName: ReadonlyMap<string, HostPast>, begins: number): void {
  for (const { name, before } of hosts) {
    const [first, last] = [before?.first_targeted, before?.last_converged].map((time) =>
      time ? Date.parse(time) : undefined,
    );
    if (before && first !== undefined && (last ?? first) < begins)
      byName.get(name)?.startFrom(begins, first, last, parseStatus(before.outcome));
  }
}
