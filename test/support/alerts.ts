import type { Route } from "../../src/alerts/alert.js";
import { plan } from "../../src/alerts/plan.js";
import type { LogEntry } from "../../src/history/format/notification-log.js";
import type { Policy } from "../../src/model/policy.js";
import type { Seen } from "./history.js";
import { many, Story } from "./history.js";

export const FLEET = { web1: "ok", web2: "ok", ...many("edge", 3) };

type Options = NonNullable<Parameters<Story["run"]>[1]> & { job?: string; isLost?: boolean };

/** One channel of a scope. `run` gives what it is sent, as "change topic hosts". */
export function channel(route: Partial<Route> = {}, policy: Partial<Policy> = {}) {
  const story = new Story(policy);
  const open = new Map<string, LogEntry>();
  const verdicts: string[] = [];
  function run(seen: Seen, { job = "run", isLost, ...options }: Options = {}): string[] {
    const evidence = { withinLimit: Object.keys(seen), ...options.evidence };
    const { members, hosts, problems, report } = story.run(seen, {
      inventory: Object.keys(FLEET),
      ...options,
      evidence,
    });
    const { started: time } = report;
    verdicts.push(report.verdict);
    const result = {
      job,
      onlyLooks: job === "preflight" || job === "check",
      runId: options.runId ?? time,
      time,
      policy: story.policy,
      members,
      tried: hosts,
      problems,
    };
    return plan(result, [...open.values()], { after: 1, ...route }).flatMap((step) => {
      const { alert, change, joined } = step;
      const { key } = (step.after ?? step.before) as LogEntry;
      const entry = isLost && change ? step.untilSent : step.after;
      if (entry) open.set(key, entry);
      else open.delete(key);
      const named = change === "joined" ? joined : alert.members;
      return change
        ? [`${change} ${alert.topic.kind}:${alert.topic.name} ${named.map(({ host }) => host.name).join()}`.trim()]
        : [];
    });
  }
  return { story, open, run, verdicts };
}
