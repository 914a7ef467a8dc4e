import type { Report } from "../../model/report/report.js";
import { type ReportedTask, taskTitle } from "../../model/work.js";
import { count, shortened } from "../../util/words.js";
import {
  type Change,
  type Changes,
  changesIn,
  countTasks,
  shareText,
  type TaskGroup,
  untargetedText,
} from "../view/changes.js";
import { code, folded, type ListBudget, more, nameList, plainText, table } from "../view/html-text.js";
import { oneLine, placeText } from "../view/text.js";

/** Longer lists fold away. */
const MOST_OPEN_NAMES = 8;
const MOST_OPEN_TASKS = 8;
const MOST_OPEN_ROWS = 20;
const MOST_FILES = 3;

function hostList(names: readonly string[], budget: ListBudget): string {
  const list = nameList(names, budget);
  return names.length > MOST_OPEN_NAMES ? folded(count(names.length, "host"), list) : list;
}

function taskLine(task: ReportedTask, budget: ListBudget): string {
  const cut = (text: string): string => shortened(oneLine(text), budget.text);
  const files = (task.files ?? []).slice(0, Math.min(MOST_FILES, budget.names)).map((file) => code(cut(file)));
  // The report has only some of a task's files, so the rest cannot be counted.
  if (files.length > 0 && files.length < (task.files?.length ?? 0)) files.push("…");
  const place = task.place ? [`<sub>${plainText(cut(placeText(task)))}</sub>`] : [];
  return [plainText(cut(taskTitle(task))), ...files, ...place].join(" ");
}

function taskCell({ tasks }: TaskGroup, budget: ListBudget): string {
  const lines = tasks.slice(0, Math.max(MOST_OPEN_TASKS, budget.names)).map((task) => taskLine(task, budget));
  const rest = tasks.length - MOST_OPEN_TASKS;
  const open = lines.slice(0, MOST_OPEN_TASKS).join("<br>");
  if (rest <= 0) return open;
  const hidden = lines.slice(MOST_OPEN_TASKS).join("<br>") + more(tasks.length, lines.length, "task");
  return open + (lines.length > MOST_OPEN_TASKS ? folded(count(rest, "more task"), hidden) : hidden);
}

function changedHosts({ hosts, odd }: Change, budget: ListBudget): string {
  if (!odd) return hostList(hosts, budget);
  const few = `🔸 <b>${odd.kind}</b> ${hostList(odd.hosts, budget)}`;
  return odd.kind === "only" ? few : few + folded(`the other ${hosts.length}`, nameList(hosts, budget));
}

/** The first rows stay open, the next fold away, and those past the budget are counted. */
function taskTable<T extends TaskGroup>(
  headings: string[],
  groups: readonly T[],
  { rows }: ListBudget,
  cellsOf: (group: T) => string[],
): string {
  const shown = groups.slice(0, rows);
  const [open, rest] = [shown.slice(0, MOST_OPEN_ROWS), shown.slice(MOST_OPEN_ROWS)];
  return [
    open.length > 0 ? table(headings, open.map(cellsOf)) : "",
    rest.length > 0 ? `\n${folded(count(countTasks(rest), "more task"), table(headings, rest.map(cellsOf)))}` : "",
    open.length > 0 ? more(countTasks(groups), countTasks(shown), "task") : "",
  ].join("");
}

function unknownPart({ unknownHosts, unknownRest, unchecked }: Changes, budget: ListBudget): string[] {
  const items = unknownHosts.map(({ text, hosts }) => `<li>${text}: ${hostList(hosts, budget)}</li>`);
  if (unknownRest) items.push(`<li>${unknownRest}</li>`);
  if (unchecked.length > 0) {
    const tasks = taskTable(["Task", "Hosts"], unchecked, budget, (group) => [
      taskCell(group, budget),
      hostList(group.hosts, budget),
    ]);
    items.push(`<li>Check mode could not run ${count(countTasks(unchecked), "task")}.${tasks}</li>`);
  }
  return items.length > 0 ? ["<p><b>Not known</b></p>", "<ul>", ...items, "</ul>"] : [];
}

/** What changed or would, and beside it what is not known. It has names and counts only. */
export function changesSection(report: Report, budget: ListBudget): string {
  const found = changesIn(report);
  if (!found) return "";
  const changes = taskTable(["Task", "On", "Hosts"], found.changes, budget, (change) => [
    taskCell(change, budget),
    shareText(change).replaceAll(" ", "&nbsp;") + (change.note ? `<br><b>${change.note}</b>` : ""),
    changedHosts(change, budget),
  ]);
  return [`### ${found.title}\n`, `<p>${found.lead}</p>`, changes, ...unknownPart(found, budget)]
    .filter(Boolean)
    .join("\n");
}

export function untargetedLine(report: Report): string {
  const text = untargetedText(report);
  return text && `<p>${text}</p>`;
}
