import { shownCoverage } from "../../model/coverage.js";
import type { Report } from "../../model/report/report.js";
import { number, shortened } from "../../util/words.js";
import { convergedParts, couldNotRun, driftParts } from "../view/headline.js";
import { escaped } from "../view/html-text.js";
import { exceptionsIn, judgedText } from "../view/period-text.js";
import { NOT_IN_XML, oneLine } from "../view/text.js";
import { needsAttention } from "../view/trend-headline.js";
import { isCheck, overdueNames } from "../view/work-counts.js";

/** Each has a contrast of at least 4.5 with white. */
const COLOURS = { good: "#1a7f37", partial: "#9a6700", bad: "#cf222e", none: "#656d76", label: "#424a53" };
const PADDING = 7;

/** What coverage alone would hide: work not done, drift, and missed deadlines. */
function shortfallsOf(report: Report): string[] {
  const overdue = overdueNames(report).length;
  return [
    ...(isCheck(report) ? driftParts(report) : convergedParts(report)),
    ...(overdue > 0 ? [`${number(overdue)} overdue`] : []),
  ];
}

/** The words say all that the colour does. */
function stateOf(report: Report): [message: string, colour: string] {
  const { counts, verdict, problems, history, mode } = report;
  if (report.period && !couldNotRun(report)) {
    const late = exceptionsIn(report.period).length;
    if (verdict === "fail")
      return [`${report.period.name}: ${late > 0 ? `${number(late)} overdue` : "failed"}`, COLOURS.bad];
    return needsAttention(report)
      ? [`${report.period.name}: not fully judged`, COLOURS.partial]
      : [`${judgedText(report.period)}: no deadline missed`, COLOURS.good];
  }
  if (couldNotRun(report) || (mode === "trend" && !history && !report.scopes)) return ["error", COLOURS.bad];
  if (problems.some(({ code }) => code === "history-stale"))
    return [history?.latest ? "stale" : "no runs", COLOURS.bad];
  const latest = mode === "trend" ? history?.runs.find(({ id }) => id === history.latest?.id) : undefined;
  const hasFailed = verdict === "fail" || latest?.verdict === "fail";
  if (counts.targeted === 0) return hasFailed ? ["failed", COLOURS.bad] : ["no targets", COLOURS.none];
  const shortfalls = shortfallsOf(report);
  const message = [`${shownCoverage(counts)}% reached`, ...shortfalls].join(", ");
  if (hasFailed) return [`${message}, failed`, COLOURS.bad];
  const isWell = counts.reached === counts.targeted && shortfalls.length === 0 && !needsAttention(report);
  return [message, isWell ? COLOURS.good : COLOURS.partial];
}

/** Near enough for Verdana at 11 px; `textLength` makes the text fit whichever font is used. */
function widthOf(text: string): number {
  const charWidth = (char: string): number => {
    if (/[ijlft.,:;' |!-]/.test(char)) return 4;
    return /[mwMW%@]|[^ -\u052f]/u.test(char) ? 11 : 7;
  };
  return [...text].reduce((width, char) => width + charWidth(char), 0);
}

export function renderBadge(report: Report): string {
  const label = shortened(oneLine(report.history?.scope ?? "rollcall"), 40).replace(NOT_IN_XML, "\ufffd");
  const [message, colour] = stateOf(report);
  const left = widthOf(label) + 2 * PADDING;
  const width = left + widthOf(message) + 2 * PADDING;
  const title = escaped(`${label}: ${message}`);
  const text = (content: string, x: number): string =>
    `<text x="${x + PADDING}" y="14" textLength="${widthOf(content)}" lengthAdjust="spacingAndGlyphs">${escaped(content)}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="${left}" height="20" fill="${COLOURS.label}"/>
    <rect x="${left}" width="${width - left}" height="20" fill="${colour}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0)}
    ${text(message, left)}
  </g>
</svg>
`;
}
