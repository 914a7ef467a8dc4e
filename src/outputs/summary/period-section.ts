import type { Report } from "../../model/report/report.js";
import { updateText } from "../../model/updates.js";
import { duration, listed, shortened } from "../../util/words.js";
import type { TableBudget } from "../view/html-text.js";
import { code, more, plainText, table } from "../view/html-text.js";
import {
  checkedText,
  exceptionsIn,
  hasManyScopes,
  missingText,
  missText,
  unknownTexts,
  waiverText,
} from "../view/period-text.js";

/** The exceptions of a past period, and the time of which the history says nothing. */
export function periodSection({ period }: Report, { rows, text }: TableBudget): string {
  if (!period) return "";
  const lines = (all: string[]): string =>
    all
      .slice(0, 10)
      .map((line) => plainText(shortened(line, text)))
      .join("<br>");
  const exceptions = exceptionsIn(period);
  const cells = exceptions
    .slice(0, rows)
    .map(({ name, scope, longest, missed, waivers }) => [
      code(shortened(hasManyScopes(period) ? `${scope}: ${name}` : name, text)),
      duration(longest.seconds),
      lines(missed.map(missText)),
      lines(waivers.map(waiverText)),
    ]);
  const { late_updates: late = [] } = period;
  const lateCells = late
    .slice(0, rows)
    .map((one) => [
      code(shortened(updateText(one), text)),
      code(shortened(listed(one.hosts), text)),
      lines([missingText(one)]),
    ]);
  const checked = checkedText(period);
  const unknown = unknownTexts(period);
  return [
    exceptions.length > 0 &&
      `### Exceptions\n\n${table(["Host", "Longest without converging", "Missed deadlines", "Waivers"], cells)}${more(exceptions.length, cells.length, "host")}`,
    checked && `### Updates\n\n<p>${lines([checked])}</p>`,
    late.length > 0 &&
      `${table(["Outlasted the deadline", "Hosts", "When"], lateCells)}${more(late.length, lateCells.length, "update")}`,
    unknown.length > 0 && `### Time without evidence\n\n<p>${lines(unknown)}</p>`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
