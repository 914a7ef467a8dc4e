import { join } from "shlex";
import { shownCoverage } from "../../model/coverage.js";
import { isError } from "../../model/problem.js";
import { rowOf } from "../../model/problem-table.js";
import type { Host, Problem, Report } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { groupsOf, type NonEmpty } from "../../util/collections.js";
import { count, namesOf, shortened } from "../../util/words.js";
import { facts, headline, verdictIcon } from "../view/headline.js";
import { howToAsk } from "../view/how-to-ask.js";
import {
  code,
  folded,
  type ListBudget,
  link,
  markdownText,
  more,
  nameList,
  plainText,
  pre,
  prose,
  type TableBudget,
  table,
} from "../view/html-text.js";
import { shownProblems } from "../view/shown-problems.js";
import { oneLine, placeText, statusText } from "../view/text.js";
import { updatesText } from "../view/updates.js";
import { changesSection, untargetedLine } from "./changes-section.js";
import { mergeSection } from "./merge-section.js";
import { periodSection } from "./period-section.js";
import { fullestThatFits } from "./stages.js";
import { stateSection } from "./state-section.js";
import { trendSection, troubleList } from "./trend-section.js";
import { updateSection } from "./update-section.js";

/** GitHub discards a summary of over 1 MiB whole. */
const MOST_BYTES = 1_000_000;

/** How much to show. */
interface Budget extends ListBudget {
  problems: number;
}

const ALL = Number.POSITIVE_INFINITY;
const STAGES: NonEmpty<Budget> = [
  { problems: ALL, rows: ALL, names: ALL, text: 4000 },
  { problems: ALL, rows: 1000, names: 1000, text: 1000 },
  { problems: 100, rows: 200, names: 50, text: 500 },
  { problems: 100, rows: 100, names: 10, text: 500 },
  { problems: 20, rows: 20, names: 5, text: 400 },
  { problems: 10, rows: 0, names: 0, text: 300 },
];

function hostTable(hosts: Host[], { rows, text }: TableBudget): string {
  const columns: [heading: string, cell: (host: Host) => string | undefined][] = [
    ["Host", (host) => code(shortened(host.name, text))],
    ["Status", statusText],
    ["Updates", updatesText],
    ["Missed runs", (host) => (host.streak ? String(host.streak) : undefined)],
    ["Recap says", (host) => host.recap],
    ["Last heartbeat", (host) => host.heartbeat?.time],
    ["Evidence", (host) => (host.probe ? `probe (${host.probe})` : host.evidence)],
    [
      "Detail",
      (host) => host.detail && (host.cause || host.task ? code : prose)(shortened(oneLine(host.detail), text)),
    ],
  ];
  const shown = hosts.slice(0, rows);
  const cells = shown.map((host) => columns.map(([, cell]) => cell(host) ?? ""));
  const used = columns.map((_, column) => cells.some((row) => row[column]));
  const isUsed = (_: unknown, column: number): boolean => used[column] === true;
  const headings = columns.map(([heading]) => heading).filter(isUsed);
  return (
    table(
      headings,
      cells.map((row) => row.filter(isUsed)),
    ) + more(hosts.length, shown.length, "host")
  );
}

function problemBlock(problem: Problem, hosts: Host[], budget: Budget): string {
  const cut = (text: string): string => shortened(text, budget.text);
  const where = problem.place ? ` ${code(cut(placeText(problem)))}` : "";
  const body = [
    problem.detail && pre(cut(problem.detail)),
    `<p><b>Next:</b> ${prose(cut(problem.fix))}</p>`,
    (hosts.length > 1 || hosts[0]?.heartbeat || hosts[0]?.streak) &&
      budget.rows > 0 &&
      folded(count(hosts.length, "host"), hostTable(hosts, budget)),
  ];
  const message = prose(cut(oneLine(problem.message)));
  return [
    `<p>${isError(problem) ? `❌ <b>${message}</b>` : `⚠️ ${message}`}${where}</p>`,
    "<blockquote>",
    ...body.filter(Boolean),
    "</blockquote>",
  ].join("\n");
}

