import { unique } from "../model/collections.js";
import type { Evidence } from "../model/evidence.js";
import type { Mode } from "../model/modes.js";
import type { Policy } from "../model/policy.js";
import { warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report.js";
import { isTargeted } from "../model/status.js";
import { namesOf } from "../model/words.js";
import { type Judgement, judge } from "../verdict/judge.js";
import { append } from "./append.js";
import { isGone, type Series } from "./format.js";
import { replay } from "./replay.js";
import { checkRoster, missingHosts, type RosterCheck } from "./shrink.js";
import { lastSeenIn, type View, viewOf } from "./view.js";

type Redact = (text: string) => string;

/** The run that is being remembered. */
export interface RunInfo extends RosterCheck {
  mode: Mode;
  url?: string;
  /** Takes secrets out of a name. The store knows a host only by the result. */
  redact: Redact;
  /** The series as it was when the job began, just before it read its inventory. */
  atStart?: Series;
}

export interface Remembered {
  judgement: Judgement;
  view: View;
  /** The series with this run in it. None where the run targeted no host, and so has nothing to say. */
  next?: Series;
}

/** Hosts that another job has added or retired while this one ran are news that its own inventory must not undo. */
function catchUp(inventory: Map<string, string[]>, atStart: Series, now: Series): void {
  const known = new Set(namesOf(atStart.hosts.filter((entry) => entry.inventory === "present")));
  for (const { name, groups, inventory: state } of now.hosts) {
    if (state === "present" && !known.has(name) && !inventory.has(name)) inventory.set(name, groups);
    if (state === "retired" && known.has(name)) inventory.delete(name);
  }
}

function withRoster(
  series: Series,
  { roster, hosts }: Evidence,
  policy: Policy,
  runInfo: RunInfo,
): { series: Series; problems: Problem[] } {
  const { redact, acceptShrink, atStart } = runInfo;
  if (roster) {
    const inventory = new Map([...roster.hosts].map(([name, groups]) => [redact(name), groups.map(redact)]));
    if (atStart) catchUp(inventory, atStart, series);
    return checkRoster(series, inventory, policy, runInfo);
  }
  if (acceptShrink === undefined || hosts.length === 0) return { series, problems: [] };
  const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
  return { series, problems: [warning("unused-setting", message, "Give the job its `inventory`.")] };
}

function missingFrom({ roster, hosts }: Evidence, series: Series, policy: Policy, redact: Redact): Host[] {
  // A job that ended before it saw any host has missed none.
  if (!roster && hosts.length === 0) return [];
  return missingHosts(series, new Set(hosts.map(({ name }) => redact(name))), policy);
}

/** The policy, with what its rules need to know of the history. */
export function informed(policy: Policy, series: Series, runInfo: RunInfo): Policy {
  const { redact } = runInfo;
  let times: Map<string, string> | undefined;
  return {
    ...policy,
    lastSeen(name) {
      times ??= lastSeenIn(replay(series).states);
      return times.get(redact(name));
    },
    departed: (evidence) => missingFrom(evidence, withRoster(series, evidence, policy, runInfo).series, policy, redact),
  };
}

/** A re-run checks out its old commit. Once later runs have begun, its inventory is no longer the one to remember. */
function isOvertaken({ earlier, attempts }: Series, runId: string): boolean {
  const ids = unique([...earlier, ...attempts].map(({ id }) => id));
  return ids.includes(runId) && ids.at(-1) !== runId;
}

/** The hosts of an overtaken run, less those that it lacks or has only because its inventory is old. */
function stillCurrent(hosts: readonly Host[], missing: readonly Host[], stored: Series, redact: Redact): Host[] {
  const outdated = new Set([...namesOf(missing), ...namesOf(stored.hosts.filter(isGone))]);
  return hosts.filter(({ name }) => !outdated.has(redact(name)));
}

/** Judges a run in the light of its history, and adds it to that history. */
export function remember(stored: Series, evidence: Evidence, policy: Policy, runInfo: RunInfo): Remembered {
  const { redact, time } = runInfo;
  const now = new Date(time);
  const { series, problems } = withRoster(stored, evidence, policy, runInfo);
  const missing = missingFrom(evidence, series, policy, redact);
  const judged = judge(
    { ...evidence, hosts: [...evidence.hosts, ...missing], problems: [...evidence.problems, ...problems] },
    informed(policy, stored, runInfo),
    now,
  );
  if (!judged.hosts.some(isTargeted)) return { judgement: judged, view: viewOf(stored, policy, now) };

  const isOld = isOvertaken(stored, runInfo.runId);
  const seen = isOld ? stillCurrent(judged.hosts, missing, stored, redact) : judged.hosts;
  const next = append(
    isOld ? stored : series,
    {
      id: runInfo.runId,
      time,
      verdict: judged.verdict,
      url: runInfo.url,
      mode: runInfo.mode,
      check_mode: evidence.ansible.check_mode,
      inventory: evidence.roster?.hosts.size,
    },
    seen.map(({ name, status, cause, groups, subnet, via }) => ({
      name: redact(name),
      status,
      cause,
      groups: groups.map(redact),
      subnet: subnet && redact(subnet),
      via: via && redact(via),
    })),
  );
  const view = viewOf(next, policy, now);
  const hosts = judged.hosts.map((host) => ({ ...host, ...view.standings.get(redact(host.name)) }));
  return { judgement: { ...judged, hosts }, view, next };
}
