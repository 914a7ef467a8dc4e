import type { Host, Problem } from "../../model/report/report.js";

export function statusText({ status, cause }: Pick<Host, "status" | "cause">): string {
  return cause ? `${status}: ${cause}` : status;
}

export function placeText({ place }: Pick<Problem, "place">): string {
  return place ? `${place.file}${place.line ? `:${place.line}` : ""}` : "";
}

/** XML has no way to write these two code points, or half of a surrogate pair. */
export const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;

/** Control characters move the cursor, and the bidirectional ones reorder what is read. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m|\r/gu, "").replace(/(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s*\n\s*/g, " ");
}
