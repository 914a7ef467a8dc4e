import { eachId, idsIn } from "../model/ranges.js";
import { isCatchUp, isFullRun, jobText } from "../model/what-ran.js";
import type { Attempt, FullRun } from "./format.js";
import type { HostState } from "./host-state.js";
import { later } from "./host-state.js";
import type { StoredStatus } from "./stored-status.js";

/** The causes of a host that is off or away. Any other, such as a refused login, would be the same in the next catch-up. */
const AWAY: StoredStatus["cause"][] = ["dns", "timeout", "refused", "no-route", "handshake", "jump-host", "dropped"];

export function isProbe({ mode, probe }: Attempt): boolean {
  return mode === "preflight" || probe === true;
}

/** The attempt could have given its hosts their work: it was neither a probe nor a check. */
export function isReal(attempt: Attempt): boolean {
  return !isProbe(attempt) && !attempt.check_mode;
}

/** Follows which hosts got their work, which run was the newest full one, and which hosts a catch-up owes that run. */
export class Convergence {
  fullRun: FullRun | undefined;
  readonly #states: readonly HostState[];

  constructor(states: readonly HostState[], archived: FullRun | undefined) {
    this.#states = states;
    this.fullRun = archived;
  }

  /**
   * Starts on an attempt. The function that it returns takes each of its hosts, and says whether that host was ok with
   * its work not done. `isRerun` says that its run began before the newest full run did.
   */
  follow(attempt: Attempt, isRerun: boolean): (state: HostState, outcome: StoredStatus) => boolean {
    const isFull = this.#startFullRun(attempt, isRerun);
    const isOwnCatchUp = isCatchUp(attempt.ran) && attempt.ran?.catch_up === this.fullRun?.id;
    const time = attempt.played ?? attempt.time;
    const idle = idsIn(attempt.unconverged);
    const by = { run: attempt.id, url: attempt.url, playbooks: attempt.ran?.playbooks, commit: attempt.ran?.commit };
    const byCommit = new Map<number, HostState["convergedBy"]>();
    for (const [commit, ranges] of Object.entries(attempt.commits ?? {})) {
      const own = { ...by, commit };
      eachId(ranges, (id) => byCommit.set(id, own));
    }
    if (!isReal(attempt)) return () => false;
    return (state, { status, cause }) => {
      const hasConverged = status === "ok" && !idle.has(state.entry.id);
      // A pull that found no new commit says nothing of the work.
      if (status !== "answered" || attempt.ran) state.isConverged = hasConverged;
      if (hasConverged && later(state.lastConverged, time) === time) {
        state.lastConverged = time;
        state.convergedBy = byCommit.get(state.entry.id) ?? by;
      }
      if (isFull) [state.plays, state.isOwed] = ["in", status === "unreachable"];
      // A host that went away again before its first task has not had its catch-up.
      else if (hasConverged || (isOwnCatchUp && !(status === "unreachable" && AWAY.includes(cause))))
        state.isOwed = false;
      return status === "ok" && !hasConverged;
    };
  }

  /** Whether the attempt belongs to the newest full run. A re-run of an older one does not. */
  #startFullRun({ id, time, ran, check_mode, shard = 0 }: Attempt, isRerun: boolean): boolean {
    const known = this.fullRun;
    if (!isFullRun(ran, check_mode) || (isRerun && known?.id !== id)) return false;
    const isSame = known?.id === id && jobText(known.ran) === jobText(ran);
    if (!isSame) for (const state of this.#states) state.isOwed = false;
    const others = isSame ? known.stopped.filter((other) => other !== shard) : [];
    this.fullRun = { id, time, ran, stopped: ran.stopped ? [...others, shard] : others };
    return true;
  }
}
