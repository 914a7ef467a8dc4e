import type { Evidence, Roster } from "../../model/evidence.js";
import { NO_ANSIBLE } from "../../model/evidence.js";
import { isCheckJob } from "../../model/kind.js";
import type { Host } from "../../model/report/report.js";
import { selectionText } from "../../model/what-ran.js";
import { groupsOf, indexBy, mapValues, unique } from "../../util/collections.js";
import { namesOf } from "../../util/words.js";
import { WorkRecorder } from "../work/work-recorder.js";
import { combineHosts, wasNotNeeded } from "./hosts.js";
import { onlyChecked } from "./only-checked.js";
import { mergeWhatRan } from "./what-ran.js";

function joinRosters(rosters: readonly Roster[]): Roster | undefined {
  if (rosters.length === 0) return undefined;
  const entries = indexBy(
    rosters.flatMap(({ hosts }) => [...hosts]),
    ([name]) => [name],
  );
  return {
    hosts: mapValues(entries, (own) => unique(own.flatMap(([, groups]) => groups))),
    groups: unique(rosters.flatMap(({ groups }) => groups)),
    addresses: new Map(rosters.flatMap(({ addresses = [] }) => [...addresses])),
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
      hosts: run.hosts.flatMap((host) => (wasNotNeeded(host) ? [] : { ...host, doubt: undefined })),
      problems: run.problems.filter(({ code }) => code !== "nothing-selected"),
    };
  });
}

/** The evidence of several ansible-playbook commands, as that of the playbooks of one run. */
export function combineRuns(given: readonly Evidence[]): Evidence {
  const runs = withoutIdleSelections(given);
  const recorder = new WorkRecorder();
  for (const { tasks = [], hosts } of runs)
    recorder.addRun(
      tasks,
      hosts.map((host) => [host.name, host]),
    );
  const unfinished = onlyChecked(runs);
  const hosts = combineHosts(
    runs.flatMap((run) => run.hosts),
    recorder.byHost(),
    "playbooks",
  ).map((host): Host => (unfinished.has(host.name) ? { ...host, doubt: host.doubt ?? "only-checked" } : host));
  const telling =
    runs.find(({ ansible }) => ansible.exit_code) ?? runs.find(({ ansible }) => ansible.exit_code === 0) ?? runs[0];
  const isCheck = isCheckJob(hosts) ?? (runs.length > 0 && runs.every(({ kind }) => kind === "check"));
  const names = new Set(namesOf(hosts));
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
    untargeted: roster && withinLimit.filter((name) => roster.hosts.has(name) && !names.has(name)).length,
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
