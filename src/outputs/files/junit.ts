import XMLBuilder from "fast-xml-builder";
import { isError } from "../../model/problem.js";
import type { Host, Report } from "../../model/report.js";
import { isHealthy } from "../../model/status.js";
import { headline, NOT_IN_XML, oneLine, printable, statusText } from "../headline.js";

function xmlSafe(text: string): string {
  return printable(text).replace(NOT_IN_XML, "\ufffd");
}

function outcome(type: string, message: string, text: string): object {
  return { $type: type, $message: oneLine(xmlSafe(message)), "#text": xmlSafe(text) };
}

/** A test for the verdict, which carries every error, and one for each host. A gap that the policy accepts is skipped. */
export function renderJunit(report: Report): string {
  const errors = report.problems.filter(isError);
  const blamed = new Set(errors.flatMap(({ hosts }) => hosts));
  const hostCase = (host: Host): object => {
    const test = { $classname: "rollcall.hosts", $name: xmlSafe(host.name) };
    const state = statusText(host);
    if (isHealthy(host)) return test;
    if (blamed.has(host.name) && !host.waiver)
      return { ...test, failure: outcome(host.status, state, host.detail ?? "") };
    return {
      ...test,
      skipped: { $message: oneLine(xmlSafe(host.waiver ? `${state} (waived: ${host.waiver.reason})` : state)) },
    };
  };
  const story = errors.map(({ message, fix }) => `${message}\nNext: ${fix}`).join("\n\n");
  const verdict = {
    $classname: "rollcall",
    $name: "verdict",
    ...(report.verdict === "fail" && { failure: outcome("fail", headline(report), story) }),
  };
  const testcase = [verdict, ...report.hosts.map(hostCase)];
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
