import type { UnmatchedPlay } from "../../model/evidence.js";
import { failure, provisional, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isWorkAction } from "../../model/work.js";
import { count, didYouMean, listed, nearest } from "../../util/words.js";
import type { Task } from "../events.js";
import { isInclude } from "../reach/inference.js";
import type { RunRecord } from "../run-record.js";
import type { Survey } from "../survey/survey.js";
import { isSelectable } from "./tag-use.js";
import { isSelected } from "./tags.js";

const SPECIAL_TAGS = ["all", "always", "never", "tagged", "untagged"];
/** Molecule skips these in every run, whether or not a task has them. */
const MOLECULE_TAGS = ["molecule-notest", "notest", "molecule-idempotence-notest"];

function isSelectedBy(tags: string[], task: Task): boolean {
  if (tags.every((tag) => tag === "always")) return true;
  // Whatever ran without `always` can only have run because it was asked for.
  return !task.tags.includes("always") || task.tags.some((tag) => tag !== "always" && tags.includes(tag));
}

export interface Selection {
  record: Pick<RunRecord, "tasks" | "tagUse">;
  unmatchedPlays: readonly UnmatchedPlay[];
  startAt?: string;
  succeeded: boolean;
  isShard: boolean;
}

/** The tags may be right, and select work only in a play that has no hosts. */
function tagAdvice(unmatchedPlays: readonly UnmatchedPlay[], tags: readonly string[]): string {
  const play = unmatchedPlays.find(({ tasks }) => tasks?.some((task) => task.tags?.some((tag) => tags.includes(tag))));
  if (!play) return "Correct `tags`. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
  const why = `The tags select work in the play \`${play.name}\`, but that has no hosts.`;
  return `${why} ${play.leftOut ? `Give the \`${play.leftOut.action}\` that makes its group \`tags: always\`.` : "Check its `hosts` and the inventory."}`;
}

/** Tags and --start-at-task that select nothing leave Ansible exiting 0 with no work done. */
export function selectionProblems(survey: Survey, selection: Selection): Problem[] {
  const { record, unmatchedPlays, startAt, succeeded, isShard } = selection;
  const ran = [...record.tasks.values()];
  const { tags } = survey.hello;
  const inSight = survey.outlines.flatMap(({ tasks }) => tasks);
  const hasIncludes = inSight.some(isInclude);
  const known = new Set([...inSight, ...ran].flatMap((task) => task.tags));
  const isFromMolecule = (tag: string): boolean =>
    survey.hello.skip_tags.includes("molecule-notest") && MOLECULE_TAGS.includes(tag) && !known.has(tag);
  const skip_tags = survey.hello.skip_tags.filter((tag) => !isFromMolecule(tag));
  const unknown = (asked: string[]): string[] =>
    asked.filter((tag) => !known.has(tag) && !SPECIAL_TAGS.includes(tag)).sort();
  const work = ran.filter(isSelectable);
  const isNarrowed = tags.length > 0 && !tags.includes("all");
  // The work may lie with another shard's hosts.
  const raise = (...problem: Parameters<typeof failure>): Problem =>
    isShard ? provisional(failure(...problem)) : failure(...problem);

  // With no dynamic include to hide them, tags that no task has are wrong in every shard.
  const isHopeless = !hasIncludes && unknown(tags).length === tags.length;
  if (succeeded && isNarrowed && !work.some((task) => isSelectedBy(tags, task))) {
    const hints = unknown(tags).map((tag) => didYouMean(tag, known));
    const message = `The tags \`${tags.toSorted().join(", ")}\` selected nothing beyond fact gathering and \`always\`.${hints.join("")}`;
    return [(isHopeless ? failure : raise)("nothing-selected", message, tagAdvice(unmatchedPlays, tags))];
  }
  const maySkipWork =
    skip_tags.length > 0 && (hasIncludes || inSight.some((task) => !isSelected(task.tags, survey.hello)));
  if (succeeded && maySkipWork && work.every((task) => task.tags.includes("always") && !isWorkAction(task.action))) {
    const message = `Skipping the tags \`${skip_tags.toSorted().join(", ")}\` left no work to run.`;
    return [
      raise("nothing-selected", message, "Correct `skip_tags`. A task also has the tags of its block, role and play."),
    ];
  }
  if (succeeded && startAt !== undefined && work.length === 0) {
    return [
      raise(
        "nothing-selected",
        `No task is named \`${startAt}\`, so --start-at-task ran nothing.`,
        "Give the name of a task that is not behind a dynamic include.",
      ),
    ];
  }
  if (survey.unloadable.length > 0) return [];
  // A dynamic include may hold a tag that never came into sight, because it was skipped or the run ended early.
  const isSurelyWrong = (tag: string): boolean => !hasIncludes || nearest(tag, known) !== undefined;
  const stopped = (succeeded ? record.tagUse.stops() : [])
    .filter(({ tag }) => !SPECIAL_TAGS.includes(tag))
    .map(({ tag, include, hosts }) => {
      const message = `For ${count(hosts.length, "host")} (${listed(hosts)}), the tag \`${tag}\` selected the include \`${include.name}\`, and no task inside it.`;
      return warning("unmatched-tag", message, "Give the include `apply: { tags: ... }` too, or use an import.", {
        hosts,
      });
    });
  const unmatched = [
    ...unknown(tags).filter((tag) => (succeeded && !isShard) || isSurelyWrong(tag)),
    ...unknown(skip_tags).filter(isSurelyWrong),
  ].map((tag) =>
    warning(
      "unmatched-tag",
      `The tag \`${tag}\` matches no task.${didYouMean(tag, known)}`,
      "Correct it, or remove it.",
    ),
  );
  return [...stopped, ...unmatched];
}
