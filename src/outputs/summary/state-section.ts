import type { Report } from "../../model/report/report.js";
import { count, shortened } from "../../util/words.js";
import type { ListBudget } from "../view/html-text.js";
import { code, folded, more, nameList, plainText, table } from "../view/html-text.js";
import { staleStateText, stateTally } from "../view/states.js";

const MOST_VALUES = 10;

/** What the hosts' `rollcall_state` says. */
export function stateSection({ hosts, started }: Report, budget: ListBudget): string {
  const rows = stateTally(hosts).flatMap(({ name, values }) =>
    values
      .slice(0, MOST_VALUES)
      .map(([text, own]) => [
        code(name),
        code(text),
        own.length > 3
          ? folded(count(own.length, "host"), nameList(own, budget)).replaceAll("\n", "")
          : nameList(own, budget),
      ]),
  );
  if (rows.length === 0) return "";
  const stale = staleStateText(hosts, started);
  const shown = rows.slice(0, budget.rows);
  return `### State\n\n${table(["Name", "Value", "Hosts"], shown)}${more(rows.length, shown.length, "row")}${stale ? `\n<p>${plainText(shortened(stale, budget.text))}</p>` : ""}`;
}
