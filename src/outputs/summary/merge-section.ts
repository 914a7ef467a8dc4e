import type { Report } from "../../model/report/report.js";
import { shardName } from "../../model/shard.js";
import { count, listed, shortened } from "../../util/words.js";
import { code, folded, type TableBudget, table } from "../view/html-text.js";
import { oneLine } from "../view/text.js";

const MOST_REACHERS = 10;
const MOST_LINES = 20;

/** The parts of a merge and, where they stood in different networks, which of them reaches what. */
export function mergeSection({ parts, reach }: Report, { rows, text }: TableBudget): string {
  if (!parts) return "";
  const name = (value: string): string => code(shortened(value, text));
  const partRows = parts
    .slice(0, rows)
    .map((part) => [
      name(part.name),
      part.mode,
      part.shard ? shardName(part.shard) : "",
      `${part.reached} of ${part.targeted}`,
      String(part.exit_code ?? ""),
    ]);
  const partList = folded(
    count(parts.length, "part"),
    table(["Report", "Mode", "Shard", "Reached", "Exit code"], partRows),
  );
  if (!reach) return `### Parts\n\n${partList}`;
  const reachRows = reach.slice(0, rows).map((segment) => {
    const by = segment.by.slice(0, MOST_REACHERS).map(({ part, reached }) => `${name(part)} (${reached})`);
    return [
      `${segment.kind} ${name(segment.name)}`,
      `${segment.reached} of ${segment.targeted}`,
      by.join(", ") || "❌ <b>no runner</b>",
    ];
  });
  return `### Which runner reaches what\n\n${table(["Segment", "Reached", "From"], reachRows)}\n${partList}`;
}

export function mergeLines({ reach }: Report): string[] {
  if (!reach?.length) return [];
  const lines = reach
    .slice(0, MOST_LINES)
    .map(
      ({ kind, name, by }) =>
        `  ${oneLine(`${kind} ${name}: ${listed(by.map(({ part, reached }) => `${part} (${reached})`)) || "no runner"}`)}`,
    );
  return ["Reached from:", ...lines, ""];
}
