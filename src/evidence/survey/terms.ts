import type { Roster } from "../../model/evidence.js";
import { InputError, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isGlob } from "../../util/glob.js";
import { didYouMean, listed } from "../../util/words.js";

/** Rollcall writes such a term for a host that the inventory may lack. */
function isOptional(term: string): boolean {
  return term.startsWith("~(?:") && term.endsWith(")$");
}

/** Refuses a plain name that does not exist, and warns of a glob that matches nothing. */
export function checkTerms(
  subject: string,
  terms: readonly string[],
  unknown: ReadonlySet<string>,
  roster: Roster,
): Problem[] {
  const names = [...roster.groups, ...roster.hosts.keys()];
  const unmatched = terms
    .filter((term) => unknown.has(term) && !term.startsWith("!") && !isOptional(term))
    .map((term) => term.replace(/^&/, ""));
  const plain = unmatched.filter((term) => !isGlob(term) && !term.startsWith("~"));
  if (plain[0] !== undefined) {
    throw new InputError(
      `The ${subject} asks for \`${listed(plain, 20)}\`, which the inventory does not have.${didYouMean(plain[0], names)}`,
      "Correct the name. For a host that may be absent, or that add_host creates, write a glob such as `name*`.",
    );
  }
  return unmatched.slice(0, 20).map((term) => {
    const hint = didYouMean(term.replace(/[*?~]/g, ""), names);
    return warning(
      "unmatched-pattern",
      `\`${term}\` in the ${subject} matches no host.${hint}`,
      "Correct it, or remove it.",
    );
  });
}

/** What fails a run that Rollcall did not start, where `run` would have refused to start it. */
export function termProblems(
  subject: string,
  terms: readonly string[],
  unknown: ReadonlySet<string>,
  roster: Roster,
): Problem[] {
  try {
    return checkTerms(subject, terms, unknown, roster);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...error.problem, code: "unmatched-pattern" }];
  }
}
