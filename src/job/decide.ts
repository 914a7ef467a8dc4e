import type { Series } from "../history/format.js";
import { compare } from "../history/past.js";
import type { RunInfo } from "../history/record.js";
import { withRun } from "../history/record.js";
import type { View } from "../history/view.js";
import { viewOf } from "../history/view.js";
import type { Evidence } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import type { Judgement } from "../verdict/judge.js";
import { judge } from "../verdict/judge.js";

/** A series, and the run that is to be added to it. */
export interface Basis {
  series: Series;
  run: RunInfo;
}

export interface Decision {
  judgement: Judgement;
  /** The history with this run in it, as reports show it. */
  view?: View;
  /** The series to store. None where there is no history, or the run adds nothing to it. */
  next?: Series;
}

/** Judges the evidence, with the history if there is one, and works out what the history becomes. It is pure. */
export function decide(evidence: Evidence, policy: Policy, now: Date, basis?: Basis): Decision {
  const comparison = basis && compare(basis.series, evidence, policy, basis.run);
  const judgement = judge(evidence, policy, now, comparison?.past);
  if (!comparison) return { judgement };
  const next = withRun(comparison, evidence, judgement, basis.run);
  const view = viewOf(next ?? basis.series, policy, now);
  const hosts = judgement.hosts.map((host) => ({ ...host, ...view.byHost.get(host.name) }));
  return { judgement: { ...judgement, hosts }, view, next };
}