function problemSections(report: Report, budget: Budget): string[] {
  const problems = shownProblems(report);
  const byName = new Map(report.hosts.map((host) => [host.name, host]));
  const titleOf = (problem: Problem): string | undefined => rowOf(problem).section;
  const shown = problems.slice(0, budget.problems);
  const sections = groupsOf(shown, (problem) => titleOf(problem) ?? problem.severity).map((group) => {
    const title = titleOf(group[0]);
    const hostsOf = (problem: Problem): Host[] =>
      title ? problem.hosts.flatMap((name) => byName.get(name) ?? []) : [];
    const blocks = group.map((problem) => problemBlock(problem, hostsOf(problem), budget));
    return [`### ${title ?? (isError(group[0]) ? "Errors" : "Warnings")}`, ...blocks].join("\n\n");
  });
  return [...sections, more(problems.length, shown.length, "problem").trim()];
}

function askLine(report: Report, problemsPage?: string): string {
  const ask = howToAsk(report, problemsPage);
  if (!ask) return "";
  return `<p>${prose(ask.text)} ${link("docs/problems.md", ask.url)}, in Rollcall's manual, has the same text.</p>`;
}

function waiverSection({ hosts }: Report, { rows, text }: Budget): string {
  const waived = hosts.filter((host) => host.waiver);
  if (waived.length === 0) return "";
  const waivers = groupsOf(waived, (host) => host.waiver);
  const cells = waivers.slice(0, rows).map((group) => {
    const { reason = "", owner, until = "" } = group[0].waiver ?? {};
    return [String(group.length), plainText(shortened(reason, text)), owner ? code(shortened(owner, text)) : "", until];
  });
  const list = folded(count(waived.length, "waived host"), hostTable(waived, { rows, text }));
  return `### Waived\n\n${table(["Hosts", "Reason", "Owner", "Until"], cells)}\n${list}`;
}

function bar(percent: number): string {
  const filled = Math.floor(percent / 10);
  return "█".repeat(filled) + "░".repeat(10 - filled);
}

function groupSection({ groups }: Report, { rows, text }: Budget): string {
  const tableOf = (some: Report["groups"]): string => {
    const cells = some
      .slice(0, rows)
      .map((group) => [
        code(shortened(group.name, text)),
        `${group.reached} of ${group.targeted}`,
        `<code>${bar(group.coverage ?? 0)}</code> ${shownCoverage(group)}%`,
      ]);
    return table(["Group", "Reached", "Coverage"], cells) + more(some.length, cells.length, "group");
  };
  if (groups.length === 0) return "";
  // The least covered come first, so what folds away is what needs the least attention.
  const [open, rest] = [groups.slice(0, 10), groups.slice(10)];
  return [
    "### Coverage by group\n",
    tableOf(open),
    rest.length > 0 ? folded(count(rest.length, "more group"), tableOf(rest)) : "",
  ].join("\n");
}

function healthySection({ hosts }: Report, budget: Budget): string {
  // A host that must reboot is among the findings, and gets no tick.
  const well = hosts.filter(
    (host) => (isHealthy(host) && host.updates?.status !== "reboot") || (host.status === "local" && !host.task),
  );
  return groupsOf(well, (host) => [host.status, host.evidence === "inferred"])
    .map((group) => {
      const label = `${group[0].status === "local" ? "🏠" : "✅"} ${count(group.length, "host")} ${group[0].status}${group[0].evidence === "inferred" ? " (inferred)" : ""}`;
      return folded(label, `<p>${nameList(namesOf(group), budget)}</p>`);
    })
    .join("\n");
}

function render(report: Report, budget: Budget, notice: string, problemsPage?: string): string {
  const sections = [
    `## ${verdictIcon(report)} ${markdownText(headline(report))}`,
    `<p>${facts(report).join(" · ")}</p>`,
    untargetedLine(report),
    notice,
    report.mode === "trend" ? troubleList(report, budget) : "",
    ...problemSections(report, budget),
    askLine(report, problemsPage),
    periodSection(report, budget),
    updateSection(report, budget),
    changesSection(report, budget),
    stateSection(report, budget),
    trendSection(report, budget),
    waiverSection(report, budget),
    mergeSection(report, budget),
    ...(report.period ? [] : [groupSection(report, budget), healthySection(report, budget)]),
    `### Reproduce\n\n${pre(shortened(join(report.reproduce), 10 * budget.text))}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** The job summary, at the fullest stage of detail that fits. */
export function renderSummary(report: Report, problemsPage?: string): string {
  return fullestThatFits(report, STAGES, MOST_BYTES, (budget, notice) => render(report, budget, notice, problemsPage));
}
