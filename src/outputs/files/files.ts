import { locate } from "../../config/paths.js";
import type { Settings, TOPICS } from "../../config/settings.js";
import { failure } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report.js";
import { messageOf } from "../../model/words.js";
import { prepareToWrite, writeAtomically } from "../../system/write-file.js";
import { amended } from "../../verdict/amend.js";
import { renderPage } from "../page/page.js";
import { renderBadge } from "./badge.js";
import { renderCsv } from "./csv.js";
import { renderJunit } from "./junit.js";
import { renderMetrics } from "./metrics.js";

type FileSetting = keyof typeof TOPICS.Writing;

export function renderJson(report: Report): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** The report comes last, so that it can tell of any other file that could not be written. */
const RENDERERS: Record<FileSetting, (report: Report) => string> = {
  csv: renderCsv,
  junit: renderJunit,
  metrics: renderMetrics,
  html: renderPage,
  badge: renderBadge,
  report: renderJson,
};

type Failures = Map<FileSetting, Problem>;

function eachFile(
  settings: Settings,
  root: string,
  action: (path: string, name: FileSetting, earlier: Failures) => void,
): Failures {
  const failures: Failures = new Map();
  for (const name of Object.keys(RENDERERS) as FileSetting[]) {
    const path = settings[name];
    try {
      if (path !== undefined) action(locate(root, path), name, failures);
    } catch (error) {
      const message = `\`${name}\` cannot be written to ${path}: ${messageOf(error)}.`;
      failures.set(name, failure("bad-input", message, "Give a path in a folder that may be written to."));
    }
  }
  return failures;
}

/** Finds a path that cannot be written before the run, rather than an hour into it. */
export function checkDestinations(settings: Settings, root: string): Problem[] {
  return [...eachFile(settings, root, prepareToWrite).values()];
}

function withFailures(report: Report, failures: Failures): Report {
  const fresh = [...failures.values()].filter(
    ({ message }) => !report.problems.some((known) => known.message === message),
  );
  return amended(report, fresh);
}

/** Writes the files that the settings ask for, and returns the report with any failure to do so. */
export function writeFiles(report: Report, settings: Settings, root: string): { report: Report; unwritten: string[] } {
  const failures = eachFile(settings, root, (path, name, earlier) =>
    writeAtomically(path, RENDERERS[name](withFailures(report, earlier))),
  );
  return { report: withFailures(report, failures), unwritten: [...failures.keys()] };
}
