import { expect, test } from "vitest";
import { audited, fixture } from "../../../support/logs.js";

const EVENTS = fixture("runner-job-events")
  .trim()
  .split("\n")
  .map((line) => ({ id: 1, type: "job_event", ...JSON.parse(line) }));
const page = (results: object[], indent?: number) =>
  `${JSON.stringify({ count: EVENTS.length, next: null, previous: null, results }, null, indent)}\n`;
const outcome = (text: string) => {
  const { hosts, problems } = audited(text);
  return [hosts.map(({ name, status, cause, work }) => [name, status, cause, work]), problems.map(({ code }) => code)];
};

test("a page of AWX's events says what ansible-runner's own say, in any order and layout", () => {
  const expected = outcome(fixture("runner-job-events"));
  expect(expected[0]).toHaveLength(3);
  expect(outcome(page(EVENTS))).toEqual(expected);
  expect(outcome(page(EVENTS.toReversed(), 4))).toEqual(expected);
  expect(outcome(page(EVENTS.slice(0, 9)) + page(EVENTS.slice(7)))).toEqual(expected);
});

test("events that are missing from the middle fail the audit", () => {
  expect(outcome(page(EVENTS.slice(0, 3)) + page(EVENTS.slice(4)))[1]).toContain("cut-off");
});
