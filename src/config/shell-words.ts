import { split } from "shlex";
import { InputError } from "../model/problem.js";
import { normalised } from "./text-file.js";

/** Quoted text and escapes, which are kept, or a comment, which is not. */
const QUOTED_OR_COMMENT = /('[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S])|(?<=^|\s)#.*/g;

/** Splits a setting as a shell would, expanding nothing. */
export function shellWords(name: string, text: string): string[] {
  try {
    return split(normalised(text).replace(QUOTED_OR_COMMENT, "$1"));
  } catch {
    // The text may hold secrets, so it is not quoted back.
    throw new InputError(
      `\`${name}\` has a quote that is never closed, or ends in a backslash.`,
      "Quote it as you would for a shell.",
    );
  }
}
