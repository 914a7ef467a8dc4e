import type { Reason } from "../../model/causes.js";
import type { Evidence, Roster } from "../../model/evidence.js";
import { NO_ANSIBLE, observedAt, worseOf } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import { newestState } from "../../model/state.js";
import { isReached, isTargeted } from "../../model/status.js";
import { selectionText } from "../../model/what-ran.js";
import { groupsOf, indexBy, mapValues, unique } from "../../util/collections.js";
import { namesOf } from "../../util/words.js";
import { mergeWhatRan } from "../reports/what-ran.js";
import { hostWork } from "../reports/work.js";
import type { HostWork } from "../work-recorder.js";
import { WorkRecorder } from "../work-recorder.js";

/** One playbook may have nothing to do on a host, so long as another has. These reasons mean more than that. */
const WENT_WRONG: (Reason | undefined)[] = ["never-started", "interrupted", "failed-early", "redirected"];

function joinHost(all: Host[], work: HostWork | undefined): Host {
  const targeted = all.some(isTargeted) ? all.filter(isTargeted) : all;
  const reached = targeted.filter(isReached);
  // Only a log can hide that the very playbook which left the host untouched is the one that it calls ok.
  const isMadeUpFor = (host: Host): boolean =>
    host.status === "untouched" &&
    !WENT_WRONG.includes(host.reason) &&
    reached.some((other) => other.evidence !== "log" && (host.check_mode || !other.check_mode));
  const standing = targeted.filter((host) => !isMadeUpFor(host));
  const worst = standing.reduce(worseOf);
  const connected = reached.find(({ evidence }) => evidence !== "log");
  const isCutShort = worst.status === "untouched" && WENT_WRONG.includes(worst.reason) && connected;
  const alike = standing.filter(({ status }) => status === worst.status);
  return {
    ...worst,
    ...(isCutShort && { status: "incomplete", evidence: connected.evidence }),
    ...hostWork(worst, standing, work),
    groups: unique(all.flatMap(({ groups }) => groups)),
    machine: reached.findLast(({ machine }) => machine)?.machine,
    ...newestState(all),
    observed: observedAt(
      worst,
      alike.map(({ observed }) => observed),
    ),
  };
}

function joinRosters(rosters: readonly Roster[]): Roster | undefined {
  if (rosters.length === 0) return undefined;
  const entries = indexBy(
    rosters.flatMap(({ hosts }) => [...hosts]),
    ([name]) => [name],
  );
  return {
    hosts: mapValues(entries, (own) => unique(own.flatMap(([, groups]) => groups))),
    groups: unique(rosters.flatMap(({ groups }) => groups)),
    local: unique(rosters.flatMap(({ local = [] }) => local)),
  };
}

/** Tags that a script gives to all its playbooks need select work in only one of them. */
function withoutIdleSelections(runs: readonly Evidence[]): Evidence[] {
  const isIdle = ({ problems }: Evidence): boolean => problems.some(({ code }) => code === "nothing-selected");
  const selectionOf = ({ ran, kind }: Evidence): string => `${kind} ${ran && selectionText(ran)}`;
  const fruitful = new Set(runs.filter((run) => !isIdle(run)).map(selectionOf));
  return runs.map((run) => {
    if (!isIdle(run) || !fruitful.has(selectionOf(run))) return run;
    return {
      ...run,
      hosts: run.hosts.flatMap((host) =>
        host.status === "untouched" && !WENT_WRONG.includes(host.reason) ? [] : { ...host, doubt: undefined },
      ),
      problems: run.problems.filter(({ code }) => code !== "nothing-selected"),
    };
  });
}

/** The evidence of several ansible-playbook commands, as that of the playbooks of one run. */
export function joinRuns(given: readonly Evidence[]): Evidence {
  const runs = withoutIdleSelections(given);
  const recorder = new WorkRecorder();
  for (const { tasks = [], hosts } of runs)
    recorder.addRun(
      tasks,
      hosts.map((host) => [host.name, host]),
    );
  const work = recorder.byHost();
  const byName = indexBy(
    runs.flatMap(({ hosts }) => hosts),
    ({ name }) => [name],
  );
  const hosts = [...byName].map(([name, own]) => joinHost(own, work.get(name)));
  const telling =
    runs.find(({ ansible }) => ansible.exit_code) ?? runs.find(({ ansible }) => ansible.exit_code === 0) ?? runs[0];
  const deciding = hosts.some(isTargeted) ? hosts.filter(isTargeted) : hosts;
  const isCheck = deciding.length > 0 && deciding.every((host) => host.check_mode);
  const roster = joinRosters(runs.flatMap((run) => run.roster ?? []));
  const withinLimit = unique(runs.flatMap((run) => run.withinLimit ?? namesOf(run.hosts)));
  const problems = groupsOf(
    runs.flatMap((run) => run.problems),
    ({ code, message }) => [code, message],
  );
  return {
    hosts,
    kind: isCheck ? "check" : "play",
    tasks: recorder.tasks,
    roster,
    withinLimit,
    untargeted: roster && withinLimit.filter((name) => roster.hosts.has(name) && !byName.has(name)).length,
    ansible: { ...(telling?.ansible ?? NO_ANSIBLE), check_mode: isCheck || undefined },
    ran: mergeWhatRan(
      runs.map(({ kind, ran }) => ({ mode: "run", kind, ran })),
      true,
    ),
    fatalError: telling?.fatalError,
    problems: problems.map(([first]) => first),
    unmatchedPlays: groupsOf(
      runs.flatMap((run) => run.unmatchedPlays ?? []),
      (play) => play,
    ).map(([first]) => first),
    allowsNoTarget: runs.every((run) => run.allowsNoTarget),
  };
}
