import type { KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { updateText } from "../../model/updates.js";
import { count, listed } from "../../util/words.js";
import { when } from "../view/history-text.js";
import { balanceText, completenessText, scopeBases } from "../view/period-basis.js";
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
    ...scopeBases(period).map((basis) => `${basis.scope}: ${balanceText(basis)}. ${completenessText(basis)}`),
  ];
  return lines.length > 0 ? [...lines.map(oneLine), ""] : [];
}

/** What the host lacks now, and since when. */
function lackLines(host: KnownHost): string[] {
  if (!host.updates) return [];
  const { pending } = host.updates;
  return [
    `  Updates: ${updatesText(host)} (${basisText(host.updates)})`,
    ...pending.slice(0, MOST_CHANGES).map((update) => `    ${lackText(update)}`),
    ...(pending.length > MOST_CHANGES
      ? [`    ... and ${count(pending.length - MOST_CHANGES, "more update")}, in the JSON report`]
      : []),
  ];
}

/** Where the host stands today. */
function nowLines({ status, cause, converged, last_converged, converged_by: by, ...host }: KnownHost): string[] {
  const work = converged === undefined ? "" : converged ? ", converged" : ", not converged";
  const source = [
    by && `by run ${by.run}`,
    by?.commit && `at commit ${by.commit.slice(0, 7)}`,
    by?.url,
    by?.checked && "which found it patched",
  ];
  const deadline = host.due ? `${when(host.due)}${host.overdue ? ", which has passed" : ""}` : "none";
  return [
    `  Now: ${status}${cause ? ` (${cause})` : ""}${work}${host.dark_since ? `, not reached since ${when(host.dark_since)}` : ""}`,
    ...(host.waiver ? [`  Waiver: ${host.waiver.reason}`] : []),
    `  Last converged: ${[when(last_converged), ...source].filter(Boolean).join(", ")}`,
    `  Deadline: ${deadline}`,
    ...(host.former_names ?? []).map(({ name, until }) => `  Former name: ${name}, until ${when(until)}`),
  ];
}

/** The state and the past of each of a few hosts. */
export function pastLines(report: Report): string[] {
  const known = (name: string, scope: string): KnownHost | undefined =>
    historiesOf(report)
      .find((history) => history.scope === scope)
      ?.hosts.find((host) => host.name === name);
  return (report.past ?? []).flatMap(({ name, scope, changes }) => {
    const host = known(name, scope);
    return [
      `${name} in ${scope}, with times in UTC:`,
      ...(host ? [...nowLines(host), ...lackLines(host), "  Its past:"] : []),
      ...(changes.length > MOST_CHANGES
        ? [`    ... ${count(changes.length - MOST_CHANGES, "earlier change")}, in the JSON report`]
        : []),
      ...changes
        .slice(-MOST_CHANGES)
        .map((change) => `    ${changeText(change)}${change.former_name ? `, as ${change.former_name}` : ""}`),
      "",
    ].map(oneLine);
  });
}
