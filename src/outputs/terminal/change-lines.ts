import type { Report } from "../../model/report/report.js";
import { taskTitle } from "../../model/work.js";
import { count, listed, shortened } from "../../util/words.js";
import { type Change, changesIn, countTasks, shareText, type TaskGroup } from "../view/changes.js";
import { oneLine } from "../view/text.js";

const MOST_GROUPS = 10;
const MOST_TASKS = 5;
const MOST_FILES = 2;
const LONGEST_LINE = 300;

/** Each group as a line for its hosts, with its tasks below it. */
function groupLines<T extends TaskGroup>(groups: readonly T[], hostsOf: (group: T) => string): string[] {
  const rest = countTasks(groups.slice(MOST_GROUPS));
  const lines = groups.slice(0, MOST_GROUPS).flatMap((group) => {
    const tasks = group.tasks.slice(0, MOST_TASKS).map((task) => {
      const { files = [] } = task;
      const some = files.slice(0, MOST_FILES).join(", ") + (files.length > MOST_FILES ? ", ..." : "");
      return `    ${taskTitle(task)}${some && ` (${some})`}`;
    });
    const others = group.tasks.length - tasks.length;
    return [`  ${hostsOf(group)}`, ...tasks, ...(others > 0 ? [`    ... and ${count(others, "more task")}`] : [])];
  });
  return [...lines, ...(rest > 0 ? [`  ... and ${count(rest, "more task")}, in the JSON report.`] : [])];
}

function changedHosts(change: Change): string {
  const { odd, hosts, note } = change;
  const names = odd ? `${odd.kind} ${listed(odd.hosts)}` : listed(hosts);
  return `${shareText(change)}${note ? `, ${note}` : ""}: ${names}`;
}

/** What changed or would, and what is not known, for a terminal. */
export function changeLines(report: Report): string[] {
  const found = changesIn(report);
  if (!found) return [];
  const unknown = [
    ...found.unknownHosts.map(({ text, hosts }) => `  ${text}: ${listed(hosts)}`),
    ...(found.unknownRest ? [`  ${found.unknownRest}`] : []),
    ...groupLines(found.unchecked, ({ hosts }) => `Check mode could not run on ${listed(hosts)}:`),
  ];
  return [
    found.lead,
    ...groupLines(found.changes, changedHosts),
    ...(unknown.length > 0 ? ["Not known:", ...unknown] : []),
    "",
  ].map((line) => shortened(oneLine(line), LONGEST_LINE));
}
