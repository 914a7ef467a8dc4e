import type { Report } from "../../model/report/report.js";
import { isTargeted } from "../../model/status.js";
import { count, shortened } from "../../util/words.js";
import type { ListBudget } from "../view/html-text.js";
import { code, hostCell, more, plainText, table } from "../view/html-text.js";
import { staleStateText, stateTally, type Tally } from "../view/states.js";

const MOST_VALUES = 10;

/** What the hosts' `rollcall_state` says. */
export function stateSection({ hosts, started }: Report, budget: ListBudget): string {
  const counted = hosts.filter((host) => host.state || isTargeted(host));
  const rows = stateTally(counted).flatMap(({ name, values, without }) => {
    const others = values.slice(MOST_VALUES).flatMap(([, own]) => own);
    const parts: Tally["values"] = [
      ...values.slice(0, MOST_VALUES).map(([text, own]): [string, string[]] => [code(text), own]),
      [count(values.length - MOST_VALUES, "other value"), others],
      ["not reported", without],
    ];
    return parts.flatMap(([value, own]) => (own.length > 0 ? [[code(name), value, hostCell(own, budget)]] : []));
  });
  if (rows.length === 0) return "";
  const stale = staleStateText(hosts, started);
  const shown = rows.slice(0, budget.rows);
  return `### State\n\n${table(["Name", "Value", "Hosts"], shown)}${more(rows.length, shown.length, "row")}${stale ? `\n<p>${plainText(shortened(stale, budget.text))}</p>` : ""}`;
}
