import type { KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { updateText } from "../../model/updates.js";
import { count, listed } from "../../util/words.js";
import {
  changeText,
  checkedText,
  exceptionsIn,
  hasManyScopes,
  missingText,
  missText,
  unknownTexts,
  waiverText,
} from "../view/period-text.js";
import { oneLine } from "../view/text.js";
import { historiesOf } from "../view/troubles.js";
import { basisText, lackText, updatesText } from "../view/updates.js";

const MOST_EXCEPTIONS = 20;
const MOST_CHANGES = 100;

export function periodLines({ period }: Report): string[] {
  if (!period) return [];
  const exceptions = exceptionsIn(period);
  const { late_updates: late = [] } = period;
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
    ...late
      .slice(0, MOST_EXCEPTIONS)
      .map((one) => `${updateText(one)} outlasted the deadline on ${listed(one.hosts)}: ${missingText(one)}.`),
    ...(late.length > MOST_EXCEPTIONS
      ? [`... and ${count(late.length - MOST_EXCEPTIONS, "more update")}, in the CSV and the page.`]
      : []),
    ...[checkedText(period) ?? []].flat(),
    ...unknownTexts(period),
  ];
  return lines.length > 0 ? [...lines.map(oneLine), ""] : [];
}

/** What the host lacks now, and since when. */
function lackLines(host: KnownHost | undefined): string[] {
  if (!host?.updates) return [];
  const { pending } = host.updates;
  return [
    `  Now: ${updatesText(host)} (${basisText(host.updates)})`,
    ...pending.slice(0, MOST_CHANGES).map((update) => `    ${lackText(update)}`),
    ...(pending.length > MOST_CHANGES
      ? [`    ... and ${count(pending.length - MOST_CHANGES, "more update")}, in the JSON report`]
      : []),
  ];
}

/** The past of each of a few hosts. */
export function pastLines(report: Report): string[] {
  const known = (name: string, scope: string): KnownHost | undefined =>
    historiesOf(report)
      .find((history) => history.scope === scope)
      ?.hosts.find((host) => host.name === name);
  return (report.past ?? []).flatMap(({ name, scope, changes }) =>
    [
      `${name} in ${scope}, with times in UTC:`,
      ...(changes.length > MOST_CHANGES
        ? [`  ... ${count(changes.length - MOST_CHANGES, "earlier change")}, in the JSON report`]
        : []),
      ...changes.slice(-MOST_CHANGES).map((change) => `  ${changeText(change)}`),
      ...lackLines(known(name, scope)),
      "",
    ].map(oneLine),
  );
}
