import type { Place, Problem, Report } from "../../model/report/report.js";
import { groupsOf } from "../../util/collections.js";
import { count, shortened } from "../../util/words.js";
import { shownProblems } from "./shown-problems.js";
import { oneLine, printable } from "./text.js";

/** GitHub shows ten of each severity for a step, and 4,096 characters of each. */
const MOST_OF_A_SEVERITY = 10;
const LONGEST_MESSAGE = 4000;

export interface Annotation {
  severity: Problem["severity"];
  title: string;
  message: string;
  place?: Place;
}

function annotationOf({ severity, code, message, detail, fix, place }: Problem): Annotation {
  const parts = [shortened(oneLine(message), 2000), printable(detail ?? ""), `Next: ${oneLine(fix)}`];
  return {
    severity,
    title: `Rollcall: ${code}`,
    message: shortened(parts.filter(Boolean).join("\n"), LONGEST_MESSAGE),
    place,
  };
}

export function annotationsOf(report: Report): Annotation[] {
  return groupsOf(shownProblems(report), ({ severity }) => severity).flatMap((group) => {
    if (group.length <= MOST_OF_A_SEVERITY) return group.map(annotationOf);
    const rest = group.slice(MOST_OF_A_SEVERITY - 1);
    const lines = ["The job summary has them all.", ...rest.map(({ message }) => oneLine(message))];
    const { severity } = group[0];
    return [
      ...group.slice(0, MOST_OF_A_SEVERITY - 1).map(annotationOf),
      {
        severity,
        title: `Rollcall: ${count(rest.length, `more ${severity}`)}`,
        message: shortened(lines.join("\n"), LONGEST_MESSAGE),
      },
    ];
  });
}
