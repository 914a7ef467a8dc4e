import XMLBuilder from "fast-xml-builder";
import { isError } from "../../model/problem.js";
import { hasTrait } from "../../model/problem-table.js";
import type { Host, Problem, Report } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { indexBy } from "../../util/collections.js";
import { headline } from "../view/headline.js";
import { shownProblems } from "../view/shown-problems.js";
import { NOT_IN_XML, oneLine, printable, statusText } from "../view/text.js";
import { basisText, lackText, updatesText } from "../view/updates.js";
import { hasUnknownConvergence, overdueNonTargets } from "../view/work-counts.js";

/** For each host. GitLab reads no file of over 30 MB. */
const MOST_PROBLEMS = 3;
const MOST_UPDATES = 10;

function xmlSafe(text: string): string {
  return printable(text).replace(NOT_IN_XML, "\ufffd");
}

function story(problems: readonly Problem[]): string[] {
  return problems.map(({ message, fix }) => `${message}\nNext: ${fix}`);
}

/** GitLab shows the content of an outcome and not its attributes, so the content starts with the message. */
function outcome(message: string, details: readonly (string | undefined)[], type?: string): object {
  const text = [message, ...details].filter(Boolean).join("\n\n");
  return { $type: type, $message: oneLine(xmlSafe(message)), "#text": xmlSafe(text) };
}

function updateLines(host: Host): string[] {
  if (!host.updates) return [];
  const { pending, reboot_waiver } = host.updates;
  return [
    `Updates: ${updatesText(host)} (${basisText(host.updates)}).`,
    ...pending.slice(0, MOST_UPDATES).map(lackText),
    ...(reboot_waiver ? [`The kernel's reboot is waived: ${reboot_waiver.reason}`] : []),
  ];
}

function workText(host: Host): string | undefined {
  const { work, check_mode } = host;
  const counts = work && Object.entries(work).map(([result, amount]) => `${amount} ${result}`);
  const tasks = counts ? [`Tasks${check_mode ? ", in check mode" : ""}: ${counts.join(", ")}.`] : [];
  return xmlSafe([...tasks, ...updateLines(host)].join("\n")) || undefined;
}

/** Why a host that fails nothing is still no pass, if it is not. */
function whySkipped(host: Host, report: Report): string | undefined {
  if (!isHealthy(host)) return statusText(host) + (host.waiver ? ` (waived: ${host.waiver.reason})` : "");
  if (host.updates?.status === "reboot") return `${host.status}, but it must reboot`;
  if (host.status !== "ok" || host.check_mode || host.converged !== false) return undefined;
  return hasUnknownConvergence(host, report) ? "ok, but its work is not known" : "ok, but it did not converge";
}

function hostTest(name: string, result: object = {}): object {
  return { $classname: "rollcall.hosts", $name: xmlSafe(name), ...result };
}

function hostTests(report: Report): object[] {
  const problemsOf = indexBy(report.problems, ({ hosts }) => new Set(hosts));
  const test = (host: Host): object => {
    const own = problemsOf.get(host.name) ?? [];
    const errors = own.filter((problem) => isError(problem) && (!host.waiver || hasTrait(problem, "never-waived")));
    const details = (problems: Problem[]): (string | undefined)[] => [
      host.detail,
      ...story(problems.slice(0, MOST_PROBLEMS)),
      workText(host),
    ];
    const [first] = errors;
    if (first) {
      const isByStatus = !isHealthy(host) && !hasTrait(first, "never-waived");
      const [type, message] = isByStatus ? [host.status, statusText(host)] : [first.code, first.code];
      return hostTest(host.name, { failure: outcome(message, details(errors), type) });
    }
    const why = whySkipped(host, report);
    return hostTest(host.name, why ? { skipped: outcome(why, details(own)) } : { "system-out": workText(host) });
  };
  const nonTargets = overdueNonTargets(report).map(({ name }) =>
    hostTest(name, { failure: outcome("overdue, and not targeted", story(problemsOf.get(name) ?? []), "overdue") }),
  );
  return [...report.hosts.map(test), ...nonTargets];
}

/** A test for the verdict, which carries every error, and one for each host. A gap that the policy accepts is skipped. */
export function renderJunit(report: Report): string {
  const errors = story(shownProblems(report).filter(isError));
  const verdict = {
    $classname: "rollcall",
    $name: "verdict",
    ...(report.verdict === "fail"
      ? { failure: outcome(headline(report), errors, "fail") }
      : { "system-out": xmlSafe(headline(report)) }),
  };
  const testcase = [verdict, ...hostTests(report)];
  const totals = {
    $tests: testcase.length,
    $failures: testcase.filter((test) => "failure" in test).length,
    $errors: 0,
    $time: report.seconds,
  };
  const skipped = testcase.filter((test) => "skipped" in test).length;
  const testsuite = {
    $name: `rollcall ${report.mode}`,
    ...totals,
    $skipped: skipped,
    $timestamp: report.started.slice(0, 19),
    testcase,
  };
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "$",
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({ "?xml": { $version: "1.0", $encoding: "UTF-8" }, testsuites: { ...totals, testsuite } });
}
