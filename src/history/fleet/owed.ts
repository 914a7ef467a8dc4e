import { InputError, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { WhatRan } from "../../model/what-ran.js";
import { jobText } from "../../model/what-ran.js";
import type { Series } from "../format/series.js";
import { Fold } from "./fold.js";
import { isGone } from "./host-state.js";

const NEXT_FULL_RUN = "Start a full run with this `scope`: one with no limit, and not in check mode.";

/** What a catch-up has to do. */
export interface Owed {
  /** The id of the full run that it follows. Empty if there is none. */
  fullRun: string;
  hosts: Set<string>;
  /** Why it plays nobody, where that needs saying. */
  problems: Problem[];
}

/** The hosts that the newest full run found unreachable, and that are still waiting for it. Refuses another job's playbooks. */
export function owedIn(series: Series, asked: WhatRan, now = new Date()): Owed {
  const { states, fullRun } = new Fold(series, now);
  if (!fullRun) {
    const message = `The scope \`${series.scope}\` has no full run that says what it ran, so this catch-up plays nobody.`;
    return { fullRun: "", hosts: new Set(), problems: [warning("not-caught-up", message, NEXT_FULL_RUN)] };
  }
  if (jobText(asked) !== jobText(fullRun.ran)) {
    throw new InputError(
      `This catch-up would play ${jobText(asked)}, but the full run ${fullRun.id} played ${jobText(fullRun.ran)}.`,
      "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a full run first.",
    );
  }
  const hosts = states.filter(({ isOwed, entry }) => isOwed && !isGone(entry)).map(({ entry }) => entry.name);
  if (fullRun.stopped.length === 0) return { fullRun: fullRun.id, hosts: new Set(hosts), problems: [] };
  const message = `The full run ${fullRun.id} was aborted or cancelled. A stopped rollout is never carried on, so this catch-up plays nobody.`;
  const problem = warning("not-caught-up", message, `Fix what stopped it. ${NEXT_FULL_RUN}`, { hosts });
  return { fullRun: fullRun.id, hosts: new Set(), problems: [problem] };
}
