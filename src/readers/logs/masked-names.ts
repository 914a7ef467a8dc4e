import { indexBy } from "../../util/collections.js";
import { joinAtStars } from "../../util/glob.js";
import { escapeRegExp } from "../../util/words.js";

/** What a CI system, or Ansible from 2.22, prints in place of a secret. */
export const MASK = /\*{3}|\$REDACTED\$/;

/** Each round may settle names that the one before left with two candidates. */
const MOST_ROUNDS = 5;

/**
 * The real names of hosts that a log shows with a secret masked, as `db-$REDACTED$`. A name is settled only if it
 * fits exactly one of the targets that the log does not show, and no other name is left with that target alone.
 */
export function unmaskedNames(shown: ReadonlySet<string>, targets: Iterable<string>): Map<string, string> {
  const absent = [...targets].filter((name) => !shown.has(name));
  const open = new Map<string, string[]>();
  for (const name of shown) {
    // "*** (2)" is a second row with the same name, so neither can be told from the other.
    if (!MASK.test(name) || shown.has(`${name} (2)`)) continue;
    const pattern = joinAtStars(name.split(MASK).map(escapeRegExp), "s");
    open.set(
      name,
      absent.filter((target) => pattern.test(target)),
    );
  }
  const real = new Map<string, string>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const taken = new Set(real.values());
    const claims = indexBy(open.keys(), (name) => {
      const left = (open.get(name) ?? []).filter((target) => !taken.has(target));
      return left.length === 1 ? left : [];
    });
    for (const [target, [name, rival]] of claims) if (name && !rival) real.set(name, target);
  }
  return real;
}
