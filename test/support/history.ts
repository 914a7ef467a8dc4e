import { describeFleet } from "../../src/history/fleet/describe.js";
import { fleetOf } from "../../src/history/fleet/fleet.js";
import { Fold } from "../../src/history/fleet/fold.js";
import type { RunInfo } from "../../src/history/fleet/record.js";
import { rotate } from "../../src/history/fleet/rotate.js";
import type { Archive, Series } from "../../src/history/format/schema.js";
import { emptySeries } from "../../src/history/format/series.js";
import type { JudgedScope } from "../../src/job/judge/decide.js";
import { decide } from "../../src/job/judge/decide.js";
import type { Cause } from "../../src/model/causes.js";
import { type Evidence, NO_ANSIBLE } from "../../src/model/evidence.js";
import { DEFAULT_POLICY, type Policy } from "../../src/model/policy.js";
import type { Host, Report } from "../../src/model/report/report.js";
import type { Status } from "../../src/model/status.js";
import { isCatchUp } from "../../src/model/what-ran.js";

export const DOWN = "unreachable/timeout";

/** Reached, with its one task skipped. */
export const IDLE = "idle";

const PATCH = { name: "Patch", kind: "task", tags: [] };
const NO_WORK = { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 };

/** Each host as "status" or "status/cause". A host is in the group that its name starts with: web1 is in web. */
export type Seen = Record<string, string>;

export function many(group: string, size: number, outcome = "ok"): Seen {
  return Object.fromEntries(Array.from({ length: size }, (_, index) => [`${group}${index + 1}`, outcome]));
}

const groupsOf = (name: string): string[] => [name.replace(/\d+$/, "")];

/** The inventory is the hosts that were seen, unless it is given. Null is no inventory. */
export function evidenceOf(seen: Seen, inventory: string[] | null = Object.keys(seen)): Evidence {
  const hosts = Object.entries(seen).map(([name, outcome]): Host => {
    const [status, cause = null] = outcome.split("/") as [Status, Cause?];
    const host: Host = { name, status, cause, evidence: "connection", groups: groupsOf(name) };
    if (outcome === IDLE) return { ...host, status: "ok", work: { ...NO_WORK, skipped: 1 }, results: { skipped: "0" } };
    return status === "ok" ? { ...host, work: { ...NO_WORK, ran: 1 }, results: { ran: "0" } } : host;
  });
  const roster = inventory && {
    hosts: new Map(inventory.map((name) => [name, groupsOf(name)])),
    groups: [...new Set(inventory.flatMap(groupsOf))],
  };
  return { hosts, tasks: [PATCH] as Evidence["tasks"], problems: [], ansible: NO_ANSIBLE, roster: roster ?? undefined };
}

/** The time of the nth of a series of daily runs. */
export function day(nth: number): string {
  return new Date(Date.UTC(2024, 0, nth, 3)).toISOString();
}

export function runInfo(nth: number, more: Partial<RunInfo> = {}): RunInfo {
  return { mode: "run", runId: String(nth), time: day(nth), source: "nightly", ...more };
}

export function decideOn(series: Series, evidence: Evidence, policy: Policy, run: RunInfo) {
  const decision = decide(evidence, policy, new Date(run.time), { series, run });
  const [{ history, fleet }] = decision.scopes as [JudgedScope];
  return { ...decision, view: { history, members: fleet.members } };
}

interface RunOptions extends Partial<RunInfo> {
  inventory?: string[] | null;
  checkMode?: boolean;
  /** By name, the machine of each host whose route is known. */
  machines?: Record<string, string>;
  /** Added to the evidence. */
  evidence?: Partial<Evidence>;
}

/** A scope that is run once a day, in memory. */
export class Story {
  series: Series = emptySeries("prod");
  policy: Policy;
  readonly archives: Archive[] = [];
  #days = 0;

  constructor(policy: Partial<Policy> = {}) {
    this.policy = { ...DEFAULT_POLICY, ...policy };
  }

  run(seen: Seen, { inventory, checkMode, machines = {}, evidence: added, ...more }: RunOptions = {}) {
    const evidence: Evidence = {
      ...evidenceOf(seen, inventory),
      ansible: { ...NO_ANSIBLE, check_mode: checkMode },
      ...added,
    };
    if (checkMode) for (const host of evidence.hosts) host.check_mode = true;
    for (const host of evidence.hosts) host.machine ??= machines[host.name];
    evidence.kind ??=
      more.mode === "preflight" ? "probe" : checkMode ? "check" : isCatchUp(evidence.ran) ? "catch-up" : "play";
    const run = runInfo(++this.#days, more);
    const decision = decideOn(this.series, evidence, this.policy, run);
    if (decision.next) {
      const { series, archive } = rotate(decision.next, new Date(run.time), this.policy);
      this.series = series;
      if (archive) this.archives.push(archive);
    }
    const { judgement, view } = decision;
    return {
      ...judgement,
      ...view,
      report: { ...reportOf(decision, day(this.#days)), kind: evidence.kind },
      codes: judgement.problems.map(({ code }) => code),
      problem: (code: string) => judgement.problems.find((problem) => problem.code === code),
      known: (name: string) => view.history.hosts.find((host) => host.name === name),
    };
  }
}

function reportOf({ judgement, view }: ReturnType<typeof decideOn>, started: string): Report {
  const history = { ...view.history, recorded: true };
  return { schema: 1, mode: "run", started, seconds: 1, reproduce: ["rollcall"], ...judgement, history };
}

/** The hosts and runs of a series, as a report has them. */
export function historyOf(series: Series, policy: Policy = DEFAULT_POLICY, now = new Date()) {
  return describeFleet(fleetOf(new Fold(series, now, policy), policy));
}
