// GitHub masks nothing in a comment. So it has names and counts, and no text that came from a host or an error.

import type { Workflow } from "../../github/workflow.js";
import { isError } from "../../model/problem.js";
import { hasTrait, rowOf } from "../../model/problem-table.js";
import type { Problem, Report } from "../../model/report/report.js";
import { taskTitle } from "../../model/work.js";
import { groupsOf, type NonEmpty } from "../../util/collections.js";
import { count, listed, shortened } from "../../util/words.js";
import { changesSection, untargetedLine } from "../summary/changes-section.js";
import { fullestThatFits } from "../summary/stages.js";
import { facts, headline, verdictIcon } from "../view/headline.js";
import { code, type ListBudget, link, markdownText, more, prose } from "../view/html-text.js";
import { shownProblems } from "../view/shown-problems.js";
import { oneLine, placeText } from "../view/text.js";

/** GitHub refuses a body of over 65,536 characters. The rest is room for the marker. */
const MOST_BYTES = 65_000;
const LONGEST_LABEL = 100;

interface Budget extends ListBudget {
  problems: number;
}

const ALL = Number.POSITIVE_INFINITY;
const STAGES: NonEmpty<Budget> = [
  { problems: ALL, rows: ALL, names: ALL, text: 1000 },
  { problems: 50, rows: 100, names: 50, text: 500 },
  { problems: 30, rows: 50, names: 10, text: 400 },
  { problems: 20, rows: 20, names: 3, text: 300 },
  { problems: 10, rows: 0, names: 0, text: 200 },
];

/** The problem in its own words if they are safe, and otherwise by its kind, its task as written, and its hosts. */
function wordsOf(problem: Problem, { tasks = [] }: Report): Pick<Problem, "message" | "fix"> {
  if (hasTrait(problem, "own-words")) return problem;
  const { hosts, place } = problem;
  const kind = rowOf(problem).meaning;
  const task = place && tasks.find((one) => one.place?.file === place.file && one.place.line === place.line);
  const about = [
    task && `\`${taskTitle(task)}\``,
    hosts.length > 0 && `${count(hosts.length, "host")} (${listed(hosts)})`,
  ]
    .filter(Boolean)
    .join(" on ");
  return { message: `${kind}${about && `: ${about}`}.`, fix: "Read the reason in the job's summary or log." };
}

/** Problems with the same next step share one line for it. */
function problemList(report: Report, budget: Budget): string {
  const cut = (text: string): string => shortened(oneLine(text), budget.text);
  const problems = shownProblems(report);
  const shown = problems.slice(0, budget.problems).map((problem) => ({ ...problem, ...wordsOf(problem, report) }));
  const blocks = groupsOf(shown, ({ severity, fix }) => [severity, fix]).map((alike) => {
    const lines = alike.map((problem) => {
      const message = prose(cut(problem.message));
      const where = problem.place ? ` ${code(cut(placeText(problem)))}` : "";
      return (isError(problem) ? `❌ <b>${message}</b>` : `⚠️ ${message}`) + where;
    });
    return `<p>${lines.join("<br>")}</p>\n<blockquote><p><b>Next:</b> ${prose(cut(alike[0].fix))}</p></blockquote>`;
  });
  return blocks.join("\n") + more(problems.length, shown.length, "problem");
}

/** Which job speaks, and of which commit, so that a reader can tell the legs of a matrix, and an old result, apart. */
function originLine({ scope, ran, reproduce }: Report, { names, runUrl, pullRequest }: Workflow): string {
  const label = (text: string): string => code(shortened(text, LONGEST_LABEL));
  const given = (name: string): string | undefined => {
    const values = reproduce.filter((_, index) => reproduce[index - 1] === `--${name}`);
    return values.length > 0 ? `${name} ${label(values.join(" "))}` : undefined;
  };
  const parts = [
    ["Rollcall", ...(names.length > 0 ? [label(names.join(" / "))] : [])].join(" in "),
    scope && `scope ${label(scope)}`,
    ran?.playbooks.length && label(ran.playbooks.join(" ")),
    ...["directory", "inventory", "limit"].map(given),
    pullRequest?.commit && `commit ${label(pullRequest.commit.slice(0, 7))}`,
    runUrl && link("summary and log", runUrl),
  ];
  return `<p><sub>${parts.filter(Boolean).join(" · ")}</sub></p>`;
}

/** The comment's text, at the fullest stage of detail that fits. */
export function renderComment(report: Report, workflow: Workflow): string {
  return fullestThatFits(report, STAGES, MOST_BYTES, (budget, notice) =>
    [
      `## ${verdictIcon(report)} ${markdownText(headline(report))}`,
      `<p>${facts(report).join(" · ")}</p>`,
      untargetedLine(report),
      notice,
      problemList(report, budget),
      changesSection(report, budget),
      originLine(report, workflow),
    ]
      .filter(Boolean)
      .join("\n\n"),
  );
}
