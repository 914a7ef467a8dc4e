import type { Evidence, UnmatchedPlay } from "../../model/evidence.js";
import { failure, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { Session } from "../../system/session.js";
import { unique } from "../../util/collections.js";
import { count, listed } from "../../util/words.js";
import type { Play } from "../events.js";
import { builtinName } from "../reach/inference.js";
import type { RunRecord } from "../run-record.js";
import { isController } from "../survey/controller.js";
import type { Survey } from "../survey/survey.js";
import { taskInfoOf } from "../work/task-info.js";
import { isSelected } from "./tags.js";

export interface PlayMatching extends Pick<Evidence, "unmatchedPlays" | "problems"> {
  everyPlayMatched: boolean;
}

function isEmpty(play: Play): boolean {
  return play.hosts?.length === 0;
}

/** A limit is meant to leave out other hosts' plays. That it also drops those for the controller surprises people. */
function limitedProblems(limited: Play[], controller: string, { paths }: Session): Problem[] {
  const plays = limited.filter(({ pattern }) => isController(pattern, controller));
  const [first] = plays;
  if (!first) return [];
  const message = `The limit leaves out ${count(plays.length, "play")} for the controller: ${listed(plays.map(({ name }) => `\`${name}\``))}.`;
  const fix = "If that should run, add `localhost` to the limit.";
  return [warning("limited-play", message, fix, { place: paths.place(first.path) })];
}

/** The hosts that a task put into a play, and that no shard will therefore take. */
function unshardedHosts(record: RunRecord, whole: Survey): string[] {
  const withinLimit = new Set(whole.withinLimit);
  // What the controller adds, every shard adds, and each then takes its own part of the inventory's hosts.
  const onlyHere = [...record.adders].some((name) => !isController(name, whole.hello.controller));
  const unsharded = [...record.unlimited].flatMap(([id, hosts]) => {
    const taken = new Set(
      [record.plays.get(id), whole.plays.find((play) => play.id === id)].flatMap((play) => play?.hosts ?? []),
    );
    const isNew = (name: string): boolean =>
      !whole.roster.hosts.has(name) && !isController(name, whole.hello.controller);
    return hosts.filter((name) => !taken.has(name) && (isNew(name) || (onlyHere && withinLimit.has(name))));
  });
  return unique(unsharded);
}

function unshardedProblems(hosts: string[]): Problem[] {
  if (hosts.length === 0) return [];
  const message = `Hosts added at run time cannot be given to a shard, so this shard left ${count(hosts.length, "host")} alone: ${listed(hosts)}.`;
  return [
    failure("not-shareable", message, "Put them in the inventory, or run this playbook without `shard`.", { hosts }),
  ];
}

function lostWork({ unmatched, hello }: RunRecord, id: string, { paths }: Session): Partial<UnmatchedPlay> {
  const play = unmatched.get(id);
  if (!play || !hello || play.makers.some(({ ran }) => ran)) return {};
  const leftOut = play.makers.find(({ tags }) => !isSelected(tags, hello));
  return {
    tasks: play.play_tasks.filter(({ tags }) => isSelected(tags, hello)).map((task) => taskInfoOf(task, paths)),
    leftOut: leftOut && { action: leftOut.action, place: paths.place(leftOut.path) },
  };
}

/** Which plays found no hosts, and whose doing that was. `whole` is from before Rollcall narrowed anything. */
export function matchPlays(session: Session, record: RunRecord, whole: Survey | undefined): PlayMatching {
  const started = new Set(record.batches.map(({ play }) => play));
  // A play that never started may be for a group that a task would have made.
  const judged = [...record.plays.values()].filter((play) =>
    record.hello ? started.has(play.id) : play.hosts !== null,
  );
  const hadHosts = new Set(whole?.plays.filter((play) => play.hosts?.length).map(({ id }) => id));
  const isShard = session.settings.shard !== undefined;
  // A group made at run time may exist only in other shards.
  const makesGroups = [...record.tasks.values()].some((task) => ["group_by", "add_host"].includes(builtinName(task)));
  const inShardOnly = isShard && (makesGroups || judged.some((play) => isEmpty(play) && hadHosts.has(play.id)));
  const unmatched = judged.filter((play) => play.unknown_terms.length > 0 || (isEmpty(play) && !play.limited_out));
  const limited = judged.filter((play) => play.limited_out && !hadHosts.has(play.id) && !(isShard && makesGroups));
  return {
    unmatchedPlays: unmatched.map(({ id, name, unknown_terms, path }) => ({
      name,
      terms: unknown_terms,
      place: session.paths.place(path),
      inShardOnly,
      ...lostWork(record, id, session),
    })),
    problems: [
      ...limitedProblems(limited, record.hello?.controller ?? "localhost", session),
      ...unshardedProblems(whole ? unshardedHosts(record, whole) : []),
    ],
    everyPlayMatched: !judged.some(isEmpty),
  };
}
