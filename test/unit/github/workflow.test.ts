import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workflowOf } from "../../../src/github/workflow.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

function workflowOn(GITHUB_EVENT_NAME: string, payload: object) {
  const GITHUB_EVENT_PATH = join(temporaryFolder(), "event.json");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify(payload));
  return workflowOf({ GITHUB_EVENT_NAME, GITHUB_EVENT_PATH });
}

test.each([
  ["pull_request", "closed", true, false],
  ["pull_request_target", "closed", true, false],
  ["pull_request", "closed", false, true],
  ["pull_request", "synchronize", false, true],
  ["pull_request", "labeled", true, true],
])("%s, %s, merged %s: a proposed change is %s", (name, action, merged, isPullRequest) => {
  const workflow = workflowOn(name, { action, pull_request: { number: 7, merged, head: { sha: "abc" } } });
  expect(workflow).toMatchObject({ isPullRequest, pullRequest: { number: 7, commit: "abc" } });
});

test("a comment's event names a pull request, and never an issue", () => {
  expect(workflowOn("issue_comment", { issue: { number: 7, pull_request: {} } }).pullRequest?.number).toBe(7);
  expect(workflowOn("issue_comment", { issue: { number: 7 } }).pullRequest).toBeUndefined();
});

test("without the event's file, the ref names the pull request", () => {
  const GITHUB_EVENT_PATH = join(temporaryFolder(), "absent.json");
  expect(workflowOf({ GITHUB_EVENT_PATH, GITHUB_REF: "refs/pull/7/merge" })).toMatchObject({
    isPullRequest: true,
    pullRequest: { number: 7 },
  });
});
