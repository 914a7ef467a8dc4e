import { isError } from "../model/problem.js";
import { hasTrait } from "../model/problem-table.js";
import type { Host, Problem } from "../model/report/report.js";
import { namesOf } from "../util/words.js";

/** The run ended before the host's turn, or during it. */
export function isHeldBack({ status, reason }: Pick<Host, "status" | "reason">): boolean {
  return (
    (status === "untouched" || status === "incomplete") && (reason === "never-started" || reason === "interrupted")
  );
}

/** Marks the problems that only follow from an error beside them. They stay in the report, with their severity. */
export function withConsequences(
  problems: readonly Problem[],
  hosts: readonly Host[],
  exitCode: number | null,
): Problem[] {
  const heldBack = new Set(namesOf(hosts.filter(isHeldBack)));
  const causes = problems.filter((problem) => isError(problem) && hasTrait(problem, "stops-others"));
  const isCancelled = causes.some(({ code }) => code === "cancelled");
  const refused = new Set(problems.flatMap((problem) => (problem.code === "bad-input" ? problem.hosts : [])));
  const notInRecap = new Set(namesOf(hosts.filter(({ recap }) => recap === "absent")));
  const missing = new Set(problems.flatMap((problem) => (problem.code === "missing" ? problem.hosts : [])));
  const follows = ({ code, hosts: own, detail }: Problem): boolean => {
    const isAbout = (some: ReadonlySet<string>): boolean => own.length > 0 && own.every((name) => some.has(name));
    if (code === "recap-disagrees") return isAbout(notInRecap);
    if (code === "not-caught-up") return isAbout(refused);
    if (code === "hosts-left") return isAbout(missing);
    if (causes.length === 0) return false;
    if (isCancelled && (code === "exit-code" || code === "incomplete")) return true;
    // With another code, or a detail, Ansible stopped for a reason of its own.
    if (code === "exit-code") return (exitCode === 2 || exitCode === 4) && detail === undefined;
    return (code === "untouched" || code === "incomplete") && isAbout(heldBack);
  };
  return problems.map((problem) => ({ ...problem, follows: follows(problem) || undefined }));
}

/** Its hosts are those that another error held back. */
export function isOfHeldBack({ code, follows }: Problem): boolean {
  return follows === true && (code === "untouched" || code === "incomplete");
}
