import type { Report } from "../../model/report/report.js";
import { shortened } from "../../util/words.js";
import type { ListBudget } from "../view/html-text.js";
import { code, hostCell, more, plainText, table } from "../view/html-text.js";
import { staleStateText, stateTally } from "../view/states.js";

const MOST_VALUES = 10;

/** What the hosts' `rollcall_state` says. */
export function stateSection({ hosts, started }: Report, budget: ListBudget): string {
  const rows = stateTally(hosts).flatMap(({ name, values }) =>
    values.slice(0, MOST_VALUES).map(([text, own]) => [code(name), code(text), hostCell(own, budget)]),
  );
  if (rows.length === 0) return "";
  const stale = staleStateText(hosts, started);
  const shown = rows.slice(0, budget.rows);
  return `### State\n\n${table(["Name", "Value", "Hosts"], shown)}${more(rows.length, shown.length, "row")}${stale ? `\n<p>${plainText(shortened(stale, budget.text))}</p>` : ""}`;
}
