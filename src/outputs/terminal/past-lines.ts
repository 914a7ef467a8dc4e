import type { Report } from "../../model/report/report.js";
import { count } from "../../util/words.js";
import { changeText, exceptionsIn, hasManyScopes, missText, unknownTexts, waiverText } from "../view/period-text.js";
import { oneLine } from "../view/text.js";

const MOST_EXCEPTIONS = 20;
const MOST_CHANGES = 100;

export function periodLines({ period }: Report): string[] {
  if (!period) return [];
  const exceptions = exceptionsIn(period);
  const lines = [
    ...exceptions
      .slice(0, MOST_EXCEPTIONS)
      .flatMap(({ name, scope, missed, waivers }) => [
        ...missed.map((miss) => `${name}${hasManyScopes(period) ? ` in ${scope}` : ""}: ${missText(miss)}`),
        ...waivers.map((waiver) => `  Waiver: ${waiverText(waiver)}`),
      ]),
    ...(exceptions.length > MOST_EXCEPTIONS
      ? [`... and ${count(exceptions.length - MOST_EXCEPTIONS, "more host")}, in the CSV and the page.`]
      : []),
    ...unknownTexts(period),
  ];
  return lines.length > 0 ? [...lines.map(oneLine), ""] : [];
}

/** The past of each of a few hosts. */
export function pastLines({ past = [] }: Report): string[] {
  return past.flatMap(({ name, scope, changes }) =>
    [
      `${name} in ${scope}, with times in UTC:`,
      ...(changes.length > MOST_CHANGES
        ? [`  ... ${count(changes.length - MOST_CHANGES, "earlier change")}, in the JSON report`]
        : []),
      ...changes.slice(-MOST_CHANGES).map((change) => `  ${changeText(change)}`),
      "",
    ].map(oneLine),
  );
}
