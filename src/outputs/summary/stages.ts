import type { Report } from "../../model/report/report.js";
import type { NonEmpty } from "../../util/collections.js";
import { count } from "../../util/words.js";
import { changesIn } from "../view/changes.js";
import type { ListBudget } from "../view/html-text.js";

/** What a name takes beside its own letters: a `code` element and a space. */
const BYTES_AROUND_NAME = 14;

/** The least that the names of changed hosts take. It saves writing out a stage that cannot fit. */
function leastBytes(report: Report, { rows, names, text }: ListBudget): number {
  let bytes = 0;
  for (const { hosts } of changesIn(report)?.changes.slice(0, rows) ?? [])
    for (const name of hosts.slice(0, names)) bytes += Math.min(name.length, text) + BYTES_AROUND_NAME;
  return bytes;
}

function shedNotice({ rows, names }: ListBudget): string {
  const what =
    rows === 0
      ? "tables and lists of names are not shown"
      : `a table has at most ${count(rows, "row")}, and a list at most ${count(names, "name")}`;
  return `<p><i>Some detail is left out to fit GitHub's size limit: ${what}. The counts are exact, and the JSON report has every host.</i></p>`;
}

/** Renders with one budget after another until the text fits. Past the first, `notice` says what is left out. */
export function fullestThatFits<Budget extends ListBudget>(
  report: Report,
  stages: NonEmpty<Budget>,
  mostBytes: number,
  render: (budget: Budget, notice: string) => string,
): string {
  let text = "";
  for (const budget of stages) {
    if (budget !== stages.at(-1) && leastBytes(report, budget) > mostBytes) continue;
    text = render(budget, budget === stages[0] ? "" : shedNotice(budget));
    if (Buffer.byteLength(text) <= mostBytes) break;
  }
  return text;
}
