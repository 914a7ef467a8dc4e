import { escapeRegExp } from "./words.js";

/** A star, a question mark, a set in brackets, or plain text. */
const PART = /\*+|\?|\[!?[\w.-]+\]|[^*?[]+|\[/g;

/**
 * Joins the expressions that stand between the stars of a glob. Each inner one takes its first match and keeps it, as
 * in Python's fnmatch. With plain `.*`, a name that does not match costs its length to the power of the stars.
 */
export function joinAtStars([first = "", ...others]: readonly string[], flags: string): RegExp {
  const inner = others.slice(0, -1).map((source, index) => `(?=(.*?${source}))(?:\\${index + 1})`);
  return new RegExp(`^${first}${inner.join("")}${others.length > 0 ? `.*${others.at(-1)}` : ""}$`, flags);
}

function isSet(part: string): boolean {
  return part.length > 1 && part.startsWith("[");
}

/** `*`, `?` and `[a-z]`, as in Ansible's host patterns. */
export function globToRegExp(glob: string): RegExp {
  const sourceOf = (part: string): string =>
    part === "?" ? "." : isSet(part) ? part.replace("[!", "[^") : escapeRegExp(part);
  try {
    return joinAtStars(
      glob.split(/\*+/).map((between) => between.replace(PART, sourceOf)),
      "s",
    );
  } catch {
    // A backward range such as [9-0] matches nothing, in Ansible too.
    return /(?!)/;
  }
}

export function isGlob(text: string): boolean {
  return /[*?[]/.test(text);
}

/** The pieces of plain text in a glob. A name that matches it contains them all. */
export function plainPartsOf(glob: string): string[] {
  return (glob.match(PART) ?? []).filter((part) => !/^[*?]/.test(part) && !isSet(part));
}
