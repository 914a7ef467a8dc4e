import { isWorkAction } from "../../model/work.js";
import type { Hello, Outline, OutlinedTask } from "../events.js";
import { builtinName, isInclude } from "../reach/inference.js";
import type { RunRecord } from "../run-record.js";
import type { Survey } from "../survey/survey.js";

type Asked = Pick<Hello, "tags" | "skip_tags">;

/** Whether playbook/taggable.py runs a task with these tags. A tag with a template may be any, so it selects its task. */
export function isSelected(own: readonly string[], { tags, skip_tags }: Asked): boolean {
  if (own.some((tag) => tag.includes("{"))) return true;
  const has = (tag: string): boolean => (own.length > 0 ? own.includes(tag) : tag === "untagged");
  const isTagged = own.some((tag) => tag !== "untagged");
  const selects = (tag: string): boolean =>
    has(tag) || (!has("never") && (tag === "all" || (tag === "tagged" && isTagged)));
  if (tags.length > 0 && !has("always") && !tags.some(selects)) return false;
  if (skip_tags.includes("all")) return has("always") && !skip_tags.includes("always");
  return !skip_tags.some((tag) => has(tag) || (tag === "tagged" && isTagged));
}

/** Whether the action connects to its host, or may. */
export function mayConnect({ action }: OutlinedTask): boolean {
  return isWorkAction(action) || builtinName({ action }) === "setup" || action.endsWith("_facts");
}

function selectedIn({ tasks }: Outline, asked: Asked): OutlinedTask[] {
  return tasks.filter(({ tags }) => isSelected(tags, asked));
}

/** The plays in which the tags leave some task out, and select no work in sight. By id, with what they do select. */
function emptiedPlays({ outlines, hello }: Survey, workRan: boolean): Map<string, OutlinedTask[]> {
  if (hello.skip_tags.length === 0 && hello.tags.every((tag) => tag === "all")) return new Map();
  const plays = outlines.map((outline) => ({ outline, selected: selectedIn(outline, hello) }));
  const isWork = ({ action }: OutlinedTask): boolean => isWorkAction(action);
  // Tags that select no work anywhere are a mistake, and excuse no host.
  const isAskedFor = (task: OutlinedTask): boolean =>
    isWork(task) || (isInclude(task) && !task.tags.includes("always"));
  if (!workRan && !plays.some(({ selected }) => selected.some(isAskedFor))) return new Map();
  return new Map(
    plays
      .filter(({ outline: { tasks }, selected }) => selected.length < tasks.length || selected.some(isInclude))
      .filter(({ selected }) => !selected.some(isWork))
      .map(({ outline, selected }) => [outline.play, selected]),
  );
}

/** The hosts that are in some of these plays, and in no other. */
function onlyIn(
  plays: Iterable<{ id: string; hosts: string[] | null }>,
  isChosen: (id: string) => boolean,
): Set<string> {
  const [chosen, others] = [new Set<string>(), new Set<string>()];
  for (const { id, hosts } of plays) {
    const own = isChosen(id) ? chosen : others;
    for (const host of hosts ?? []) own.add(host);
  }
  return new Set([...chosen].filter((host) => !others.has(host)));
}

/** Before a run: the hosts for which the tags select nothing that could connect. */
export function sureToBeLeftOut(survey: Survey): Set<string> {
  const emptied = emptiedPlays(survey, false);
  return onlyIn(survey.plays, (id) => emptied.get(id)?.every((task) => !mayConnect(task) && !isInclude(task)) ?? false);
}

/** After a run: the hosts all of whose plays the tags left without work. */
export function leftOutByTags(survey: Survey, { plays, batches, playsWithWork }: RunRecord): Set<string> {
  const emptied = emptiedPlays(survey, playsWithWork.size > 0);
  const ended = new Set(batches.filter(({ closed, aborted }) => closed && !aborted).map(({ play }) => play));
  // Only a play that ran shows what its includes hold. One that has an asked-for tag was meant to give work.
  const gaveNothing = (id: string, include: OutlinedTask): boolean =>
    ended.has(id) && !include.tags.some((tag) => tag !== "always" && survey.hello.tags.includes(tag));
  const isEmptied = (id: string): boolean =>
    !playsWithWork.has(id) && (emptied.get(id)?.every((task) => !isInclude(task) || gaveNothing(id, task)) ?? false);
  return onlyIn([...plays.values(), ...batches.map(({ play, hosts }) => ({ id: play, hosts }))], isEmptied);
}
