import { joinAtStars } from "../util/glob.js";
import { escapeRegExp } from "../util/words.js";

/** OpenSSH's patterns know only `*` and `?`. Unlike in Ansible's, a bracket is itself, as in `[host]:2222`. */
export function wildcardToRegExp(pattern: string, flags = ""): RegExp {
  const betweenStars = pattern.split(/\*+/).map((part) => part.split("?").map(escapeRegExp).join("."));
  return joinAtStars(betweenStars, flags);
}
