import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLog } from "../../../../src/readers/logs/log-files.js";
import { audited, cleanRun, fixture } from "../../../support/logs.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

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
  const { problems } = audited(page(EVENTS.slice(0, 3)) + page(EVENTS.slice(4)));
  expect(problems.find(({ code }) => code === "cut-off")?.fix).toContain("order_by=counter");
});

test.each([
  [{ range: { start: 0, end: 9 }, content: cleanRun("web1") }, "txt_download"],
  [[{ id: 1, task_id: 7, time: "2026-01-05T03:00:00Z", output: "PLAY [all] ***" }], "raw_output"],
])("output that is wrapped in JSON is refused with the download to use", async (wrapped, download) => {
  const file = join(temporaryFolder(), "log.json");
  for (const indent of [0, 2]) {
    writeFileSync(file, JSON.stringify(wrapped, null, indent));
    await expect(readLog({ name: "log.json", files: [file] }, new AbortController().signal)).rejects.toMatchObject({
      problem: { fix: expect.stringContaining(download) },
    });
  }
});
