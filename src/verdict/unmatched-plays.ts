import type { Evidence, UnmatchedPlay } from "../model/evidence.js";
import type { Policy } from "../model/policy.js";
import { failure, provisional, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { didYouMean } from "../util/words.js";
import { RequiredWork } from "./required-work.js";

/** A term of `must_run` that the play's hosts would have been held to, and that matches one of its tasks. */
function requiredTermOf({ terms, tasks = [] }: UnmatchedPlay, { must_run = [], groups }: Policy): string | undefined {
  const own = terms.map((term) => groups.find(({ name }) => name === term.replace(/^&/, ""))?.must_run);
  const any = [...must_run, ...groups.flatMap((group) => group.must_run ?? [])];
  const work = new RequiredWork(tasks, []);
  return own.flatMap((list) => list ?? any).find((term) => work.isKnown(term));
}

function adviceFor({ leftOut }: UnmatchedPlay): string {
  if (!leftOut) return "Check its `hosts` and the inventory.";
  const where = leftOut.place ? ` at ${leftOut.place.file}:${leftOut.place.line}` : "";
  return `The tags left out the \`${leftOut.action}\`${where}, which would give it hosts. Give that task \`tags: always\`.`;
}

export function unmatchedPlayProblems({ unmatchedPlays = [], roster, ansible }: Evidence, policy: Policy): Problem[] {
  const names = roster ? [...roster.groups, ...roster.hosts.keys()] : [];
  return unmatchedPlays.map((play) => {
    const { name, terms, place, inShardOnly } = play;
    const required = ansible.check_mode ? undefined : requiredTermOf(play, policy);
    const isError = (policy.on_unmatched_play ?? (required && policy.enforce ? "fail" : "warn")) === "fail";
    const hints = terms.map((term) => didYouMean(term.replace(/^&/, ""), names)).join("");
    const what = terms.length > 0 ? `asks for \`${terms.join(", ")}\`, which matches no host` : "matches no host";
    const lost = required ? ` So nobody got its required work \`${required}\`.` : "";
    const setting = isError
      ? "If it is deliberate, `on_unmatched_play: warn` accepts it."
      : "`on_unmatched_play: fail` makes this an error.";
    const problem = (isError ? failure : warning)(
      "unmatched-play",
      `The play \`${name}\` ${what}.${lost}${hints}`,
      `${adviceFor(play)} ${setting}`,
      { place },
    );
    return inShardOnly ? provisional(problem) : problem;
  });
}
