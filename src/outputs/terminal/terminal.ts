import { shownCoverage } from "../../model/coverage.js";
import { isError } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report/report.js";
import { MOST_STATE_VALUES } from "../../model/state.js";
import { groupsOf } from "../../util/collections.js";
import { count, listed, namesOf } from "../../util/words.js";
import { mergeLines } from "../summary/merge-section.js";
import { untargetedText } from "../view/changes.js";
import { facts, headline } from "../view/headline.js";
import { howToAsk } from "../view/how-to-ask.js";
import { shownProblems } from "../view/shown-problems.js";
import { staleStateText, stateTally } from "../view/states.js";
import { oneLine, placeText, printable } from "../view/text.js";
import { needsAttention } from "../view/trend-headline.js";
import { changeLines } from "./change-lines.js";
import { pastLines, periodLines } from "./past-lines.js";
import { trendLines } from "./trend-lines.js";
import { updateLines } from "./update-lines.js";

const MOST_PROBLEMS = 40;
const MOST_GROUPS = 10;
const MOST_DETAIL_LINES = 8;

const STYLES = { red: "1;31", green: "1;32", yellow: "1;33", dim: "2" };
type Paint = (style: keyof typeof STYLES, text: string) => string;

function problemLines(problem: Problem, paint: Paint): string[] {
  const label = isError(problem) ? paint("red", "error") : paint("yellow", "warning");
  const detail = problem.detail ? printable(problem.detail).split("\n").slice(0, MOST_DETAIL_LINES) : [];
  return [
    `${label}: ${oneLine(problem.message)}`,
    ...(problem.place ? [`  at ${oneLine(placeText(problem))}`] : []),
    ...detail.map((line) => paint("dim", `  | ${line}`)),
    `  Next: ${oneLine(problem.fix)}`,
    "",
  ];
}

function waiverLines({ hosts }: Report): string[] {
  return groupsOf(
    hosts.filter((host) => host.waiver),
    (host) => host.waiver,
  ).flatMap((group) => [
    oneLine(`waived: ${count(group.length, "host")} (${listed(namesOf(group))}): ${group[0].waiver?.reason}`),
    "",
  ]);
}

function groupLines({ groups }: Report): string[] {
  const short = groups.filter(({ reached, targeted }) => reached < targeted).slice(0, MOST_GROUPS);
  const lines = short.map(
    (group) =>
      `  ${`${shownCoverage(group)}%`.padStart(5)}  ${oneLine(group.name)} (${group.reached} of ${group.targeted})`,
  );
  return lines.length > 0 ? ["Groups with gaps:", ...lines, ""] : [];
}

function stateLines({ hosts, started }: Report): string[] {
  const lines = stateTally(hosts)
    .slice(0, MOST_STATE_VALUES)
    .map(({ name, values, without }) => {
      const parts = values.map(
        ([text, own]) => `${text} on ${own.length > 2 ? count(own.length, "host") : own.join(", ")}`,
      );
      const none = without.length > 0 ? `; not reported by ${count(without.length, "host")}` : "";
      return `  ${name}: ${parts.slice(0, 3).join("; ")}${parts.length > 3 ? `; ${count(parts.length - 3, "other value")}` : ""}${none}`;
    });
  const stale = staleStateText(hosts, started);
  return lines.length > 0 ? ["State:", ...lines, ...(stale ? [`  ${stale}`] : []), ""].map(oneLine) : [];
}

function askLines(report: Report, problemsPage?: string): string[] {
  const ask = howToAsk(report, problemsPage);
  return ask ? [oneLine(ask.text), ...(ask.url ? [`Or read ${ask.url}`] : []), ""] : [];
}

/** The verdict comes last, where the eye lands in a terminal. */
export function renderTerminal(report: Report, colour: boolean, problemsPage?: string): string {
  const paint: Paint = (style, text) => (colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const problems = shownProblems(report);
  const hidden = problems.length - MOST_PROBLEMS;
  return [
    "",
    ...pastLines(report),
    ...problems.slice(0, MOST_PROBLEMS).flatMap((problem) => problemLines(problem, paint)),
    ...(hidden > 0 ? [`... and ${count(hidden, "more problem")}, in the JSON report.`, ""] : []),
    ...changeLines(report),
    ...mergeLines(report),
    ...waiverLines(report),
    ...(report.period ? [] : groupLines(report)),
    ...updateLines(report),
    ...stateLines(report),
    ...trendLines(report),
    ...periodLines(report),
    ...(report.untargeted ? [untargetedText(report), ""] : []),
    ...askLines(report, problemsPage),
    paint(report.verdict === "fail" ? "red" : needsAttention(report) ? "yellow" : "green", headline(report)),
    paint("dim", facts(report).join(", ")),
    "",
  ].join("\n");
}
