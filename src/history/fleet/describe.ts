import { isInFuture } from "../../model/clock.js";
import { countPatched } from "../../model/coverage.js";
import type { History, HostHistory } from "../../model/report/history-fields.js";
import type { Host } from "../../model/report/report.js";
import { isCatchUp, jobOf } from "../../model/what-ran.js";
import type { HostTest } from "../../verdict/limit.js";
import type { Attempt, Totals } from "../format/schema.js";
import { BATCH } from "../format/series.js";
import type { Turn } from "../format/stored-status.js";
import type { Fleet, Member } from "./fleet.js";
import type { Fold } from "./fold.js";
import type { HostState } from "./host-state.js";
import { owedCommit } from "./owed.js";
import { allTotals, countRuns, notesOf, turnOf } from "./runs.js";
import { hasLeft } from "./shrink.js";

const MOST_RUNS = 1000;

/** The newest run: that of the newest attempt which is no catch-up, or failing that the newest archived one. */
export function newestRun({ series, ahead, now }: Fold): Pick<Attempt, "id" | "time"> | undefined {
  const recent = series.attempts.findLast((attempt) => !isCatchUp(attempt.ran) && !ahead.includes(attempt));
  return recent ?? series.earlier.findLast(({ time }) => !isInFuture(time, now));
}

/** The fleet now, and since when the runs have left it with the same counts. */
function countsNow({ fold, members }: Fleet, runs: readonly Totals[]): History["fleet"] {
  if (!fold.last) return undefined;
  const states = members.map(({ state }) => state);
  // Hosts become overdue between runs, so the date is not theirs.
  const asLeft = fold.count(states, fold.last.time);
  const isSame = ({ fleet }: Totals): boolean =>
    fleet.hosts === asLeft.hosts && fleet.reached === asLeft.reached && fleet.converged === asLeft.converged;
  const hosts = members.map(({ host }) => host);
  return {
    ...fold.count(states, fold.now.toISOString()),
    patched: countPatched(hosts),
    overdue: hosts.filter((host) => host.overdue).length,
    since: (runs[runs.findLastIndex((run) => !isSame(run)) + 1] ?? fold.last).time,
  };
}

/** What the report's hosts gain from the history. */
export function datesOf({ host }: Member): HostHistory & Pick<Host, "state" | "state_observed"> {
  const { streak, dark_since, last_reached, last_converged, converged_by, due, overdue, flapping } = host;
  const { former_names, state, state_observed, state_stale } = host;
  return {
    former_names,
    streak,
    dark_since,
    last_reached,
    last_converged,
    converged_by,
    due,
    overdue,
    flapping,
    state,
    state_observed,
    state_stale,
  };
}

/**
 * The fleet, as a report has it. `recorded` is left false, for whoever writes it to say otherwise. In a catch-up,
 * `answered` are the owed hosts that answered its probe.
 */
export function describeFleet(fleet: Fleet, answered?: readonly string[], isShown: HostTest = () => true): History {
  const { series, states, runs } = fleet.fold;
  const shownRuns = runs.slice(-BATCH);
  const newest = newestRun(fleet.fold);
  const latest = runs.find((run) => run.last === newest);
  const turnSince = (state: HostState): Turn | undefined => {
    const turn = latest && turnOf(state, latest);
    if (!turn || state.streak > 0) return turn;
    // A catch-up has reached it since. To a catch-up, a host that is still owed has not recovered.
    return state.owed && (answered || state.attempt?.kind === "catch-up") ? undefined : "recovered";
  };
  const hostsThat = (turn: Turn): string[] =>
    states
      .filter(({ entry }) => isShown(entry))
      .filter((state) => turnSince(state) === turn)
      .map(({ entry }) => entry.name);
  const totals = allTotals(series, runs);
  return {
    scope: series.scope,
    job: series.job && jobOf(series.job),
    owed_commit: owedCommit(fleet.fold, answered),
    recorded: false,
    total_runs: countRuns(series, runs),
    fleet: countsNow(fleet, totals),
    latest: newest && {
      id: newest.id,
      time: newest.time,
      newly_dark: hostsThat("newly_dark"),
      still_dark: hostsThat("still_dark"),
      recovered: hostsThat("recovered"),
    },
    left: series.hosts
      .filter(hasLeft)
      .filter(isShown)
      .flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
    runs: totals.slice(-MOST_RUNS),
    hosts: fleet.members.map((member) => {
      const { name, groups, status, cause, waiver, converged, updates } = member.host;
      return {
        name,
        groups,
        status,
        cause,
        waived: waiver !== undefined,
        waiver,
        ...datesOf(member),
        converged,
        updates,
        no_longer_targeted: member.state.plays === "dropped" || undefined,
        ...notesOf(member.state, shownRuns),
        timeline: member.timeline,
      };
    }),
  };
}
