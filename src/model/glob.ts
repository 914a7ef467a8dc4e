import { escapeRegExp } from "./words.js";

/** `*`, `?` and `[a-z]`, as in Ansible's host patterns. */
export function globToRegExp(glob: string): RegExp {
  const source = glob.replace(/\*+|\?|\[!?[\w.-]+\]|[^*?[]+|\[/g, (part) => {
    if (part.startsWith("*")) return ".*";
    if (part === "?") return ".";
    return part.length > 1 && part.startsWith("[") ? part.replace("[!", "[^") : escapeRegExp(part);
  });
  try {
    return new RegExp(`^${source}$`, "s");
  } catch {
    // A backward range such as [9-0] matches nothing, in Ansible too.
    return /(?!)/;
  }
}

export function isGlob(text: string): boolean {
  return /[*?[]/.test(text);
}
