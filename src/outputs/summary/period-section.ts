import type { Period } from "../../model/report/period-fields.js";
import type { Report } from "../../model/report/report.js";
import { updateText } from "../../model/updates.js";
import { duration, listed, number, shortened } from "../../util/words.js";
import { formerNamesText } from "../view/former-names.js";
import type { TableBudget } from "../view/html-text.js";
import { code, more, plainText, table } from "../view/html-text.js";
import { balanceText, completenessText, neverTargetedText, scopeBases } from "../view/period-basis.js";
import {
  checkedText,
  exceptionsIn,
  hasManyScopes,
  missingText,
  missText,
  unknownTexts,
  waiverText,
} from "../view/period-text.js";

/** In short: the page has the settings, the lists and each host that joined or left. */
function basisSection(period: Period, { rows, text }: TableBudget): string {
  if (!period.basis) return "";
  const { store, commit } = period.basis;
  const scopes = scopeBases(period);
  const cells = scopes.slice(0, rows).map((own) => {
    const never = neverTargetedText(own);
    const sentences = [completenessText(own), never && `${never}: ${listed(own.never_targeted)}.`];
    return [
      code(shortened(own.scope, text)),
      number(own.runs),
      balanceText(own),
      plainText(shortened(sentences.filter(Boolean).join(" "), text)),
    ];
  });
  const source = `<p>The history is ${plainText(shortened(store, text))}${commit ? `, at commit ${code(commit)}` : ""}.</p>`;
  return `### Basis\n\n${source}\n${table(["Scope", "Runs", "Hosts", "Is any host left out?"], cells)}${more(scopes.length, cells.length, "scope")}`;
}

/** The basis and the exceptions of a past period, and the time of which the history says nothing. */
export function periodSection({ period }: Report, { rows, text }: TableBudget): string {
  if (!period) return "";
  const lines = (all: string[]): string =>
    all
      .slice(0, 10)
      .map((line) => plainText(shortened(line, text)))
      .join("<br>");
  const [exceptions, isOfMany] = [exceptionsIn(period), hasManyScopes(period)];
  const cells = exceptions
    .slice(0, rows)
    .map(({ name, former_names, scope, longest, missed, waivers }) => [
      code(shortened(isOfMany ? `${scope}: ${name}` : name, text)) +
        (former_names?.length ? ` was ${code(shortened(formerNamesText({ former_names }) ?? "", text))}` : ""),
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
    basisSection(period, { rows, text }),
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
