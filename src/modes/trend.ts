import { freshnessProblems } from "../history/freshness.js";
import { viewOf } from "../history/view.js";
import { type Evidence, NO_ANSIBLE } from "../model/evidence.js";
import type { Session } from "../system/session.js";
import type { JobContext } from "./mode.js";

/** Each host as the last run that targeted it found it, and whether the runs still come. */
export async function trend({ policy }: Session, { history }: JobContext): Promise<Evidence> {
  const now = new Date();
  return {
    hosts: history ? viewOf(history.series, policy, now).members.map(({ host }) => host) : [],
    problems: history ? freshnessProblems(history.series, history.scopes, policy.max_age, now) : [],
    ansible: NO_ANSIBLE,
    isFromHistory: true,
  };
}
